// Moves and charges on the field. A line is 8″ by 1½″ and moves 7″; cavalry are 6″ by 2″ and charge 18″.
#include <doctest/doctest.h>

#include <numbers>

#include "engine/battle/field/orders.hpp"
#include "engine/battle/full/likely.hpp"
#include "tests/support/field.hpp"

namespace vedette::playing {
namespace {

Game red_to_move(std::string_view letters, std::string_view places, std::string_view ground = "") {
  return std::move(field_of(letters, "LL", places, ground).play("cards 2h"));
}

std::string feature(std::string_view kind, double radius = 4) {
  return say("[[feature]]\nkind = '{}'\nname = 'The Place'\nat = [36, 24]\nradius = {}\n", kind, radius);
}

const std::string forded_river =
    "[[river]]\npoints = [[0, 24], [72, 24]]\n[[crossing]]\nkind = 'ford'\nat = [36, 24]\n";

TEST_CASE("a bearing and its direction agree, and squares are lettered from the west and numbered from the north") {
  for (int degrees = 0; degrees < 360; ++degrees) {
    const Vec direction = direction_of(Degrees{degrees});
    REQUIRE(bearing_of(direction * 17) == Degrees{degrees});
    REQUIRE(direction.x == doctest::Approx(std::sin(degrees * std::numbers::pi / 180)).epsilon(1e-6));
  }
  CHECK(turn_between(Degrees{350}, Degrees{10}) == Degrees{20});
  CHECK(square_name(point_at(0, 0)) == "A1");
  CHECK(square_name(point_at(40, 15)) == "D2");
}

TEST_CASE("a unit's size comes from its figures, its formation and the player's basing") {
  Game game = field_of("LSCA", "L", "put r1 to 36,30");
  const auto size = [&](int unit) {
    return say("{} {}", inches(footprint_of(game, red(unit)).width), inches(footprint_of(game, red(unit)).depth));
  };
  CHECK(size(1) == "8″ 1½″");
  CHECK(size(2) == "6″ 1″");
  CHECK(size(3) == "6″ 2″");
  CHECK(size(4) == "3″ 2″");
  game.play("put r1 column");
  CHECK(size(1) == "2″ 6″");
  game.play("rule field.basing.figure_width 0.75; put r1 line");
  CHECK(size(1) == "12″ 1½″");
}

TEST_CASE("a move is measured by the corner that goes furthest, and sideways or back costs double") {
  Game game = red_to_move("L", "put r1 to 36,30");
  CHECK(game.refuses("go 1 ahead 7.5", "That costs 7½″, and it has 7″."));
  CHECK(game.refuses("go 1 ahead 6 facing 30", "it has 7″"));
  CHECK(game.refuses("go 1 to 40,30", "That costs 8″, since it goes sideways or back"));
  CHECK(game.refuses("go 1 to 36,34", "sideways or back"));
  CHECK(footprint_of(game.play("go 1 to 39.5,30"), red(1)).at.x == nearest_distance(39.5));
  CHECK(footprint_of(game.play("undo; go 1 ahead 7"), red(1)).at == point_at(36, 23));
  CHECK(game.unit(red(1)).mark == Mark::moved);
}

TEST_CASE("changing formation costs half a move, and the unit's fire") {
  Game game = red_to_move("L", "put r1 to 36,30; put b1 to 36,18");
  CHECK(game.refuses("go 1 ahead 4 column", "it has 7″"));
  CHECK(game.refuses("go 1 column fire 1", "does not fire"));
  CHECK(game.play("go 1 ahead 3.5 column").battle().standing(red(1)).formation == UnitFormation::column);
}

TEST_CASE("a unit passes through friends, ends on nobody, and keeps an inch from the enemy") {
  Game game = red_to_move("LLC", "put r1 to 36,30; put r2 to 36,27; put b1 to 36,21; put r3 to 60,30; put b2 to 60,26");
  CHECK(game.refuses("go 1 ahead 3", "on top of R2"));
  CHECK(game.refuses("go 1 ahead 7", "stay 1″ from B1"));
  CHECK(game.refuses("go 3 ahead 8", "B2 Unit 2 is in the way"));
  game.play("go 1 ahead 6.5");
  CHECK(red_to_move("L", "put r1 to 5,30").refuses("go 1 to 3,30", "off the field"));
}

TEST_CASE("a wood halves the pace of all but light infantry, and is closed to horse and guns") {
  const std::string wood = feature("wood", 8);
  CHECK(red_to_move("L", "put r1 to 36,30", wood).refuses("go 1 ahead 4", "That costs 8″"));
  red_to_move("L", "put r1 to 36,30", wood).play("go 1 ahead 3.5");
  red_to_move("S", "put r1 to 36,30", wood).play("go 1 ahead 7");
  for (const char* kind : {"wood", "marsh", "farm", "village"}) {
    for (const char* letter : {"C", "A"})
      CHECK(red_to_move(letter, "put r1 to 36,30", feature(kind)).refuses("go 1 ahead 3", "cannot enter The Place"));
  }
  CHECK(red_to_move("S", "put r1 to 36,30", feature("marsh", 8)).refuses("go 1 ahead 7", "That costs 14″"));
}

TEST_CASE("a farm holds one unit, a wall costs 2 inches, and a column on a way goes half as fast again") {
  CHECK(red_to_move("LL", "put r1 to 36,30; put r2 to 36,23", feature("farm", 2))
            .refuses("go 1 to 36,25", "no room for another unit in The Place"));
  const std::string wall = "[[wall]]\npoints = [[20, 27], [50, 27]]";
  CHECK(red_to_move("L", "put r1 to 36,30", wall).refuses("go 1 ahead 5.5", "That costs 7½″"));
  const std::string road = "[[way]]\nkind = 'road'\npoints = [[36, 0], [36, 48]]";
  red_to_move("L", "put r1 to 36,30 column", road).play("go 1 ahead 10.5");
  CHECK(red_to_move("L", "put r1 to 36,30", road).refuses("go 1 ahead 8", "it has 7″"));
}

TEST_CASE("a river is crossed only at a bridge or ford, and in column") {
  CHECK(red_to_move("L", "put r1 to 20,28 column", forded_river).refuses("go 1 ahead 7", "only at a bridge or ford"));
  CHECK(red_to_move("L", "put r1 to 36,28", forded_river).refuses("go 1 ahead 7", "must be in column"));
  red_to_move("L", "put r1 to 36,28 column", forded_river).play("go 1 ahead 7");
}

TEST_CASE("a charge ends in contact, and strikes the flank if it starts behind the front line") {
  for (const auto& [place, flank] :
       {std::pair{"36,30", false}, {"46,24 facing 315", false}, {"48,19 facing 270", true}}) {
    Game game = red_to_move("C", say("put r1 to {}; put b1 to 36,20", place));
    game.play("go 1 charge 1");
    CHECK(gap_between(Oblong(footprint_of(game, red(1))), Oblong(footprint_of(game, black(1)))) < 0.1);
    CHECK(game.battle().full->locks.at(0).flank == flank);
  }
  CHECK(
      red_to_move("C", "put r1 to 36,40; put b1 to 36,20 column").play("go 1 charge 1").battle().full->locks[0].flank);
  CHECK(red_to_move("C", "put r1 to 36,41; put b1 to 36,20").refuses("go 1 charge 1", "and it has 18″"));
  CHECK(red_to_move("C", "put r1 to 20,30; put b1 to 20,20", forded_river).refuses("go 1 charge 1", "bridge or ford"));
}

TEST_CASE("a column is a flank even to the unit that it charges") {
  const auto bonus_against = [](std::string_view formation) {
    const Game game = red_to_move("C", say("put r1 to 36,34 {}; put b1 to 36,20", formation));
    const Lock lock{.attacker = red(1), .defender = black(1), .charged = true};
    return clash_in(game.battle(), standard_rules(), lock, Figures{12}).extra[Role::defender];
  };
  CHECK(bonus_against("column") == bonus_against("line") + standard_rules().close_combat.flank);
}

TEST_CASE("a unit that gives ground with an enemy behind it slips past him, and never goes forwards") {
  for (const char* place : {"36,30", "32,30", "41,30", "31,29 facing 45"}) {
    CAPTURE(place);
    const Game game = red_to_move("L", say("put r1 to 36,24; put b1 to {}", place));
    const Board board = board_of(game.battle(), standard_rules());
    const Point end = stance_going_back(game.battle(), board, block_of(board, red(1)), whole_units(7)).at;
    CHECK(end.y >= whole_units(24));
    CHECK(apart(end, point_at(36, 24)) > 6);
  }
}

TEST_CASE("a unit on a hill has one more in melee with one that comes up at it") {
  const auto lock_on = [](std::string_view ground) {
    return red_to_move("C", "put r1 to 36,36; put b1 to 36,24", ground)
        .play("go 1 charge 1")
        .battle()
        .full->locks.at(0);
  };
  CHECK(lock_on(feature("hill")) != lock_on(""));
}

TEST_CASE("the table has the last word: a unit is put anywhere but on another, and keeps its activation") {
  Game game = red_to_move("CL", "put r1 to 36,36; put r2 to 10,36", feature("wood"));
  CHECK(footprint_of(game.play("put r1 to 36,24 facing west"), red(1)).facing == Degrees{270});
  CHECK(game.unit(red(1)).waiting());
  CHECK(game.refuses("put r2 to 36,24", "on top of R1"));
  game.play("put r1 to 36,21.5 facing north; go 1 ahead 3");  // horse that are in a wood can leave it
}

TEST_CASE("a group's units must be within six inches of their commander") {
  Army army = army_of("LLL");
  army.commanders = {{"The General", CommanderRank::c_in_c}};
  Game game = std::move(calculator().apply(NewBattle{{{army, army}}, {}, {true}, SetScenario{open_field()}}));
  while (!game.awaits(Purpose::activation)) game.play("next");
  game.play("put r1 to 10,30; put r2 to 20,30; put r3 to 50,30; post red 1 15,33; cards 2h");
  CHECK(check(game.state(), ActivateGroup{CommanderId{1}, {UnitId{1}, UnitId{3}}})
            .value()
            .reason.starts_with("R3 Unit 3 is more than 6″"));
  CHECK(!check(game.state(), ActivateGroup{CommanderId{1}, {UnitId{1}, UnitId{2}}}));
}

TEST_CASE("with centimetres chosen, orders and refusals are in centimetres") {
  Game game = red_to_move("L", "put r1 to 36,30; rule field.centimetres true");
  CHECK(game.refuses("go 1 ahead 10", "and it has 18 cm"));
  CHECK(game.play("go 1 ahead 4").logged("advances 10 cm"));
}

}  // namespace
}  // namespace vedette::playing
