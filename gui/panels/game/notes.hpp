#pragma once

#include "gui/desk/desk.hpp"

namespace vedette::gui {

// The note's words, and its photo no taller than `tallest`.
void draw_note(const Desk& desk, const Note& note, float tallest);

}  // namespace vedette::gui
