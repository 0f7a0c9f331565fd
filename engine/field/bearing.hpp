// Compass bearings in whole degrees. No library function is used, as those differ in the last bit between machines.
#pragma once

#include <string_view>

#include "engine/ground/geometry.hpp"

namespace vedette {

using Degrees = Quantity<struct DegreesUnit>;  // clockwise from north

inline constexpr Degrees quarter_turn{90}, half_turn{180};
inline constexpr Range any_bearing{0, 359};

// The same bearing, from 0 to 359.
constexpr Degrees wrapped(Degrees bearing) { return Degrees{(bearing.value % 360 + 360) % 360}; }
// The shorter turn from one bearing to another: clockwise if positive.
constexpr Degrees turn_between(Degrees from, Degrees to) { return wrapped(to - from + half_turn) - half_turn; }

// With a length of 1.
Vec direction_of(Degrees bearing);
// North, if it has no length.
Degrees bearing_of(Vec direction);
// The nearest of eight: "north", "south-west".
std::string_view compass_point(Degrees bearing);

}  // namespace vedette
