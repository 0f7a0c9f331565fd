#include "gui/app/dashboard.hpp"

#include <cmath>
#include <fstream>

#include "engine/console/rules_flag.hpp"
#include "engine/core/bug.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/state_text.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"
#include "gui/app/panel_list.hpp"
#include "gui/platform/desktop.hpp"

namespace vedette::gui {
namespace {

// Dear ImGui finds sizes and hovers a frame late, so a few more frames follow each event.
constexpr int frames_after_activity = 3;
constexpr double longest_unpainted = 0.05;
constexpr double animation_frame = 1.0 / 60;
constexpr double seconds_between_copies = 15 * 60;

// With VEDETTE_LANDMARKS naming a file, the window lists there all that it shows, so that a test can click by name.
class LandmarkFile {
 public:
  LandmarkFile() {
    if (!path_.empty()) look().landmarks.emplace();
  }

  void write(const App& app) {
    if (!look().landmarks) return;
    const Path partial = Path(path_) += ".partial";
    {
      std::ofstream file(partial, std::ios::binary);
      file << say("{} {} {}\n", ++frames_, app.window.input().taken(), app.game.step());
      for (Landmark& landmark : *look().landmarks) {
        std::ranges::replace(landmark.name, '\n', ' ');
        file << say("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", landmark.box.x, landmark.box.y, landmark.box.width,
                    landmark.box.height, landmark.name);
      }
    }
    std::filesystem::rename(partial, path_);
  }

