// Where the raiders might make for next, and the safest way to each from every station.
#include <algorithm>
#include <utility>

#include "engine/colonel/frontier.hpp"
#include "engine/colonel/prospects.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::colonel {
namespace {

constexpr std::size_t farms_considered = 2;
constexpr float worth_a_wait = 0.1F;  // the least risk that it must save
constexpr std::size_t tasks_considered = 2;
constexpr std::size_t meetings_considered = 3;  // with the wagons

}  // namespace

int Prospects::turns_to(Point at) const { return static_cast<int>(apart(known_.at, at) / doctrine_.weights.pace); }

Dangers Prospects::dangers_on_the_way(bool after_tasks) const {
  Dangers dangers;
  for (Square square; on_map(square); ++square.number) {
    const Presence& enemy =
        forecast_.in(square, after_tasks ? Forecast::horizon : std::max(1, turns_to(centre_of(square))));
    if (!enemy.any() && enemy.ambush == 0) continue;
    const float share = doctrine_.weights.far_danger;
    dangers.set(square, odds_.of_passing(enemy, Cover::open) * share, odds_.of_passing(enemy, Cover::wood) * share);
  }
  return dangers;
}

// Spreads outwards from the stations that are already there, until it is past the raiders. A station beyond
// their reach waits its turn by how far beyond it is, so that many of those are never charted.
void Prospects::chart_ways_to(Destination& destination, const Speeds& speeds) const {
  const Slowness slowness = slowness_of(speeds);
  const float haste = odds_.in_all({1, 0}) + doctrine_.weights.exposure;
  const float past_the_raiders = known_.pursuer ? haste * 2 + 0.2F : haste * 0.3F + 0.1F;
  const std::vector<float>& from_raiders = chart_.times_to(here_, speeds).turns;
  const auto urgency = [&, reach = known_.move_left](float cost, StationIndex station) {
    return cost + std::max(0.0F, from_raiders[station] - reach) * haste;
  };
  std::vector<float> least(chart_.size(), never);
  Frontier frontier(short_link * slowness[Going::track] * haste);
  for (StationIndex station = 0; station < chart_.size(); ++station) {
    if (destination.from[station].to_go.turns > 0) continue;
    least[station] = 0;
    frontier.push(urgency(0, station), station);
  }
  while (!frontier.empty()) {
    const auto [key, station] = frontier.pop();
    const float cost = least[station];
    if (key > urgency(cost, station)) continue;
    if (key > least[here_] + past_the_raiders) break;
    const Square square = chart_[station].square;
    for (const Link& link : chart_.links_of(station)) {
      const float turns = link.length * slowness[link.going];
      if (cost + turns * haste >= least[link.to]) continue;
      const Cost danger = destination.dangers.along(link, square);
      const float further = cost + turns * haste + odds_.in_all(danger);
      if (further >= least[link.to]) continue;
      least[link.to] = further;
      destination.from[link.to] = {destination.from[station].to_go + Remainder{turns, danger}, station};
      frontier.push(urgency(further, link.to), link.to);
    }
  }
}

Destination Prospects::way_home(const Dangers& dangers, Burden burden) const {
  Destination home{.dangers = dangers, .from = std::vector<Destination::Step>(chart_.size())};
  for (StationIndex station = 0; station < chart_.size(); ++station) {
    if (chart_[station].is_home()) home.from[station].to_go = {};
  }
  chart_ways_to(home, speeds_with(burden));
  return home;
}

// Of someone's coming upon the raiders at their work, who was not there when they arrived.
Cost Prospects::interruption(Square square, int arrival) const {
  const Presence& enemy = forecast_.in(square, arrival + 1);
  const bool newcomer = known_.turns_of_work() > 0 && enemy.searching && !forecast_.in(square, arrival).any();
  return newcomer ? Cost{1, 0} + odds_.of_assault(enemy, Cover::open) : Cost{};
}

int Prospects::soonest_at(Point site) const {
  const float ride = chart_.times_to(chart_.nearest(site), speeds_with(known_.column.burden)).turns[here_];
  return std::clamp(static_cast<int>(std::min(ride, 99.0F) - known_.move_left + 0.6F), 0, Forecast::horizon);
}

