#include "engine/files/assets.hpp"
#include "gui/app/app.hpp"
#include "gui/app/panel_list.hpp"
#include "tests/window/crowded_games.hpp"
#include "tests/window/sitting.hpp"

namespace vedette::gui {
namespace {

Session played(std::string_view script) {
  Session session(empty_game(standard_rules(), 1));
  run_script(session, script);
  return session;
}

// Only a player's own long names may be cut short. Nothing may run off the side, and no two buttons may overlap.
std::string faults_on_screen(App& app, Fonts& fonts) {
  for (int frame = 0; frame < 4; ++frame) build_frame(app, fonts);
  const std::string title = title_of(app.game.shown());
  std::string faults = app.notice ? app.notice->text : "";
  std::vector<const Landmark*> buttons;
  for (const Landmark& landmark : look().landmarks.value()) {
    const auto has = [&](std::string_view part) { return landmark.name.find(part) != std::string::npos; };
    if (has("/overflows") || (has("/shortened: ") && !has("Régiment") && !has("Armée") && !has(title)))
      faults += landmark.name + "; ";
    if (landmark.name.starts_with("top/") && landmark.name != "top/" && !has("shortened")) buttons.push_back(&landmark);
  }
  for (const Landmark* one : buttons) {
    for (const Landmark* other : buttons) {
      if (one != other && one->box.inset(1, 0).holds(other->box.x + 1, other->box.y))
        faults += say("{} overlaps {}; ", one->name, other->name);
    }
  }
  return faults;
}

}  // namespace

TEST_CASE("the window is painted the same after its fonts have been rebuilt") {
  const ScratchFolder home;
  const desktop::Screen screen;
  const auto window = Window::open({{{0, 0, 1280, 720}}, {}, true});
  Fonts fonts;
  look() = {};
  App app{*window, default_settings()};
  const auto painted_at = [&](int zoom) {
    app.settings.zoom = Percent{zoom};
    for (int frame = 0; frame < 4; ++frame) build_frame(app, fonts);
    window->paint(ink(theme().ground));
    return window->capture().pixels;
  };
  const auto usual = painted_at(100);
  CHECK((painted_at(125) != usual));
  CHECK((painted_at(100) == usual));
}

TEST_CASE("every panel reflows at each size and zoom, with forty long names a side") {
  const ScratchFolder home;
  const desktop::Screen screen;
  const std::vector games{
      crowded_battle(40, 200).history(),
      crowded_battle(40, 400, true).history(),
      crowded_field(40).history(),
      played("new battle field ridge").history(),
      played("new battle field ridge\nnext").history(),
      played("new battle table").history(),
      played("new battle table\nnext\nnext").history(),
      played(asset("examples/volley.txt")).history(),
      played("new battle").history(),
      played("new battle\nnext").history(),
      played("new mission railway\nspur\nalarm 3\ndetach 60 decoy 13\nride 18,46.5").history(),
      played("new mission prisoners\nforce add 23 240 cavalry\nattack").history(),
      played("new mission wagons\nhome").history(),
      played("rule campaign.raids.trials 1\nnew campaign 7\nrest\nsettle own\noutcome red 60 90\nnext").history(),
      played(asset("examples/bridge-raid.txt")).copy_until(Step{21}).history()};
  for (const auto& [width, height, zoom] : {std::array{1280, 720, 100},
                                            {1366, 700, 100},
                                            {1180, 640, 100},
                                            {1920, 1080, 100},
                                            {3840, 2160, 100},
                                            {1080, 1920, 100},
                                            {1920, 1080, 75},
                                            {1920, 1080, 150},
                                            {1920, 1080, 200},
                                            {1920, 1080, 250},
                                            {1080, 1920, 175}}) {
    const auto window = Window::open({{{0, 0, width, height}}, {}, true});
    Fonts fonts;
    look() = {.landmarks = std::vector<Landmark>{}};
    for (const History& history : games) {
      App app{*window, default_settings()};
      app.settings.zoom = Percent{zoom};
      open_game(app, Session(history));
      const std::string where = say("{}x{} at {}%, {}", width, height, zoom, progress_of(app.game.shown()));
      for (const Workspace workspace : {app.settings.workspace, Workspace::replay}) {
        switch_workspace(app, workspace);
        build_frame(app, fonts);
        for (const std::string& panel : panels_in(app.layout())) {
          show_panel(app.layout(), panel, {});
          const std::string faults = faults_on_screen(app, fonts);
          CHECK_MESSAGE(faults.empty(), say("{}, {}: {}", where, panel, faults));
        }
        app.settings.table_view = zoom == 100;
        const std::string faults = faults_on_screen(app, fonts);
        CHECK_MESSAGE(faults.empty(), say("{}, table view: {}", where, faults));
        app.settings.table_view = false;
      }
    }
  }
}

TEST_CASE("the first screen and the cards of new games fit a laptop, a portrait screen and 200%") {
  const ScratchFolder home;
  const desktop::Screen screen;
  for (const auto& [width, height, zoom] : {std::array{1366, 768, 100}, {1080, 1920, 100}, {1920, 1080, 200}}) {
    const auto window = Window::open({{{0, 0, width, height}}, {}, true});
    Fonts fonts;
    look() = {.landmarks = std::vector<Landmark>{}};
    for (const std::string chooser : {"", "scenarios", "raids", "campaigns"}) {
      App app{*window, default_settings()};
      app.settings.zoom = Percent{zoom};
      build_frame(app, fonts);
      if (!chooser.empty()) bring_forward(app, chooser);
      const std::string faults = faults_on_screen(app, fonts);
      CHECK((chooser.empty() || app.shows(chooser)));
      CHECK_MESSAGE(faults.empty(), say("{}x{} at {}%, {}: {}", width, height, zoom, chooser, faults));
    }
  }
}

TEST_CASE("the top bar has room to say that the phone is on, and its dialog fits, at every width") {
  const ScratchFolder home;
  const desktop::Screen screen;
  for (const auto& [width, height] : {std::pair{1920, 1080}, {1160, 1400}, {820, 1280}, {600, 1200}}) {
    const auto window = Window::open({{{0, 0, width, height}}, {}, true});
    Fonts fonts;
    look() = {.landmarks = std::vector<Landmark>{}};
    App app{*window, default_settings()};
    open_game(app, played("new raid bridge\ndice red mine"));
    use_phone(app, {.address = "127.0.0.1"});
    for (const int zoom : {100, 125, 150, 250}) {
      app.settings.zoom = Percent{zoom};
      const std::string faults = faults_on_screen(app, fonts);
      CHECK_MESSAGE(faults.empty(), say("{} wide at {}%: {}", width, zoom, faults));
    }
  }
}

}  // namespace vedette::gui
