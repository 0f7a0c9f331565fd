#pragma once

#include "gui/desk/desk.hpp"
#include "gui/widgets/map_view.hpp"

namespace vedette::gui {

// The photo of the table if the raid has one, and otherwise paper.
inline bool draw_backdrop(const Desk& desk, MapView& view) {
  const auto& backdrop = desk.state.raid ? desk.state.raid->backdrop : std::nullopt;
  const Texture* photo = backdrop ? desk.album.texture(desk.history, backdrop->picture) : nullptr;
  if (photo == nullptr) {
    paint_paper(view);
    return false;
  }
  view.photo(*photo, *backdrop);
  fill(view.box(), map_ink::paper.faded(0.3), 0);  // a veil, so that the grid and the shading can be seen on any table
  return true;
}

// The room that a map may have, leaving `reserved` beneath it.
inline Box map_room(float reserved) {
  const float tallest = line_width() * real(map_rows) / real(map_columns);
  return claim_line(std::min(tallest, std::max(height_left() - reserved - 1, px(240))));
}

}  // namespace vedette::gui
