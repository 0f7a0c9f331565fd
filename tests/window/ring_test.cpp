// The dashboard worked with no mouse.
#include <GLFW/glfw3.h>

#include <set>

#include "gui/app/panel_list.hpp"
#include "tests/window/bench.hpp"

namespace vedette::gui {
namespace {

struct Typist : Bench {
  using Bench::Bench;

  void press(int key, int modifiers = 0) {
    for (const int action : {GLFW_PRESS, GLFW_RELEASE})
      window->input().push({InputEvent::Kind::key, {}, key, 0, action, modifiers});
    while (window->input().busy()) build_frame(app, fonts);
    build_frame(app, fonts);
  }
  void press_times(int times, int key, int modifiers = 0) {
    while (times-- > 0) press(key, modifiers);
  }
  void write(std::string_view text) {
    for (const char letter : text) {
      window->input().push({InputEvent::Kind::key, {}, std::toupper(letter), 0, GLFW_PRESS});
      type(letter);
      window->input().push({InputEvent::Kind::key, {}, std::toupper(letter), 0, GLFW_RELEASE});
      while (window->input().busy()) settle();
    }
  }

  // The name of the smallest thing that the ring is round.
  static std::string ringed() {
    const std::optional<Box> ring = find("window/ring");
    std::string name;
    float least = FLT_MAX;
    for (const auto& [label, box] : look().landmarks.value()) {
      if (!ring || label == "window/ring" || label.ends_with('/')) continue;
      const float off = std::abs(box.x - ring->x) + std::abs(box.width - ring->width) +
                        std::min(std::abs(box.y - ring->y), std::abs(box.bottom() - ring->bottom()));
      if (off < least) std::tie(least, name) = std::pair{off, label};
    }
    return name;
  }

