#pragma once

#include "engine/raid/map.hpp"

// What the map editor does to a map.
namespace vedette {

// A point of the map that can be taken hold of.
struct Handle {
  enum class Kind : std::uint8_t { way, river, crossing, feature, site };
  Kind kind;
  std::size_t part;
  std::size_t point = 0;  // of a way or river
};

// The nearest within `reach` units, or else the feature that covers the point.
std::optional<Handle> handle_at(const Map& map, Point point, double reach);
// As above, but anywhere along a way or river will do.
std::optional<Handle> part_at(const Map& map, Point point, double reach);
Point& point_under(Map& map, Handle handle);
// The whole way, river or feature. Crossings left without a river go too.
void erase_part(Map& map, Handle handle);
void drop_stranded_crossings(Map& map);
// Onto the map's edge or a way, where one is near, so that lines meet.
Point snapped_for_drawing(const Map& map, Point point);
// Returns whether there was a river near enough.
bool add_crossing(Map& map, CrossingKind kind, Point near);

}  // namespace vedette
