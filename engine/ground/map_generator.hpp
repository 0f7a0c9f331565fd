// Makes a map of any size that looks drawn by hand.
#pragma once

#include <string_view>
#include <vector>

#include "engine/ground/map.hpp"

namespace vedette {

// Where a generated map is to have named sites. Each area gets one: its bridge, or else a place clear of ways and
// water.
struct SitePlan {
  std::vector<GroundArea> areas;        // each at least 8 units a side
  std::vector<std::string_view> names;  // for the sites that are not bridges; with no names there are no sites
};

// A map whose main road runs from the south edge to the north. The same arguments always give the same one.
// Throws BadInput if `check_size` refuses the size.
Map generate_ground(int seed, Going main_road, GroundSize size, const SitePlan& sites = {});

}  // namespace vedette
