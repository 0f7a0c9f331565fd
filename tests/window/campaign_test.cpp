#include "engine/files/system.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/system.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {

using desktop::Driver;

TEST_CASE_FIXTURE(Sitting, "a campaign starts in three presses, and each way of settling an episode can be reached") {
  Driver window;
  window.press("4 p space");
  REQUIRE(window.shows("choices/Rest"));
  CHECK(latest().campaign.value().period == "american_civil_war");
  CHECK(window.shows("regiments/6th Wisconsin"));
  window.press("space");
  window.click("choices/On the map");
  REQUIRE(window.shows("banner/Turn 1"));
  window.click("top/Campaign");
  window.click("choices/Settle the rest at once");
  window.click("choices/My own rules");
  window.press("space 4 0 Tab 6 0 w");
  REQUIRE(window.shows("banner/March on"));
  CHECK(latest().campaign->round().battle.value().tolls[Side::black].lost == Figures{60});
  window.press("space");
  window.click("choices/Rest");
  window.press("t");
  CHECK(window.shows("general/Set-up sheet"));
  window.press("Prior d");
  CHECK(window.shows("field/"));
  window.press("Prior q");
  window.click("choices/Replay the battle");
  CHECK(window.shows("replay/Episode 3"));
  CHECK(window.shows("banner/Looking back"));
}

TEST_CASE_FIXTURE(Sitting, "a campaign is renamed and corrected in its panels, and says where it stands on opening") {
  Driver window(game("rule campaign.raids.trials 1\nnew campaign 7\nrest\nsettle own\noutcome red 10 20"));
  CHECK(window.shows("1 battle won"));
  window.click("regiments/Hussars");
  window.click("Its name");
  window.press("ctrl+a");
  window.type("Black Hussars");
  window.press("Return");
  window.click("Men −");
  window.click("A new honour");
  window.type("Minden");
  window.click("Award it");
  window.press("Escape");
  const CampaignArmy army = saved().campaign.value().armies[Side::red];
  CHECK(army.listed(UnitId{6}).name == "Black Hussars");
  CHECK(army.ledger.corrected == Figures{-1});
  CHECK(army.unit(UnitId{6}).honours.at(0).words == "Minden");
  window.click("tab The war");
  window.click(": won");
  window.click("drawn");
  CHECK(saved().campaign->front == middle_town);
}

TEST_CASE_FIXTURE(Sitting, "the Story panel tells the story and opens its page, and Games can be searched") {
  const Path opened = home / "opened";
  const Path browser = home.write("xdg-open", say("#!/bin/sh\nprintf %s \"$1\" > '{}'\n", opened.string()));
  std::filesystem::permissions(browser, std::filesystem::perms::owner_all);
  const std::string path = environment_value("PATH");
  set_environment_value("PATH", say("{}:{}", browser.parent_path().string(), path));
  Driver window(game("rule campaign.raids.trials 1\nnew campaign 7 battles 1\nrest\nsettle at once"));
  set_environment_value("PATH", path);

  window.click("banner/The story");
  CHECK(window.shows("column/The Margravate (Red)"));
  window.click("story/Open the page");
  desktop::wait_until([&] { return is_present(opened) && !read_file(opened).empty(); }, "the browser");
  CHECK_HAS(read_file(read_file(opened)), "<h2>The regiments</h2>");
  window.click("story/The whole war");
  window.click("settled at once");
  CHECK(window.shows("column/The battle of"));

  window.click("top/Games");
  window.click("games/Find a game");
  window.type("war is");
  CHECK(window.shows("games/The Tolmont campaign"));
  window.type(" nowhere");
  CHECK(window.shows("No game has those words"));
}

}  // namespace vedette
