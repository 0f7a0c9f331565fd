#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

void Lens::zoom_by(double factor, std::optional<Vec> about) {
  constexpr double most_zoom = 6;
  const double closer = std::clamp(zoom * factor, 1.0, most_zoom);
  const Vec fixed = about.value_or(centre);
  *this = {closer, fixed + (centre - fixed) * (zoom / closer)};
}

int wheel_notches() { return static_cast<int>(std::lround(ImGui::GetIO().MouseWheel)); }

void Lens::zoom_by_wheel(const MapCanvas& canvas) {
  constexpr double zoom_a_notch = 1.25;
  if (wheel_notches() != 0) zoom_by(std::pow(zoom_a_notch, wheel_notches()), Vec(canvas.pointer()));
}

void Lens::pan_by_mouse(const MapCanvas& canvas) {
  const ImVec2 moved = ImGui::GetIO().MouseDelta;
  centre = centre - Vec{moved.x, moved.y} * (1 / canvas.pixels_a_unit());
}

MapCanvas::MapCanvas(Box room, GroundSize size, Lens lens)
    : size_(size),
      pixels_a_unit_(real(lens.zoom) *
                     std::min(room.width / real(in_units(size.width)), room.height / real(in_units(size.length)))) {
  const ImVec2 whole{std::floor(pixels_a_unit_ * real(in_units(size.width))),
                     std::floor(pixels_a_unit_ * real(in_units(size.length)))};
  const float width = std::min(whole.x, room.width);
  box_ = {std::round(room.x + (room.width - width) / 2), room.y, width, std::min(whole.y, room.height)};
  const auto hidden = [&](double centre, float shown, float all) {
    return std::round(std::clamp(real(centre) * pixels_a_unit_ - shown / 2, 0.0F, all - shown));
  };
  whole_ = {box_.x - hidden(lens.centre.x, box_.width, whole.x), box_.y - hidden(lens.centre.y, box_.height, whole.y),
            whole.x, whole.y};
  ImGui::GetWindowDrawList()->PushClipRect(low_of(box_), high_of(box_), true);
}

MapCanvas::~MapCanvas() { ImGui::GetWindowDrawList()->PopClipRect(); }

ImVec2 MapCanvas::on_screen(Vec position) const {
  return {whole_.x + real(position.x) * pixels_a_unit_, whole_.y + real(position.y) * pixels_a_unit_};
}

std::span<const ImVec2> MapCanvas::on_screen(std::span<const Vec> positions) {
  points_.clear();
  for (const Vec position : positions) points_.push_back(on_screen(position));
  return points_;
}

Vec MapCanvas::on_ground(ImVec2 position) const {
  return Vec{position.x - whole_.x, position.y - whole_.y} * (1 / pixels_a_unit_);
}

Point MapCanvas::pointer() const { return size_.nearest_point(on_ground(ImGui::GetIO().MousePos)); }

void MapCanvas::stroke(std::span<const Vec> line, double width, Rgba colour) {
  gui::stroke(on_screen(line), colour, real(width) * pixels_a_unit_);
}

void MapCanvas::fill(std::span<const Vec> outline, Rgba colour) {
  ImGui::GetWindowDrawList()->AddConvexPolyFilled(on_screen(outline).data(), count_of(outline), ink(colour));
}

void MapCanvas::disc(Vec centre, double radius, Rgba colour) {
  gui::disc(on_screen(centre), real(radius) * pixels_a_unit_, colour);
}
void MapCanvas::label(Vec centre, double height, Rgba colour, std::string_view text) {
  write_sized(on_screen(centre), real(height) * pixels_a_unit_, colour, text);
}

void MapCanvas::photo(const Texture& texture, const Backdrop& backdrop) const {
  constexpr int cells = 12;
  const auto share = [](int column, int row) { return ImVec2{real(column) / cells, real(row) / cells}; };
  const auto place = [&](ImVec2 at) { return ImVec2{whole_.x + at.x * whole_.width, whole_.y + at.y * whole_.height}; };
  const auto source = [&](ImVec2 at) { return before_turning(in_photo(backdrop, at), backdrop.quarter_turns); };
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      const std::array at{share(column, row), share(column + 1, row), share(column + 1, row + 1),
                          share(column, row + 1)};
      ImGui::GetWindowDrawList()->AddImageQuad(texture.id(), place(at[0]), place(at[1]), place(at[2]), place(at[3]),
                                               source(at[0]), source(at[1]), source(at[2]), source(at[3]));
    }
  }
}

// Marching squares: whole cells are filled in runs, and the cells on the edge are cut where the spare reach is zero.
void MapCanvas::shade(const ReachOutline& reach, Rgba colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (const std::vector<Vec>& patch : reach.patches) fill(patch, colour.faded(0.14));
  list.Flags = flags;
  for (const auto& edge : reach.edges) stroke(edge, 0.13, colour.faded(0.7));
}

ImVec2 before_turning(ImVec2 point, int quarter_turns) {
  const Vec turned = vedette::before_turning({point.x, point.y}, quarter_turns);
  return {real(turned.x), real(turned.y)};
}

ImVec2 in_photo(const Backdrop& backdrop, ImVec2 point) {
  const Vec at = vedette::in_photo(backdrop, {point.x, point.y});
  return {real(at.x), real(at.y)};
}

}  // namespace vedette::gui
