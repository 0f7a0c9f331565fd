// A map as a raid uses it: what each numbered square holds, and the maps that are generated for raids.
#pragma once

#include "engine/ground/map.hpp"
#include "engine/raid/squares.hpp"

namespace vedette {

// The site in a square, which is the objective should that fall there. Null if the square has none.
const Site* site_in(const Map& map, Square square);
// The point on the square's fastest way that is nearest to its centre; with no way, the centre itself.
Point natural_point_in(const Map& map, Square square);

// A raid's map, with a site in each square of the top row. The same seed always gives the same one.
Map generate_map(int seed, Going main_road);

}  // namespace vedette
