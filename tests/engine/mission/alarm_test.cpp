#include "tests/engine/mission/missions.hpp"

namespace vedette::playing {

TEST_CASE("the alarm rises when the raiders are seen, fight and destroy, and falls by one after two quiet turns") {
  Game game = raid_on(plain_mission({force_at(ForceRole::guard, 18, 18, 100)}));
  game.play("raiders 18,30; ride 18,18; dice 1");
  CHECK(mission_of(game).alarm == 1);
  game.play("won 280 0");
  CHECK(mission_of(game).alarm == 2);
  CHECK(game.awaits(Purpose::marker));  // with no die
  no_marker(game).play("burn");
  CHECK(mission_of(game).alarm == 3);
  no_marker(game);
  for (const int alarm : {3, 2, 2, 1, 1, 0}) CHECK(mission_of(stand_quietly(game)).alarm == alarm);
}

TEST_CASE("at alarm 1 the two nearest markers move six units towards the last sighting, and a guard's stays") {
  Game game = raid_on(
      plain_mission({marker_at(6, 40), marker_at(43, 40), marker_at(42, 2), marker_at(20, 40, ForceRole::guard)}));
  stand_quietly(game);
  CHECK(marker_places_of(game.raid())[0].at == point_at(6, 40));
  stand_quietly(game.play("alarm 1; sighting 24,40"));
  const std::vector<MarkerPlace> places = marker_places_of(game.raid());
  CHECK(places[0].at == point_at(12, 40));
  CHECK(places[1].at == point_at(37, 40));
  CHECK(places[2].at == point_at(42, 2));
  CHECK(places[3].at == point_at(20, 40));
  CHECK(game.raid().markers[0] == Square{14});
  CHECK(game.logged("A marker moves from square 13 to 14."));
}

TEST_CASE("a hunter goes round by the bridge") {
  Game game = raid_on(plain_mission({marker_at(40, 16)}));
  stand_quietly(game.play("alarm 1; sighting 40,30"));
  const Point at = marker_places_of(game.raid())[0].at;
  CHECK(at.y < whole_units(18));
  CHECK(at.x < whole_units(35));
}

TEST_CASE("he acts on his sighting, and never on where the raiders really are") {
  const auto enemy_after = [](std::string_view place) {
    Game game = raid_on(plain_mission(
        {marker_at(6, 40), force_at(ForceRole::reserve, 40, 24, 200), force_at(ForceRole::guard, 18, 18, 200)}));
    stand_quietly(game.play(say("raiders {}; alarm 3; sighting 24,30", place)), 2);
    return std::tuple(game.raid().enemies, marker_places_of(game.raid()), mission_of(game).ambush);
  };
  CHECK((enemy_after("2,70") == enemy_after("46,2")));
}

TEST_CASE("at alarm 2 known forces march; a guard only on a sighting near its post, and afterwards it goes back") {
  Game game =
      raid_on(plain_mission({force_at(ForceRole::guard, 18, 18, 200), force_at(ForceRole::reserve, 42, 26, 200)}));
  const auto& enemies = game.raid().enemies;
  stand_quietly(game.play("alarm 1; sighting 18,36"));
  CHECK(enemies[1].at == point_at(42, 26));
  stand_quietly(game.play("alarm 2; sighting 18,44"));
  CHECK(enemies[0].at == point_at(18, 18));
  CHECK(enemies[1].at != point_at(42, 26));
  stand_quietly(game.play("alarm 2; sighting 18,36"));
  CHECK(square_of(enemies[0].at) == Square{10});
  stand_quietly(game.play("alarm 0"), 3);
  CHECK(enemies[0].at == point_at(18, 18));
  CHECK(enemies[0].asleep());
}

TEST_CASE("at alarm 3 a force is posted at a crossing or junction on the way home, and halts the ride") {
  Game game = raid_on(plain_mission());
  stand_quietly(game.play("raiders 18,3; alarm 3; sighting 18,3"));
  REQUIRE(mission_of(game).ambush.value().places == Line{point_at(18, 18)});
  CHECK(game.raid().markers.empty());
  CHECK(game.logged("He posts a force on the way home, in square 6."));
  game.play("home");
  CHECK(game.raid().square() == Square{6});
  CHECK(game.awaits(Purpose::force));  // with no roll to see them
  CHECK_FALSE(mission_of(game).ambush.has_value());
}

TEST_CASE("a beaten force retreats north, stays on the map, and rallies before it marches again") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 54, 400)}));
  game.play("ride 18; dice 1");
  CHECK(game.logged("4 companies of green infantry (400)"));
  no_marker(game.play("won 250 200"));
  const auto beaten = [&] { return game.raid().enemies.at(0); };
  CHECK(beaten().men() == Men{200});
  stand_quietly(game.play("alarm 2"), 1);
  stand_quietly(game.play("alarm 2"), 1);
  CHECK(apart(beaten().at, point_at(18, 40)) < 0.05);
  game.play("alarm 2; stand");
  CHECK(beaten().at.y > whole_units(41));
}

TEST_CASE("raiders who are beaten by an enemy to their south are driven north") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 44, 400)}));
  game.play("raiders 18,30; ride 14; dice 1; lost 200");
  CHECK(game.raid().at().y < whole_units(30));
}

TEST_CASE("with the alarm off nobody hunts, marches or is posted") {
  Game game = raid_on(plain_mission(
      {marker_at(6, 40), force_at(ForceRole::reserve, 42, 26, 200), force_at(ForceRole::guard, 18, 18, 100)}));
  game.play("rule raid.mission.options.alarm off; raiders 18,30; ride 18,18; dice 1; won 280 0");
  no_marker(no_marker(game).play("burn"));
  CHECK(mission_of(game).alarm == 0);
  CHECK(game.raid().markers == std::vector{Square{13}});
  CHECK(game.raid().enemies.at(0).at == point_at(42, 26));
  CHECK_FALSE(mission_of(game).ambush.has_value());
  CHECK(game.refuses("detach decoy 7", "no hunt"));
}

}  // namespace vedette::playing
