#include "engine/raid/route.hpp"

#include <limits>
#include <utility>

namespace vedette {
namespace {

// Rounding must not leave a move that is exactly its allowance a hair short.
constexpr double slack = 1e-9;

double turns_over(Point from, const Leg& leg, const Speeds& speeds) {
  return apart(from, leg.to) / in_units(speeds[leg.going]);
}

TurnShare share_of(double turns) { return TurnShare{static_cast<int>(std::ceil(turns * whole_turn.value - 1e-6))}; }

// How far along from `start` to `end` the next boundary comes on one axis, leaving cell `cell` of `cells`.
double next_boundary(Distance start, Distance end, int cell, int cells) {
  const int change = (end - start).value;
  if (change == 0 || (change < 0 && cell == 0) || (change > 0 && cell == cells - 1))
    return std::numeric_limits<double>::infinity();
  return static_cast<double>((square_side * (change > 0 ? cell + 1 : cell) - start).value) / change;
}

}  // namespace

Line Route::line() const {
  Line points;
  points.reserve(legs.size() + 1);
  points.push_back(from);
  for (const Leg& leg : legs) points.push_back(leg.to);
  return points;
}

TurnShare Route::cost(const Speeds& speeds) const {
  double turns = 0;
  Point at = from;
  for (const Leg& leg : legs) {
    turns += turns_over(at, leg, speeds);
    at = leg.to;
  }
  return share_of(turns);
}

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
    const double turns = turns_over(at, *leg, speeds);
    double share = turns <= allowed - spent + slack ? 1 : (allowed - spent) / turns;
    // Reaching a boundary is entering the square beyond it.
    while (!progress.halted) {
      const double east = next_boundary(at.x, leg->to.x, column_of(square), map_columns);
      const double south = next_boundary(at.y, leg->to.y, row_of(square), map_rows);
      const double first = std::min(east, south);
      if (first > share) break;
      square = square_at(column_of(square) + (east > first       ? 0
                                              : leg->to.x > at.x ? 1
                                                                 : -1),
                         row_of(square) + (south > first      ? 0
                                           : leg->to.y > at.y ? 1
                                                              : -1));
      progress.entered.add(square);
      progress.halted = halt_in.has(square);
      if (progress.halted) share = first;
    }
    spent += turns * share;
    at = share < 1 ? point_of(Segment{Vec(at), Vec(leg->to)}.at(share)) : leg->to;
    progress.ridden.legs.push_back({at, leg->going});
    if (share < 1) break;
  }
  if (!progress.ridden.legs.empty()) progress.ridden.legs.back().to = within(square, at);
  progress.rest = {progress.ridden.end(), {leg, route.legs.end()}};
  progress.spent = std::min(share_of(spent), budget);
  return progress;
}

}  // namespace vedette
