#include <doctest/doctest.h>

#include <utility>
#include <vector>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

Game in_the_dark(const std::vector<River>& rivers = {}) {
  Scenario scenario = straight_way(Going::turnpike);
  Map map = *scenario.map;
  map.rivers = rivers;
  scenario.map = Terrain(map);
  return std::move(raid_on(scenario).play("rule raid.hidden_terrain true"));
}

TEST_CASE("with terrain hidden, a ride does not make for a road in a square that it has not entered") {
  const char* ride = "raiders 25,50; ride 25,14";
  CHECK(raid_on(straight_way(Going::turnpike)).play(ride).raid().at().x == whole_units(18));
  CHECK(apart(in_the_dark().play(ride).raid().at(), point_at(25, 39)) < 0.03);
}

TEST_CASE("with terrain hidden, a ride to a square makes for its centre") {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.ways.push_back({Going::track, {point_at(34, 61), point_at(34, 71)}});
  scenario.map = Terrain(map);
  CHECK(raid_on(scenario).play("rule raid.hidden_terrain true; raiders 23,66; ride 23").raid().at() ==
        point_at(30, 66));
}

TEST_CASE("with terrain hidden, a road is taken as each square shows it") {
  CHECK(in_units(in_the_dark().play("ride 18,20").raid().at().y) == doctest::Approx(36).epsilon(0.003));
}

TEST_CASE("with terrain hidden, the way home counts unseen squares as open country") {
  Game game = in_the_dark();
  game.play("raiders 18,6");
  // 18 of turnpike that has been seen, and 48 of open country.
  CHECK(turns_home(game.raid(), game.state().rules->raid) == 5);
  CHECK(turns_home(game.raid(), standard_rules().raid) == 3);
}

TEST_CASE("with terrain hidden, a river is found only by coming to it") {
  for (const int south : {54, 60}) {  // in the middle of a row of squares, and on its edge
    Game game = in_the_dark({{{point_at(0, south), point_at(48, south)}}});
    game.play("raiders 42,62; ride 42,40");
    CHECK(game.raid().at().y >= whole_units(south));
    for (int turn = 0; turn < 10 && game.raid().at() != point_at(42, 40); ++turn) game.play("dice 2; ride 42,40");
    CHECK(game.raid().at() == point_at(42, 40));
  }
  Game game = in_the_dark({{{point_at(0, 54), point_at(48, 54)}}});
  CHECK(game.play("raiders 42,62; ride 42,50 straight").logged("They find the way barred, and halt in square 20."));
}

TEST_CASE("with terrain hidden, a move that sleepers halted goes on through its waypoints") {
  Game game = in_the_dark();
  game.play("marker add 18; ride 18,56 14,56; dice 2; ride on");
  CHECK(game.raid().at() == point_at(14, 56));
  CHECK(game.raid().trail.back().path.at(1) == point_at(18, 56));
}

TEST_CASE("with terrain hidden, a retreat does not make for an unseen road") {
  const char* defeat = "raiders 25,26; marker add 11; attack; cards 9h; lost 200";
  CHECK(raid_on(straight_way(Going::turnpike)).play(defeat).raid().at().x == whole_units(18));
  CHECK(in_the_dark().play(defeat).raid().at().x > whole_units(22));
}

}  // namespace
}  // namespace vedette::playing
