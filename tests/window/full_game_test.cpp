// The full game in the real window.
#include "engine/battle/full/reckoning.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

const std::string armies_close = "new battle table\norder army advance\nnext\nnext\ngap 16\n";

TEST_CASE_FIXTURE(Sitting, "the muster offers the full game first, and remembers the last armies") {
  {
    desktop::Driver window;
    window.click("Fight a battle");
    CHECK(window.shows("Pooled musketry stops at six"));
    CHECK(latest().battle->full);
    window.click("armies/The Margravate");
    window.click("Union (supplied)");
    window.click("banner/American Civil War");
    window.click("armies/As the articles");
    CHECK(!latest().battle->full);
    window.press("Page_Up space");
    window.quit();
  }
  desktop::Driver window;
  window.click("Games");
  window.click("games/New game");
  window.click("start/Fight a battle");
  REQUIRE(window.shows("banner/Muster the armies"));
  CHECK(latest().battle->forces[Side::red].army.name == "Union division");
  CHECK(latest().battle->full->period == "american_civil_war");
}

TEST_CASE_FIXTURE(Sitting, "a unit is dragged to its wing, and his line-up is one line") {
  desktop::Driver window(game("new battle table\narmy black example\nnext\n"));
  window.drag("line-up/R1 Grenadiers", "line-up/wing right");
  window.release();
  CHECK(saved().battle->standing({Side::red, UnitId{1}}).wing == Wing::right);
  window.drag("line-up/R1 Grenadiers", "line-up/wing right", 0.5F, 0.02F);
  window.release();
  CHECK(units_on_wing(*saved().battle, Side::red, Wing::right).front().id == UnitId{1});
  window.drag("line-up/R1 Grenadiers", "line-up/wing right", 0.5F, 0.98F);
  window.release();
  CHECK(units_on_wing(*saved().battle, Side::red, Wing::right).back().id == UnitId{1});
  window.press("space");
  CHECK(window.box_of("line-up/place 1").y == window.box_of("line-up/place 13").y);
}

TEST_CASE_FIXTURE(Sitting, "his order is answered by mouse, and its result shares the banner with the next prompt") {
  desktop::Driver window(game(armies_close + "next\n"));
  while (!window.find("banner/To 12″")) window.press("space");
  window.click("banner/In cover");
  window.click("banner/To 12″");
  const GameState state = saved();
  CHECK(state.combat.firing->shot.cover);
  CHECK(state.combat.firing->shot.band == Band::medium);
  if (state.battle->phase == BattlePhase::general_near) window.press("space");
  CHECK(window.shows("banner/" + saved().battle->full->tidings.at(0).text));
}

TEST_CASE_FIXTURE(Sitting, "a Space from habit, after a total that went in by itself, answers nothing") {
  desktop::Driver window(
      game("new battle table\nauto black off\ncards mine\ndice mine\nnext\n2h\nfire 2 at 2 range 5\n"));
  const int step = window.step();
  window.send("key 9 sleep 0.1 key space", 2);
  CHECK(window.step() == step + 1);
}

TEST_CASE_FIXTURE(Sitting, "the reference opens on the full game's rules while one is played") {
  desktop::Driver window(game(armies_close));
  window.click("Rules");
  window.click("rules/Reference");
  CHECK(window.shows("You deploy first."));
}

TEST_CASE_FIXTURE(Sitting, "a melee's odds name the unit whose losses they are") {
  desktop::Driver window(game("new battle table\nauto black off\ncards mine\nnext\n2s\ncharge 1 at 6\n"));
  CHECK(window.shows("casualties/Exact odds of R6's losses"));
}

TEST_CASE_FIXTURE(Sitting, "the General panel asks him, peeks, and corrects a gap") {
  desktop::Driver window(game(armies_close));
  window.click("General");
  window.click("general/A yes-or-no question");
  window.type("Does he burn the mill?");
  window.click("general/Ask");
  CHECK(window.shows("“Does he burn the mill?” Black's general says"));
  window.click("general/Peek");
  CHECK(window.shows("You peek."));
  const int step = window.step();
  window.click("general/Left +");
  CHECK(window.step() == step + 1);
}

TEST_CASE_FIXTURE(Sitting,
                  "the Rules panel changes a rule by its labelled control, and takes back one that is refused") {
  desktop::Driver window(game("new battle table\n"));
  window.click("Rules");
  window.click("rules/Every rule");
  window.click("rules/Find a rule");
  window.type("each band ends");
  window.click("Short +");
  CHECK(saved().rules->musketry.range[Band::close] == nearest_distance(6.5));
  window.click("every_rule/Short", 0.9F);
  window.press("ctrl+a");
  window.type("15");
  window.press("Return");
  CHECK(window.shows("each band must reach at least as far"));
  window.click("Changed: put back");
  CHECK(*saved().rules == standard_rules());
}

}  // namespace
}  // namespace vedette
