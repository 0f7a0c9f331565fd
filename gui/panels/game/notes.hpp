// Drawing one of the player's notes, for the Story and Replay panels.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The note's words, and its photo no taller than `tallest`.
void draw_note(const PanelContext& context, const Note& note, float tallest);

}  // namespace vedette::gui
