#include <doctest/doctest.h>

#include <utility>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// In the second move of a flight, the raiders are at 18,34 and he is on the road home, at 18,42.
Game with_pursuer_to_the_south(const Scenario& scenario = straight_way()) {
  Game game = raid_on(scenario);
  game.play("rule raid.pursuit_sixths [0,0,0,0,0,0]; raiders 18,38; stand; dice 1; cards 2s; dice 1; cards 9h");
  return std::move(game.play("run; force move 14 to 18,42; ride 18,34; dice 6; dice 2"));
}

double nearest_pass(const Line& path, Point enemy) { return distance_from_line(path, Vec(enemy)); }

TEST_CASE("on map 93769 the raiders ride round a pursuer who holds the road home") {
  for (const char* line : {"home", "ride 21", "next"}) {
    Game game = calculator();
    game.play("new raid 93769; dice 3; cards 2d; cards 2c; dice 1; objective destroyed; raiders 6.5,13");
    game.play("stand; dice 1; cards 5h; dice 1; cards 9h; run; ride 6.5,6.8; dice 6; dice 2");
    const Point enemy = game.raid().pursuer()->at;
    REQUIRE(enemy.y > game.raid().at().y);
    game.play(line);
    CHECK(game.raid().at().y > enemy.y);
    CHECK(nearest_pass(game.raid().trail.back().path, enemy) > 2);
  }
}

TEST_CASE("a ride cannot be made to pass through the pursuer") {
  Game game = with_pursuer_to_the_south();
  CHECK(game.refuses("ride 18,50 straight", "The pursuer bars the way"));
  CHECK(game.refuses("ride 18,42 18,50", "The pursuer bars the way"));
}

TEST_CASE("a ride may end beside the pursuer, who has then caught the raiders") {
  CHECK(with_pursuer_to_the_south().play("ride 18,41; dice 6").raid().meeting == Meeting::caught);
}

TEST_CASE("a pursuer on the only bridge bars the way home, and next still plays") {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.rivers = {{{point_at(0, 42), point_at(48, 42)}}};
  scenario.map = Terrain(map);
  Game game = with_pursuer_to_the_south(scenario);
  CHECK(game.refuses("home", "The pursuer bars the way"));
  game.play("dice auto; cards auto");
  while (!is_over(game.state())) game.play("next");
}

}  // namespace
}  // namespace vedette::playing
