#include "engine/files/picture.hpp"
#include "engine/files/scenario_file.hpp"
#include "engine/store/library.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {

using desktop::Driver;

TEST_CASE_FIXTURE(Sitting, "a raid is played to its end with Space, scrubbed, and played on from the past in a copy") {
  Driver window(game("new raid"));
  while (!is_over(saved())) window.press("space");
  const History whole = Session::open(file(), Session::Use::look).history();
  CHECK(window.shows("banner/" + outcome_of(saved())));

  window.drag("replay/timeline", "replay/timeline", 0.3F);
  window.release();
  const Step looked_at{window.step()};
  REQUIRE(looked_at < whole.cursor);
  const Raid then = whole.state_at(looked_at).raid.value();
  CHECK(window.shows("banner/Looking back"));
  CHECK(window.shows(say("raid/{} of 15", then.turn)));
  window.press("Right");
  CHECK(window.step() == looked_at.value + 1);

  window.click("banner/Play on from here");
  window.press("space");
  CHECK(window.step() == looked_at.value + 3);
  CHECK(Session::open(file(), Session::Use::look).history() == whole);
}

TEST_CASE_FIXTURE(Sitting, "hovering shows a route's cost and the markers on it, and a waypoint chooses another") {
  Driver window(game(bridge_begun + "marker add 18"));
  window.point_at("map/map", 30.0F / 48, 42.0F / 72);
  CHECK(window.shows("to square 15: 2 turns. It meets the enemy in 18."));
  window.send(window.move_to("map/map", 30.0F / 48, 66.0F / 72) + "keydown shift click 1 keyup shift", 2);
  window.click("map/map", 30.0F / 48, 42.0F / 72);
  CHECK(saved().raid->square() == Square{23});
}

TEST_CASE_FIXTURE(Sitting, "with terrain revealed on entry, a route's cost gives nothing away") {
  Driver window(game(bridge_begun + "rule raid.hidden_terrain on"));
  window.point_at("map/map", 30.0F / 48, 42.0F / 72);
  CHECK(window.shows("map/To square 15, over unknown ground."));
  window.click("tab Edit map");
  CHECK(window.shows("banner/Drawing: "));
  CHECK_FALSE(window.find("Drawing: " + saved().raid->scenario.name));
}

TEST_CASE_FIXTURE(Sitting, "a player who rolls his own dice sets up his next raid with them") {
  Driver window(game(red_to_act));
  window.click("top/Dice");
  window.click("popup/I roll for Red");
  window.press("Escape");
  window.click("top/Games");
  window.click("top/New game");
  window.click("start/Lead a raid");
  window.click("raids/As the article");
  REQUIRE(window.shows("For the kind of main road"));
  window.type("34");
  CHECK(window.shows("raid/400 elite troopers"));
}

TEST_CASE_FIXTURE(Sitting, "a fight as a battle opens the battle workspace and comes back") {
  Driver window(game(bridge_begun + "marker add 22\nattack"));
  window.press("f");
  REQUIRE(window.shows("line-up/place 1"));
  while (saved().battle->sequence == 0) window.press("space");
  window.command("correct r1 men 15");
  window.command("declare red");
  window.press("space");
  CHECK(window.shows("raid/350 elite troopers of 400"));
}

TEST_CASE_FIXTURE(Sitting, "a map is drawn, undone, raided across and given a photo") {
  Driver window(game(bridge_begun));
  window.click("tab Edit map");
  window.click("editor/Open");
  window.click("popup/A blank map");
  window.click("editor/Turnpike");
  for (const float down : {0.995F, 0.5F, 0.005F, 0.005F}) window.click("editor/board", 0.4F, down);
  window.click("editor/Wood");
  window.click("editor/board", 0.8F, 0.3F);
  window.click("editor/board", 0.8F, 0.6F);
  window.click("editor/Undo");
  window.click("editor/Site");
  window.click("editor/board", 0.9F, 0.1F);
  window.type("the mint");
  window.click("editor/Use");
  window.click("popup/Put the present raid on it");
  const Map drawn = *saved().raid->scenario.map;
  REQUIRE(drawn.ways.size() == 1);
  CHECK(drawn.ways[0].going == Going::turnpike);
  CHECK(drawn.ways[0].points.size() == 3);
  CHECK(drawn.features.size() == 1);
  CHECK(drawn.sites.at(0).name == "the mint");

  window.click("tab Edit map");
  window.click("editor/Photo");
  window.click("popup/Lay a photo");
  window.type(home.write("table.png", png_bytes(Image(40, 60))).string());
  window.press("Return");
  window.drag("editor/NW", "editor/NW", 2, 2);
  window.release();
  window.click("banner/Done");
  CHECK_FALSE(saved().raid->backdrop);
  window.click("editor/Use");
  window.click("popup/Put the present raid on it");
  CHECK(saved().raid->backdrop->corners[0][0] > 0);
}

