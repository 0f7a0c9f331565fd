// The automatic general of the full game. He only decides: the rules check each decision, and carry it out.
#pragma once

#include "engine/battle/full/decision.hpp"

namespace vedette {

// For a battle that is `deciding`. The same position always gives the same decision.
Decision decide(const Battle& battle, const BattleRules& rules);

}  // namespace vedette
