#include <doctest/doctest.h>

#include <utility>

#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// The road crosses a river by a bridge at 18,8. The objective is on the far bank, at 22,3.
Scenario objective_over_river() {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.rivers = {{{point_at(0, 8), point_at(48, 8)}}};
  map.sites = {{"the mill", point_at(22, 3)}};
  scenario.map = Terrain(map);
  return scenario;
}

// The road crosses a river by a bridge at 18,40, in square 14.
Game beside_midland_river() {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.rivers = {{{point_at(0, 40), point_at(48, 40)}}};
  scenario.map = Terrain(map);
  return raid_on(scenario);
}

TEST_CASE("on map 22408 the guard and the objective are out of reach from the near bank") {
  Game game = calculator();
  game.play("new raid 22408; dice 5; cards 2d; cards 2c; dice 6; raiders 30,14; ride 30,11");
  REQUIRE(game.raid().square() == Square{3});
  CHECK(game.awaits(Purpose::patrol));
  game.play("dice 2");
  CHECK(game.refuses("attack", "across the river"));
  CHECK(prompt_for(game.state()).aside == "Destroy the signal tower in square 3.");
  CHECK(game.play("marker remove 3").refuses("destroy", "across the river"));
  game.play("dice auto; rule raid.marker_on [false,false,false,false,false,false]");
  while (!game.raid().destroyed) game.play("next");
  CHECK(game.raid().at().y < whole_units(7));
}

TEST_CASE("a move halts for the guard on reaching his bank, and may go on if he sleeps") {
  Game game = raid_on(objective_over_river());
  game.play("raiders 18,20; ride 18,1");
  CHECK(game.awaits(Purpose::contact));
  CHECK(game.raid().at() == point_of({18, 7.6}));
  SUBCASE("asleep") { CHECK(game.play("dice 2; ride on").raid().at() == point_at(18, 1)); }
  SUBCASE("awake") { CHECK(game.play("dice 1; cards 2h").raid().foe().at == point_at(22, 3)); }
}

TEST_CASE("a marker that joins the guard does not see raiders across the river") {
  Game game = raid_on(objective_over_river());
  game.play("raiders 22,10; stand; dice 1; cards 2h");
  CHECK(game.raid().markers_in(Square{2}) == 2);
  CHECK(game.raid().phase == RaidPhase::riding);
}

TEST_CASE("an objective on the river is reached from either bank") {
  Scenario scenario = objective_over_river();
  Map map = *scenario.map;
  map.sites = {{"the bridge", point_at(18, 8)}};
  scenario.map = Terrain(map);
  for (const char* place : {"14,11", "14,2"})
    CHECK(raid_on(scenario).play(say("raiders {}; marker remove 2; destroy", place)).raid().destroyed);
}

TEST_CASE("any other marker wakes on the raiders' own bank") {
  Game game = beside_midland_river();
  game.play("raiders 22,37; marker add 14; attack; cards 2h");
  CHECK(game.raid().foe().at == point_at(18, 39));
}

TEST_CASE("a known force across the river is met only by crossing to it") {
  Game game = beside_midland_river();
  game.play("force add 22,38 100 infantry; raiders 18,55; ride 18,44; dice 2");
  CHECK(game.raid().phase == RaidPhase::riding);
  CHECK(game.refuses("attack", "across the river"));
  CHECK(game.play("ride 18,20").raid().phase == RaidPhase::facing);
  CHECK(game.raid().at() == point_of({18, 39.6}));
}

TEST_CASE("a pursuer neither catches nor is attacked across a river") {
  Game game = beside_midland_river();
  game.play("raiders 23,41; marker add 14; stand; dice 1; cards 2s; dice 1; cards 9h 9d; run");
  game.play("rule raid.pursuit_sixths [0,0,0,0,0,0]; force move 14 to 23,39.5; stand; dice 1; dice 2");
  CHECK(game.raid().phase == RaidPhase::riding);
  CHECK(game.refuses("attack", "across the river"));
}

TEST_CASE("the guard does not join a chase that passes on the other bank") {
  Game game = raid_on(objective_over_river());
  game.play("raiders 18,14; stand; dice 1; cards 6h; dice 1; cards 9h; run; ride 23,9; dice 1");
  CHECK(game.raid().markers == std::vector{Square{2}});
  CHECK(square_of(game.raid().foe().at) == Square{2});
}

}  // namespace
}  // namespace vedette::playing