TEST_CASE_FIXTURE(Sitting, "in the map editor the keys work on the map, and the game stands still") {
  Driver window(game(bridge_begun + "next"));
  const History before = Session::open(file(), Session::Use::look).history();
  const auto ways_drawn = [] {
    return parse_draft(read_file(data_folder() / "map in progress.toml"), "draft").map->ways;
  };
  window.click("tab Edit map");
  window.click("editor/Open");
  window.click("popup/A blank map");
  window.click("editor/Road");
  for (const float down : {0.995F, 0.5F, 0.005F, 0.3F}) window.click("editor/board", 0.4F, down);
  window.press("ctrl+z Return Return space s h Right");
  REQUIRE(ways_drawn().size() == 1);
  CHECK(ways_drawn()[0].points.size() == 3);
  window.press("ctrl+z");
  CHECK(ways_drawn().empty());
  window.press("ctrl+shift+z");
  CHECK(ways_drawn().size() == 1);
  window.click("top/Undo");
  CHECK(ways_drawn().empty());
  CHECK(Session::open(file(), Session::Use::look).history() == before);

  window.press("l space");
  CHECK(window.step() == before.cursor.value + 1);
}

TEST_CASE_FIXTURE(Sitting, "a photo laid in the editor is kept with the map, and goes to the raid started on it") {
  {
    Driver window(game(bridge_begun));
    window.click("tab Edit map");
    window.press("ctrl+o");
    window.type(home.write("table.png", png_bytes(Image(40, 60))).string());
    window.press("Return");
    REQUIRE(window.shows("banner/Fit the photo"));
    window.press("t space");
    CHECK(window.quit() == 0);
  }
  Driver again(as_left);
  again.click("banner/Start a raid on it");
  CHECK(latest().raid->backdrop.value().quarter_turns == 1);
  CHECK(Session::open(file(), Session::Use::look).history().pictures.empty());
}

TEST_CASE_FIXTURE(Sitting, "the survivors of a fight on the table step by the house rule's figure") {
  Driver window(game(bridge_begun + "rule raid.men_a_figure 25\nmarker add 22\nattack"));
  window.press("t");
  window.click("banner/Your troopers −");
  window.press("w");
  CHECK(saved().raid->troopers == Men{375});
}

TEST_CASE_FIXTURE(Sitting, "a file is told by its content: rules that speak of a briefing, and a WebP picture") {
  Driver window(game(bridge_begun));
  const auto open = [&](std::string_view name, std::string_view bytes) {
    window.press("ctrl+o");
    window.type(home.write(name, bytes).string());
    window.press("Return");
  };
  open("rules.toml", "# As agreed at the briefing\n[raid]\nturns = 9\n");
  desktop::wait_until([&] { return saved().rules->raid.turns == 9; }, "the rules to be taken");
  open("photo.webp", std::string("RIFF\x24\0\0\0WEBPVP8 ", 16) + std::string(40, '\0'));
  CHECK(window.shows("WebP"));
  CHECK(window.find("window/tab Map"));
  CHECK_FALSE(window.find("armies/"));
}

TEST_CASE_FIXTURE(Sitting, "the chances of each choice are worked out without touching the game") {
  Driver window(game(bridge_begun));
  const GameState before = saved();
  window.click("tab Chances");
  window.click("chances/What are my chances?");
  CHECK(window.shows("chances/Homeward this turn: 0.0%"));
  CHECK(window.shows("chances/Stand: "));
  CHECK(saved() == before);
}

}  // namespace vedette
