#include "engine/raid/vicinity.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

constexpr double step_ashore = 0.4;

// Where a stretch, having begun on the wrong bank, first comes to the bank of an enemy at `post`, in his square.
std::optional<Point> landing_near(const Raid& raid, const Network& ground, const Segment& stretch, Point post) {
  const Square square = square_of(post);
  const auto inside = stretch.clipped_to(square);
  if (!inside) return std::nullopt;
  const auto point_at_share = [&](double share) { return within(square, point_of(inside->at(share))); };
  const auto is_ashore = [&](Point point) { return Vicinity(raid, ground, point).shares_bank_with(post); };
  if (is_ashore(point_at_share(0))) return std::nullopt;
  const double length = (inside->to - inside->from).length();
  std::vector<double> shares{1};
  for (const Vec crossing : ground.water_on(*inside))
    shares.push_back(std::min(1.0, ((crossing - inside->from).length() + step_ashore) / length));
  std::ranges::sort(shares);
  for (const double share : shares) {
    if (is_ashore(point_at_share(share))) return point_at_share(share);
  }
  return std::nullopt;
}

std::optional<Point> first_landing(const Raid& raid, const Network& ground, Point from, Point to, SquareSet squares) {
  std::optional<Point> first;
  const auto consider = [&](Point post) {
    if (!squares.has(square_of(post))) return;
    const auto landing = landing_near(raid, ground, {Vec(from), Vec(to)}, post);
    if (landing && (!first || apart(from, *landing) < apart(from, *first))) first = landing;
  };
  for (const Enemy& enemy : raid.enemies) consider(enemy.at);
  for (const RaidTask task : tasks_of(raid)) {
    if (!task.done && raid.markers_in(task.square) > 0) consider(site_point(raid, task));
  }
  return first;
}

// Ends the move where it first crosses a river to an enemy, if it does.
void halt_at_landing(const Raid& raid, const Network& ground, const Speeds& speeds, SquareSet squares, Progress& move) {
  const std::vector<Leg>& legs = move.ridden.legs;
  Point from = move.ridden.from;
  for (auto leg = legs.begin(); leg != legs.end(); from = leg++->to) {
    const auto landing = first_landing(raid, ground, from, leg->to, squares);
    if (!landing) continue;
    Route ridden{move.ridden.from, {legs.begin(), leg}};
    ridden.legs.push_back({*landing, leg->going, leg->pace});
    Route rest{*landing, {leg, legs.end()}};
    rest.legs.insert(rest.legs.end(), move.rest.legs.begin(), move.rest.legs.end());
    const Progress so_far = follow(ridden, speeds, move.spent + whole_turn);
    move = {std::move(ridden), std::move(rest), std::min(so_far.spent, move.spent), so_far.entered, true};
    return;
  }
}

}  // namespace

std::optional<Point> guard_post(const Raid& raid, Square square) {
  const auto task = task_in(raid, square);
  if (!task || task->done) return std::nullopt;
  return site_point(raid, *task);
}

bool Vicinity::shares_bank_with(Point there) const {
  const double midstream = is_task_site(raid_, there) ? half_river_width : 0;
  return !ground_.has_river_between(Vec(at_), Vec(there), midstream);
}

std::optional<RaidTask> Vicinity::task() const {
  const auto here = task_in(raid_, square_of(at_));
  if (here && shares_bank_with(site_point(raid_, *here))) return here;
  return std::nullopt;
}

bool Vicinity::holds_awake_enemy() const {
  return std::ranges::any_of(raid_.enemies, [&](const Enemy& enemy) { return holds(enemy.at) && !enemy.asleep(); });
}

bool Vicinity::holds_known_enemy() const {
  return std::ranges::any_of(raid_.enemies, [&](const Enemy& enemy) { return holds(enemy.at); });
}

int Vicinity::markers() const {
  const int count = raid_.markers_in(square_of(at_));
  if (count == 0 || !ground_.wet_squares().has(square_of(at_))) return count;
  const auto post = guard_post(raid_, square_of(at_));
  if (post && !shares_bank_with(*post)) return 0;
  return count;
}

Point Vicinity::waking_place() const {
  const Square square = square_of(at_);
  if (const auto post = guard_post(raid_, square)) return *post;
  const Point centre = centre_of(square);
  if (shares_bank_with(centre)) return centre;
  Point nearest = at_;
  double least = std::numeric_limits<double>::infinity();
  for (Distance south = whole_units(1); south < square_side; south += whole_units(1)) {
    for (Distance east = whole_units(1); east < square_side; east += whole_units(1)) {
      const Point place{corner_of(square).x + east, corner_of(square).y + south};
      if (apart(place, centre) >= least || !shares_bank_with(place) ||
          ground_.is_near_water(Vec(place), half_river_width))
        continue;
      nearest = place;
      least = apart(place, centre);
    }
  }
  return nearest;
}

Progress advance(const Raid& raid, const Network& ground, const Route& route, const Speeds& speeds, TurnShare budget,
                 Halts halts) {
  SquareSet any_halt = halts.for_enemy;
  any_halt.add(halts.on_entry);
  Progress move = follow(route, speeds, budget, any_halt);
  // Entering an enemy's square across a river from him does not halt the move.
  while (move.halted && !halts.on_entry.has(square_of(move.ridden.end())) &&
         !Vicinity(raid, ground, move.ridden.end()).holds_anyone()) {
    move.extend(follow(move.rest, speeds, budget - move.spent, any_halt));
  }
  SquareSet passed = move.entered;
  passed.add(square_of(route.from));
  const SquareSet divided{passed.bits & halts.for_enemy.bits & ground.wet_squares().bits};
  if (divided != SquareSet{}) halt_at_landing(raid, ground, speeds, divided, move);
  return move;
}

}  // namespace vedette
