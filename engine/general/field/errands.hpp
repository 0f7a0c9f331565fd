// Where each unit is wanted: before an enemy, on an objective, or at its station behind the line.
#pragma once

#include "engine/general/field/survey.hpp"

namespace vedette::generalship {

enum class Aimed : std::uint8_t { enemy, quarry, objective, convoy, station, its_ground };

// Lengths are in inches.
struct Errand {
  Aimed at = Aimed::enemy;
  Vec goal;
  double near_enough = 0;
  double pace = 0;   // the most that it should go in one move
  Harm an_inch = 0;  // what coming nearer is worth
  std::size_t objective = 0;
};

// `shrewd` is whether he is going by the odds with this unit.
Errand errand_of(const Survey& survey, const Combatant& unit, bool shrewd);
// Of those that are not running, unless all are.
const Combatant& nearest_enemy_of(const Survey& survey, const Combatant& unit);

}  // namespace vedette::generalship
