// Drawing one of the player's notes, for the Story and Replay panels.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The note's words, and its photo no taller than `tallest`.
void draw_note(const PanelContext& context, const Note& note, float tallest);
// With buttons to go to its step, and to remove it.
void draw_pinned_note(const PanelContext& context, const Note& note);

}  // namespace vedette::gui
