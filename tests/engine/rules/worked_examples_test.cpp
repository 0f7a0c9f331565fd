#include <doctest/doctest.h>

#include "engine/files/assets.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// The game as it stood after each step of an example.
std::vector<GameState> steps_of(std::string_view example) {
  Game game;
  run_script(game.session, asset(say("examples/{}.txt", example)));
  std::vector<GameState> states;
  for (Step step; step <= game.session.step(); step += Step{1}) states.push_back(game.session.history().state_at(step));
  return states;
}

std::string line_up_of(const Battle& battle) {
  std::string letters;
  for (const UnitId id : battle.forces[Side::black].in_order()) {
    const Unit& unit = battle.unit({Side::black, id});
    letters += unit.quality == Quality::elite ? 'E' : Per<UnitType, char>{{'L', 'S', 'G', 'C', 'A'}}[unit.type];
  }
  return letters;
}

TEST_CASE("the automatic enemy's worked example") {
  Game game;
  run_script(game.session, asset("examples/automatic-enemy.txt"));
  CHECK(game.battle().sequence == 4);
  CHECK(game.orders() == "AHHA--A-AAWAA");
  game.play("undo; undo");
  CHECK(game.battle().sequence == 3);
  CHECK(game.orders() == "HAAA--H-AAAAA");
  while (game.battle().phase != BattlePhase::reserve) game.play("undo");
  CHECK(game.plan().order == Order::advance);
  CHECK(reserve_allowance(game.battle().forces[Side::black].army, standard_rules().enemy) == 1);
  CHECK(line_up_of(game.battle()) == "CLLLAAEALLLCC");
  while (game.plan().repositions_left < 2) game.play("undo");
  CHECK(line_up_of(game.battle()) == "LLCAAEALLLCLC");
}

TEST_CASE("the volley's worked example") {
  const GameState end = steps_of("volley").back();
  const Firing& firing = end.combat.firing.value();
  CHECK(firing.thrown == Throw{Weapon::musketry, 6, 2, Method::pooled});
  CHECK(firing.hits() == 8);
  CHECK(firing.casualties == Casualties{{4, 1}});
  const Strength& mustered = end.battle->unit(black(2)).strength;
  const Strength& left = end.battle->state(black(2)).strength;
  CHECK(mustered.figures - left.figures == Figures{4});
  CHECK(mustered.officers[OfficerRank::minor] - left.officers[OfficerRank::minor] == 1);
}

TEST_CASE("the bridge raid's worked example, turn by turn") {
  const std::vector<GameState> states = steps_of("bridge-raid");
  const auto opening_of = [&](int turn) -> const Raid& {
    for (const GameState& state : states) {
      if (state.raid && state.raid->turn == turn) return *state.raid;
    }
    throw std::out_of_range("no such turn");
  };
  CHECK(opening_of(1).objective == Square{4});
  CHECK(opening_of(1).square() == Square{22});
  CHECK(opening_of(1).troopers == Men{400});

  struct Turn {
    int square;
    std::optional<Point> at;
    std::vector<int> markers;
  };
  const std::vector<Turn> turns{{18, point_at(19, 58), {4, 14}},
                                {15, point_at(30, 42), {4, 14, 3}},
                                {11, point_at(31, 29), {4, 14, 3, 24}},
                                {8, point_at(39, 22), {4, 14, 3, 24, 6}},
                                {4, {}, {14, 3, 24, 6, 16}},
                                {4, {}, {14, 3, 24, 6, 16, 21}},
                                {11, {}, {14, 3, 24, 6, 16, 21, 13}},
                                {15, {}, {14, 3, 24, 6, 16, 21, 13, 9}},
                                {18, point_at(19, 58), {14, 3, 24, 6, 16, 21, 13, 9}},
                                {22, point_at(18, 70), {14, 3, 24, 6, 16, 21, 13, 9}}};
  for (int turn = 1; turn <= count_of(turns); ++turn) {
    CAPTURE(turn);
    const Raid& after = opening_of(turn + 1);
    const Turn& expected = turns[turn - 1];
    std::vector<int> markers;
    for (const Square marker : after.markers) markers.push_back(marker.number);
    CHECK(after.square().number == expected.square);
    if (expected.at) CHECK(after.at() == *expected.at);
    CHECK(markers == expected.markers);
    CHECK(after.troopers.value == (turn < 5 ? 400 : 320));
    CHECK(after.destroyed == (turn >= 6));
    CHECK((after.pursuer() != nullptr) == (turn >= 9));
  }
  const Raid& last = opening_of(11);
  CHECK(printable(last.foe()) == "560 green cavalry");
  // From the centre of 18, half a move is 2.7 across country to the road and 6.4 along it, which leaves 7.9.
  CHECK(std::abs(apart(last.foe().at, last.at()) - 7.9) < 0.2);
  CHECK(states.back().raid->outcome == Outcome::success);
  CHECK(states.back().raid->turn == 11);
}

}  // namespace
}  // namespace vedette::playing
