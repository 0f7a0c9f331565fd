// The raid's map, the field or a campaign's road, as the phone draws it and a finger works it.
#pragma once

#include "engine/presentation/map_shapes.hpp"
#include "engine/presentation/reach_outline.hpp"
#include "engine/remote/sheets/sheet.hpp"

namespace vedette::remote {

// The terrain, which changes so seldom that it is sent apart. Equal grounds have the same shapes, and a size alone is
// blank paper.
using Ground = std::variant<Battlefield, std::pair<Scenario, SquareSet>, GroundSize>;

// Something that can be dragged, in one of the map's modes.
struct Grip {
  std::string control, mode;
  std::vector<Vec> outline;
  Vec middle;
};

struct TouchMap {
  Ground ground;
  GroundSize size;
  std::vector<std::pair<ReachOutline, Rgba>> reaches = {};
  MapShapes shapes = {};
  std::vector<Vec> focus = {};  // what should be in view; with none, the whole map
  std::vector<Grip> grips = {};
  std::string words = {};
};

// touch_map.cpp. It is empty if the game has no map.
std::optional<TouchMap> touch_map_of(const Scene& scene);
MapShapes shapes_of(const Ground& ground, const Scene& scene);
// The first section has the modes, each of which says what a tap on the map does. The second has the grips.
Sheet map_controls(const Scene& scene);

// raid_map.cpp
TouchMap raid_map(const Scene& scene);
Sheet raid_controls(const Scene& scene);
// field_map.cpp
TouchMap field_map(const Scene& scene);
Sheet field_controls(const Scene& scene);

}  // namespace vedette::remote
