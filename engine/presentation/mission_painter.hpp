// What a mission adds to the drawing of a raid.
#pragma once

#include "engine/presentation/map_painter.hpp"

namespace vedette {

// The tasks and the preset forces, as the briefing and the editor show them.
void paint_mission_plan(Canvas& canvas, const Scenario& scenario, const RaidRules& rules);
// Where the eye of his last sighting is drawn, if it is.
std::optional<Vec> place_of_eye(const Raid& raid);
// What lies under the forces: the tasks, the timetables, the last sighting and where a force may be posted.
void paint_mission_notes(Canvas& canvas, const Raid& raid, const RaidRules& rules);
// What the player could not see: the hunters' tracks, where the markers and the posted force really are, and every
// sighting. It is for a mission that is over.
void paint_hunt(Canvas& canvas, const Raid& raid);

}  // namespace vedette
