// Points, lines and rectangles on a ground of any size. A map unit is an inch or a centimetre of the table.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/quantity.hpp"

namespace vedette {

// How far east and south of the ground's north-west corner.
struct Point {
  Distance x, y;

  bool operator==(const Point&) const = default;
};
using Line = std::vector<Point>;

constexpr Point point_at(int east, int south) { return {whole_units(east), whole_units(south)}; }
std::string printable(Point point);

// A position or offset in map units, for calculating with. What is saved is always a Point.
struct Vec {
  double x = 0, y = 0;

  Vec() = default;
  Vec(double east, double south) : x(east), y(south) {}
  explicit Vec(Point point) : x(in_units(point.x)), y(in_units(point.y)) {}

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double dot(Vec other) const { return x * other.x + y * other.y; }
  [[nodiscard]] double cross(Vec other) const { return x * other.y - y * other.x; }
  [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
  // A quarter turn clockwise, as the map is drawn.
  [[nodiscard]] Vec turned() const { return {-y, x}; }
  // The same direction with a length of 1; east, if it has no length.
  [[nodiscard]] Vec unit() const { return length() > 0 ? *this * (1 / length()) : Vec{1, 0}; }
};

// The point nearest to a position, whether or not that is on the ground.
inline Point rounded_point(Vec position) { return {nearest_distance(position.x), nearest_distance(position.y)}; }
inline double apart(Point one, Point other) { return (Vec(one) - Vec(other)).length(); }

// A rectangle of ground. Its east and south edges are not part of it, so that neighbours share no point.
struct GroundArea {
  Point north_west, south_east;

  [[nodiscard]] constexpr Point nearest_inside(Point point) const {
    return {std::clamp(point.x, north_west.x, south_east.x - Distance{1}),
            std::clamp(point.y, north_west.y, south_east.y - Distance{1})};
  }
  [[nodiscard]] constexpr bool holds(Point point) const { return nearest_inside(point) == point; }
  [[nodiscard]] Vec centre() const { return (Vec(north_west) + Vec(south_east)) * 0.5; }
};

inline constexpr Range ground_sides{24, 144};
// For a saved Point that may be on a ground of any size. Without it, a Point must be on a raid's map.
inline constexpr Range on_any_ground{0, ground_sides.high};

// How far a ground runs from west to east, and from north to south. A map that does not say is 48 by 72.
struct GroundSize {
  Distance width = whole_units(48), length = whole_units(72);

  // Whether the point is on the ground, counting all four edges.
  [[nodiscard]] constexpr bool holds(Point point) const {
    return point.x >= Distance{} && point.y >= Distance{} && point.x <= width && point.y <= length;
  }
  // The point on the ground that is nearest to a position.
  [[nodiscard]] Point nearest_point(Vec position) const {
    return {nearest_distance(std::clamp(position.x, 0.0, in_units(width))),
            nearest_distance(std::clamp(position.y, 0.0, in_units(length)))};
  }
  // The nearest position that is this far in from the edges.
  [[nodiscard]] Vec kept_inside(Vec position, Vec margin) const {
    return {std::max(std::min(position.x, in_units(width) - margin.x), margin.x),
            std::max(std::min(position.y, in_units(length) - margin.y), margin.y)};
  }
  [[nodiscard]] constexpr GroundArea area() const { return {{}, {width, length}}; }

  bool operator==(const GroundSize&) const = default;

  static void fields(auto&& field) {
    field("width", &GroundSize::width, ground_sides);
    field("depth", &GroundSize::length, ground_sides);
  }
};

// The least and greatest coordinates of a shape, by which most that are far from it can be ruled out quickly.
struct BoundingBox {
  Vec low, high;

  [[nodiscard]] BoundingBox grown_by(double margin) const {
    return {low - Vec{margin, margin}, high + Vec{margin, margin}};
  }
  [[nodiscard]] bool overlaps(const BoundingBox& other) const {
    return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y && high.y >= other.low.y;
  }
};

struct Segment {
  Vec from, to;

  [[nodiscard]] Vec at(double share) const { return from + (to - from) * share; }
  [[nodiscard]] BoundingBox bounds() const {
    return {{std::min(from.x, to.x), std::min(from.y, to.y)}, {std::max(from.x, to.x), std::max(from.y, to.y)}};
  }
  [[nodiscard]] Vec nearest_to(Vec position) const {
    const Vec along = to - from;
    const double squared = along.dot(along);
    if (squared > 0) return at(std::clamp((position - from).dot(along) / squared, 0.0, 1.0));
    return from;
  }
  [[nodiscard]] double distance_to(Vec position) const { return (nearest_to(position) - position).length(); }
  // A point on a line counts as being on its left, so that every point is on one bank of a river or the other.
  [[nodiscard]] bool has_on_right(Vec position) const { return (to - from).cross(position - from) > 0; }
  [[nodiscard]] bool crosses(const Segment& other) const {
    return has_on_right(other.from) != has_on_right(other.to) && other.has_on_right(from) != other.has_on_right(to);
  }
  [[nodiscard]] std::optional<Vec> crossing(const Segment& other) const;
  // The part of the segment that is inside the area, if any.
  [[nodiscard]] std::optional<Segment> part_in(const GroundArea& area) const;
  // The part inside a numbered place that has an `area_of`, such as a raid's square.
  template <class Of>
  [[nodiscard]] std::optional<Segment> clipped_to(Id<Of> place) const {
    return part_in(area_of(place));
  }
  // How far along the segment, from 0 to 1, it enters and leaves the box with these corners, if it touches the box.
  [[nodiscard]] std::optional<std::pair<double, double>> shares_within(Vec low, Vec high) const;
};
// Segments joined end to end.
using Course = std::vector<Segment>;

std::vector<Segment> segments_of(const Line& line);
// The segment nearest to a position; the line has at least two points.
Segment nearest_segment(const Line& line, Vec position);
inline double distance_from_line(const Line& line, Vec position) {
  return nearest_segment(line, position).distance_to(position);
}
double length_of(const Line& line);
// The position a share of the way along a line.
Vec along(const Line& line, double share);
// How far along a line, in map units, it comes nearest to a position.
double distance_along(const Line& line, Vec position);
// The stretch of a line between two distances along it. It runs backwards if the second is the less.
Line stretch_of(const Line& line, double from, double to);

}  // namespace vedette
