// A unit's morale value, and the die that it needs to pass a test.
#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

// The number to which a unit adds its die in a morale test.
int morale_value(const Unit& unit, const UnitState& state, const MoraleRules& rules);
// The lowest die that passes; above 6 if none can.
int die_to_pass(const Unit& unit, const UnitState& state, const MoraleRules& rules);
// What an attached commander adds to the unit's rally in the full game.
int rally_bonus(const Battle& battle, const BattleRules& rules, UnitRef unit);
bool is_rallying(const Battle& battle, UnitRef unit);
// `die_to_pass`, less that bonus.
int die_needed(const Battle& battle, const BattleRules& rules, UnitRef unit);

}  // namespace vedette
