// Random armies, house rules and commands for a battle.
#pragma once

#include "tests/engine/game/random_play.hpp"

namespace vedette::playing {

inline Army random_army(Whim& whim) {
  const int units = whim.between(1, 5);
  Army army{.calibre = whim.any<Calibre>()};
  if (whim.one_in(3)) army.character = {whim.below(3), whim.between(1, 4), whim.below(3)};
  for (int left = whim.below(3); left > 0; --left)
    army.commanders.push_back({"General", whim.any<CommanderRank>(), whim.maybe(UnitId{whim.between(1, units)})});
  while (count_of(army.units) < units) {
    Unit unit{"Unit",
              1,
              whim.any<UnitType>(),
              whim.any<Quality>(),
              {Figures{whim.between(1, 48)}, {{whim.below(3), whim.below(3), whim.below(2)}}}};
    if (!army.commanders.empty()) unit.commander = CommanderId{whim.between(1, count_of(army.commanders))};
    enlist(army, unit);
  }
  return army;
}

// A short day keeps each battle short.
inline HouseRules random_battle_rules(Whim& whim) {
  HouseRules rules = standard_rules();
  rules.battle.hours_of_light = 1;
  rules.battle.minutes_a_pack = Minutes{whim.between(30, 120)};
  rules.battle.jokers = !whim.one_in(4);
  rules.battle.joker_events = whim.one_in(2);
  rules.battle.units_lost = Percent{whim.between(30, 100)};
  rules.enemy.opening_moves = whim.below(3);
  rules.enemy.repositions[whim.any<Calibre>()] = whim.below(4);
  rules.enemy.character[Character::standard].numbers = whim.below(37);
  rules.musketry.method = whim.any<Method>();
  rules.musketry.line_per_die = Figures{whim.between(2, 12)};
  rules.who_falls.jack = whim.any<Victim>();
  rules.melee.lead_to_kill = whim.between(1, 3);
  rules.morale.base = whim.between(3, 7);
  rules.morale.rallies = whim.between(1, 3);
  rules.morale.retire_at = Percent{whim.below(60)};
  return rules;
}

// Now and then one past the roster's end.
inline UnitRef random_unit(Whim& whim, const Battle& battle, Side side) {
  return {side, UnitId{whim.between(1, count_of(battle.forces[side].units) + (whim.one_in(20) ? 1 : 0))}};
}

inline Command random_deed(Whim& whim, const GameState& state) {
  const Battle& battle = *state.battle;
  const auto active = active_unit(state);
  const UnitRef by = active && !whim.one_in(4) ? *active : random_unit(whim, battle, whim.any<Side>());
  const UnitRef at = random_unit(whim, battle, whim.one_in(20) ? by.side : opponent(by.side));
  const CommanderId commander{whim.between(1, 2)};
  switch (whim.below(6)) {
    case 0: return Act{by, whim.any<Action>()};
    case 1: return Charge{by, at};
    case 2: return FightMelee{by, at, Figures{whim.below(12)}, whim.one_in(2), whim.one_in(4)};
    case 3: return ActivateGroup{commander, {by.id, random_unit(whim, battle, by.side).id}};
    default:
      Fire fire = battle.knows(by) ? usual_fire(battle, by, at) : Fire{by, at};
      fire.shot.band = whim.any<Band>();
      fire.general = whim.maybe(commander);
      fire.out_of_turn = whim.one_in(4);
      return fire;
  }
}

inline Command random_battle_oddity(Whim& whim, const Battle& battle) {
  const UnitRef unit = random_unit(whim, battle, whim.any<Side>());
  const Strength strength{Figures{whim.one_in(4) ? 0 : whim.between(-1, 50)}, {{whim.below(3), whim.below(3), 1}}};
  switch (whim.below(24)) {
    case 0: return SetAutomatic{unit.side, whim.one_in(2)};
    case 1: return SetArmy{unit.side, random_army(whim)};
    case 2: return Reposition{Place{whim.between(1, 4)}, Place{whim.between(1, 4)}};
    case 3: return HoldBack{unit.id, !whim.one_in(4)};
    case 4: return DeclareProximity{unit.side, whim.any<Proximity>()};
    case 5: return DeclareVerdict{whim.any<Verdict>()};
    case 6: return CorrectCommander{unit.side, CommanderId{whim.between(1, 2)}, whim.one_in(2), whim.maybe(unit.id)};
    case 7: return Support{unit, whim.maybe(UnitId{1})};
    case 8: return CorrectArmyOrder{unit.side, whim.any<Order>()};
    case 9: return CorrectClock{Minutes{whim.between(-5, 70)}};
    case 10: return SetRules{Shared(random_battle_rules(whim)), "several"};
    case 11: return whim.sources();
    case 12: return BareShot{{whim.any<Weapon>(), whim.below(20)}, whim.one_in(2), whim.one_in(2)};
    case 13: return BareMelee{{Figures{whim.below(5)}}};
    case 14: return Shake{};
    case 15: return Proceed{};
    case 16: return PlayOn{};
    case 17:
    case 18:
      return CorrectUnit{
          .unit = unit, .order = whim.maybe(whim.any<Order>()), .exemption = whim.maybe(whim.any<Exemption>())};
    default:
      return CorrectUnit{unit, whim.maybe(strength), whim.maybe(whim.any<Mark>()), whim.maybe(whim.any<Morale>())};
  }
}

inline Command random_table_result(Whim& whim) {
  switch (whim.below(4)) {
    case 0: return GiveHits{whim.between(-1, 30)};
    case 1: return GiveLosses{{{whim.below(12), whim.below(2), whim.below(2), 0, whim.below(2)}}};
    case 2: return GiveMeleeLosses{{{Figures{whim.below(10)}, Figures{whim.below(10)}}}};
    default: return GiveMorale{whim.any<Morale>()};
  }
}

inline Command random_battle_command(Whim& whim, const GameState& state) {
  if (whim.one_in(5)) return random_battle_oddity(whim, *state.battle);
  if (whim.one_in(8)) return random_table_result(whim);
  if (is_over(state)) return PlayOn{};
  if (state.table.pending && !whim.one_in(4)) return whim.answer(state);
  return whim.one_in(2) ? Next{} : random_deed(whim, state);
}

}  // namespace vedette::playing
