#pragma once

#include "gui/desk/desk.hpp"

namespace vedette::gui {

// The latest shot or melee: its dice, the cancelled duplicates, its cards, and the result in large type.
void draw_working(const Desk& desk);

}  // namespace vedette::gui
