#include "engine/game/simulation.hpp"

#include <thread>

#include "engine/game/workers.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

constexpr int raids_a_batch = 64;
constexpr int colonels_raids_a_batch = 4;

// A copy that shares nothing, so that threads contend for no lock or reference count.
GameState private_copy(const GameState& start) {
  GameState state = without_campaign(start);
  HouseRules rules = *start.rules;
  rules.raid.usual_fight = Settlement::quick;
  state.rules = Shared<HouseRules>(std::move(rules));
  Raid& raid = state.raid.value();
  raid.scenario.map = Terrain(*raid.scenario.map);
  raid.scenario.briefing.clear();
  raid.briefing_as_written.clear();
  raid.trail.clear();
  state.table.dice = {};
  state.table.cards = Source::computer;
  return state;
}

void ride_it_out(GameState& state, Ride ride, Log& log) {
  const Raid& raid = state.raid.value();
  for (std::size_t strides_seen = 0; raid.phase == RaidPhase::riding || raid.phase == RaidPhase::unseen;) {
    for (; strides_seen < raid.trail.size(); ++strides_seen) {
      const Stride& stride = raid.trail[strides_seen];
      const auto is_passed = [&](Point waypoint) { return distance_from_line(stride.path, Vec(waypoint)) < 0.1; };
      while (stride.side == Side::red && !ride.waypoints.empty() && is_passed(ride.waypoints.front()))
        ride.waypoints.erase(ride.waypoints.begin());
    }
    const bool at_task = raid.phase == RaidPhase::unseen && Vicinity(raid).task();
    if (ride.stages() == 0 || raid.pursuer() != nullptr || at_task || apply(state, ride, log)) return;
  }
}

Tally play_batches(const Trial& trial, std::atomic<int>& claimed, std::atomic<int>& done, const StopToken& stop) {
  const GameState start = private_copy(trial.start);
  GameState state;
  Log log = Log::silent();
  Tally tally;
  Colonel colonel(trial.repertoire);
  const bool by_colonel = trial.policy == Policy::best;
  const int batch = by_colonel ? colonels_raids_a_batch : raids_a_batch;
  while (!stop.stop_requested()) {
    const int first = claimed.fetch_add(batch);
    const int end = std::min(first + batch, trial.raids);
    if (first >= end) break;
    for (int index = first; index < end; ++index) {
      state = start;
      state.table.generator = stream_of(trial.seed, index);
      redeal_secrets(*state.raid, state.table.generator);
      Objection objection;
      if (!by_colonel || !std::holds_alternative<Next>(trial.first)) objection = apply(state, trial.first, log);
      if (!objection && trial.rides_it_out) ride_it_out(state, std::get<Ride>(std::get<RaidCommand>(trial.first)), log);
      while (!objection && !is_over(state))
        objection = by_colonel ? apply(state, best_command(colonel, state), log) : apply(state, Next{}, log);
      if (objection) reject("{}", objection->reason);
      tally.add(state.raid.value());
    }
    done += end - first;
  }
  return tally;
}

template <class Counts>
void add_each(Counts& sums, const Counts& more) {
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += more[i];
}

}  // namespace

std::pair<double, double> Share::interval() const {
  if (of == 0) return {0, 1};
  constexpr double z = 1.959964;
  const double spread = z * z / of;
  const double centre = (value() + spread / 2) / (1 + spread);
  const double half = std::sqrt(spread * (value() * (1 - value()) + spread / 4)) / (1 + spread);
  return {std::max(0.0, centre - half), std::min(1.0, centre + half)};
}

void Tally::add(const Raid& raid) {
  ++raids;
  ++outcomes[raid.outcome.value()];
  ++turns.at(raid.turn);
  const Men alive = raid.mission ? men_home(raid) + men_in_the_field(raid) : raid.troopers;
  ++survivors.at(std::min(10, (alive.value * 10 + raid.set_out.value / 2) / std::max(1, raid.set_out.value)));
  all_turns += raid.turn;
  all_survivors += alive.value;
  if (raid.outcome != Outcome::success && (raid.mission ? raid.mission->accomplished : raid.destroyed))
    ++failed_after_task;
  if (raid.mission && raid.mission->result) {
    ++grades[raid.mission->result->grade];
    all_scores += raid.mission->result->score();
  }
  Share& strength = success_by_strength[raid.set_out];
  ++strength.of;
  if (raid.outcome == Outcome::success) ++strength.count;
  for (Square square; on_map(square); ++square.number) contacts[square.index()] += raid.contacts.has(square) ? 1 : 0;
}

void Tally::add(const Tally& other) {
  raids += other.raids;
  add_each(outcomes.rows, other.outcomes.rows);
  add_each(turns, other.turns);
  add_each(survivors, other.survivors);
  add_each(contacts, other.contacts);
  add_each(grades.rows, other.grades.rows);
  failed_after_task += other.failed_after_task;
  all_scores += other.all_scores;
  all_turns += other.all_turns;
  all_survivors += other.all_survivors;
  for (const auto& [men, share] : other.success_by_strength) {
    success_by_strength[men].count += share.count;
    success_by_strength[men].of += share.of;
  }
}

Command best_command(Colonel& colonel, const GameState& state) {
  if (!state.raid || state.table.pending || check_advice(*state.raid)) return Next{};
  return colonel.advise(*state.raid, state.rules->raid).command;
}

GameState raid_about_to_start(const Scenario& scenario, const HouseRules& rules) {
  GameState state = empty_game(rules, 0);
  state.table.dice = {{Source::player, Source::player}};
  state.table.cards = Source::player;
  apply_or_reject(state, NewRaid{scenario});
  return state;
}

Tally simulate(const Trial& trial, int threads, std::atomic<int>& done, const StopToken& stop) {
  return tally_on_threads(threads, [&](std::atomic<int>& claimed) { return play_batches(trial, claimed, done, stop); });
}

int all_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

}  // namespace vedette
