#include <doctest/doctest.h>

#include "engine/battle/full/likely.hpp"
#include "tests/engine/game/random_battles.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

Army random_full_army(Whim& whim) {
  constexpr auto kinds = names("Unit", "Hussars", "Cuirassiers", "Dragoons", "Rangers", "Rifles", "Howitzers", "Horse");
  Army army = random_army(whim);
  for (Unit& unit : army.units) unit.name = kinds[whim.below(count_of(kinds))];
  return army;
}

// The armies start close, so that sixty steps reach the fighting.
HouseRules random_full_rules(Whim& whim) {
  HouseRules rules = random_battle_rules(whim);
  rules.battle.hours_of_light = 2;
  rules.tabletop.apart = whole_units(whim.between(4, 30));
  rules.general.least_advance = whole_units(whim.below(4));
  rules.general.blunders[whim.any<Calibre>()] = Percent{whim.below(100)};
  rules.close_combat.rounds = whim.between(1, 3);
  rules.moves[whim.any<Pace>()] = whole_units(whim.below(12));
  rules.enemy.reserve[whim.any<Calibre>()] = Percent{whim.below(100)};
  return rules;
}

Command random_full_command(Whim& whim, const GameState& state) {
  const Battle& battle = *state.battle;
  if (!battle.full || whim.one_in(2)) return whim.one_in(2) ? Next{} : random_battle_command(whim, state);
  const UnitRef any = random_unit(whim, battle, whim.any<Side>());
  const UnitRef by = whim.one_in(5) ? any : active_unit(state).value_or(any);
  const UnitRef at = random_unit(whim, battle, opponent(by.side));
  switch (whim.below(40)) {
    case 0: return SetStyle{!whim.one_in(8), whim.one_in(2) ? "american_civil_war" : "horse_and_musket"};
    case 1: return RestAct{whim.one_in(2)};
    case 2: return ChangeFormation{by, whim.any<UnitFormation>()};
    case 3:
    case 4: return NoneInReach{};
    case 5: return OutOfCommand{};
    case 6: return Overrule{};
    case 7:
    case 8: return React{whim.any<Reaction>()};
    case 9: return GeneralNear{whim.maybe(CommanderId{whim.between(1, 2)})};
    case 10: return PickUnit{any};
    case 11: return AskGeneral{any.side, {"Does he?", whim.any<Likelihood>(), whim.any<BoldAnswer>()}};
    case 12: return Peek{any.side};
    case 13: return SetWing{any, whim.any<Wing>(), whim.maybe(Place{whim.between(0, 4)})};
    case 14: return CorrectGap{whim.maybe(whim.any<Wing>()), whole_units(whim.between(-1, 30))};
    case 15: return Disengage{any};
    case 16: return GiveTotal{whim.below(8)};
    case 17: return ActivateGroup{CommanderId{1}, {by.id}, true};
    case 18: return SetRules{Shared(random_full_rules(whim)), "several"};
    case 19: return CorrectRange{by, at, whole_units(whim.below(20))};
    case 20:
    case 21: return Charge{by, at, whim.one_in(3), whim.one_in(3)};
    case 22: {
      if (!battle.knows(by) || !battle.knows(at)) return Next{};
      Fire fire = proposed_fire(battle, *state.rules, by, at);
      fire.beyond = random_unit(whim, battle, at.side).id;
      return fire;
    }
    default: break;
  }
  if (state.table.pending && state.table.pending->purpose == Purpose::activation && whim.one_in(4))
    return GiveCards{{Card{}}, true};
  return Next{};
}

TEST_CASE("at every prompt of the full game, undo, real dice, corrections, Why? and reopening keep every invariant") {
  Per<BattlePhase, int> phases;
  Per<Purpose, int> purposes;
  for (int seed = 0; seed < cases(900); ++seed) {
    CAPTURE(seed);
    Whim whim{stream_of(2, seed)};
    const bool recorded = seed % 8 == 0;
    Referee referee(empty_game(random_full_rules(whim), seed), recorded);
    const GameState& state = referee.state();
    referee.step(whim.sources());
    REQUIRE(referee.step(
        NewBattle{{{random_full_army(whim), random_full_army(whim)}}, {{whim.one_in(4), !whim.one_in(6)}}, {}}));
    if (whim.one_in(8)) referee.step(SetSystem{System::orders_only});
    for (int step = 0; step < 100; ++step) {
      CAPTURE(step);
      if (!referee.step(random_full_command(whim, state))) continue;
      int& seen = state.table.pending ? purposes[state.table.pending->purpose] : phases[state.battle->phase];
      if (++seen > 20) continue;
      referee.check_reopens_and_is_explained();
    }
    referee.check_replay();
    referee.check_plays_out(3000);
  }
  if (cases(10) < 10) return;  // too few games to get everywhere
  for (const BattlePhase phase :
       {BattlePhase::wings, BattlePhase::laying_out, BattlePhase::order, BattlePhase::contact, BattlePhase::melee,
        BattlePhase::general_near, BattlePhase::event_choice, BattlePhase::moving})
    CHECK_MESSAGE(phases[phase] > 0, name_of(phase));
  for (const Purpose purpose :
       {Purpose::evasion, Purpose::cavalry_pursuit, Purpose::pursuit_losses, Purpose::event, Purpose::question})
    CHECK_MESSAGE(purposes[purpose] > 0, name_of(purpose));
}

}  // namespace
}  // namespace vedette::playing
