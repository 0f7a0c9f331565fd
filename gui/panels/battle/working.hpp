// Showing how a shot or melee came to its result, in the Casualties panel.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The latest shot or melee: its dice, the cancelled duplicates, its cards, and the result in large type.
void draw_working(const PanelContext& context);

}  // namespace vedette::gui
