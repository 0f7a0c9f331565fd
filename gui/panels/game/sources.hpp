#pragma once

#include "gui/desk/desk.hpp"

namespace vedette::gui {

// Who rolls each side's dice, and who turns the cards.
void draw_sources(const Desk& desk);

}  // namespace vedette::gui
