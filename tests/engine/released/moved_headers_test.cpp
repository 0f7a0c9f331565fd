// Programs include these headers by their first names. This file is alone in its folder, so that no other test's
// includes can make up for one that a forwarding header lacks.
#include <doctest/doctest.h>

#include "engine/raid/geometry.hpp"
#include "engine/raid/map.hpp"
#include "engine/raid/map_editing.hpp"
#include "engine/raid/network.hpp"
#include "engine/raid/route.hpp"
#include "engine/report/canvas.hpp"
#include "engine/report/map_painter.hpp"
#include "engine/report/shapes.hpp"

namespace vedette {
namespace {

struct CountingCanvas final : Canvas {
  int shapes = 0;

  void stroke(std::span<const Vec>, double, Rgba) override { ++shapes; }
  void fill(std::span<const Vec>, Rgba) override { ++shapes; }
  void disc(Vec, double, Rgba) override { ++shapes; }
  void label(Vec, double, Rgba, std::string_view) override { ++shapes; }
};

Map one_road() { return {{Way{Going::road, {point_at(18, 72), point_at(18, 0)}}}, {}, {}, {}, {}}; }

TEST_CASE("the old geometry header still measures a map of 48 by 72") {
  CHECK(point_of(Vec{100, 100}) == Point{map_width, map_length});
  CHECK(on_map(point_at(48, 72)));
  CHECK_FALSE(on_map(point_at(49, 0)));
  CHECK(square_of(point_at(18, 66)) == Square{22});
  CHECK(within(Square{1}, point_at(20, 5)) == Point{square_side - Distance{1}, whole_units(5)});
  CHECK(Segment{{0, 6}, {48, 6}}.clipped_to(Square{2}).value().from.x == 12);
}

TEST_CASE("the old map headers still generate and edit a map") {
  Map map = generate_map(7, Going::road);
  CHECK_FALSE(check_parts(map).has_value());
  CHECK(site_in(map, Square{1}) != nullptr);
  map = one_road();
  CHECK(natural_point_in(map, Square{22}) == point_at(18, 66));
  CHECK(snapped_for_drawing(map, point_at(47, 71)) == point_at(48, 72));
  erase_part(map, part_at(map, point_at(18, 30), 1).value());
  CHECK(map.ways.empty());
}

TEST_CASE("the old route headers still find and follow a route") {
  const Network network(one_road());
  const Speeds speeds{{whole_units(24), whole_units(18), whole_units(12), whole_units(6)}};
  const Trip trip{point_at(18, 66), speeds, Goal::point, point_at(18, 30), SquareSet{}, std::nullopt};
  const Route route = network.quickest(trip).value();
  CHECK(turns_for(route.cost(speeds)) == 2);
  const Progress progress = follow(route, speeds, whole_turn);
  CHECK(progress.entered.has(Square{18}));
  const Reach reach = network.reach(trip, whole_turn);
  CHECK(reach.at(18 * Reach::per_unit, Reach::rows - 1) > 0);
  CHECK(reach.at(Reach::columns - 1, 0) < 0);
  CHECK(network.way_runs_full_length());
}

TEST_CASE("the old painting headers still paint a map") {
  CountingCanvas canvas;
  paint_paper(canvas);
  paint_terrain(canvas, one_road());
  canvas.fill(shapes::box({6, 6}, 2, 2), map_ink::pen.faded(0.5));
  CHECK(canvas.shapes == 4);
  CHECK(rgb(0x010203) == Rgba{1, 2, 3, 255});
}

}  // namespace
}  // namespace vedette
