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
MapShapes force_shapes(const Raid& before, const Raid& after, double share, const RaidRules& rules);
// Where the raiders could get with what is left of their move.
Reach raiders_reach(const Raid& raid, const RaidRules& rules);
// Where the pursuer could get with his longest move. Empty if there is none.
std::optional<Reach> pursuers_reach(const Raid& raid, const RaidRules& rules);
// What is known of the force whose counter is nearest to the point, if one is near.
std::string force_at_in_words(const Raid& raid, const RaidRules& rules, Point point);

// A ride to the south edge in a mission goes on off it, so that the way home can be chosen like any other.
bool leaves_the_map(const Raid& raid, Point point);
// The ride by the entry's waypoints and on to the point, or to the road that it is near.
Ride ride_to_point(const Raid& raid, const RaidRules& rules, const Entry& entry, Point point);

// Where the decoy that is being detached is to go, if the player has said.
std::optional<Point> decoy_place(const ShownGame& game, const Entry& entry);

struct RidePreview {
  MapShapes shapes;
  std::string words;  // what the ride would cost and meet, or why it is refused; empty if none is being planned
  std::optional<Ride> ride = {};  // the one being planned, if it is allowed

  static void fields(auto&& field) {
    field("shapes", &RidePreview::shapes);
    field("words", &RidePreview::words);
  }
};

// The ride to the pointer, or else to the square that has been typed. With neither, the highlighted choice's is drawn
// faintly. It must be the raiders' move.
RidePreview ride_preview(const ShownGame& game, const Entry& entry, std::optional<Point> pointer);

}  // namespace vedette
