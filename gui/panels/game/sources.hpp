// The switches for real dice and cards, for the Dice menu and the Dice record panel.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// Who rolls each side's dice, and who turns the cards.
void draw_sources(const PanelContext& context);

}  // namespace vedette::gui
