// The player's layouts and preferences, and the file that keeps them.
#pragma once

#include "engine/console/command_line.hpp"
#include "gui/dock/layout.hpp"
#include "gui/platform/window.hpp"

namespace vedette::gui {

// A low window, such as a laptop's, has fewer panes than a wide one. A squat one, such as a monitor's at 200%, has room
// only for a map and one group of tabs, and a small one for the tabs alone.
enum class Shape : std::uint8_t { wide, tall, small, low, squat };
constexpr auto names_of(Shape) { return names("wide", "tall", "small", "low", "squat"); }

// What the dashboard remembers between runs.
struct Settings {
  ThemeName theme = ThemeName::dark;
  Percent zoom{100};
  bool animation = true;
  bool table_view = false;
  bool auto_play = false;
  Per<Side, Source> dice;  // the sources of dice and cards as last chosen, for new games
  Source cards = Source::computer;
  Placement window;
  Workspace workspace = Workspace::battle;
  Per<Workspace, Per<Shape, Layout>> layouts;
  Per<Workspace, Per<Shape, Layout>> field_layouts;  // in their place, while a battle has positions
  Per<Workspace, std::string> table_panel;
  std::vector<std::string> recent_games;  // the latest first
  std::optional<NewBattle> last_muster;
  Regiment last_regiment;

  // The Raid and Campaign workspaces have no field, and so only one set.
  static bool has_field(Workspace shown) { return shown == Workspace::battle || shown == Workspace::replay; }
  [[nodiscard]] const Per<Shape, Layout>& layouts_for(Workspace shown, bool on_field) const {
    return (on_field && has_field(shown) ? field_layouts : layouts)[shown];
  }
  Per<Shape, Layout>& layouts_for(Workspace shown, bool on_field) {
    return (on_field && has_field(shown) ? field_layouts : layouts)[shown];
  }

  bool operator==(const Settings&) const = default;
  static void fields(auto&& field) {
    field("theme", &Settings::theme);
    field("zoom", &Settings::zoom, zoom_range);
    field("animation", &Settings::animation);
    field("table_view", &Settings::table_view);
    field("auto_play", &Settings::auto_play);
    field("dice", &Settings::dice);
    field("cards", &Settings::cards);
    field("window", &Settings::window);
    field("workspace", &Settings::workspace);
    field("layouts", &Settings::layouts);
    field("field_layouts", &Settings::field_layouts);
    field("table_panel", &Settings::table_panel);
    field("recent_games", &Settings::recent_games);
    field("last_muster", &Settings::last_muster);
    field("last_regiment", &Settings::last_regiment);
  }
};

// The settings in assets/settings.json.
const Settings& default_settings();
// Throws BadInput.
Settings parse_settings(std::string_view bytes);
std::string settings_text(const Settings& settings);

Path settings_file();
// A damaged file is set aside, the defaults are used, and `notice` says so.
Settings load_settings(std::string& notice);

}  // namespace vedette::gui
