#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

// What a unit adds its die to.
int morale_value(const Unit& unit, const UnitState& state, const MoraleRules& rules);
// The lowest die that passes; above 6 if none can.
int die_to_pass(const Unit& unit, const UnitState& state, const MoraleRules& rules);

}  // namespace vedette
