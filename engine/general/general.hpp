// The automatic general of the full game. He only decides: the rules check each decision, and carry it out.
#pragma once

#include "engine/battle/full/decision.hpp"

namespace vedette {

// For a battle that is `deciding`. The same position always gives the same decision.
Decision decide(const Battle& battle, const BattleRules& rules);

// On the field, the player's highlighted choice is the advice of an average C.O. These are for a battle that is
// `acting`.
UnitRef advised_unit(const Battle& battle, const BattleRules& rules);
struct Advice {
  BattleCommand command;
  std::string reason;
};
Advice advice_for(const Battle& battle, const BattleRules& rules, UnitRef unit);

}  // namespace vedette
