#include "engine/colonel/prospects.hpp"

#include <algorithm>
#include <cmath>

#include "engine/colonel/frontier.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::colonel {
namespace {

constexpr std::size_t farms_considered = 2;
constexpr float worth_a_wait = 0.1F;  // the least risk that it must save
constexpr std::size_t tasks_considered = 2;
constexpr std::size_t meetings_considered = 3;  // with the wagons

// Rises smoothly from 0 to 1. Like all of his sums it needs no more than a square root, so every machine agrees.
float s_curve(float x) { return 0.5F + 0.5F * x / std::sqrt(1 + x * x); }
// Falls from 1 much as e^-risk does.
float surviving(float risk) { return 1 / (1 + risk * (1 + risk * (0.5F + risk * 0.5F))); }

float turns_of_work(const Intelligence& known) { return known.plan->kind == MissionKind::scouting ? 0 : 1; }
Burden burden_after_tasks(const Intelligence& known) {
  return known.plan->kind == MissionKind::prisoners && !known.is_homeward() ? Burden::prisoners_on_foot
                                                                            : known.column.burden;
}

}  // namespace

Prospects::Prospects(Chart& chart, const Doctrine& doctrine, Intelligence known)
    : chart_(chart),
      doctrine_(doctrine),
      known_(std::move(known)),
      here_(chart.nearest(known_.at)),
      forecast_(chart, known_, doctrine.rules),
      odds_(doctrine, known_, haste()) {
  Column column = known_.column;
  const auto road_speed = [&] { return static_cast<float>(mission_speeds(column, doctrine.rules)[Going::road].value); };
  const float present = road_speed();
  for (column.tiredness = 0; column.tiredness <= most_tiredness; ++column.tiredness)
    slower_[column.tiredness] = present / road_speed();
  if (!known_.is_homeward()) plan_tasks();
  if (destinations_.empty()) plan_way_home();
}

Speeds Prospects::speeds_with(Burden burden) const {
  return mission_speeds({known_.column.troopers, known_.column.tiredness, burden}, doctrine_.rules);
}

float Prospects::fewest_turns_home(StationIndex from, Burden burden) const {
  float least = chart_.times_to(no_station, speeds_with(burden)).turns[from];
  if (burden != Burden::prisoners_on_foot) return least;
  const Times& on_foot = chart_.times_to(from, speeds_with(burden));
  const Times& mounted = chart_.times_to(no_station, speeds_with(Burden::none));
  const float remounting = static_cast<float>(doctrine_.rules.mission.horses.remounting.value) / 100;
  for (const Point farm : known_.farms) {
    const StationIndex station = chart_.nearest(farm);
    least = std::min(least, std::ceil(on_foot.turns[station] * 0.9F) + remounting + mounted.turns[station]);
  }
  return least;
}

float Prospects::fewest_turns(StationIndex from, unsigned visited, int needed) const {
  if (needed == 0) return fewest_turns_home(from, burden_after_tasks(known_));
  float least = never;
  for (std::size_t i = 0; i < known_.tasks.size(); ++i) {
    if ((visited >> i & 1U) != 0) continue;
    const StationIndex site = chart_.nearest(known_.tasks[i].at);
    const float there = chart_.times_to(site, speeds_with(known_.column.burden)).turns[from] + turns_of_work(known_);
    if (there < least) least = std::min(least, there + fewest_turns(site, visited | 1U << i, needed - 1));
  }
  return least;
}

// It also settles whether there is still time for the tasks, allowing for spurs and for what storming a guard saves.
float Prospects::haste() {
  constexpr float luckiest = 0.72F;
  const float in_hand = static_cast<float>(known_.turns_left) + known_.move_left;
  float needed = fewest_turns(here_, 0, known_.is_homeward() ? 0 : known_.tasks_needed);
  if (!known_.is_homeward() && needed * luckiest > in_hand) {
    known_.lost = gives_up_ = true;
    needed = fewest_turns(here_, 0, 0);
  }
  return doctrine_.weights.haste / (1 + doctrine_.weights.ease * std::max(0.0F, in_hand - needed));
}

// A ride that is near its end will surely take its whole turns. A longer one may gain or lose a little on the way.
float Prospects::in_whole_turns(float turns) const {
  if (turns <= 0) return 0;
  const float sure = doctrine_.weights.whole_turns / std::max(1.0F, turns);
  return sure * static_cast<float>(static_cast<int>(turns + 0.98F)) + (1 - sure) * (turns + 0.5F);
}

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
    const auto [key, station, unused] = frontier.pop();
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
  const bool newcomer = turns_of_work(known_) > 0 && enemy.searching && !forecast_.in(square, arrival).any();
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
  const bool has_work = turns_of_work(known_) > 0;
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
  if (turns_of_work(known_) == 0 || !doctrine_.rules.mission.uses[MissionOption::alarm]) return {};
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
    if (burden_after_tasks(known_) == Burden::prisoners_on_foot)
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
    if (burden_of(rest) < burden_of(best)) best = rest;
  }
  best.turns += turns_of_work(known_);
  return best;
}

