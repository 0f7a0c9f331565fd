// All that differs between the versions of Dear ImGui that Vedette builds against.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "gui/platform/input.hpp"

struct GLFWwindow;

namespace vedette::gui::imgui_versions {

void configure();
// Hands the event to Dear ImGui. Call between the backend's NewFrame and ImGui's.
void feed(GLFWwindow* window, const std::optional<InputEvent>& event, ImVec2 pointer);

// Gives the keyboard to the next text field that is drawn.
void focus_next_field();

// Whether glyphs must be drawn ahead of time, for each size.
bool bakes_glyphs();
struct FontRecipe {
  std::vector<std::string*> files;  // the first is the face, and the rest fill its gaps
  float pixels;
};
// Replaces every font. The files and `glyphs` must outlive them.
std::vector<ImFont*> load_fonts(std::span<const FontRecipe> recipes, const ImWchar* glyphs);
void push_font(ImFont* font, float pixels);

void outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness);
void polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness);
ImTextureID texture_id(unsigned name);

}  // namespace vedette::gui::imgui_versions
