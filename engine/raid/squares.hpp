// The raid's map: 48 by 72 units, in 24 numbered squares.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/fields.hpp"
#include "engine/ground/geometry.hpp"

namespace vedette {

inline constexpr int map_columns = 4;
inline constexpr int map_rows = 6;
inline constexpr int map_squares = map_columns * map_rows;
inline constexpr Distance square_side = whole_units(12);
inline constexpr Distance map_width = square_side * map_columns;
inline constexpr Distance map_length = square_side * map_rows;
inline constexpr GroundSize raid_map_size{map_width, map_length};

constexpr bool on_map(Point point) { return raid_map_size.holds(point); }
// The point on the raid's map that is nearest to a position.
inline Point point_of(Vec position) { return raid_map_size.nearest_point(position); }

// Squares are numbered 1 to 24, from west to east and then from north to south.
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
constexpr GroundArea area_of(Square square) {
  const Point corner = corner_of(square);
  return {corner, {corner.x + square_side, corner.y + square_side}};
}
// The nearest point that belongs to the square.
constexpr Point within(Square square, Point point) { return area_of(square).nearest_inside(point); }
// The nearest point that belongs to any square, as one on the map's east or south edge does not.
constexpr Point inside_map(Point point) { return raid_map_size.area().nearest_inside(point); }

// Whether they are the same square, or touch at a side or a corner.
constexpr bool are_adjacent(Square one, Square other) {
  const int across = column_of(one) - column_of(other);
  const int down = row_of(one) - row_of(other);
  return across * across <= 1 && down * down <= 1;
}

struct SquareSet {
  int bits = 0;

  static constexpr SquareSet all() { return {(1 << map_squares) - 1}; }
  static constexpr SquareSet only(Square square) { return {1 << square.index()}; }

  [[nodiscard]] constexpr bool has(Square square) const { return (bits >> square.index() & 1) != 0; }
  constexpr void add(Square square) { bits |= 1 << square.index(); }
  constexpr void add(SquareSet others) { bits |= others.bits; }
  constexpr void remove(Square square) { bits &= ~(1 << square.index()); }

  bool operator==(const SquareSet&) const = default;
  static void fields(auto&& field) { field("bits", &SquareSet::bits, Range{0, all().bits}); }
};

inline SquareSet squares_of(const Line& points) {
  SquareSet squares;
  for (const Point point : points) squares.add(square_of(point));
  return squares;
}

}  // namespace vedette
