// What the map editor does to a map: picking, moving, adding and erasing its parts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/ground/map.hpp"

namespace vedette {

// A point of the map that can be taken hold of.
struct Handle {
  enum class Kind : std::uint8_t { way, river, crossing, feature, site, wall, railway };
  Kind kind;
  std::size_t part;
  std::size_t point = 0;  // of a line; or 1 for the far end of a long feature
};

// The handle nearest to the point within `reach` units, or else the feature that covers the point.
std::optional<Handle> handle_at(const Map& map, Point point, double reach);
// Like `handle_at`, but a line may be picked anywhere along it, and not only at its points.
std::optional<Handle> part_at(const Map& map, Point point, double reach);
Point& point_under(Map& map, Handle handle);
// Erases the whole part that the handle is on, and any crossing that is left without a river.
void erase_part(Map& map, Handle handle);
void drop_stranded_crossings(Map& map);
// The point moved onto the map's edge or onto a way, where one is near, so that lines meet.
Point snapped_for_drawing(const Map& map, Point point);
// Puts a bridge or ford on the river nearest to the point. Returns whether there was one near enough.
bool add_crossing(Map& map, CrossingKind kind, Point near);

}  // namespace vedette
