// No way through the dashboard leads to play that is not on the disk.
#include "engine/store/copies.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {

using desktop::Driver;

TEST_CASE_FIXTURE(Sitting, "a game typed on the first screen has a file and a seed of its own") {
  std::vector<Generator> generators;
  for (int player = 0; player < 2; ++player) {
    const ScratchFolder newcomer;
    Driver window;
    window.click("top/Panels");
    window.click("popup/Log");
    window.press("space 2");
    window.click("log/command");
    window.type("nonsense");
    window.press("Return");
    CHECK(list_games().empty());

    window.command("new raid");
    window.press("space");
    CHECK(window.quit() == 0);
    REQUIRE(list_games().size() == 1);
    const History history = Session::open(list_games()[0].path).history();
    CHECK(history.head() == Step{2});
    generators.push_back(history.state_at(Step{}).table.generator);
  }
  CHECK((generators[0] != generators[1]));
}

TEST_CASE_FIXTURE(Sitting, "a note written on the first screen is kept") {
  Driver window;
  window.click("top/Panels");
  window.click("popup/Story");
  window.click("story/note");
  window.type("buy more dice");
  window.press("Return");
  CHECK(Session::open(list_games().at(0).path, Session::Use::look).history().notes.at(0).text == "buy more dice");
}

TEST_CASE_FIXTURE(Sitting, "a typed new game leaves the old one in Games, and keeps its house rules") {
  Driver window;
  window.click("start/Lead a raid");
  window.click("raids/As the article");
  window.command("rule raid.turns 1");
  while (!is_over(latest())) window.press("space");
  const Path finished = list_games().at(0).path;
  const std::string bytes = read_file(finished);
  window.command("new raid nowhere");
  CHECK(list_games().size() == 1);
  window.command("new raid bridge");
  CHECK(list_games().size() == 2);
  CHECK((read_file(finished) == bytes));
  CHECK(latest().rules->raid.turns == 1);
}

TEST_CASE_FIXTURE(Sitting, "a game is filed by its title, as that changes, and reopens under it") {
  {
    Driver window;
    window.click("start/Fight a battle");
    CHECK(list_games().at(0).path.stem() == "The Margravate against The Electorate");
    window.command("name tuesday");
    window.press("space");
    CHECK(window.quit() == 0);
  }
  REQUIRE(list_games().size() == 1);
  CHECK(list_games()[0].path.stem() == "tuesday");
  CHECK(copies_of(list_games()[0].path).size() == 1);
  CHECK(Driver(as_left).step() == 3);
}

TEST_CASE_FIXTURE(Sitting, "a game copied over in play is refused a step, and goes on elsewhere") {
  {
    Driver window(game(red_to_act));
    const std::string earlier = read_file(file());
    window.press("space");
    const int step = window.step();
    home.write(file().filename().string(), earlier);
    window.press("space");
    CHECK(window.shows("notice/That was not done"));
    CHECK(window.step() == step);
    window.click("notice/Save elsewhere");
    window.type((home / "rescued").string());
    window.press("Return space");
    CHECK(window.quit() == 0);
    CHECK((read_file(file()) == earlier));
  }
  CHECK(Driver(as_left).step() == Session::open(home / "rescued.vedette", Session::Use::look).step().value);
}

}  // namespace vedette
