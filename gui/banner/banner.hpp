#pragma once

#include "gui/banner/brief.hpp"

namespace vedette::gui {

// Draws across the top of the room, taking at most half of it. Returns the height that it took.
float draw_banner(const Desk& desk, const Brief& brief, Box room);
// The dice and cards of a step, ending at the box's right edge. Returns the width that they took.
float draw_pieces(const Desk& desk, std::span<const LogEntry> entries, Box box);

}  // namespace vedette::gui
