#include <queue>
#include <thread>

#include "engine/files/house_rules.hpp"
#include "engine/fire/odds.hpp"
#include "engine/game/simulation.hpp"
#include "engine/store/library.hpp"
#include "tests/bench/measure.hpp"
#include "tests/window/desktop.hpp"

namespace vedette::bench {
namespace {

// The usual alternative: Dijkstra over every half unit, without even roads or rivers to look at.
float flood_grid() {
  std::vector<float> cost(Reach::columns * Reach::rows, 1e9F);
  std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open;
  open.emplace(cost[0] = 0, 0);
  while (!open.empty()) {
    const auto [so_far, cell] = open.top();
    open.pop();
    for (int step = 0; step < 9 && so_far <= cost[cell]; ++step) {
      const int column = cell % Reach::columns + step % 3 - 1;
      const int line = cell / Reach::columns + step / 3 - 1;
      if (column < 0 || line < 0 || column >= Reach::columns || line >= Reach::rows) continue;
      const float reached = so_far + (step % 2 == 0 ? 1.414F : 1);
      if (float& best = cost[line * Reach::columns + column]; reached < best)
        open.emplace(best = reached, line * Reach::columns + column);
    }
  }
  return cost.back();
}

double peak_mebibytes_for(int raids) {
  const desktop::Process program(
      {"sh", "-c", say("exec '{}' simulate --raids {} --seed 1 >/dev/null", VEDETTE_PROGRAM, raids)});
  double peak = 0;
  for (double now = program.peak_mebibytes(); now > 0; now = program.peak_mebibytes()) {
    peak = now;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return peak;
}

}  // namespace

void odds() {
  for (const Method method : every<Method>()) {
    const Throw thrown{Weapon::musketry, 40, 1, method};
    const double exact = median(timings(2000, [&] { keep(casualty_odds(thrown)); }));
    Generator chance{1};
    const double sampled = median(timings(5, [&] {
      for (int volley = 0; volley < 10'000; ++volley) {
        Firing firing{.thrown = thrown, .dice = Dice(40)};
        std::ranges::generate(firing.dice, [&] { return chance.roll(); });
        std::generate_n(std::back_inserter(firing.rerolls), firing.hits(), [&] { return chance.roll(); });
        keep(firing.cancelled());
      }
    }));
    row(say("Exact odds of 40 dice, {}", method), as_time(exact), as_time(sampled) + " to sample 10,000",
        "under 100 µs", exact < 100e-6);
  }
}

void routes() {
  Generator chance{1};
  const auto anywhere = [&] {
    return Point{Distance{chance.below(map_width.value)}, Distance{chance.below(map_length.value)}};
  };
  std::vector<double> seconds;
  for (int seed = 0; seed < 300; ++seed) {
    const Map map = generate_map(seed, static_cast<Going>(seed % 3));
    const Network network(map);
    const Trip trip{snapped_to_way(map, anywhere(), seed % 2 * 100), standard_rules().raid.speeds[Arm::cavalry],
                    Goal::point, anywhere()};
    seconds.push_back(median(timings(5, [&] {
      keep(network.reach(trip, whole_turn));
      keep(network.quickest(trip));
    })));
  }
  row("Reach shading and a route, 300 maps",
      say("median {}, worst {}", as_time(median(seconds)), as_time(quantile(seconds, 1))),
      as_time(median(timings(50, [] { keep(flood_grid()); }))) + " for a plain grid search", "under 1 ms",
      quantile(seconds, 1) < 1e-3);
}

void simulation() {
  const HouseRules& rules = standard_rules();
  const GameState start = raid_about_to_start(load_scenario(find_shelved(shelved_maps(), "bridge"), rules.raid), rules);
  const auto rate = [&](int threads) {
    constexpr int raids = 200'000;
    std::atomic<int> done = 0;
    return raids / seconds_for([&] { keep(simulate({start, Next{}, raids, 1}, threads, done)); });
  };
  constexpr int logged_raids = 5000;
  const double logged = logged_raids / seconds_for([&] {
                          for (int raid = 0; raid < logged_raids; ++raid) {
                            GameState state = start;
                            state.table = {stream_of(1, raid), {}, {}, state.table.pending};
                            for (Log log; !is_over(state);) apply(state, Next{}, log);
                          }
                        });
  // By turns, so that a slow spell of the machine falls on both.
  std::vector<double> one_core;
  std::vector<double> two_cores;
  for (int turn = 0; turn < 7; ++turn) {
    one_core.push_back(rate(1));
    two_cores.push_back(rate(2));
  }
  const double one = median(one_core);
  const double two = median(two_cores);
  row("Raids a second, one core", say("{:.0f}", one), say("{:.0f} with the log on", logged), "at least 20,000",
      one >= 20'000);
  row("The same on two cores", say("{:.2f} ×", two / one), "one core", "at least 1.8 ×", two >= 1.8 * one);
  const double few = peak_mebibytes_for(200'000);
  const double many = peak_mebibytes_for(2'000'000);
  row("Peak memory, 2,000,000 raids", say("{:.1f} MiB", many), say("{:.1f} MiB for 200,000", few), "within 10%",
      many <= few * 1.1);
}

}  // namespace vedette::bench
