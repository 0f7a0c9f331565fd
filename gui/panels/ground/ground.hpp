// What the panels that show a ground share: the room for a map, and the paper or photo beneath it.
#pragma once

#include "engine/presentation/map_view.hpp"
#include "gui/context/panel_context.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

// The photo, with a veil so that the grid and the shading can be seen on any table; or paper if there is none.
inline void draw_ground(MapCanvas& canvas, const Texture* photo, const Backdrop& fit) {
  if (photo == nullptr) return paint_sheet(canvas, canvas.size());
  canvas.photo(*photo, fit);
  fill(canvas.box(), map_ink::paper.faded(0.3), 0);
}

// Draws the paper, or the game's photo if it has one. Returns which.
inline Underlay draw_backdrop(const PanelContext& context, MapCanvas& canvas, const std::optional<Backdrop>& backdrop) {
  const Texture* photo = backdrop ? context.photos.texture(context.history, backdrop->picture) : nullptr;
  draw_ground(canvas, photo, backdrop.value_or(Backdrop{}));
  return photo != nullptr ? Underlay::photo : Underlay::paper;
}

// The room that a raid's map may have, leaving `reserved` beneath it.
inline Box map_room(float reserved) {
  const float tallest = line_width() * real(map_rows) / real(map_columns);
  return claim_line(std::min(tallest, std::max(height_left() - reserved - 1, least_canvas_height())));
}

}  // namespace vedette::gui
