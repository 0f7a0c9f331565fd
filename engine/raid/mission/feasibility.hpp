// Whether a mission can be done on its map.
#pragma once

#include "engine/raid/scenario.hpp"

namespace vedette {

// Whether each task and force makes sense by itself, on this map.
Objection check_task(const Mission& mission, const TaskPlace& task, const Terrain& terrain, const RaidRules& rules);
Objection check_force(const Mission& mission, const PresetForce& force, const Map& map);
// Whether the tasks and forces are few enough, and fit the mission's kind and each other. It needs no map.
Objection check_shape(const Mission& mission);
// The fewest turns in which it can be done, unopposed and without spurring, from its worst start. Empty if it cannot.
std::optional<int> fewest_turns(const Scenario& scenario, const RaidRules& rules);
// The part of `check_scenario` for a scenario that has a mission.
Objection check_mission(const Scenario& scenario, const RaidRules& rules);

}  // namespace vedette
