// What can be shot at on the field, and what Vedette finds about the shot.
#include <doctest/doctest.h>

#include "tests/support/field.hpp"

namespace vedette::playing {
namespace {

Game red_to_fire(std::string_view letters, std::string_view places, std::string_view ground = "") {
  return std::move(field_of(letters, "LL", places, ground).play("cards 2h"));
}

Shot shot_of(Game game, std::string_view line = "go 1 fire 1") { return game.play(line).firing().shot; }

std::string patch(std::string_view kind, int south, double radius) {
  return say("[[feature]]\nkind = '{}'\nname = 'The Place'\nat = [36, {}]\nradius = {}\n", kind, south, radius);
}

TEST_CASE("the band is found from the middle of the front to the nearest point of the target") {
  for (const auto& [south, band] :
       {std::pair{22.5, Band::close}, {22.4, Band::medium}, {16.5, Band::medium}, {10.5, Band::far}})
    CHECK(shot_of(red_to_fire("L", say("put r1 to 36,30; put b1 to 36,{}", south))).band == band);
  Game game = red_to_fire("L", "put r1 to 36,30; put b1 to 36,10");
  CHECK(game.refuses("go 1 fire 1", "is 18½″ away, and musketry reaches 18″"));
  CHECK(game.refuses("go 1 ahead 5 fire 1", "it has 4½″ if it is to fire"));
  CHECK(shot_of(std::move(game), "go 1 ahead 4.5 fire 1").band == Band::far);
}

TEST_CASE("a unit fires within 45 degrees of its front, and a column not at all") {
  Game game = red_to_fire("L", "put r1 to 36,30; put b1 to 48,26");
  CHECK(game.refuses("go 1 fire 1", "not within 45° of its front"));
  game.play("go 1 facing 30 fire 1");
  CHECK(red_to_fire("L", "put r1 to 36,30 column; put b1 to 36,20").refuses("go 1 fire 1", "in column"));
}

TEST_CASE("woods, buildings, hills and units block sight, but a unit on a hill sees over units") {
  const std::string places = "put r1 to 36,40; put b1 to 36,10";
  for (const char* kind : {"wood", "village", "hill"})
    CHECK(red_to_fire("A", places, patch(kind, 24, 4)).refuses("go 1 fire 1", "The Place hides B1"));
  red_to_fire("A", places, patch("marsh", 24, 4)).play("go 1 fire 1");
  CHECK(red_to_fire("AL", places + "; put r2 to 36,32").refuses("go 1 fire 1", "R2 Unit 2 masks B1"));
  red_to_fire("AL", places + "; put r2 to 36,32", patch("hill", 40, 4)).play("go 1 fire 1");
}

TEST_CASE("a reverse slope is dead ground, and a friend at the muzzle masks even a target on a hill") {
  const std::string hill = patch("hill", 12, 6);
  red_to_fire("A", "put r1 to 36,40; put b1 to 36,11", hill).play("go 1 fire 1");
  CHECK(red_to_fire("A", "put r1 to 36,40; put b1 to 36,8", hill).refuses("go 1 fire 1", "The Place hides B1"));
  CHECK(
      red_to_fire("AL", "put r1 to 36,40; put b1 to 36,14; put r2 to 36,35", hill).refuses("go 1 fire 1", "masks B1"));
  red_to_fire("AL", "put r1 to 36,40; put b1 to 36,14; put r2 to 36,27", hill).play("go 1 fire 1");
}

TEST_CASE("a unit has cover in the edge of a wood or lining a wall, and is hidden deep in a wood") {
  const std::string places = "put r1 to 36,30; put b1 to 36,20";
  CHECK(!shot_of(red_to_fire("L", places)).cover);
  CHECK(shot_of(red_to_fire("L", places, patch("wood", 16, 6))).cover);
  CHECK(red_to_fire("L", places, patch("wood", 17, 8)).refuses("go 1 fire 1", "hides"));
  CHECK(shot_of(red_to_fire("L", places, "[[wall]]\npoints = [[30, 21.5], [42, 21.5]]")).cover);
  CHECK(!shot_of(red_to_fire("L", places, "[[wall]]\npoints = [[30, 25], [42, 25]]")).cover);
}

TEST_CASE("a ball passes through the ranks that lie along it, and on into a unit close behind") {
  CHECK(shot_of(red_to_fire("A", "put r1 to 36,40; put b1 to 36,12")).count == 3);
  CHECK(shot_of(red_to_fire("A", "put r1 to 36,40; put b1 to 36,10 facing 90")).count == 8);
  CHECK(shot_of(red_to_fire("A", "put r1 to 36,40; put b1 to 36,7")).band == Band::far);
  Game game = red_to_fire("A", "put r1 to 36,40; put b1 to 36,12; put b2 to 36,9");
  CHECK(game.play("go 1 fire 1").logged("on into B2"));
}

TEST_CASE("canister goes straight ahead, and covers four figures to half its range and two beyond") {
  CHECK(shot_of(red_to_fire("A", "put r1 to 36,40; put b1 to 36,28"), "go 1 fire 1 canister").count == 4);
  CHECK(shot_of(red_to_fire("A", "put r1 to 36,40; put b1 to 36,20"), "go 1 fire 1 canister").count == 2);
  CHECK(red_to_fire("A", "put r1 to 36,40; put b1 to 44,28").refuses("go 1 fire 1 canister", "straight ahead"));
  CHECK(red_to_fire("A", "put r1 to 36,40; put b1 to 36,28").refuses("go 1 ahead 1 fire 1", "does not do two"));
}

TEST_CASE("the player's tape overrules the range, but not the arc") {
  CHECK(shot_of(red_to_fire("L", "put r1 to 36,30; put b1 to 36,14"), "fire r1 at b1 range 5").band == Band::close);
  CHECK(red_to_fire("L", "put r1 to 36,30; put b1 to 50,30").refuses("fire r1 at b1 range 5", "drag the units"));
}

}  // namespace
}  // namespace vedette::playing
