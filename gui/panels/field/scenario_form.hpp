// The parts of a scenario that are typed, and not drawn.
#pragma once

#include "engine/field/drawing.hpp"

namespace vedette::gui {

// A width and a depth. Returns whether either changed.
bool size_steppers(GroundSize& size);
// Returns the size, if the player has asked for another.
std::optional<GroundSize> draw_scenario_form(BattleScenario& scenario, Drawing& drawing);
void draw_part_form(Part& part, int sequences);

}  // namespace vedette::gui
