#include "engine/game/simulation.hpp"

#include <future>
#include <thread>

namespace vedette {
namespace {

constexpr int raids_a_batch = 64;

// A copy that shares nothing, so that threads contend for no lock or reference count.
GameState private_copy(const GameState& start) {
  GameState state = start;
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

Tally play_batches(const Trial& trial, std::atomic<int>& claimed, std::atomic<int>& done, const StopToken& stop) {
  const GameState start = private_copy(trial.start);
  GameState state;
  Log log = Log::silent();
  Tally tally;
  while (!stop.stop_requested()) {
    const int first = claimed.fetch_add(raids_a_batch);
    const int end = std::min(first + raids_a_batch, trial.raids);
    if (first >= end) break;
    for (int index = first; index < end; ++index) {
      state = start;
      state.table.generator = stream_of(trial.seed, index);
      Objection objection = apply(state, trial.first, log);
      while (!objection && !is_over(state)) objection = apply(state, Next{}, log);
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
  ++survivors.at(std::min(10, (raid.troopers.value * 10 + raid.set_out.value / 2) / std::max(1, raid.set_out.value)));
  all_turns += raid.turn;
  all_survivors += raid.troopers.value;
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
  all_turns += other.all_turns;
  all_survivors += other.all_survivors;
  for (const auto& [men, share] : other.success_by_strength) {
    success_by_strength[men].count += share.count;
    success_by_strength[men].of += share.of;
  }
}

GameState raid_about_to_start(const Scenario& scenario, const HouseRules& rules) {
  GameState state = empty_game(rules, 0);
  state.table.dice = {{Source::player, Source::player}};
  state.table.cards = Source::player;
  Log log = Log::silent();
  if (const auto objection = apply(state, NewRaid{scenario}, log)) reject("{}", objection->reason);
  return state;
}

Tally simulate(const Trial& trial, int threads, std::atomic<int>& done, const StopToken& stop) {
  std::atomic<int> claimed = 0;
  std::vector<std::future<Tally>> workers(threads);
  for (auto& worker : workers)
    worker = std::async(std::launch::async, [&] { return play_batches(trial, claimed, done, stop); });
  Tally tally;
  for (auto& worker : workers) tally.add(worker.get());
  return tally;
}

int all_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

}  // namespace vedette
