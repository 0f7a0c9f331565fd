#include "engine/core/quantity.hpp"

#include <cmath>

#include "engine/core/text.hpp"

namespace vedette {

Distance nearest_distance(double units) { return Distance{static_cast<int>(std::lround(units * hundredths))}; }

std::string printable(Distance distance) { return say("{:g}", in_units(distance)); }

}  // namespace vedette
