#include <doctest/doctest.h>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

double south_of(const Game& game) { return in_units(game.raid().at().y); }

// The way crosses the river by a bridge at 18,54.
Scenario river_country() {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.rivers = {{{point_at(0, 54), point_at(48, 54)}}};
  map.crossings = {{CrossingKind::ford, point_at(44, 54)}};
  scenario.map = Terrain(map);
  return scenario;
}

TEST_CASE("the map is four squares by six, numbered from the north-west") {
  for (const auto& [east, south, square] : {std::array{1, 1, 1}, {47, 1, 4}, {1, 13, 5}, {30, 42, 15}, {48, 72, 24}})
    CHECK(square_of(point_at(east, south)).number == square);
}

TEST_CASE("a die chooses the main road, and another the troopers") {
  using enum Going;
  for (int die = 1; die <= 6; ++die) {
    Game game = calculator();
    game.play(say("new raid 7; dice {0}; cards 2h; cards 2h; dice {0}", die));
    CHECK(game.raid().scenario.map->ways.front().going ==
          std::array{turnpike, turnpike, road, road, track, track}[die - 1]);
    CHECK(game.raid().troopers.value == die * 100);
    CHECK(game.raid().turn_limit(standard_rules().raid) == 15);
  }
}

TEST_CASE("suits give the guarded objective and the start, on the road or at the centre") {
  for (const auto& [card, objective, east] : {std::tuple{"5h", 1, 6}, {"5c", 2, 15}, {"5d", 3, 30}, {"5s", 4, 42}}) {
    Game game = raid_on({.map = Terrain(Map{.ways = {{Going::road, {point_at(15, 72), point_at(15, 0)}}}})});
    game.play(say("cards {0}; cards {0}; dice 1", card));
    CHECK(game.raid().objective == Square{objective});
    CHECK(game.raid().markers == std::vector{Square{objective}});
    CHECK(game.raid().at() == point_at(east, 66));
    CHECK(game.raid().pack.left().size() == 52);
  }
}

TEST_CASE("the raiders' move on each going") {
  for (const auto& [going, units] : {std::pair{Going::turnpike, 30}, {Going::road, 25}, {Going::track, 16}})
    CHECK(south_of(raid_on(straight_way(going)).play("raiders 18,65; ride 18,14")) == 65 - units);
  CHECK(raid_on().play("ride 47,66").raid().at() == point_at(29, 66));
}

TEST_CASE("mixed going spends each stretch as its share of the turn") {
  // 10 of road is two fifths of the turn, which leaves three fifths of 11.
  CHECK(raid_on().play("ride 18,56 47,56").raid().at() == point_of({24.6, 56}));
}

TEST_CASE("a move may stop short, and a boundary belongs to the square being entered") {
  Game game = raid_on();
  CHECK(game.play("ride 18,60; dice 2").raid().square() == Square{18});
  CHECK(game.play("ride 18,50; dice 2").raid().at() == point_at(18, 50));
  CHECK(game.play("ride 18,60").raid().square() == Square{22});
}

TEST_CASE("a river is crossed only at a bridge or ford") {
  Game game = raid_on(river_country());
  CHECK(game.play("raiders 30,56").refuses("ride 30,52 straight", "river"));
  for (const auto& [east, crossing] : {std::pair{20, 18}, {42, 44}}) {
    const auto route = game.raid().scenario.map.quickest(
        {point_at(east, 56), standard_rules().raid.speeds[Arm::cavalry], Goal::point, point_at(east, 52)});
    CHECK(std::abs(along(route->line(), 0.5).x - crossing) < 0.5);
  }
}

TEST_CASE("a map whose way stops short, or whose objective is cut off, is refused") {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  SUBCASE("the way") { map.ways[0].points[1] = point_at(18, 10); }
  SUBCASE("the objective") {
    scenario.objective = Square{4};
    map.rivers = {{{point_at(34, 0), point_at(34, 14), point_at(48, 14)}}};
  }
  scenario.map = Terrain(map);
  CHECK(check(calculator().state(), NewRaid{scenario}));
}

TEST_CASE("the enemy cuts on an odd die, or every turn as an option") {
  for (int die = 1; die <= 6; ++die)
    CHECK(raid_on().play(say("stand; dice {}", die)).awaits(Purpose::marker) == (die % 2 == 1));
  CHECK(raid_on().play("rule raid.marker_every_turn true; stand").awaits(Purpose::marker));
}

TEST_CASE("red cards mark squares 1 to 12, black 13 to 24, and a king none") {
  for (const Card card : Pack::standard(false).cards) {
    const int base = card.suit == Suit::hearts || card.suit == Suit::diamonds ? 0 : 12;
    CHECK(marker_square(card).value_or(Square{0}).number == (card.rank == Rank::king ? 0 : base + card.pips()));
  }
  CHECK(raid_on().play("stand; dice 1; cards ks").raid().markers == std::vector{Square{2}});
}

TEST_CASE("the squares explored are those entered") {
  CHECK(raid_on().play("ride 18,45").raid().explored.bits == (1 << 21 | 1 << 17 | 1 << 13));
}

TEST_CASE("the objective takes a whole turn, in its square, with no enemy there or behind") {
  Game game = raid_on();
  CHECK(game.refuses("destroy", "must be in square 2"));
  CHECK(game.play("raiders 13,11").refuses("destroy", "enemy in its square"));
  SUBCASE("clear") {
    CHECK(game.play("marker remove 2; destroy").raid().destroyed);
    CHECK(game.awaits(Purpose::patrol));
  }
  SUBCASE("awake") { CHECK(game.play("marker remove 2; force add 2 100 infantry").refuses("destroy", "enemy in")); }
  SUBCASE("pursued") {
    game.play(
        "marker remove 2; raiders 18,14; stand; dice 1; cards 6h; dice 1; cards 9h; run; ride 18,2; dice 6; dice 2");
    CHECK(game.refuses("destroy", "pursued"));
  }
}

TEST_CASE("each ending of a raid") {
  CHECK(raid_on().play("turns 1; objective destroyed; home").raid().outcome == Outcome::success);
  CHECK(raid_on().play("turns 1; objective destroyed; stand; dice 2").raid().outcome == Outcome::late);
  CHECK(raid_on().play("home").raid().outcome == Outcome::abandoned);
  CHECK(raid_on().play("turns 1; stand; dice 2").raid().outcome == Outcome::out_of_time);
  CHECK(raid_on().play("marker add 22; attack; cards 9h; lost 0").raid().outcome == Outcome::wiped_out);
  CHECK_FALSE(raid_on().play("ride 18,72; dice 2").raid().outcome);
  CHECK(raid_on().play("home").refuses("stand", "over"));
}

TEST_CASE("markers, forces and the raiders can be corrected, and the log shows it") {
  Game game = raid_on();
  game.play("marker move 2 to 7; force add 9 250 elite cavalry; force move 9 to 30,30; troopers 150; raiders 5,5");
  CHECK(game.raid().markers == std::vector{Square{7}});
  CHECK(game.raid().enemies == std::vector{Enemy{point_at(30, 30), {{Arm::cavalry, Quality::elite, Men{250}}}}});
  CHECK(game.raid().at() == point_at(5, 5));
  CHECK(game.logged("Corrected: there are 150 troopers, not 400."));
  CHECK(game.play("force remove 11").raid().enemies.empty());
}

}  // namespace
}  // namespace vedette::playing
