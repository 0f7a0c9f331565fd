// Makes a mission, map and all, from a number.
#pragma once

#include "engine/raid/scenario.hpp"

namespace vedette {

// The orders, a warning and the turn limit, as a generated mission has them.
std::string briefing_for(const Scenario& scenario);
// The same number always gives the same map, tasks and forces. The turn limit is fitted to the rules.
Scenario generated_mission(int number, const RaidRules& rules);
// The same, of the kind asked for.
Scenario generated_mission(int number, MissionKind kind, const RaidRules& rules);

}  // namespace vedette
