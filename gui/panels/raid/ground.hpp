// What the Map panel and the map editor share: the room for a map, and the paper or photo beneath it.
#pragma once

#include "gui/context/panel_context.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

// The photo, with a veil so that the grid and the shading can be seen on any table; or paper if there is none.
inline void draw_ground(MapCanvas& canvas, const Texture* photo, const Backdrop& fit) {
  if (photo == nullptr) return paint_paper(canvas);
  canvas.photo(*photo, fit);
  fill(canvas.box(), map_ink::paper.faded(0.3), 0);
}

// Draws the paper or photo under the raid's map. Returns whether it is a photo.
inline bool draw_backdrop(const PanelContext& context, MapCanvas& canvas) {
  const Texture* photo = nullptr;
  Backdrop fit;
  if (context.state.raid && context.state.raid->backdrop) {
    fit = *context.state.raid->backdrop;
    photo = context.photos.texture(context.history, fit.picture);
  }
  draw_ground(canvas, photo, fit);
  return photo != nullptr;
}

// The room that a map may have, leaving `reserved` beneath it.
inline Box map_room(float reserved) {
  const float tallest = line_width() * real(map_rows) / real(map_columns);
  return claim_line(std::min(tallest, std::max(height_left() - reserved - 1, least_canvas_height())));
}

}  // namespace vedette::gui
