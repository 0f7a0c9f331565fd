#include "engine/field/bearing.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "engine/core/names.hpp"

namespace vedette {
namespace {

// Of 0° to 90°, by Taylor's series.
constexpr auto sines = [] {
  std::array<double, 91> table{};
  for (std::size_t degrees = 1; degrees < 90; ++degrees) {
    const double angle = static_cast<double>(degrees) * std::numbers::pi / 180;
    double term = angle;
    for (int power = 1; power < 25; power += 2) {
      table[degrees] += term;
      term *= -angle * angle / ((power + 1) * (power + 2));
    }
  }
  table[90] = 1;
  return table;
}();

// In degrees, for a slope of 0 to 1. It errs by under a tenth of a degree.
double angle_of_slope(double slope) { return slope * (45 + (1 - slope) * (14.02 + 3.8 * slope)); }

}  // namespace

Vec direction_of(Degrees bearing) {
  const int degrees = wrapped(bearing).value;
  Vec direction{sines[degrees % 90], -sines[90 - degrees % 90]};
  for (int quarter = 0; quarter < degrees / 90; ++quarter) direction = direction.turned();
  return direction;
}

Degrees bearing_of(Vec direction) {
  const double east = std::abs(direction.x);
  const double north = std::abs(direction.y);
  if (east == 0 && north == 0) return {};
  double angle = east <= north ? angle_of_slope(east / north) : 90 - angle_of_slope(north / east);
  if (direction.y > 0) angle = 180 - angle;
  const int degrees = static_cast<int>(std::lround(angle));
  return wrapped(Degrees{direction.x < 0 ? -degrees : degrees});
}

std::string_view compass_point(Degrees bearing) {
  constexpr auto points =
      names("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
  return points[wrapped(bearing + Degrees{22}).value / 45];
}

}  // namespace vedette
