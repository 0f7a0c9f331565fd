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

// A small button at the right of the bar above a map, which takes its room off the bar. A switch is ticked while it is
// on.
inline bool bar_button(Box& bar, std::string_view label, std::string_view help, bool on = false) {
  const std::string ticked = say("{}{}", on ? "✓ " : "", label);
  const Button spec{.label = ticked, .tone = lit_or_quiet(on), .face = Face::small};
  const bool clicked = button_at(bar.cut_right(natural_width(spec)), spec);
  tooltip(help);
  bar.cut_right(tight_gap());
  return clicked;
}

inline void zoom_buttons(Box& bar, Lens& lens) {
  constexpr double a_press = 1.5;
  if (bar_button(bar, "+", "Zoom in. So does the wheel, and then a drag pans.")) lens.zoom_by(a_press);
  if (bar_button(bar, "−", "Zoom out")) lens.zoom_by(1 / a_press);
}

// The room that a raid's map may have, leaving `reserved` beneath it.
inline Box map_room(float reserved) {
  const float tallest = line_width() * real(map_rows) / real(map_columns);
  return claim_line(std::min(tallest, std::max(height_left() - reserved - 1, least_canvas_height())));
}

}  // namespace vedette::gui
