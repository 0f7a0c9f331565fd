// The dashboard's own state, and the functions that draw it and act on it, each under the name of its file.
#pragma once

#include "engine/store/library.hpp"
#include "gui/app/file_picker.hpp"
#include "gui/app/key_ring.hpp"
#include "gui/app/open_game.hpp"
#include "gui/app/phone.hpp"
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
using Dialog = std::variant<std::monostate, KeyList, Rule, LongReply, FilePicker, PhoneCode>;

// Why a panel could not be drawn, and at which revision of the game.
struct PanelFault {
  std::string message;
  int revision;
};

// A panel is made when it is first shown.
struct PanelSlot {
  std::unique_ptr<Panel> panel;
  std::optional<PanelFault> fault;
};

struct App {
  Window& window;
  Settings settings;
  OpenGame game = {};
  Intents intents = {};
  std::map<std::string, PanelSlot, std::less<>> panels = {};
  std::vector<Path> recent_files = {};
  Path game_left = {};  // for the first screen, which offers to go back to it
  Banner banner = {};
  DockView dock = {};
  KeyRing ring{window.input()};
  Shape shape = Shape::wide;
  std::optional<std::string> maximised = {};
  std::optional<Notice> notice = {};
  Dialog dialog = {};
  Path picker_folder = documents_folder();
  std::optional<Path> rules_file = {};           // from --rules, for new games
  bool unsaved = false;                          // the last write failed
  std::vector<std::string> panels_in_view = {};  // as last drawn
  std::string last_brought_forward = {};
  bool playing_by_arrows = false;  // Right took the last choice, so Left undoes
  bool table_shows_field = true;   // in table view, until the player picks another panel
  double number_typed_at = -1;     // when a digit last went into one of the full game's numbers
  // All that is left to chance or the clock, so that a test can repeat itself.
  std::function<std::uint64_t()> new_seed = fresh_seed;
  std::function<double()> clock = Window::now;
  std::unique_ptr<Phone> phone = {};  // last, so that it stops before the game that it serves

  [[nodiscard]] bool shows(std::string_view panel) const { return std::ranges::count(panels_in_view, panel) > 0; }
  [[nodiscard]] bool on_field() const { return game.shown().battle && game.shown().battle->positions; }
  Per<Shape, Layout>& layouts() { return settings.layouts_for(settings.workspace, on_field()); }
  [[nodiscard]] const Per<Shape, Layout>& usual_layouts() const {
    return default_settings().layouts_for(settings.workspace, on_field());
  }
  Layout& layout() { return layouts()[shape]; }
};

// frame.cpp: one frame, from input to the intents carried out.
void build_frame(App& app, Fonts& fonts);

// intents.cpp
void carry_out_intents(App& app);

// filing.cpp: every game that is played has a file, named by its title.
// A game with the usual house rules and a seed of its own, but no file yet.
Session new_session(App& app);
Session with_own_file(Session session);
// Renames a file of the games folder that was named by the old title.
void refile(App& app, Session& session, const std::string& old_title);
enum class Filing : std::uint8_t { follow_title, keep_name };
// The one way to change the open game. On the first screen there is none, so it begins one and gives it a file.
[[nodiscard]] Objection change_game(App& app, const std::function<Objection(Session&)>& change,
                                    Filing filing = Filing::follow_title);

// new_games.cpp
[[nodiscard]] Objection start_game(App& app, const StartGame& start);
[[nodiscard]] Objection start_battle(App& app, const StartBattle& start);
[[nodiscard]] Objection start_raid_again(App& app);
void watch_example(App& app);
void show_first_screen(App& app);
// Neither takes a step if the game is that way already.
[[nodiscard]] Objection use_sources(Session& session, const SetSources& sources);
[[nodiscard]] Objection lay_photo(Session& session, const std::optional<TablePhoto>& photo);

// open_file.cpp: a game, army list, map, house rules or photo, told apart by content.
[[nodiscard]] Objection open_file(App& app, const Path& path);

// navigation.cpp
Workspace workspace_for(const GameState& state);
// The panel that the game needs just now.
std::string main_panel_of(const GameState& state);
// After the session or the replay has moved: shows it, in the workspace and panel that suit it.
void refresh(App& app, bool session_changed);
void open_game(App& app, Session session);
// Opens a saved game, with a notice of where things stood. A damaged game opens as its recovered copy, and the
// objection says so.
[[nodiscard]] Objection resume_game(App& app, const Path& path);
void remember_game(App& app);
void switch_workspace(App& app, Workspace workspace);
void show_in_table_view(App& app, const std::string& panel);
void bring_forward(App& app, const std::string& panel);
void back_to_game(App& app);
// The work of the panel that the player is looking at, if it has any.
std::optional<PanelWork> work_in_view(App& app, const PanelContext& context);

// panel_area.cpp: the banner and the panels, in whichever view is on.
// A notice covers the room below `floor`: the panes there are cut short, and no other moves.
void draw_panel_area(App& app, const PanelContext& context, Box room, float floor);
// start_screen.cpp
void draw_start_screen(App& app, const PanelContext& context, Box room);
bool take_start_key(const App& app, const PanelContext& context, Keystroke stroke);
// top_bar.cpp: returns the bar's height.
float draw_top_bar(App& app, const PanelContext& context, Box room);
// dialogs.cpp
void draw_dialog(App& app, const PanelContext& context);
// Draws the notice along the bottom of the room, and returns its height.
float draw_notice(App& app, Box room);

// phone.cpp
void use_phone(App& app, const UsePhone& use);
// Turns it on again, if it was on when the dashboard was last closed.
void resume_phone(App& app);
// What a typed line asks of the phone, if it is about that. Throws BadInput.
std::optional<UsePhone> phone_use_in(const GameState& state, std::string_view line);
// phone_dialog.cpp: returns whether it is still wanted.
bool draw_phone_code(App& app, PhoneCode& shown, const PanelContext& context);

// keys.cpp
void take_keystroke(App& app, const PanelContext& context, Keystroke stroke);
// Undo and redo act on a panel's work if that is in view, and otherwise on the game.
Offer undo_offer(App& app, const PanelContext& context);
Offer redo_offer(App& app, const PanelContext& context);
void zoom_by(Settings& settings, int steps);
void toggle_maximised(App& app, const std::string& panel);

}  // namespace vedette::gui
