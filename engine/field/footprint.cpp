#include "engine/field/footprint.hpp"

#include "engine/core/text.hpp"

namespace vedette {
namespace {

// Whether a side of the first has the whole of the second beyond it.
bool lies_clear_of(const Oblong& one, const Oblong& other) {
  const Vec offset = one.local(other.centre);
  const double along = std::abs(one.ahead.dot(other.ahead));
  const double across = std::abs(one.ahead.cross(other.ahead));
  return std::abs(offset.x) >= one.half_width + other.half_width * along + other.half_depth * across ||
         std::abs(offset.y) >= one.half_depth + other.half_width * across + other.half_depth * along;
}

}  // namespace

Oblong::Oblong(const Footprint& footprint)
    : centre(footprint.at),
      ahead(direction_of(footprint.facing)),
      half_width(in_units(footprint.width) / 2),
      half_depth(in_units(footprint.depth) / 2),
      radius(Vec{half_width, half_depth}.length()) {}

std::optional<std::pair<double, double>> Oblong::crossed_by(const Segment& segment) const {
  const Vec from = local(segment.from);
  const Vec to = local(segment.to);
  if (std::min(from.x, to.x) > half_width || std::max(from.x, to.x) < -half_width ||
      std::min(from.y, to.y) > half_depth || std::max(from.y, to.y) < -half_depth)
    return std::nullopt;
  return Segment{from, to}.shares_within({-half_width, -half_depth}, {half_width, half_depth});
}

double Oblong::distance_to(const Segment& segment) const {
  if (crossed_by(segment)) return 0;
  double least = std::min(distance_to(segment.from), distance_to(segment.to));
  for (const Vec corner : corners()) least = std::min(least, segment.distance_to(corner));
  return least;
}

bool overlap(const Oblong& one, const Oblong& other) {
  return !lies_clear_of(one, other) && !lies_clear_of(other, one);
}

double gap_between(const Oblong& one, const Oblong& other) {
  if (overlap(one, other)) return 0;
  double least = one.distance_to(other.centre);
  for (const Vec corner : one.corners()) least = std::min(least, other.distance_to(corner));
  for (const Vec corner : other.corners()) least = std::min(least, one.distance_to(corner));
  return least;
}

std::string square_name(Point point) {
  // A point on the east or south edge is in the last square.
  const auto place = [](Distance distance) { return std::max(distance.value - 1, 0) / foot_square.value; };
  return say("{}{}", static_cast<char>('A' + place(point.x)), place(point.y) + 1);
}

}  // namespace vedette
