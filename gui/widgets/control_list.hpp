// The controls that a frame has drawn, so that the keyboard can go from one to another.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gui/dock/box.hpp"

struct ImGuiWindow;

namespace vedette::gui {

struct Control {
  enum class Kind : std::uint8_t {
    button,
    field,
    field_with_tab,  // Tab, Up and Down are part of typing in it
    surface,         // a map or a slider, over which the arrows move the pointer
    page,            // words that scroll, with no control among them
  };

  Kind kind;
  ImGuiID id;
  Box box;
  ImGuiWindow* window;  // Dear ImGui keeps every window for as long as its context
  std::string area;     // the top bar, the banner or a pane
  int popups;           // how many it is inside
  float step = 0;       // of the pointer over a surface
  bool chosen = false;  // the tab in front, or a menu's present value

  [[nodiscard]] bool is_field() const { return kind == Kind::field || kind == Kind::field_with_tab; }
};

// Adds it to the frame's list, and returns it there.
Control& note_control(Control::Kind kind, ImGuiID id, Box box);

// Puts each row from left to right, since some are drawn from the right.
void put_in_reading_order(std::vector<Control>& controls);

enum class Direction : std::uint8_t { left, right, up, down };

// The nearest control that way in the same area, and if possible the same window. Null if there is none.
const Control* neighbour_of(std::span<const Control> controls, const Control& from, Direction direction);

// The part of it that is in view, which is empty if it has scrolled out.
Box visible_part_of(const Control& control);
bool is_in_view(const Control& control);
void scroll_to(const Control& control);
// Returns whether its window could go any further that way.
bool scroll_by(const Control& control, float down);

}  // namespace vedette::gui
