// A photo of the table, fitted beneath a raid's map or a field.
#pragma once

#include <array>

#include "engine/core/fields.hpp"
#include "engine/core/quantity.hpp"
#include "engine/ground/geometry.hpp"

namespace vedette {

// A photo of the table under the map, and where the grid's corners fall in it.
struct Backdrop {
  PictureId picture;
  int quarter_turns = 0;
  // The grid's north-west, north-east, south-east and south-west corners, in thousandths of the turned picture's width
  // and height.
  std::array<std::array<int, 2>, 4> corners{{{0, 0}, {1000, 0}, {1000, 1000}, {0, 1000}}};

  bool operator==(const Backdrop&) const = default;
  static void fields(auto&& field) {
    field("picture", &Backdrop::picture);
    field("quarter_turns", &Backdrop::quarter_turns, Range{0, 3});
    field("corners", &Backdrop::corners, Range{0, 1000});
  }
};

// Where a point of a picture turned clockwise lies in the picture as stored. Both are in shares of its sides.
Vec before_turning(Vec point, int quarter_turns);
// Where a point of the map lies in the turned photo. A table is photographed at a slant, so this is a perspective map.
Vec in_photo(const Backdrop& backdrop, Vec point);

}  // namespace vedette
