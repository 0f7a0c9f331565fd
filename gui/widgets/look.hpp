// The look of the frame being built. Like Dear ImGui's own context, there is one, and widgets reach it freely.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gui/dock/box.hpp"
#include "gui/platform/fonts.hpp"
#include "gui/widgets/control_list.hpp"
#include "gui/widgets/theme.hpp"

namespace vedette::gui {

// Something on the screen that can be clicked or read, as the window tests are told of it.
struct Landmark {
  std::string name;
  Box box;
};

struct Look {
  Fonts* fonts = nullptr;
  ThemeName theme = ThemeName::dark;
  float scale = 1;
  double now = 0;                    // in seconds
  std::optional<double> next_frame;  // when a frame is next wanted, even if nothing happens
  std::optional<std::vector<Landmark>> landmarks;
  std::string region;         // the panel being drawn
  bool double_click = false;  // the latest press of the left button was a second one

  // For the keyboard's ring.
  std::vector<Control> controls;
  std::string area;  // the top bar, banner or pane being drawn
  bool ring_is_on = false;
  ImGuiID field_to_enter = 0;
};

Look& look();
// Rebuilds Dear ImGui's style from its defaults, so that scaling never accumulates.
void apply_style();

inline const Theme& theme() { return theme_named(look().theme); }
// A length given at 100% zoom, in pixels. It is for naming sizes, as sizes.hpp does.
inline float px(float length) { return std::round(length * look().scale); }
inline float line_height(Face face) { return look().fonts->size(face); }
inline ImU32 ink(Rgba colour) { return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha); }
inline ImVec2 low_of(Box box) { return {box.x, box.y}; }
inline ImVec2 high_of(Box box) { return {box.right(), box.bottom()}; }
inline ImVec2 middle_of(Box box) { return {box.x + box.width / 2, box.y + box.height / 2}; }

template <class Number>
constexpr float real(Number number) {
  return static_cast<float>(number);
}

void wake_in(double seconds);
void note_landmark(std::string_view name, Box box);

}  // namespace vedette::gui
