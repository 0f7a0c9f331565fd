// A raid's map in three layers of shapes: the ground, the ride being planned, and the forces over both.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/presentation/entry.hpp"
#include "engine/presentation/map_shapes.hpp"
#include "engine/presentation/shown_game.hpp"

namespace vedette {

// What the front end has put beneath the shapes. A photo shows its own hills, woods and farms.
enum class Underlay : std::uint8_t { paper, photo };

// The terrain, the grid and the fog.
MapShapes ground_shapes(const Raid& raid, const RaidRules& rules, Underlay underlay);
// The objective, trail, markers and forces, a share of the way from one moment of a raid to the next.
MapShapes force_shapes(const Raid& before, const Raid& after, double share = 1);

// The ride by the entry's waypoints and on to the point, or to the road that it is near.
Ride ride_to_point(const Raid& raid, const RaidRules& rules, const Entry& entry, Point point);

struct RidePreview {
  MapShapes shapes;
  std::string words;  // what the ride would cost and meet, or why it is refused; empty if none is being planned

  static void fields(auto&& field) {
    field("shapes", &RidePreview::shapes);
    field("words", &RidePreview::words);
  }
};

// The ride to the pointer, or else to the square that has been typed. With neither, the highlighted choice's is drawn
// faintly. It must be the raiders' move.
RidePreview ride_preview(const ShownGame& game, const Entry& entry, std::optional<Point> pointer);

}  // namespace vedette
