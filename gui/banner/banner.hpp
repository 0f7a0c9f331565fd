#pragma once

#include "gui/banner/brief.hpp"

namespace vedette::gui {

class Banner {
 public:
  // Across the top of the room, leaving some of it for the panels. Returns the height that it took.
  float draw(const Desk& desk, const Brief& brief, Box room);

 private:
  float height_ = 0;  // known only once it has been laid out, so a change takes a frame to show
};

// The dice and cards of a step, ending at the box's right edge. Returns the width that they took.
float draw_pieces(const Desk& desk, std::span<const LogEntry> entries, Box box);

}  // namespace vedette::gui
