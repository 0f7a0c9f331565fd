#pragma once

#include "gui/app/file_picker.hpp"
#include "gui/app/seat.hpp"
#include "gui/app/settings.hpp"
#include "gui/banner/banner.hpp"
#include "gui/widgets/dock_view.hpp"

namespace vedette::gui {

// A line along the bottom of the window, until the next thing is done.
struct Notice {
  std::string text;
  bool trouble = false;
  std::optional<std::pair<std::string, Intent>> remedy = {};
};

struct KeyList {};
struct LongReply {
  std::string text;
};
using Dialog = std::variant<std::monostate, KeyList, Rule, LongReply, FilePicker>;

// The dashboard's own state. The functions below, each in the file named, draw it and act on it.
struct App {
  Window& window;
  Settings settings;
  Seat seat = {};
  Intents intents = {};
  std::map<std::string, std::unique_ptr<Panel>, std::less<>> panels = {};
  std::vector<Path> recent_files = {};
  Banner banner = {};
  DockView dock = {};
  Shape shape = Shape::wide;
  std::optional<std::string> maximised = {};
  std::optional<Notice> notice = {};
  Dialog dialog = {};
  Path picker_folder = home_folder();
  std::optional<Path> rules_file = {};  // from --rules, for new games
  bool unsaved = false;                 // the last write failed

  Layout& layout() { return settings.layouts[settings.workspace][shape]; }
};

// frame.cpp: one frame, from input to the intents carried out.
void build_frame(App& app, Fonts& fonts);

// intents.cpp
void carry_out_intents(App& app);

// navigation.cpp
Workspace workspace_for(const GameState& state);
// After the session or the replay has moved: shows it, in the workspace and panel that suit it.
void refresh(App& app, bool session_changed);
void open_game(App& app, Session session);
// Says where things stood. A damaged game opens as its recovered copy, and then throws to say so.
void resume_game(App& app, const Path& path);
void remember_game(App& app);
void switch_workspace(App& app, Workspace workspace);
void bring_forward(App& app, const std::string& panel);

// stage.cpp: the banner and the panels, in whichever view is on.
void draw_stage(App& app, const Desk& desk, const Brief& brief, Box room);
// start_screen.cpp
void draw_start_screen(App& app, const Desk& desk, Box room);
bool take_start_key(const Desk& desk, Keystroke stroke);
// top_bar.cpp: returns its height.
float draw_top_bar(App& app, const Desk& desk, Box room);
// dialogs.cpp
void draw_dialog(App& app, const Desk& desk);
// Along the bottom of the room; returns its height.
float draw_notice(App& app, Box room);

// keys.cpp
void take_keystroke(App& app, const Desk& desk, const Brief& brief, Keystroke stroke);
void zoom_by(Settings& settings, int steps);
void toggle_maximised(App& app, const std::string& panel);

}  // namespace vedette::gui
