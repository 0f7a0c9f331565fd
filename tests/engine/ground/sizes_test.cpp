#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "engine/ground/map_editing.hpp"
#include "engine/ground/map_generator.hpp"
#include "engine/ground/route_finder.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/raid/scenario.hpp"
#include "tests/support/playing.hpp"

namespace vedette {
namespace {

constexpr GroundSize sized(int width, int length) { return {whole_units(width), whole_units(length)}; }
constexpr std::array other_sizes{sized(72, 48), sized(24, 24), sized(96, 60), sized(30, 120), sized(144, 144)};
constexpr Speeds walking{{whole_units(12), whole_units(9), whole_units(8), whole_units(6)}};

Point far_corner(GroundSize size) { return {size.width, size.length}; }
Point in_from_far_corner(GroundSize size, int west, int north) {
  return {size.width - whole_units(west), size.length - whole_units(north)};
}

// Notes how far east and south anything is drawn.
struct MeasuringCanvas final : Canvas {
  Vec furthest;

  void reach(std::span<const Vec> points) {
    for (const Vec point : points) furthest = {std::max(furthest.x, point.x), std::max(furthest.y, point.y)};
  }
  void stroke(std::span<const Vec> line, double, Rgba) override { reach(line); }
  void fill(std::span<const Vec> outline, Rgba) override { reach(outline); }
  void disc(Vec centre, double, Rgba) override { reach({&centre, 1}); }
  void label(Vec centre, double, Rgba, std::string_view) override { reach({&centre, 1}); }
};

TEST_CASE("a generated map fills a ground of any size, and stays on it") {
  for (const GroundSize size : other_sizes) {
    CAPTURE(printable(far_corner(size)));
    const GroundArea south_east_quarter{{Distance{size.width.value / 2}, Distance{size.length.value / 2}},
                                        far_corner(size)};
    int features_there = 0;
    for (int seed = 1; seed <= playing::cases(30); ++seed) {
      CAPTURE(seed);
      const Map map = generate_ground(seed, Going::road, size);
      CHECK(map.size == size);
      CHECK_FALSE(check_parts(map).has_value());
      CHECK(map.ways.front().points.front().y == size.length);
      CHECK(RouteFinder(map).way_runs_full_length());
      for (const River& river : map.rivers) CHECK(river.points.back().x == size.width);
      for (const Feature& feature : map.features) {
        if (south_east_quarter.holds(feature.at)) ++features_there;
      }
    }
    CHECK(features_there > 0);
  }
}

TEST_CASE("a generated map has a site in each area that is asked for") {
  const GroundArea far_area{point_at(84, 48), point_at(96, 60)};
  const Map map = generate_ground(5, Going::track, sized(96, 60), {{far_area}, {"the mill"}});
  REQUIRE(map.sites.size() == 1);
  CHECK(map.sites[0].name == "the mill");
  CHECK(far_area.holds(map.sites[0].at));
}

TEST_CASE("a map's own size says what is off it") {
  Map map{.features = {{FeatureKind::wood, point_at(60, 30)}}};
  CHECK(check_parts(map).value().reason == "The feature at 60,30 is off the map.");
  map.size = sized(72, 48);
  CHECK_FALSE(check_parts(map).has_value());
  map.features[0].at = point_at(30, 60);
  CHECK(check_parts(map).has_value());
}

TEST_CASE("a ground that is too small or too large is refused, as is a raid on any size but its own") {
  CHECK(check_parts({.size = sized(23, 48)}).value().reason == "A map is 24 to 144 a side, not 23 by 48.");
  CHECK_THROWS_AS(generate_ground(1, Going::road, sized(48, 145)), BadInput);
  const Scenario wide{.map = Terrain(generate_ground(1, Going::road, sized(72, 48)))};
  CHECK(check_scenario(wide, standard_rules().raid).value().reason == "A raid's map is 48 by 72, not 72 by 48.");
}

TEST_CASE("routes use the whole of a ground, and end at its own south edge") {
  for (const GroundSize size : other_sizes) {
    CAPTURE(printable(far_corner(size)));
    // A river across the ground, 10 from the south edge, with a ford 4 from the east edge.
    const Point ford = in_from_far_corner(size, 4, 10);
    const RouteFinder finder(Map{.rivers = {{{{Distance{}, ford.y}, {size.width, ford.y}}}},
                                 .crossings = {{CrossingKind::ford, ford}},
                                 .size = size});
    const Route route = finder.quickest({point_at(2, 2), walking, Goal::south_edge}).value();
    CHECK(route.end() == Point{ford.x, size.length - Distance{1}});

    // An area in the way is passed by its corners.
    const GroundArea closed{in_from_far_corner(size, 12, 6), in_from_far_corner(size, 6, 2)};
    const RouteQuery round{
        in_from_far_corner(size, 14, 4), walking, Goal::point, in_from_far_corner(size, 2, 4), {closed}};
    const Route detour = finder.quickest(round).value();
    CHECK(detour.end() == round.to);
    for (const Segment& stretch : segments_of(detour.line())) CHECK_FALSE(stretch.part_in(closed).has_value());
  }
}

TEST_CASE("a move's reach is worked out to the far corner of any ground") {
  for (const GroundSize size : other_sizes) {
    CAPTURE(printable(far_corner(size)));
    const ReachGrid reach = RouteFinder(Map{.size = size}).reach({in_from_far_corner(size, 2, 2), walking}, whole_turn);
    REQUIRE(reach.columns == in_units(size.width) * ReachGrid::per_unit + 1);
    REQUIRE(reach.rows == in_units(size.length) * ReachGrid::per_unit + 1);
    CHECK(reach.at(reach.columns - 1, reach.rows - 1) > 0);
    CHECK(reach.at(0, 0) < 0);
  }
}

TEST_CASE("drawing snaps to the edges, ways and rivers of the map's own size") {
  for (const GroundSize size : other_sizes) {
    CAPTURE(printable(far_corner(size)));
    const Point meeting = in_from_far_corner(size, 5, 5);
    Map map{.ways = {{Going::road, {{meeting.x, size.length}, {meeting.x, Distance{}}}}},
            .rivers = {{{{Distance{}, meeting.y}, {size.width, meeting.y}}}},
            .size = size};
    CHECK(snapped_for_drawing(map, in_from_far_corner(size, 1, 1)) == far_corner(size));
    CHECK(snapped_for_drawing(map, {meeting.x + Distance{50}, meeting.y}) == meeting);
    REQUIRE(add_crossing(map, CrossingKind::ford, in_from_far_corner(size, 2, 4)));
    CHECK(map.crossings.at(0).at == in_from_far_corner(size, 2, 5));
    erase_part(map, part_at(map, in_from_far_corner(size, 10, 5), 1).value());
    CHECK(map.crossings.empty());
  }
  CHECK(snapped_for_drawing({.size = sized(96, 96)}, point_at(47, 71)) == point_at(47, 71));
}

TEST_CASE("the paper and the terrain are painted to the edges of any ground") {
  for (const GroundSize size : other_sizes) {
    CAPTURE(printable(far_corner(size)));
    MeasuringCanvas paper;
    paint_sheet(paper, size);
    CHECK(paper.furthest.x == in_units(size.width));
    CHECK(paper.furthest.y == in_units(size.length));

    Map map = generate_ground(3, Going::turnpike, size);
    map.rivers = {{{point_at(0, 5), {size.width, whole_units(5)}}}};
    MeasuringCanvas terrain;
    paint_terrain(terrain, map);
    CHECK(std::abs(terrain.furthest.x - in_units(size.width)) < 1);
    CHECK(std::abs(terrain.furthest.y - in_units(size.length)) < 1);
  }
}

TEST_CASE("a village has the same houses whichever compiler built the painter") {
  MeasuringCanvas canvas;
  paint_terrain(canvas, {.features = {{FeatureKind::village, point_at(20, 20)}}});
  CHECK(rounded_point(canvas.furthest) == Point{Distance{2220}, Distance{2197}});
}

}  // namespace
}  // namespace vedette
