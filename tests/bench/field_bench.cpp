// The general on the field: how quickly he plays, and how well.
#include "engine/general/general.hpp"
#include "engine/store/library.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/field.hpp"

namespace vedette::bench {
namespace {

constexpr int battles_a_pairing = 1000;

BattleTally played(const BattleScenario& scenario, Per<Side, Commandant> commandants, int battles, int threads,
                   bool generated = false) {
  std::atomic<int> done = 0;
  const GameState start =
      battle_about_to_start(equal_armies(standard_rules()), commandants, scenario, standard_rules());
  return simulate({start, battles, 1, generated}, threads, done);
}

void time_battles() {
  const BattleScenario pitched = battle_called(usual_scenario);
  const auto rate = [&](Commandant both, int threads) {
    const int battles = 300 * threads;
    return battles / seconds_for([&] { keep(played(pitched, {{both, both}}, battles, threads)); });
  };
  std::vector<double> one_core;
  std::vector<double> two_cores;
  for (int turn = 0; turn < 5; ++turn) {
    one_core.push_back(rate(Commandant::good, 1));
    two_cores.push_back(rate(Commandant::good, 2));
  }
  const double one = median(one_core);
  row("Battles on the field, good against good, one core", say("{:.0f} a second", one),
      say("{:.0f} for drill against drill", rate(Commandant::drill, 1)), "at least 50", one >= 50);
  row("The same on two cores", say("{:.0f} a second, {:.2f} ×", median(two_cores), median(two_cores) / one),
      "the row above", "at least 1.8 ×", median(two_cores) >= 1.8 * one);
}

// A whole step of a battle between two good generals holds the next choice of unit, and that unit's order.
void time_steps(int units) {
  std::vector<double> deciding;
  std::vector<double> copying;
  for (int seed = 0; seed < 3; ++seed) {
    GameState state =
        playing::seeded_field(seed, battle_called(usual_scenario), units, {{Commandant::good, Commandant::good}});
    for (Log log = Log::silent(); !is_over(state); apply(state, Next{}, log)) {
      std::vector<GameState> copies(3, state);
      std::size_t next = 0;
      copying.push_back(seconds_for([&] { keep(GameState(state)); }));
      deciding.push_back(median(timings(3, [&] { apply(copies[next++], Next{}, log); })));
    }
  }
  const double slowest = std::ranges::max(deciding);
  row(say("His slowest step on the field, {} units a side", units),
      say("{} (median {})", as_time(slowest), as_time(median(deciding))),
      as_time(median(copying)) + " to copy the game", "under 16 ms", slowest < 16e-3);
}

void pairing(Commandant one, Commandant other, bool generated, Range wanted) {
  const BattleScenario pitched = battle_called(usual_scenario);
  const int half = battles_a_pairing / 2;
  BattleTally tally = played(pitched, {{one, other}}, one == other ? battles_a_pairing : half, 2, generated);
  if (one != other) {
    BattleTally swapped = played(pitched, {{other, one}}, half, 2, generated);
    std::swap(swapped.outcomes[Verdict::red], swapped.outcomes[Verdict::black]);
    tally.add(swapped);
  }
  const double won = 100.0 * tally.outcomes[Verdict::red] / tally.decided().count;
  const bool sound = tally.decided().value() >= 0.8 && tally.guns_share() >= 1.0 / 6 && tally.guns_share() <= 0.4;
  row(say("{} against {}, {}", capitalised(say("{}", one)), other, generated ? "generated" : "pitched"),
      say("{:.1f}%", won),
      say("{:.0f}% decided, {:.1f}% of losses to guns", 100 * tally.decided().value(), 100 * tally.guns_share()),
      wanted.high == 100 ? say("at least {}%", wanted.low) : say("{}–{}%", wanted.low, wanted.high),
      won >= wanted.low && won <= wanted.high && sound);
}

}  // namespace

void field() {
  time_battles();
  for (const int units : {4, 10, 20, 40}) time_steps(units);
}

void balance() {
  for (const bool generated : {false, true}) {
    pairing(Commandant::good, Commandant::drill, generated, {80, 100});
    pairing(Commandant::good, Commandant::average, generated, {60, 100});
    pairing(Commandant::average, Commandant::poor, generated, {60, 100});
  }
  for (const Commandant each : every<Commandant>()) pairing(each, each, false, {45, 55});
  for (const Shelved& shelved : shelved_scenarios()) {
    const BattleTally tally =
        played(load_battle(shelved), {{Commandant::average, Commandant::average}}, battles_a_pairing, 2);
    const double won = 100.0 * tally.outcomes[Verdict::red] / tally.decided().count;
    row(say("Red's share of {}", shelved.name), say("{:.1f}%", won),
        say("{:.0f}% decided, {:.1f}% of losses to guns", 100 * tally.decided().value(), 100 * tally.guns_share()),
        "35–65%", won >= 35 && won <= 65);
  }
}

}  // namespace vedette::bench
