// What a unit can do in the full game, given its type, its class, its formation and the period.
#pragma once

#include <string>

#include "engine/battle/battle.hpp"

namespace vedette {

struct Troops {
  Distance move, firing_move, charge;
  Per<Band, Distance> range;  // of small arms
  Distance gun_range;         // of roundshot
  int fire = 0, melee = 0;    // its class's modifiers
  Figures firers;             // with small arms, as it is formed
  int guns = 0;               // that have their crews
  bool gun = false;
  bool mounted = false;
  bool formed_foot = false;  // line or grenadiers
  bool fires = false;
  bool heavy = false;
  bool light = false;  // so it may evade
  bool dismounts = false, squares = false, shell = false;
};

// Of a battery, as it was mustered.
int guns_of(const Unit& unit, const BattleRules& rules);
Troops troops_of(const Battle& battle, const BattleRules& rules, UnitRef unit);
// The furthest that it can shoot with this weapon.
Distance reach_of(const Troops& troops, Weapon weapon, const BattleRules& rules);
// Of its usual weapon, with as much of a move as it may make first.
Distance reach_after_moving(const Troops& troops, const BattleRules& rules);
// Roundshot, or shell for howitzers, or musketry.
Weapon usual_weapon(const Troops& troops);

// The class that the unit's list names, or that its words suggest, or else the period's usual one. It may be empty.
std::string class_for(const Unit& unit, std::string_view period, const BattleRules& rules);
// Whether the class that the list names outright, if any, is known and of the unit's type.
Objection check_class(const Unit& unit, const BattleRules& rules);
// "light cavalry", or failing a class the unit's type, with a battery's guns.
std::string troops_in_words(const Battle& battle, const BattleRules& rules, UnitRef unit);

Objection check_period(std::string_view period, const BattleRules& rules);
std::string period_title(std::string_view period, const BattleRules& rules);

}  // namespace vedette
