// The outlines of simple shapes, to fill or stroke on a Canvas.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "engine/ground/geometry.hpp"

namespace vedette::shapes {

// A box about its centre, with its width along `heading`.
inline std::vector<Vec> box(Vec centre, double width, double height, Vec heading = {1, 0}) {
  const Vec along = heading * (width / 2);
  const Vec across = heading.turned() * (height / 2);
  return {centre - along - across, centre + along - across, centre + along + across, centre - along + across};
}

inline std::vector<Vec> ellipse(Vec centre, double long_radius, double short_radius, Vec heading = {1, 0}) {
  constexpr int sides = 32;
  std::vector<Vec> outline;
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * std::numbers::pi * side / sides;
    outline.push_back(centre + heading * (long_radius * std::cos(angle)) +
                      heading.turned() * (short_radius * std::sin(angle)));
  }
  return outline;
}

// All that is within `radius` of the spine.
inline std::vector<Vec> capsule(const Segment& spine, double radius) {
  constexpr int steps = 16;
  const Vec along = (spine.to - spine.from).unit();
  std::vector<Vec> outline;
  for (const auto& [end, way] : {std::pair{spine.to, 1.0}, {spine.from, -1.0}}) {
    // A circle has no straight sides, so there each half leaves its last point to the other.
    for (int step = 0; step < steps + static_cast<int>((spine.to - spine.from).length() > 0); ++step) {
      const double angle = std::numbers::pi * step / steps;
      outline.push_back(end + (along * std::sin(angle) - along.turned() * std::cos(angle)) * (radius * way));
    }
  }
  return outline;
}

inline std::vector<Vec> rounded_box(Vec centre, double width, double height, double radius) {
  constexpr int arc_steps = 3;
  std::vector<Vec> outline;
  int quarter = 2;
  for (const Vec corner : box(centre, width - 2 * radius, height - 2 * radius)) {
    for (int step = 0; step <= arc_steps; ++step) {
      const double angle = std::numbers::pi / 2 * (quarter + static_cast<double>(step) / arc_steps);
      outline.push_back(corner + Vec{std::cos(angle), std::sin(angle)} * radius);
    }
    ++quarter;
  }
  return outline;
}

// The outline with its first point repeated at the end, so that a stroke goes all the way round.
inline std::vector<Vec> closed(std::vector<Vec> outline) {
  outline.push_back(outline.front());
  return outline;
}

}  // namespace vedette::shapes
