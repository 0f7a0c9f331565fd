#include "gui/panels/ground/photo_fitter.hpp"

#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float handle_radius() { return px(20); }

}  // namespace

void fit_photo(const Texture& photo, Backdrop& backdrop, GroundSize size) {
  const float aspect = backdrop.quarter_turns % 2 == 0 ? photo.aspect() : 1 / photo.aspect();
  const Box room =
      claim_line(std::max(height_left() - 1, least_canvas_height())).inset(handle_radius(), handle_radius());
  const float width = std::min(room.width, room.height * aspect);
  const Box box{room.x + (room.width - width) / 2, room.y, width, width / aspect};
  const auto place = [&](ImVec2 share) { return ImVec2{box.x + share.x * box.width, box.y + share.y * box.height}; };
  const auto source = [&](float x, float y) { return before_turning({x, y}, backdrop.quarter_turns); };
  ImGui::GetWindowDrawList()->AddImageQuad(photo.id(), place({0, 0}), place({1, 0}), place({1, 1}), place({0, 1}),
                                           source(0, 0), source(1, 0), source(1, 1), source(0, 1));

  const auto rule = [&](ImVec2 from, ImVec2 to) {
    stroke(std::array{place(in_photo(backdrop, from)), place(in_photo(backdrop, to))}, theme().accent, medium_line());
  };
  const auto share_of = [](Distance part, Distance side) {
    return std::min(real(part.value) / real(side.value), 1.0F);
  };
  for (Distance east; east < size.width + square_side; east += square_side)
    rule({share_of(east, size.width), 0}, {share_of(east, size.width), 1});
  for (Distance south; south < size.length + square_side; south += square_side)
    rule({0, share_of(south, size.length)}, {1, share_of(south, size.length)});
  constexpr auto corner_names = names("NW", "NE", "SE", "SW");
  for (std::size_t i = 0; i < corner_names.size(); ++i) {
    std::array<int, 2>& corner = backdrop.corners[i];
    const ImVec2 at = place({real(corner[0]) / 1000, real(corner[1]) / 1000});
    hotspot(corner_names[i], Box{at.x, at.y}.inset(-handle_radius(), -handle_radius()));
    const ImVec2 mouse = ImGui::GetIO().MousePos;
    const auto thousandths = [](float share) { return static_cast<int>(std::clamp(share, 0.0F, 1.0F) * 1000); };
    if (ImGui::IsItemActive())
      corner = {thousandths((mouse.x - box.x) / box.width), thousandths((mouse.y - box.y) / box.height)};
    disc(at, handle_radius(), theme().accent);
    write_sized(at, handle_radius() * 0.85F, theme().on_accent, corner_names[i]);
  }
}

}  // namespace vedette::gui
