// The part of a map that the raiders know when terrain is hidden.
#pragma once

#include <vector>

#include "engine/raid/map.hpp"

namespace vedette {

// What can be seen of a map from some of its squares: the ways, rivers and crossings in them or on their edges.
struct SeenMap {
  Map map;
  // The map's rivers with their cut ends unrounded. Rounding would shift a bank, and could put a rider on the wrong
  // one.
  std::vector<Course> rivers;
};

SeenMap seen_from(const Map& map, SquareSet squares);

}  // namespace vedette
