// Paints what lies under a raid's forces: the paper, the grid of numbered squares, and fog over the unseen ones.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "engine/ground/shapes.hpp"
#include "engine/presentation/counter_painter.hpp"

namespace vedette {
namespace {

// The squares' numbers run along the top of each row.
Vec clear_of_numbers(Vec at) {
  const double side = in_units(square_side);
  const double below_top = std::fmod(at.y + 0.4, side) - 0.4;
  return below_top < 3.4 ? at + Vec{0, below_top < 1 ? -0.7 - below_top : 3.4 - below_top} : at;
}

// Buildings are named from below. A mission's farm is named outside the ring within which it gives horses.
Vec place_of_name(const Feature& feature, bool in_mission) {
  const Vec middle = feature.spine().at(0.5);
  const double below = in_units(feature.radius) + 0.9;
  if (feature.kind == FeatureKind::farm && in_mission) {
    const Vec outside{0, std::max(below, 4.0)};
    return clear_of_numbers(middle + outside).y == (middle + outside).y ? middle + outside : middle - outside;
  }
  const bool built = feature.kind == FeatureKind::farm || feature.kind == FeatureKind::village;
  return clear_of_numbers(middle + Vec{0, built ? below : 0});
}

}  // namespace

void paint_paper(Canvas& canvas) { paint_sheet(canvas, raid_map_size); }

SquareSet unrevealed(const Raid& raid, const RaidRules& rules) { return unseen_squares(raid, rules); }

void paint_fog(Canvas& canvas, SquareSet hidden) {
  if (hidden == SquareSet{}) return;
  constexpr double side = in_units(square_side) + 0.1;
  for (Square square; on_map(square); ++square.number) {
    if (hidden.has(square)) canvas.fill(shapes::box(Vec(centre_of(square)), side, side), rgb(0xCDC6B2));
  }
  paint_grid(canvas);
}

void paint_grid(Canvas& canvas) {
  const Rgba rule = map_ink::pen.faded(0.28);
  for (int column = 1; column < map_columns; ++column) {
    canvas.stroke(std::array{Vec(Point{square_side * column, {}}), Vec(Point{square_side * column, map_length})}, 0.09,
                  rule);
  }
  for (int row = 1; row < map_rows; ++row) {
    canvas.stroke(std::array{Vec(Point{{}, square_side * row}), Vec(Point{map_width, square_side * row})}, 0.09, rule);
  }
  for (Square square; on_map(square); ++square.number) {
    const Vec at = Vec(corner_of(square)) + Vec{1.6, 1.55};
    canvas.disc(at, 1.25, map_ink::paper.faded(0.75));
    canvas.label(at, 1.9, map_ink::pen, std::to_string(square.number));
  }
}

void paint_country(Canvas& canvas, const Scenario& scenario, bool over_photo) {
  const Map& map = *scenario.map;
  if (over_photo) {
    paint_terrain(canvas,
                  Map{.ways = map.ways, .rivers = map.rivers, .crossings = map.crossings, .railways = map.railways});
  } else {
    paint_terrain(canvas, map, scenario.mission ? Edges::exact : Edges::sketched);
  }
  for (const Feature& feature : map.features) {
    const Segment spine = feature.spine();
    const double radius = in_units(feature.radius);
    if (scenario.mission && (over_photo || feature.kind == FeatureKind::wood))
      canvas.stroke(shapes::closed(shapes::capsule(spine, radius)), 0.14, over_photo ? map_ink::white : rgb(0x4C6637));
    if (feature.name && !feature.name->empty())
      paint_caption(canvas, place_of_name(feature, scenario.mission.has_value()), map_ink::pen, *feature.name);
  }
}

void paint_ground(Canvas& canvas, const Map& map) {
  paint_paper(canvas);
  paint_terrain(canvas, map);
  paint_grid(canvas);
}

}  // namespace vedette
