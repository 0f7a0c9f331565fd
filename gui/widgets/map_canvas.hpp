// Drawing a map in the window, and laying a photo of the table under it.
#pragma once

#include "engine/presentation/map_painter.hpp"
#include "engine/presentation/reach_outline.hpp"
#include "gui/platform/texture.hpp"
#include "gui/widgets/flow.hpp"

namespace vedette::gui {

class MapCanvas;

// How closely a ground is looked at, and at which part of it.
struct Lens {
  double zoom = 1;  // 1 shows the whole
  Vec centre;

  // About the middle of the view, unless a position is to stay where it is.
  void zoom_by(double factor, std::optional<Vec> about = std::nullopt);
  void zoom_by_wheel(const MapCanvas& canvas);
  void pan_by_mouse(const MapCanvas& canvas);
};

// How far the wheel has turned in this frame.
int wheel_notches();

// A ground on the screen, as large as fits in a box. Drawing is clipped to it while this lives.
class MapCanvas final : public Canvas {
 public:
  // For a raid's map.
  explicit MapCanvas(Box room) : MapCanvas(room, raid_map_size) {}
  MapCanvas(Box room, GroundSize size, Lens lens = {});
  ~MapCanvas() override;

  void stroke(std::span<const Vec> line, double width, Rgba colour) override;
  void fill(std::span<const Vec> outline, Rgba colour) override;
  void disc(Vec centre, double radius, Rgba colour) override;
  void label(Vec centre, double height, Rgba colour, std::string_view text) override;

  // The photo, warped so that the backdrop's corners meet the map's.
  void photo(const Texture& texture, const Backdrop& backdrop) const;
  void shade(const ReachOutline& reach, Rgba colour = map_ink::raiders);

  // The part of the screen that shows the ground.
  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] GroundSize size() const { return size_; }
  [[nodiscard]] float pixels_a_unit() const { return pixels_a_unit_; }
  // Where the middle of the box is on the ground.
  [[nodiscard]] Vec centre() const { return on_ground({box_.x + box_.width / 2, box_.y + box_.height / 2}); }
  [[nodiscard]] Vec on_ground(ImVec2 position) const;
  [[nodiscard]] ImVec2 on_screen(Vec position) const;
  [[nodiscard]] Point pointer() const;

 private:
  std::span<const ImVec2> on_screen(std::span<const Vec> positions);

  GroundSize size_;
  Box box_, whole_;  // the second is all of the ground, and is larger when it is zoomed
  float pixels_a_unit_;
  std::vector<ImVec2> points_;
};

// As in ground/backdrop.hpp.
ImVec2 before_turning(ImVec2 point, int quarter_turns);
ImVec2 in_photo(const Backdrop& backdrop, ImVec2 point);

}  // namespace vedette::gui
