#include <doctest/doctest.h>

#include <numeric>
#include <thread>

#include "engine/files/assets.hpp"
#include "engine/files/scenario_file.hpp"
#include "engine/game/simulation.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

Trial bridge_trial(int raids, std::uint64_t seed = 1) {
  const Scenario bridge = parse_scenario(asset("maps/bridge.toml"), "bridge.toml", standard_rules().raid);
  return {raid_about_to_start(bridge, standard_rules()), Next{}, raids, seed};
}

Tally tally_of(const Trial& trial, int threads = 1) {
  std::atomic<int> done = 0;
  Tally tally = simulate(trial, threads, done);
  CHECK(done.load() == trial.raids);
  CHECK(tally.raids == trial.raids);
  return tally;
}

// Within four standard deviations.
bool agrees(int count, int trials, double chance) {
  return trials > 0 && std::abs(count - trials * chance) < 4 * std::sqrt(trials * chance * (1 - chance));
}

TEST_CASE("a seed gives the same tally on any number of threads") {
  const Tally alone = tally_of(bridge_trial(333));
  CHECK(tally_of(bridge_trial(333), 2) == alone);
  CHECK(tally_of(bridge_trial(333), 5) == alone);
  CHECK(tally_of(bridge_trial(333, 2)) != alone);
}

TEST_CASE("a simulation cannot peek at the game's own generator") {
  Trial trial = bridge_trial(100);
  trial.start = raid_on().play("ride 18,50; dice 2").state();
  const Tally first = tally_of(trial);
  trial.start.table.generator = Generator{99};
  CHECK(tally_of(trial) == first);
}

TEST_CASE("a simulation stops when asked, with what it has") {
  std::atomic<int> done = 0;
  const Trial trial = bridge_trial(limits::raids);
  Tally tally;
  StopSource stop;
  std::thread worker([&] { tally = simulate(trial, 2, done, stop.get_token()); });
  while (done == 0) std::this_thread::yield();
  stop.request_stop();
  worker.join();
  CHECK(tally.raids == done.load());
  CHECK(tally.raids < limits::raids);
}

TEST_CASE("a simulation tries the choice that it is given, and reports one that is refused") {
  Trial trial{raid_on().state(), Ride{.home = true}, 10};
  CHECK(tally_of(trial).outcomes[Outcome::abandoned] == 10);
  trial.first = Do{Deed::destroy};
  CHECK_THROWS_AS(tally_of(trial), BadInput);
}

TEST_CASE("over many raids, markers, contacts and forces come as often as the tables say") {
  const GameState start = bridge_trial(0).start;
  int patrols = 0, contacts = 0, seen = 0, cuts = 0;
  std::array<int, map_squares> markers{};
  Per<Arm, Per<Quality, int>> forces;
  Log log = Log::silent();
  for (int raid = 0; raid < cases(3000); ++raid) {
    // The sources are the player's, so each Next answers one request and its effect can be seen.
    GameState state = start;
    state.table.generator = stream_of(5, raid);
    while (!is_over(state)) {
      const std::optional<Request> asked = state.table.pending;
      const std::size_t placed = state.raid->markers.size();
      const bool joining = state.raid->pursuer() != nullptr;
      REQUIRE(!apply(state, Next{}, log));
      if (!asked) continue;
      const Raid& after = *state.raid;
      if (asked->purpose == Purpose::patrol) ++patrols;
      if (asked->purpose == Purpose::marker && after.markers.size() > placed) ++markers[after.markers.back().index()];
      if (asked->purpose == Purpose::contact) {
        ++contacts;
        if (state.table.pending && state.table.pending->purpose == Purpose::force) ++seen;
      }
      if (asked->purpose == Purpose::force && !joining) {
        ++cuts;
        ++forces[after.foe().bodies.back().arm][after.foe().bodies.back().quality];
      }
    }
  }
  for (const int landed : markers) CHECK(agrees(landed, patrols, 0.5 * 2 / 52));
  CHECK(agrees(std::accumulate(markers.begin(), markers.end(), 0), patrols, 0.5 * 48 / 52));
  CHECK(agrees(seen, contacts, 0.5));
  for (const Arm arm : every<Arm>()) {
    CHECK(agrees(forces[arm][Quality::green], cuts, 20.0 / 52));
    CHECK(agrees(forces[arm][Quality::seasoned], cuts, 6.0 / 52));
  }
}

}  // namespace
}  // namespace vedette::playing
