#include "engine/colonel/prospects.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::colonel {
namespace {

// Rises smoothly from 0 to 1. Like all of his sums it needs no more than a square root, so every machine agrees.
float s_curve(float x) { return 0.5F + 0.5F * x / std::sqrt(1 + x * x); }
// Falls from 1 much as e^-risk does.
float surviving(float risk) { return 1 / (1 + risk * (1 + risk * (0.5F + risk * 0.5F))); }

}  // namespace

Prospects::Prospects(Chart& chart, const Doctrine& doctrine, Intelligence known)
    : chart_(chart),
      doctrine_(doctrine),
      known_(std::move(known)),
      here_(chart.nearest(known_.at)),
      forecast_(chart, known_, doctrine.rules),
      odds_(doctrine, known_, settle_haste()) {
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
  const float remounting = share_of(doctrine_.rules.mission.horses.remounting);
  for (const Point farm : known_.farms) {
    const StationIndex station = chart_.nearest(farm);
    least = std::min(least, std::ceil(on_foot.turns[station] * 0.9F) + remounting + mounted.turns[station]);
  }
  return least;
}

float Prospects::fewest_turns(StationIndex from, unsigned visited, int needed) const {
  if (needed == 0) return fewest_turns_home(from, known_.burden_after_tasks());
  float least = never;
  for (std::size_t i = 0; i < known_.tasks.size(); ++i) {
    if ((visited >> i & 1U) != 0) continue;
    const StationIndex site = chart_.nearest(known_.tasks[i].at);
    const float there = chart_.times_to(site, speeds_with(known_.column.burden)).turns[from] + known_.turns_of_work();
    if (there < least) least = std::min(least, there + fewest_turns(site, visited | 1U << i, needed - 1));
  }
  return least;
}

// The risk that a turn's delay is worth. It first gives up the tasks if there is no time for them, allowing for spurs
// and for what storming a guard saves.
float Prospects::settle_haste() {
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
  return 1.04F + (can_spur ? share_of(doctrine_.rules.mission.horses.spur) : 0);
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