// A later turn at which the guard, the train and the hunt will be much less in the way, if there is one.
std::optional<int> Prospects::better_turn_at(Point site) const {
  const Square square = square_of(site);
  const auto trouble = [&](int turn) {
    return odds_.in_all(odds_.of_assault(forecast_.in(square, turn), Cover::open) + interruption(square, turn));
  };
  const int soonest = soonest_at(site);
  float least = trouble(soonest);
  std::optional<int> better;
  for (int turn = soonest + 1; turn <= std::min(soonest + 3, Forecast::horizon) && least > worth_a_wait; ++turn) {
    if (const float then = trouble(turn); then < least - worth_a_wait) {
      least = then;
      better = turn;
    }
  }
  return better;
}

// Unless the turn is given, it is the soonest.
Destination Prospects::way_to_task(const Dangers& dangers, OpenTask task, std::optional<int> turn) const {
  Destination way{.kind = Destination::Kind::task,
                  .task = task.id,
                  .at = task.at,
                  .not_before = turn.value_or(0),
                  .dangers = dangers};
  if (!known_.wagon_road.empty()) way.not_after = turn;
  const Square square = way.square();
  const bool has_work = known_.turns_of_work() > 0;
  const StationIndex site = chart_.nearest(task.at);
  const int arrival = turn ? *turn : soonest_at(task.at);
  const Presence& guard = forecast_.in(square, arrival);
  way.stormed = has_work && guard.on_guard;
  const Cost detour{guard.any() && has_work && !way.stormed ? 1.0F : 0.0F, 0};
  way.dangers.set(square, odds_.of_assault(guard, Cover::open) + detour, odds_.of_assault(guard, Cover::wood) + detour);
  way.then.cost = interruption(square, arrival);

  const double reach = in_units(doctrine_.rules.mission.task_within);
  way.from.resize(chart_.size());
  for (const StationIndex station : chart_.stations_in(square)) {
    const Point there = chart_[station].at;
    if (!way.stormed && apart(there, task.at) > reach && station != site) continue;
    if (!chart_.terrain().network().has_river_between(Vec(there), Vec(task.at), half_river_width))
      way.from[station].to_go = {};
  }
  chart_ways_to(way, speeds_with(known_.column.burden));
  return way;
}

// By the quickest way, with a share of its dangers for those that could not be avoided.
Remainder Prospects::rough_ride(StationIndex from, StationIndex to, const Dangers& dangers) const {
  const Times& times = chart_.times_to(to, speeds_with(Burden::none));
  Remainder ride{times.turns[from]};
  const Square last = to == no_station ? chart_[from].square : chart_[to].square;
  for (StationIndex station = from; times.next[station] != no_station; station = times.next[station]) {
    const Square entered = chart_[times.next[station]].square;
    if (entered != chart_[station].square && entered != last)
      ride.cost = ride.cost + dangers.of_entering(entered, false) * doctrine_.weights.later_danger;
  }
  return ride;
}

// Work at one site draws his reserves to it. This is the cost of their being at the next while the raiders are.
Cost Prospects::of_reserves_drawn(Point first, Point next) const {
  if (known_.turns_of_work() == 0 || !doctrine_.rules.mission.uses[MissionOption::alarm]) return {};
  Presence drawn{.watch = Watch::awake};
  for (const KnownForce& force : known_.forces) {
    if (force.assignment.role != ForceRole::reserve) continue;
    const Vec on_arrival = after_a_march(chart_, force, Vec(force.at), first, doctrine_.rules);
    const Vec at_work = after_a_march(chart_, force, on_arrival, first, doctrine_.rules);
    if (square_of(point_of(on_arrival)) == square_of(next) || square_of(point_of(at_work)) == square_of(next))
      drawn.troops.add(force.troops);
  }
  return odds_.of_assault(drawn, Cover::open) * doctrine_.weights.reserves_drawn;
}

// The work at a site, then the best order for the tasks that are left, and the ride home.
Remainder Prospects::after(StationIndex site, unsigned visited, int needed) const {
  Remainder best{never};
  if (needed == 0) {
    best = rough_ride(site, no_station, later_.dangers);
    if (known_.burden_after_tasks() == Burden::prisoners_on_foot)
      best.turns = fewest_turns_home(site, Burden::prisoners_on_foot);
    best.turns += 0.5F;
  }
  for (std::size_t next = 0; next < known_.tasks.size() && needed > 0; ++next) {
    if ((visited >> next & 1U) != 0) continue;
    const StationIndex there = chart_.nearest(known_.tasks[next].at);
    Remainder rest = rough_ride(site, there, later_.dangers);
    rest = Remainder{in_whole_turns(std::max(rest.turns - doctrine_.weights.short_of_site, 0.1F)),
                     rest.cost + later_.assaults[next] + of_reserves_drawn(chart_[site].at, known_.tasks[next].at)} +
           after(there, visited | 1U << next, needed - 1);
    if (total_cost(rest) < total_cost(best)) best = rest;
  }
  best.turns += known_.turns_of_work();
  return best;
}

