#include "engine/game/battle_simulation.hpp"

#include "engine/game/workers.hpp"

namespace vedette {
namespace {

// A copy that shares nothing, so that threads contend for no reference count, and in which Vedette rolls everything.
GameState unshared_battle(const GameState& start) {
  GameState state = without_campaign(start);
  state.rules = Shared<HouseRules>(*start.rules);
  if (std::optional<Engagement>& engagement = state.battle.value().engagement) {
    BattleScenario scenario = *engagement->scenario;
    scenario.ground = Battlefield(*scenario.ground);
    engagement->scenario = Shared<BattleScenario>(std::move(scenario));
  }
  state.table.dice = {};
  state.table.cards = Source::computer;
  return state;
}

BattleTally play_battles(const BattleTrial& trial, std::atomic<int>& claimed, std::atomic<int>& done,
                         const StopToken& stop) {
  const GameState start = unshared_battle(trial.start);
  BattleTally tally;
  for (int index = claimed++; index < trial.battles && !stop.stop_requested(); index = claimed++) {
    GameState state = start;
    Generator chance = stream_of(trial.seed, index);
    state.table.generator = Generator{chance.next()};
    if (trial.generated_ground) apply_or_reject(state, SetScenario{generated_battle(chance.below(largest_map_seed))});
    // What the generals leave to chance is not yet settled, and must differ from battle to battle too.
    for (const Side side : every<Side>()) {
      if (state.battle->full) state.battle->full->sides[side].mind.seed = chance.next();
    }
    while (!state.battle->verdict) apply_or_reject(state, Next{});
    tally.add(*state.battle, *state.rules);
    ++done;
  }
  return tally;
}

}  // namespace

void BattleTally::add(const Battle& battle, const BattleRules& rules) {
  ++battles;
  ++outcomes[battle.verdict.value()];
  all_sequences += battle.sequence;
  all_minutes += elapsed(battle, rules).value;
  if (battle.full) lost_to_guns += battle.full->lost_to_guns.value;
  for (const Side side : every<Side>()) {
    const Losses losses = losses_of(battle.forces[side]);
    all_losses += losses.figures.value + losses.officers;
    units_lost[side] += losses.units;
  }
}

void BattleTally::add(const BattleTally& other) {
  battles += other.battles;
  for (const Verdict verdict : every<Verdict>()) outcomes[verdict] += other.outcomes[verdict];
  all_sequences += other.all_sequences;
  all_minutes += other.all_minutes;
  all_losses += other.all_losses;
  lost_to_guns += other.lost_to_guns;
  for (const Side side : every<Side>()) units_lost[side] += other.units_lost[side];
}

GameState battle_about_to_start(Per<Side, Army> armies, Per<Side, Commandant> commandants,
                                const BattleScenario& scenario, const HouseRules& rules, std::string_view period) {
  // Drill makes no use of a C.O., so his calibre is of no account.
  constexpr Per<Commandant, Calibre> calibres{{Calibre::average, Calibre::poor, Calibre::average, Calibre::good}};
  for (const Side side : every<Side>()) armies[side].calibre = calibres[commandants[side]];
  GameState state = empty_game(rules, 0);
  apply_or_reject(state,
                  NewBattle{std::move(armies), {{true, true}}, {true, std::string(period)}, SetScenario{scenario}});
  for (const Side side : every<Side>()) {
    if (commandants[side] == Commandant::drill) apply_or_reject(state, SetDrill{side});
  }
  if (const auto objection = check(state, Next{})) reject("{}", objection->reason);
  return state;
}

BattleTally simulate(const BattleTrial& trial, int threads, std::atomic<int>& done, const StopToken& stop) {
  return tally_on_threads(threads, [&](std::atomic<int>& claimed) { return play_battles(trial, claimed, done, stop); });
}

}  // namespace vedette
