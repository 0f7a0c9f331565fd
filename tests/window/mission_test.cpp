#include "tests/window/sitting.hpp"

namespace vedette {

using desktop::Driver;

TEST_CASE_FIXTURE(Sitting, "a mission is chosen, briefed, advised, played out and offered again") {
  Driver window;
  window.click("start/Lead a raid");
  CHECK(window.shows("raids/The powder mill"));
  window.click("raids/Cedar Creek bridge");
  window.click("Your regiment");
  window.type("7th Virginia");
  window.click("Troopers +");
  window.click("briefing/Spurs and tired horses");
  window.click("banner/Ride out");
  REQUIRE(window.shows("raid/400 elite troopers"));
  CHECK(window.shows("map/Alarm 0"));
  CHECK_FALSE(window.find("banner/Spur"));
  window.press("i");
  CHECK(window.shows("banner/Advice: "));
  while (!is_over(latest())) window.press("space");
  CHECK(window.shows("map/The hunt"));
  window.click("banner/The same again");
  REQUIRE(window.shows("banner/Turn 1"));
  CHECK(list_games().size() == 2);
  CHECK(latest().raid->mission->regiment.name == "7th Virginia");
  CHECK_FALSE(latest().rules->raid.mission.uses[MissionOption::spurring]);
}

TEST_CASE_FIXTURE(Sitting, "on a laptop, a mission's banner holds all its choices and its words") {
  auto arguments = game("new mission scouting\nraiders 39,38");
  arguments.back() = "1366x768";
  Driver window(arguments);
  REQUIRE(window.shows("banner/Scout"));
  CHECK(window.shows("banner/See three of"));
  CHECK_FALSE(window.find("banner/Hide"));
}

TEST_CASE_FIXTURE(Sitting, "the map zooms and pans without riding, and Chances rates the route that is pointed at") {
  Driver window(game("new mission bridge"));
  const int step = window.step();
  window.click("tab Chances");
  window.point_at("map/map", 40.0F / 48, 50.0F / 72);
  CHECK(window.shows("The route to square 20: "));
  window.click("map/+");
  window.click("map/+");
  window.point_at("map/map");
  CHECK(window.shows("to square 15"));
  window.drag("map/map", "map/map", 0.5F, 0.05F);
  window.release();
  window.point_at("map/map");
  CHECK(window.shows("to square 19"));
  CHECK(window.step() == step);
}

TEST_CASE_FIXTURE(Sitting, "a fight on the table shows its set-up sheet, and playing on can have fresh dice") {
  Driver window(game("new mission bridge\nforce add 22 240 cavalry\nattack"));
  window.press("t");
  CHECK(window.shows("map/3 companies of green cavalry: 240 men, 24 figures"));
  window.press("w Left");
  const Generator then =
      Session::open(file(), Session::Use::look).history().state_at(Step{window.step()}).table.generator;
  window.click("banner/With fresh dice");
  REQUIRE(window.shows("with fresh dice"));
  CHECK(latest().table.generator != then);
}

TEST_CASE_FIXTURE(Sitting, "in the editor, wagons dragged from a task replace it, and its guard becomes their escort") {
  Driver window(game("new raid bridge"));
  window.click("tab Edit map");
  window.click("editor/Mission");
  window.click("popup/Wagons");
  window.press("Escape");
  for (const char* tool : {"editor/Task", "editor/Force"}) {
    window.click(tool);
    window.click("editor/board");
  }
  CHECK(window.shows("Drag to it with the Task tool"));
  window.click("editor/Task");
  window.drag("editor/board", "editor/board", 0.98F, 0.05F);
  window.release();
  window.press("Return");
  window.click("banner/Start a raid on it");
  window.click("banner/Ride out");
  REQUIRE(window.shows("banner/Turn 1"));
  const Mission made = latest().raid->scenario.mission.value();
  CHECK(made.tasks.size() == 1);
  CHECK(made.forces.at(0).role == ForceRole::escort);
}

TEST_CASE_FIXTURE(Sitting, "the editor makes a railway mission, and says why until it can be played") {
  Driver window(game("new raid bridge"));
  const auto at = [&](float east, float south) { window.click("editor/board", east / 48, south / 72); };
  window.click("tab Edit map");
  window.click("editor/Mission");
  window.click("popup/Railway");
  window.press("Escape");
  CHECK(window.shows("banner/A mission needs a task"));
  window.click("editor/Task");
  at(20, 25);
  window.type("the halt");
  window.press("Return");
  CHECK(window.shows("There is no railway to cut at the halt"));
  window.click("editor/Railway");
  at(2, 25);
  at(46, 25);
  window.press("Return");
  window.click("editor/Force");
  at(20, 25);
  at(40, 25);
  window.click("editor/Village");
  at(8, 30);
  window.type("Ashby");
  window.click("banner/Start a raid on it");
  window.click("banner/Ride out");
  REQUIRE(window.shows("banner/Turn 1"));
  const Scenario made = latest().raid->scenario;
  CHECK(made.map->features.back().name == "Ashby");
  CHECK(made.mission.value().forces.at(0).role == ForceRole::guard);
  CHECK(made.mission->forces.at(1).role == ForceRole::train);
}

}  // namespace vedette
