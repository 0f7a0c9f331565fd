// An army's withdrawal in the full game.
#include <doctest/doctest.h>

#include "engine/battle/full/reckoning.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

Game withdrawal() {
  Game game = full_muster(army_of("LLLLCC"), army_of("LLLSCA"));
  return std::move(game.play("next; next; next; cards a; next"));
}

TEST_CASE("he starts in mid-table 12″ away, and a third of his units go at half speed and fire") {
  Game game = withdrawal();
  CHECK(wing_gap(game.battle(), Wing::centre) == whole_units(12));
  CHECK(to_own_edge(game.battle(), standard_rules(), black(1)) == whole_units(24));
  const std::vector<Standing> units = game.battle().full->sides[Side::black].units;
  CHECK(std::ranges::count(units, true, &Standing::rearguard) == 2);
  const UnitOrder order =
      order_on(game, static_cast<int>(std::ranges::find(units, true, &Standing::rearguard) - units.begin()) + 1);
  CHECK(order.kind == OrderKind::withdraw_and_fire);
  CHECK(order.move == Movement{nearest_distance(3.5), Heading::back});
}

TEST_CASE("a shaken unit does not halt, and one that runs off the table is lost") {
  Game shaken = withdrawal();
  CHECK(order_on(shaken.play("correct b1 morale hold"), 1).kind == OrderKind::withdraw);
  Game running = withdrawal();
  place(running, black(1), 0, 45);
  order_on(running.play("correct b1 morale fall back"), 1);
  CHECK(running.play("next").battle().forces[Side::black].units_lost() == 1);
}

TEST_CASE("you win if a third of his units are lost, and otherwise he gets away with a draw") {
  Game won = withdrawal();
  won.play("correct b5 morale gone; correct b6 morale gone; dice auto; cards auto");
  while (!is_over(won.state())) won.play("next");
  CHECK(won.battle().verdict == Verdict::red);
  CHECK(won.battle().sequence == 1);

  Game drawn = withdrawal();
  drawn.play("rule tabletop.events false; dice auto; cards auto");
  while (!is_over(drawn.state()))
    drawn.play(drawn.battle().phase == BattlePhase::acting && !check(drawn.state(), RestAct{}) ? "rest stand" : "next");
  CHECK(drawn.battle().verdict == Verdict::draw);
  CHECK(drawn.logged("Black has got away, and has given up the ground."));
  CHECK(drawn.battle().forces[Side::black].units_lost() == 0);
}

}  // namespace
}  // namespace vedette::playing
