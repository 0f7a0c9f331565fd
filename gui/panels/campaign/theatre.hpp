// Drawing a campaign's road, for the Theatre panel and for the Map between episodes.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// It takes the rest of the panel.
void draw_theatre(const Campaign& campaign);

}  // namespace vedette::gui
