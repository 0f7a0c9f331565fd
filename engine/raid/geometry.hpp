#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/quantity.hpp"

namespace vedette {

inline constexpr int map_columns = 4;
inline constexpr int map_rows = 6;
inline constexpr int map_squares = map_columns * map_rows;
inline constexpr Distance square_side = whole_units(12);
inline constexpr Distance map_width = square_side * map_columns;
inline constexpr Distance map_length = square_side * map_rows;

// East and south of the north-west corner.
struct Point {
  Distance x, y;

  bool operator==(const Point&) const = default;
};
using Line = std::vector<Point>;

constexpr Point point_at(int east, int south) { return {whole_units(east), whole_units(south)}; }
constexpr bool on_map(Point point) {
  return point.x >= Distance{} && point.y >= Distance{} && point.x <= map_width && point.y <= map_length;
}
std::string printable(Point point);

// 1 to 24, left to right from the north.
using Square = Id<struct SquareTag>;

constexpr bool on_map(Square square) { return square.number >= 1 && square.number <= map_squares; }
constexpr Square square_at(int column, int row) { return Square{row * map_columns + column + 1}; }
constexpr int column_of(Square square) { return (square.number - 1) % map_columns; }
constexpr int row_of(Square square) { return (square.number - 1) / map_columns; }
constexpr Point corner_of(Square square) { return {square_side * column_of(square), square_side * row_of(square)}; }
constexpr Square square_of(Point point) {
  return square_at(std::clamp(point.x.value / square_side.value, 0, map_columns - 1),
                   std::clamp(point.y.value / square_side.value, 0, map_rows - 1));
}
constexpr Point centre_of(Square square) {
  constexpr Distance half{square_side.value / 2};
  return {corner_of(square).x + half, corner_of(square).y + half};
}
// The nearest point that belongs to the square.
constexpr Point within(Square square, Point point) {
  const Point corner = corner_of(square);
  constexpr Distance span = square_side - Distance{1};
  return {std::clamp(point.x, corner.x, corner.x + span), std::clamp(point.y, corner.y, corner.y + span)};
}

struct SquareSet {
  int bits = 0;

  [[nodiscard]] constexpr bool has(Square square) const { return (bits >> square.index() & 1) != 0; }
  constexpr void add(Square square) { bits |= 1 << square.index(); }
  constexpr void add(SquareSet others) { bits |= others.bits; }
  constexpr void remove(Square square) { bits &= ~(1 << square.index()); }

  bool operator==(const SquareSet&) const = default;
  static void fields(auto&& field) { field("bits", &SquareSet::bits, Range{0, (1 << map_squares) - 1}); }
};

// A position or offset in map units, for working; only Points are kept.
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
  [[nodiscard]] Vec turned() const { return {-y, x}; }
  [[nodiscard]] Vec unit() const { return length() > 0 ? *this * (1 / length()) : Vec{1, 0}; }
};

// The nearest point on the map.
Point point_of(Vec position);
inline double apart(Point one, Point other) { return (Vec(one) - Vec(other)).length(); }

struct Segment {
  Vec from, to;

  [[nodiscard]] Vec at(double share) const { return from + (to - from) * share; }
  [[nodiscard]] Vec nearest_to(Vec position) const {
    const Vec along = to - from;
    const double squared = along.dot(along);
    return squared > 0 ? at(std::clamp((position - from).dot(along) / squared, 0.0, 1.0)) : from;
  }
  [[nodiscard]] double distance_to(Vec position) const { return (nearest_to(position) - position).length(); }
  // A point on a line counts as being on its left, so that every point is on one bank of a river or the other.
  [[nodiscard]] bool has_on_right(Vec position) const { return (to - from).cross(position - from) > 0; }
  [[nodiscard]] bool crosses(const Segment& other) const {
    return has_on_right(other.from) != has_on_right(other.to) && other.has_on_right(from) != other.has_on_right(to);
  }
  [[nodiscard]] std::optional<Vec> crossing(const Segment& other) const;
  // The part inside a square, if any.
  [[nodiscard]] std::optional<Segment> clipped_to(Square square) const;
  // The shares of the way along at which it enters and leaves the box with these corners, if it touches it.
  [[nodiscard]] std::optional<std::pair<double, double>> shares_within(Vec low, Vec high) const;
};
// Segments joined end to end.
using Course = std::vector<Segment>;

std::vector<Segment> segments_of(const Line& line);
// The segment nearest to a position; the line has at least two points.
Segment nearest_segment(const Line& line, Vec position);
double length_of(const Line& line);
// The position a share of the way along a line.
Vec along(const Line& line, double share);

}  // namespace vedette