// The best task to do next, the second if it is nearly as good, and the best again at a later turn if that would pay.
std::vector<Prospects::Candidate> Prospects::fixed_candidates(const Dangers& dangers) const {
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < known_.tasks.size(); ++i) {
    const StationIndex site = chart_.nearest(known_.tasks[i].at);
    const Remainder then = after(site, 1U << i, known_.tasks_needed - 1);
    const float cost = total_cost(rough_ride(here_, site, dangers) + Remainder{0, later_.assaults[i]} + then);
    candidates.push_back({known_.tasks[i], {}, then, cost});
  }
  if (candidates.empty()) return candidates;
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  candidates.resize(std::min(candidates.size(), tasks_considered));
  if (candidates.back().cost > candidates.front().cost + doctrine_.weights.nearly_as_good) candidates.pop_back();
  Candidate waiting = candidates.front();
  waiting.turn = better_turn_at(waiting.task.at);
  if (waiting.turn) candidates.push_back(waiting);
  return candidates;
}

// The first few turns in which the wagons might be caught.
std::vector<Prospects::Candidate> Prospects::wagon_candidates() const {
  std::vector<Candidate> candidates;
  for (int turn = 0; turn <= known_.turns_left && candidates.size() < meetings_considered; ++turn) {
    const std::optional<Point> wagons = wagons_in(known_, turn);
    if (!wagons) break;
    const StationIndex site = chart_.nearest(*wagons);
    const float ride = chart_.times_to(site, speeds_with(Burden::none)).turns[here_];
    if (ride - 0.7F > known_.move_left + static_cast<float>(turn)) continue;
    candidates.push_back({{TaskId{}, *wagons}, turn, after(site, 1, 0)});
  }
  return candidates;
}

void Prospects::plan_tasks() {
  const bool fixed = known_.wagon_road.empty();
  const Dangers dangers = dangers_on_the_way(false);
  later_ = {dangers_on_the_way(true)};
  for (const OpenTask task : known_.tasks) {
    const Presence& guard = forecast_.in(square_of(task.at), 2);
    later_.assaults.push_back(fixed ? odds_.of_assault(guard, Cover::open) * doctrine_.weights.later_assault : Cost{});
  }
  const std::vector<Candidate> candidates = fixed ? fixed_candidates(dangers) : wagon_candidates();
  for (const Candidate& candidate : candidates) {
    Destination& way = destinations_.emplace_back(way_to_task(dangers, candidate.task, candidate.turn));
    way.then = way.then + candidate.then;
  }
  gives_up_ = destinations_.empty();
}

void Prospects::plan_way_home() {
  const Dangers dangers = dangers_on_the_way(false);
  destinations_.push_back(way_home(dangers, known_.column.burden));
  if (known_.column.burden != Burden::prisoners_on_foot) return;
  const Times& mounted = chart_.times_to(no_station, speeds_with(Burden::none));
  const float remounting = share_of(doctrine_.rules.mission.horses.remounting);
  const Times& on_foot = chart_.times_to(here_, speeds_with(known_.column.burden));
  Line farms = known_.farms;
  std::ranges::stable_sort(farms, {}, [&](Point farm) {
    const StationIndex station = chart_.nearest(farm);
    return on_foot.turns[station] + mounted.turns[station];
  });
  farms.resize(std::min(farms.size(), farms_considered));
  for (const Point farm : farms) {
    Destination way{.kind = Destination::Kind::farm,
                    .at = farm,
                    .dangers = dangers,
                    .from = std::vector<Destination::Step>(chart_.size())};
    way.then = rough_ride(chart_.nearest(farm), no_station, dangers) + Remainder{remounting + 0.5F};
    // Nobody can take horses with the enemy beside him.
    if (const Presence& guard = forecast_.in(way.square(), 1); guard.any())
      way.then.cost = way.then.cost + odds_.of_assault(guard, Cover::open) + Cost{1, 0};
    for (StationIndex station = 0; station < chart_.size(); ++station) {
      if (apart(chart_[station].at, farm) <= in_units(doctrine_.rules.mission.task_within))
        way.from[station].to_go = {};
    }
    chart_ways_to(way, speeds_with(known_.column.burden));
    destinations_.push_back(std::move(way));
  }
}

}  // namespace vedette::colonel
