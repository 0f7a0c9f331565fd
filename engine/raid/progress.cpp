#include "engine/raid/progress.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace vedette {
namespace {

// Rounding must not leave a move that is exactly its allowance a hair short.
constexpr double slack = 1e-9;

// Where a leg next leaves its column, or its row, of squares.
struct Boundary {
  double share = std::numeric_limits<double>::infinity();  // of the leg
  int step = 0;                                            // to the next column or row: 1 or -1
};

// For a leg from `start` to `end` on one axis, which is now in column or row `cell` of `cells`.
Boundary next_boundary(Distance start, Distance end, int cell, int cells) {
  const int change = (end - start).value;
  const auto share_at = [&](int line) { return static_cast<double>((square_side * line - start).value) / change; };
  if (change > 0 && cell < cells - 1) return {share_at(cell + 1), 1};
  if (change < 0 && cell > 0) return {share_at(cell), -1};
  return {};
}

}  // namespace

void Progress::extend(Progress further) {
  ridden.legs.insert(ridden.legs.end(), further.ridden.legs.begin(), further.ridden.legs.end());
  rest = std::move(further.rest);
  spent += further.spent;
  entered.add(further.entered);
  halted = further.halted;
}

Progress follow(const Route& route, const Speeds& speeds, TurnShare budget, SquareSet halt_in) {
  Progress progress{.ridden = {route.from}};
  progress.ridden.legs.reserve(route.legs.size());
  const double allowed = static_cast<double>(budget.value) / whole_turn.value;
  double spent = 0;
  Square square = square_of(route.from);
  Point at = route.from;
  auto leg = route.legs.begin();
  for (; leg != route.legs.end() && !progress.halted && spent < allowed; ++leg) {
    const double turns = leg->turns_from(at, speeds);
    double share = 1;
    if (turns > allowed - spent + slack) share = (allowed - spent) / turns;
    // Reaching a boundary is entering the square beyond it.
    while (!progress.halted) {
      int column = column_of(square);
      int row = row_of(square);
      const Boundary across = next_boundary(at.x, leg->to.x, column, map_columns);
      const Boundary down = next_boundary(at.y, leg->to.y, row, map_rows);
      const double first = std::min(across.share, down.share);
      if (first > share) break;
      if (across.share <= first) column += across.step;
      if (down.share <= first) row += down.step;
      square = square_at(column, row);
      progress.entered.add(square);
      progress.halted = halt_in.has(square);
      if (progress.halted) share = first;
    }
    spent += turns * share;
    at = share < 1 ? point_of(Segment{Vec(at), Vec(leg->to)}.at(share)) : leg->to;
    progress.ridden.legs.push_back({at, leg->going, leg->pace});
    if (share < 1) break;
  }
  if (!progress.ridden.legs.empty()) progress.ridden.legs.back().to = within(square, at);
  progress.rest = {progress.ridden.end(), {leg, route.legs.end()}};
  progress.spent = std::min(turn_share(spent), budget);
  return progress;
}

}  // namespace vedette
