// Where a ride can end, as shapes.
#pragma once

#include <array>
#include <vector>

#include "engine/raid/network.hpp"

namespace vedette {

struct ReachOutline {
  // Convex and clockwise. They meet edge to edge, so soft edges would show as seams.
  std::vector<std::vector<Vec>> patches;
  std::vector<std::array<Vec, 2>> edges;
};

ReachOutline outline_of(const Reach& reach);

}  // namespace vedette
