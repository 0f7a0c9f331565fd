// Games with many units, long names and long logs, which strain the dashboard's layout and speed.
#pragma once

#include "engine/files/house_rules.hpp"
#include "engine/store/library.hpp"
#include "engine/store/session.hpp"

namespace vedette {

// A battle with long, accented names, played by the highlighted choice until its log is long enough.
inline Session crowded_battle(int units_a_side, std::size_t log_lines, bool full = false) {
  HouseRules rules = standard_rules();
  rules.battle.minutes_a_pack = Minutes{1};
  rules.enemy.army_order = {Order::advance, Order::advance, Order::advance};
  Army army{.name = "L'Armée de Son Altesse Sérénissime l'Électeur",
            .commanders = {{"Feldmarschall-Leutnant of the Left Wing"}}};
  for (int i = 0; i < units_a_side; ++i) {
    const auto type = static_cast<UnitType>(i % 5);
    enlist(army, {say("Régiment Großherzog von Würzburg-Eichstätt {}", i + 1), 1, type, Quality::seasoned,
                  rules.establishment[type], CommanderId{1}});
  }
  Session session(empty_game(rules, 3));
  session.apply(NewBattle{{{army, army}}, {{false, true}}, {full}});
  while (session.history().log.size() < log_lines ||
         session.state().battle->phase != (full ? BattlePhase::order : BattlePhase::acting))
    session.apply(Next{});
  return session;
}

// The same armies on the field, from the third sequence on, with the player to act.
inline Session crowded_field(int units_a_side) {
  const GameState first = crowded_battle(units_a_side, 0).state();
  const Army& army = first.battle->forces[Side::red].army;
  Session session(empty_game(standard_rules(), 3));
  session.apply(NewBattle{{{army, army}}, {{false, true}}, {true}, SetScenario{battle_called(usual_scenario)}});
  const auto is_his_to_move = [](const Battle& battle) {
    return battle.sequence >= 3 && battle.phase == BattlePhase::acting &&
           !battle.state(*unit_due(battle, Side::red)).shaken();
  };
  while (!is_his_to_move(*session.state().battle)) session.apply(Next{});
  return session;
}

}  // namespace vedette
