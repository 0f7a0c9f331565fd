// Questions about a battle's scenario: who is to come, who holds what, and the battle as it will be set out.
#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

// The battle must have a scenario.
inline const BattleScenario& scenario_of(const Battle& battle) { return *battle.engagement.value().scenario; }

// At the muster, the size that it will have.
GroundSize size_of_field(const Battle& battle, const BattleRules& rules);
// A battle at its muster, with the scenario fitted to the armies, each side cut to its share and its arrivals held
// back. Which of its places an arrival takes comes from the seed.
void fit_scenario(Battle& battle, const BattleRules& rules, std::uint64_t seed);

// A battle at its muster as it would be deployed, with both armies in their suggested lines. It is for looking at.
struct Preview {
  Battle battle;
  Objection objection;  // if an army does not fit
};
Preview preview_of(const Battle& mustering, const BattleRules& rules);

// Null unless the unit has yet to come on.
const Reinforcement* reinforcement_of(const Battle& battle, UnitRef unit);
// Whether the player may be shown when and where it comes. His own side keeps no secret from him.
bool is_told(const Battle& battle, Side side, const Arrival& arrival);
// "due in sequence 3", in `brief` "seq. 3", or "not yet seen". Empty for a unit that is not awaited.
std::string arrival_in_words(const Battle& battle, UnitRef unit, bool brief = false);

// Where it is now, which for a convoy changes.
Point objective_point(const Battle& battle, std::size_t objective);
// The holder's nearest steady unit, if it is near enough to take the place. Only a field with positions can tell.
std::optional<UnitRef> unit_holding(const Battle& battle, const BattleRules& rules, std::size_t objective);
// The side for which it would count if the battle ended now. A convoy that is not yet safe counts against its owner.
std::optional<Side> counts_for(const Battle& battle, std::size_t objective);
// "Red holds Mill Farm and the bridge; Black holds Gallows Hill." Empty if there are no objectives.
std::string claims_in_words(const Battle& battle);

}  // namespace vedette
