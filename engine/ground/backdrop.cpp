#include "engine/ground/backdrop.hpp"

#include <algorithm>
#include <cmath>

namespace vedette {

Vec before_turning(Vec point, int quarter_turns) {
  for (int turn = 0; turn < quarter_turns; ++turn) point = {point.y, 1 - point.x};
  return point;
}

Vec in_photo(const Backdrop& backdrop, Vec point) {
  std::array<Vec, 4> corner;
  std::ranges::transform(backdrop.corners, corner.begin(), [](const auto& at) { return Vec(at[0], at[1]) * 0.001; });
  const Vec skew = corner[0] - corner[1] + corner[2] - corner[3];
  const Vec east_side = corner[1] - corner[2];
  const Vec south_side = corner[3] - corner[2];
  const double area = east_side.cross(south_side);
  double across = 0;
  double down = 0;
  if (std::abs(area) >= 1e-9) {
    across = skew.cross(south_side) / area;
    down = east_side.cross(skew) / area;
  }
  return (corner[0] + (corner[1] * (1 + across) - corner[0]) * point.x +
          (corner[3] * (1 + down) - corner[0]) * point.y) *
         (1 / std::max(1e-3, across * point.x + down * point.y + 1));
}

}  // namespace vedette