 private:
  Path path_ = environment_value("VEDETTE_LANDMARKS");
  int frames_ = 0;
};

void apply_options(Settings& settings, const WindowOptions& options) {
  settings.theme = options.theme.value_or(settings.theme);
  settings.zoom = options.zoom.value_or(settings.zoom);
  if (options.size)
    settings.window = {{settings.window.area.x, settings.window.area.y, (*options.size)[0], (*options.size)[1]}};
}

void keep_settings(App& app, Settings& kept) {
  app.settings.window = app.window.placement();
  if (app.settings == kept || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  kept = app.settings;
  try {
    made_folder(config_folder());
    write_file(settings_file(), settings_text(kept));
  } catch (const WriteFailure& failure) {
    if (!app.notice) app.notice = Notice{failure.what(), true};
  }
}

// The screen stays on while a game is in play, but not all night for one that has been left.
void keep_screen_on(App& app, std::optional<WakeLock>& lock, double idle_seconds) {
  constexpr double longest_idle = 2 * 60 * 60;
  const bool in_play = !app.game.is_empty() && !is_over(app.game.session().state()) && !app.window.minimised();
  if (!in_play || idle_seconds >= longest_idle) return lock.reset();
  if (!lock) lock.emplace();
  wake_in(longest_idle - idle_seconds);
}

void run_loop(App& app, Fonts& fonts, Settings kept) {
  Window& window = app.window;
  LandmarkFile landmarks;
  int frames_due = frames_after_activity;
  double painted_at = -1;
  double copied_at = Window::now();
  double active_at = Window::now();
  std::optional<WakeLock> wake_lock;
  const auto show = [&] {
    window.paint(ink(theme().ground));
    window.present();
    painted_at = Window::now();
  };
  const auto redraw = [&] {
    build_frame(app, fonts);
    show();
  };
  while (!window.closing()) {
    const double wake = window.minimised() ? HUGE_VAL : look().next_frame.value_or(HUGE_VAL);
    std::optional<double> sleep;
    if (wake != HUGE_VAL) sleep = std::max(wake, painted_at + animation_frame) - Window::now();
    if (frames_due > 0 || window.input().busy()) sleep = 0;
    if (window.wait(sleep, redraw)) {
      frames_due = frames_after_activity;
      active_at = Window::now();
    }
    if (frames_due == 0 && Window::now() < wake) continue;

    const int revision = app.game.revision();
    build_frame(app, fonts);
    frames_due = std::max(0, frames_due - 1);
    if (app.game.revision() != revision) frames_due = frames_after_activity;
    // Building a frame is cheap and painting it is not, so frames on the way to a settled one are not painted.
    const bool settled = frames_due == 0 && !window.input().busy();
    if (!window.minimised() &&
        (settled || (painted_at > 0 && Window::now() - painted_at > longest_unpainted && window.input().busy())))
      show();
    if (!settled) continue;
    keep_settings(app, kept);
    keep_screen_on(app, wake_lock, Window::now() - active_at);
    landmarks.write(app);
    if (Window::now() - copied_at < seconds_between_copies) continue;
    copied_at = Window::now();
    app.game.session().keep_copy();
  }
  keep_settings(app, kept);
}

bool take_screenshot(const WindowOptions& options) {
  std::optional<Session> session;
  if (!options.game.empty()) session.emplace(Session::open(options.game, Session::Use::look));
  std::optional<Step> step;
  if (session && options.step) step = session->history().checked_step(options.step);
  for (const std::string& panel : options.panels) panel_kind(panel);
  Settings settings = default_settings();
  settings.window.area = {0, 0, 1920, 1080};
  settings.animation = false;
  settings.table_view = options.table_view;
  apply_options(settings, options);
  const auto window = Window::open({settings.window, {}, true});
  if (!window) return false;

  Fonts fonts;
  App app{*window, settings};
  LandmarkFile landmarks;
  // A copy with no file is shown, so that the picture is the game's own and not a read-only one's.
  const bool replay = options.workspace == Workspace::replay;
  if (session) {
    Step last = step.value_or(session->step());
    if (replay) last = std::max(last, session->step());
    open_game(app, session->copy_until(last));
  }
  if (replay) app.game.view().replay.looking = step;
  if (options.workspace) app.intents.send(*options.workspace);
  build_frame(app, fonts);
  for (const std::string& panel : options.panels) bring_forward(app, panel);
  for (int frame = 0; frame < 2 * frames_after_activity; ++frame) build_frame(app, fonts);
  window->paint(ink(theme().ground));
  landmarks.write(app);
  subcommands::write_output(options.picture, png_bytes(window->capture()), options.game);
  return true;
}

// A game named on the command line must open; if the game from last time will not, a notice says why.
void open_first_game(App& app, const WindowOptions& options) {
  if (!options.game.empty() && !is_present(options.game))
    Session(empty_game(usual_rules(), fresh_seed())).save_as(options.game);
  Path game = options.game;
  if (game.empty() && !app.settings.recent_games.empty()) game = app.settings.recent_games.front();
  remember_game(app);
  try {
    app.game.open(new_session(app));  // so that the first screen's panels show the player's own rules
  } catch (const BadInput& error) {
    app.notice = Notice{error.what(), true};
  }
  if (!is_present(game)) return;
  const Workspace left_in = app.settings.workspace;
  const auto layouts = std::pair(app.settings.layouts, app.settings.field_layouts);
  try {
    if (const auto damage = resume_game(app, game)) {
      app.notice = Notice{damage->reason, true};
      return;
    }
    const Workspace wanted = options.workspace.value_or(options.game.empty() ? left_in : app.settings.workspace);
    if (wanted != app.settings.workspace) switch_workspace(app, wanted);
    if (options.game.empty()) std::tie(app.settings.layouts, app.settings.field_layouts) = layouts;
    if (const auto change = change_for_old_game(options.rules, *app.game.shown().rules)) app.intents.send(*change);
  } catch (const std::runtime_error& error) {
    if (!options.game.empty() && app.game.is_empty()) throw;
    app.notice = Notice{error.what(), true};
  }
}

bool run_window(const WindowOptions& options) {
  if (options.rules) rules_for_new_game(options.rules);  // a bad file is refused before any window opens
  std::string trouble;
  const Settings kept = load_settings(trouble);
  Settings settings = kept;
  apply_options(settings, options);
  const auto window =
      Window::open({.placement = settings.window, .monitor = options.monitor, .remembered = !options.size});
  if (!window && !environment_value("WAYLAND_DISPLAY").empty())
    show_fatal_error("On a Wayland desktop the dashboard needs XWayland, which is not running.");
  if (!window) return false;

  Fonts fonts;
  App app{.window = *window, .settings = settings, .rules_file = options.rules};
  open_first_game(app, options);
  fonts.want(state_text(app.game.shown()));  // every name in the game, so that the fonts are built once
  resume_phone(app);
  if (!trouble.empty()) app.notice = Notice{trouble, true};
  run_loop(app, fonts, kept);
  return true;
}

}  // namespace

bool run_dashboard(const WindowOptions& options) {
  if (!options.picture.empty()) return take_screenshot(options);
  try {
    return run_window(options);
  } catch (const std::exception& error) {
    show_fatal_error(message_for(error));
    throw;
  }
}

}  // namespace vedette::gui
