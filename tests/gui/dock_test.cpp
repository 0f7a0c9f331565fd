#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/chance/generator.hpp"
#include "gui/app/panel_list.hpp"
#include "gui/app/settings.hpp"

namespace vedette::gui {

TEST_CASE("a tab dropped on an edge splits the pane, and closing it joins the pane again") {
  const Layout start{{"deck", "log"}, "deck"};
  Layout layout = start;
  dock_panel(layout, "map", "log", Landing::top);
  REQUIRE(layout.is_split());
  CHECK(layout.axis == Axis::down);
  CHECK(layout.halves[0].tabs == std::vector<std::string>{"map"});
  close_panel(layout, "map");
  CHECK(layout == start);
}

TEST_CASE("a closed panel reopens where it stood") {
  const Layout& usual = default_settings().layouts[Workspace::battle][Shape::wide];
  Layout layout = usual;
  close_panel(layout, "deck");
  show_panel(layout, "deck", usual);
  CHECK(layout == usual);
}

TEST_CASE("a pane whose every tab was closed comes back at its usual size") {
  for (const Workspace workspace : every<Workspace>()) {
    for (const Shape shape : every<Shape>()) {
      Layout usual = default_settings().layouts[workspace][shape];
      const auto box_of = [](Layout layout, const std::string& panel) {
        Arrangement arrangement;
        arrange(layout, {0, 0, 1600, 900}, 0, arrangement);
        return std::ranges::find(arrangement.panes, group_of(layout, panel), &Pane::group)->box;
      };
      for (const std::string& panel : panels_in(usual)) {
        Layout layout = usual;
        for (const std::string& tab : group_of(usual, panel)->tabs) close_panel(layout, tab);
        show_panel(layout, panel, usual);
        CHECK_MESSAGE(box_of(layout, panel) == box_of(usual, panel), panel);
      }
    }
  }
}

TEST_CASE("the nearest edge takes a drop, unless it is in the middle") {
  const Box pane{100, 100, 400, 200};
  CHECK(landing_at(pane, 300, 200) == Landing::centre);
  CHECK(landing_at(pane, 110, 200) == Landing::left);
  CHECK(landing_at(pane, 300, 295) == Landing::bottom);
  CHECK(preview_of(pane, Landing::right) == Box{300, 100, 200, 200});
}

TEST_CASE("however panels are docked, closed and reopened, none is lost and the panes tile the window") {
  Generator chance{5};
  const auto names = panel_names();
  const Layout& usual = default_settings().layouts[Workspace::battle][Shape::wide];
  Settings settings = default_settings();
  Layout& layout = settings.layouts[Workspace::battle][Shape::wide];
  for (int move = 0; move < 2000; ++move) {
    const std::string panel(names[chance.below(count_of(names))]);
    const int others = count_of(panels_in(layout)) - (group_of(layout, panel) != nullptr ? 1 : 0);
    const int kind = chance.below(3);
    if (kind == 0) close_panel(layout, panel);
    if (kind > 0) show_panel(layout, panel, usual);
    if (kind > 1)
      dock_panel(layout, panel, names[chance.below(count_of(names))], static_cast<Landing>(chance.below(5)));
    REQUIRE(is_sound(layout, names));
    REQUIRE(count_of(panels_in(layout)) == others + (kind > 0 ? 1 : 0));
    Arrangement arrangement;
    arrange(layout, {0, 0, 1600, 900}, 0, arrangement);
    float area = 0;
    for (const Pane& pane : arrangement.panes) area += pane.box.width * pane.box.height;
    REQUIRE(area == 1600 * 900);
    if (move % 100 == 0) REQUIRE(parse_settings(settings_text(settings)) == settings);
  }
}

TEST_CASE("the first release's settings open whole, and what they lack is as usual") {
  const std::string kept = read_file(Path(VEDETTE_SOURCE_DIR) / "tests" / "data" / "release-1" / "settings.json");
  const Settings settings = parse_settings(kept);
  const auto then = nlohmann::json::parse(kept).flatten();
  const auto now = nlohmann::json::parse(settings_text(settings)).flatten();
  for (auto item = then.begin(); item != then.end(); ++item) CHECK_MESSAGE(now.at(item.key()) == *item, item.key());
  CHECK(settings.zoom == Percent{125});
  CHECK(settings.layouts[Workspace::campaign] == default_settings().layouts[Workspace::campaign]);
}

TEST_CASE("settings that make no sense are refused") {
  CHECK_THROWS_AS(parse_settings("{\"zoom\": 9000}"), BadInput);
  CHECK_THROWS_AS(parse_settings("{\"table_panel\": {\"raid\": \"nothing\"}}"), BadInput);
  CHECK_THROWS_AS(parse_settings(std::string(100'000, '[') + std::string(100'000, ']')), BadInput);
  CHECK_THROWS_AS(parse_settings(""), BadInput);
}

}  // namespace vedette::gui