  void tab_to(std::string_view name) {
    for (int presses = 0; presses < 300 && !ringed().starts_with(name); ++presses) press(GLFW_KEY_TAB);
    REQUIRE_MESSAGE(ringed().starts_with(name), name);
  }
  void choose(std::string_view name) {
    tab_to(name);
    press(GLFW_KEY_ENTER);
    settle();
  }
  const GameState& state() { return app.game.session().state(); }
};

}  // namespace

TEST_CASE("a menu is opened, walked and chosen from by keys, and gives the ring back") {
  Typist player(1366, 768);
  player.open(after("new battle; next; next; next"));
  const Step step = player.app.game.step();
  player.press(GLFW_KEY_F10);
  player.choose("top/View");
  CHECK(Typist::ringed() == "popup/Dark");
  player.press(GLFW_KEY_DOWN);
  CHECK(Typist::ringed() == "popup/Zoom in");
  player.press(GLFW_KEY_DOWN);
  player.press(GLFW_KEY_SPACE);
  CHECK(player.app.settings.zoom == Percent{75});
  player.settle();
  CHECK(Typist::ringed() == "top/View");
  CHECK(player.app.game.step() == step);

  player.press(GLFW_KEY_ESCAPE);
  CHECK_FALSE(player.app.ring.is_on());
  player.press(GLFW_KEY_SPACE);
  CHECK(player.app.game.step() > step);
}

TEST_CASE("a menu that the mouse opened takes the arrows, and the mouse puts the ring away") {
  Typist player(1920, 1080);
  player.open(after("new battle table"));
  player.click("armies/C.O.: average");
  player.press(GLFW_KEY_DOWN);
  CHECK(Typist::ringed() == "popup/Average");
  player.press(GLFW_KEY_DOWN);
  player.press(GLFW_KEY_ENTER);
  CHECK(player.state().battle->forces[Side::black].army.calibre == Calibre::good);
  player.press(GLFW_KEY_TAB);
  REQUIRE(player.app.ring.is_on());
  player.click("armies/New army");
  CHECK_FALSE(player.app.ring.is_on());
}

TEST_CASE("a unit far down the roster is corrected by keys") {
  Typist player(1366, 768);
  player.open(after("new battle field; next; next"));
  const UnitId last = player.state().battle->forces[Side::black].in_order().back();
  const std::string name = player.state().battle->unit({Side::black, last}).name;
  player.send(ShowPanel{"roster"});
  player.tab_to(say("roster black/{}", name));
  player.press(GLFW_KEY_F10, GLFW_MOD_SHIFT);
  player.tab_to("popup/Men −");
  player.press(GLFW_KEY_TAB);
  player.write("7");
  player.press(GLFW_KEY_TAB);
  CHECK(player.state().battle->state({Side::black, last}).strength.figures == Figures{7});
}

TEST_CASE("a map is drawn, changed and ridden on by keys") {
  Typist player(1366, 768);
  player.settle();
  player.write("3");
  player.choose("raids/Draw my own");
  player.choose("tools/Open");
  player.choose("popup/A blank map");
  player.choose("tools/Road");
  player.tab_to("editor/board");
  for (const int edge : {GLFW_KEY_DOWN, GLFW_KEY_UP}) {
    player.press_times(14, edge, GLFW_MOD_CONTROL);
    player.press(GLFW_KEY_ENTER);
  }
  player.press(GLFW_KEY_ENTER);

  player.press(GLFW_KEY_TAB, GLFW_MOD_SHIFT);
  player.choose("tools/Wood");
  player.tab_to("editor/board");
  player.press(GLFW_KEY_RIGHT, GLFW_MOD_SHIFT);
  player.press(GLFW_KEY_RIGHT, GLFW_MOD_CONTROL);
  player.press(GLFW_KEY_SPACE);
  player.settle();
  player.write("Long Wood");
  player.press(GLFW_KEY_ENTER);
  player.write("u");

  REQUIRE(player.state().raid);
  const Map& map = *player.state().raid->scenario.map;
  CHECK(map.ways.size() == 1);
  REQUIRE(map.features.size() == 1);
  CHECK(map.features[0].name == "Long Wood");
  CHECK(apart(map.features[0].at, map.features[0].to.value()) == doctest::Approx(7).epsilon(0.1));
}

TEST_CASE("Tab reaches every control of every panel, in view, and comes round again") {
  Typist player(1366, 768);
  for (const char* script : {"new battle table; next; next; next", "new mission bridge", "new campaign 3"}) {
    player.open(after(script));
    for (const PanelKind& kind : panels_for(player.state())) {
      CAPTURE(kind.name);
      player.send(ShowPanel{std::string(kind.name), true});
      std::set<std::string> reached;
      int rounds = 0;
      for (int presses = 0; presses < 300 && rounds < 2; ++presses) {
        const std::string before = Typist::ringed();
        player.press(GLFW_KEY_TAB);
        REQUIRE_MESSAGE(Typist::find("window/ring"), std::string(script), ", after ", before);
        reached.insert(Typist::ringed());
        if (Typist::ringed() == "top/View") ++rounds;
      }
      CHECK(rounds == 2);
      CHECK(reached.contains("window/Back"));
      player.app.ring.put_away();
    }
  }
}

TEST_CASE("the arrows scroll a page that has no controls") {
  Typist player(1366, 768);
  player.open(after("new battle; next; next; next"));
  player.send(ShowPanel{"rules", true});
  player.choose("rules/Reference");
  player.tab_to("rules/Campaign");
  player.press(GLFW_KEY_TAB);
  const float top = Typist::find("reference/Deployment")->y;
  player.press(GLFW_KEY_DOWN);
  CHECK(Typist::find("reference/Deployment")->y < top);
}

TEST_CASE("the first screen has every game in view at any zoom, and can be come back to") {
  Typist player(1920, 1080);
  for (const int zoom : {100, 150, 200}) {
    player.app.settings.zoom = Percent{zoom};
    player.settle();
    for (const char* choice : {"Fight a battle", "Just the calculator", "The cavalry raid", "Watch the bridge raid"})
      CHECK(Typist::find(say("start/{}", choice)).value().bottom() <= 1080);
  }
  player.write("6");
  CHECK_FALSE(player.state().battle->full);
  CHECK(player.state().battle->system == System::orders_only);
  const Path file = player.app.game.session().path();
  player.send(FirstScreen{});
  player.press(GLFW_KEY_ESCAPE);
  CHECK(player.app.game.session().path() == file);

  player.send(FirstScreen{});
  player.write("7");
  CHECK_FALSE(player.state().battle->full);
  CHECK(player.state().battle->system == System::card_driven);
  player.send(FirstScreen{});
  player.write("8");
  CHECK_FALSE(player.state().raid->mission);
  player.send(FirstScreen{});
  player.write("1");
  CHECK(player.state().battle->full);
  CHECK(list_games().size() == 4);
}

TEST_CASE("letters typed while the ring rests on a field go into it, and never play the game") {
  Typist player(1366, 768);
  player.open(after("new battle table"));
  player.choose("armies/Edit");
  CHECK(Typist::find("armies/Back to the muster").has_value());
  player.choose("armies/The army's name");
  const Step step = player.app.game.step();
  player.write("Pandours");
  player.press(GLFW_KEY_TAB);
  CHECK(player.app.game.step() == step);
  player.choose("armies/Field as Red");
  CHECK(player.state().battle->forces[Side::red].army.name == "Pandours");
  CHECK(Typist::find("armies/Full game").has_value());
}

TEST_CASE("Choose armies leads into the panel even when it is in view, and a menu opens beneath its button") {
  Typist player(1366, 768);
  player.open(after("new battle table"));
  player.write("a");
  CHECK(Typist::ringed() == "armies/Full game");
  player.click("top/View");
  CHECK(Typist::find("popup/Dark").value().y > Typist::find("top/View").value().bottom());
}

TEST_CASE("Page Down reads a long dialog to its end before closing it") {
  Typist player(1280, 640);
  player.settle();
  player.app.dialog = KeyList{};
  player.settle();
  player.press(GLFW_KEY_PAGE_DOWN);
  CHECK(std::holds_alternative<KeyList>(player.app.dialog));
  player.press_times(4, GLFW_KEY_PAGE_DOWN);
  CHECK_FALSE(std::holds_alternative<KeyList>(player.app.dialog));
}

}  // namespace vedette::gui
