// A page to print that says how to lay a scenario, or a raid's fight, out on the table.
#pragma once

#include "engine/battle/battle.hpp"
#include "engine/game/fight_sheet.hpp"

namespace vedette {

// The battle has a scenario. On the field it gives each unit's present place, once the unit has one.
std::string set_up_sheet(const Battle& battle, const BattleRules& rules);
std::string set_up_sheet(const FightSheet& fight, const FieldRules& rules);

}  // namespace vedette
