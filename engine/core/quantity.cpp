#include "engine/core/quantity.hpp"

#include <cmath>

#include "engine/core/text.hpp"

namespace vedette {

Distance nearest_distance(double units) { return Distance{static_cast<int>(std::lround(units * hundredths))}; }

std::string printable(Distance distance) { return say("{:g}", in_units(distance)); }

std::string inches(Distance distance) {
  constexpr int quarter = hundredths / 4;
  if (distance < whole_units(1) || distance.value % quarter != 0) return say("{}″", distance);
  constexpr auto fractions = names("", "¼", "½", "¾");
  return say("{}{}″", distance.value / hundredths, fractions[distance.value % hundredths / quarter]);
}

}  // namespace vedette
