// Shapes and text at given places. Text is always drawn as it is: never as a format or an ImGui label.
#pragma once

#include <span>

#include "gui/widgets/look.hpp"
#include "gui/widgets/sizes.hpp"

namespace vedette::gui {

enum class Align : std::uint8_t { left, centre, right };

void fill(Box box, Rgba colour, float rounding = corner_radius());
void outline(Box box, Rgba colour, float thickness = 1, float rounding = corner_radius());
void disc(ImVec2 centre, float radius, Rgba colour);
void ring(ImVec2 centre, float radius, Rgba colour, float thickness);
void stroke(std::span<const ImVec2> points, Rgba colour, float thickness);
// A panel's or a control's background, outlined in the high-contrast theme.
void surface(Box box, Rgba colour);
// A track, filled to a share of its length.
void meter(Box box, double share, Rgba colour);

float width_of(Face face, std::string_view text);
// Lines break at spaces and line ends only, unless a word is wider than the line.
std::vector<std::string_view> wrapped_lines(Face face, std::string_view text, float width);
float wrapped_height(Face face, std::string_view text, float width);
// One line in the middle of the box's height, cut short with an ellipsis if it is too wide.
void write(Box box, Face face, Rgba colour, std::string_view text, Align align = Align::left);
void write_wrapped(ImVec2 at, float width, Face face, Rgba colour, std::string_view text);
// Small text, in as many lines as the box holds, the last cut short.
void write_within(Box box, Rgba colour, std::string_view text);
// As many of the first sentences as fit in so many lines of small text.
std::string_view sentences_within(std::string_view text, float width, std::size_t lines);
// Bold text about a centre, at any size up to the largest face's.
void write_sized(ImVec2 centre, float height, Rgba colour, std::string_view text);
// The first of the faces in which the text fits on a line, or else the last.
Face fitting_face(std::initializer_list<Face> faces, std::string_view text, float width);

}  // namespace vedette::gui