void Prospects::plan_tasks() {
  struct Candidate {
    OpenTask task;
    std::optional<int> turn;
    Remainder then;
    float burden;
  };
  const Dangers dangers = dangers_on_the_way(false);
  later_ = {dangers_on_the_way(true)};
  for (const OpenTask task : known_.tasks)
    later_.assaults.push_back(known_.wagon_road.empty()
                                  ? odds_.of_assault(forecast_.in(square_of(task.at), 2), Cover::open) *
                                        doctrine_.weights.later_assault
                                  : Cost{});
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < known_.tasks.size() && known_.wagon_road.empty(); ++i) {
    const StationIndex site = chart_.nearest(known_.tasks[i].at);
    const Remainder then = after(site, 1U << i, known_.tasks_needed - 1);
    candidates.push_back({known_.tasks[i],
                          {},
                          then,
                          burden_of(rough_ride(here_, site, dangers) + Remainder{0, later_.assaults[i]} + then)});
  }
  // The wagons are tried at the first few turns in which they might be caught.
  for (int turn = 0; !known_.wagon_road.empty() && turn <= known_.turns_left && candidates.size() < meetings_considered;
       ++turn) {
    const std::optional<Point> wagons = wagons_in(known_, turn);
    if (!wagons) break;
    const StationIndex site = chart_.nearest(*wagons);
    if (chart_.times_to(site, speeds_with(Burden::none)).turns[here_] - 0.7F >
        known_.move_left + static_cast<float>(turn))
      continue;
    candidates.push_back({{TaskId{}, *wagons}, turn, after(site, 1, 0), 0});
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::burden);
  if (known_.wagon_road.empty() && !candidates.empty()) {
    candidates.resize(std::min(candidates.size(), tasks_considered));
    // The second is worth charting only if it is nearly as good.
    if (candidates.back().burden > candidates.front().burden + doctrine_.weights.nearly_as_good) candidates.pop_back();
    Candidate waiting = candidates.front();
    waiting.turn = better_turn_at(waiting.task.at);
    if (waiting.turn) candidates.push_back(waiting);
  }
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
  const float remounting = static_cast<float>(doctrine_.rules.mission.horses.remounting.value) / 100;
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

float Prospects::chance(const Destination& destination, Remainder to_go, int tiredness) const {
  if (to_go.turns >= never / 2) return 0;
  const Weights& weights = doctrine_.weights;
  const float slower = slower_[tiredness];
  const float ride = in_whole_turns(to_go.turns * slower);
  // With time to kill, the nearer place is still a little the better.
  float turns =
      std::max(ride, static_cast<float>(destination.not_before) + ride / 50) + destination.then.turns * slower;
  Cost cost = to_go.cost + destination.then.cost;
  cost.risk += weights.waiting * static_cast<float>(destination.not_before);
  if (destination.not_after)
    cost.risk += 2 * std::max(0.0F, to_go.turns * slower - static_cast<float>(*destination.not_after));
  const bool can_spur = doctrine_.repertoire[Tactic::spurring] &&
                        doctrine_.rules.mission.uses[MissionOption::spurring] && slower_[most_tiredness] > slower_[0];
  const float spurs =
      can_spur ? weights.spurs_in_hand * static_cast<float>(most_tiredness - tiredness) / most_tiredness : 0;
  const float spare = static_cast<float>(known_.turns_left) - turns - cost.delay;
  const float roused = static_cast<float>(std::max(known_.alarm, known_.decoy ? alarm_to_march : 0)) *
                       (known_.is_homeward() ? weights.alarm_homeward : weights.alarm_outward);
  const float safe = surviving(cost.risk + (weights.exposure + roused) * turns);
  // Home is home, unless they are held up on the way there in the last turn.
  if (turns == 0)
    return safe * (known_.turns_left > 0 ? 1 - cost.delay / static_cast<float>(10 * known_.turns_left + 10)
                                         : surviving(2 * cost.delay));
  const bool homeward = destination.kind != Destination::Kind::task;
  const float lead = homeward ? weights.lead_homeward : weights.lead;
  const float doubt = (homeward ? weights.doubt_homeward : weights.doubt) + weights.doubt_a_turn * turns;
  const float in_time = s_curve((spare + lead + spurs - weights.trouble_a_turn * turns) / doubt);
  // The curve never quite gives up hope. When there is none, a little is kept only so that he still makes for home.
  constexpr float forlorn = 0.03F;
  const float least_turns = to_go.turns * slower / utmost_pace() + destination.then.turns / 2;
  return safe * in_time * (homeward && least_turns > static_cast<float>(known_.turns_left) ? forlorn : 1);
}

// In moves a turn, with the spur, and allowing that the rules' routes are a little quicker than the chart's.
float Prospects::utmost_pace() const {
  const bool can_spur = doctrine_.rules.mission.uses[MissionOption::spurring] && !known_.column.is_hampered();
  return 1.04F + (can_spur ? static_cast<float>(doctrine_.rules.mission.horses.spur.value) / 100 : 0);
}

bool Prospects::is_too_late_home() const {
  return fewest_turns_home(here_, known_.column.burden) > utmost_pace() * static_cast<float>(known_.turns_left + 1);
}

std::optional<float> Prospects::chance_from_task_here() const {
  const auto task =
      std::ranges::find(known_.tasks, square_of(known_.at), [](OpenTask each) { return square_of(each.at); });
  if (task == known_.tasks.end() || known_.is_homeward()) return std::nullopt;
  const unsigned visited = 1U << (task - known_.tasks.begin());
  Destination here{.kind = Destination::Kind::task, .at = task->at};
  here.then = after(chart_.nearest(task->at), visited, known_.tasks_needed - 1);
  here.then.turns = std::max(here.then.turns - 1, 0.1F);  // this turn is not spent in getting there
  return chance(here, {}, known_.column.tiredness);
}

float Prospects::chance_from(Point at) const {
  const StationIndex station = chart_.nearest(at);
  float best = 0;
  for (const Destination& destination : destinations_) {
    Remainder to_go = destination.from[station].to_go;
    if (to_go.turns >= never) to_go = destination.from[here_].to_go + Remainder{1};  // beyond what was charted
    to_go.turns = std::max(to_go.turns - 1, 0.05F);
    best = std::max(best, chance(destination, to_go, known_.column.tiredness));
  }
  return best;
}

}  // namespace vedette::colonel
