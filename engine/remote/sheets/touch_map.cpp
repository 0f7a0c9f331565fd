#include "engine/remote/sheets/touch_map.hpp"

#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/theatre_painter.hpp"

namespace vedette::remote {
namespace {

bool is_on_raid_map(const GameState& state) { return kind_in_play(state) == GameKind::raid; }
bool has_field(const GameState& state) { return state.battle && state.battle->engagement; }

}  // namespace

std::optional<TouchMap> touch_map_of(const Scene& scene) {
  if (is_on_raid_map(scene.state())) return raid_map(scene);
  if (has_field(scene.state())) return field_map(scene);
  if (kind_in_play(scene.state()) == GameKind::campaign) {
    const auto paint = [&](Canvas& canvas) { paint_theatre(canvas, scene.campaign()); };
    return TouchMap{.ground = theatre_size, .size = theatre_size, .shapes = recorded(paint)};
  }
  return std::nullopt;
}

MapShapes shapes_of(const Ground& ground, const Scene& scene) {
  return recorded([&](Canvas& canvas) {
    if (const auto* field = std::get_if<Battlefield>(&ground)) {
      paint_sheet(canvas, (*field)->size);
      paint_field(canvas, **field);
    } else if (const auto* size = std::get_if<GroundSize>(&ground)) {
      paint_sheet(canvas, *size);
    } else {
      paint_paper(canvas);
      paint_shapes(canvas, ground_shapes(scene.raid(), scene.rules().raid, Underlay::paper));
    }
  });
}

Sheet map_controls(const Scene& scene) {
  if (is_on_raid_map(scene.state())) return raid_controls(scene);
  if (has_field(scene.state())) return field_controls(scene);
  return {};
}

}  // namespace vedette::remote
