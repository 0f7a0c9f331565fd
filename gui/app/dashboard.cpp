#include "gui/app/dashboard.hpp"

#include <cstdlib>
#include <fstream>

#include "engine/files/house_rules.hpp"
#include "engine/files/state_text.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"
#include "gui/app/panel_list.hpp"

namespace vedette::gui {
namespace {

// Dear ImGui finds sizes and hovers a frame late, so a few more follow each event.
constexpr int frames_after_activity = 3;
constexpr double longest_unpainted = 0.05;
constexpr double animation_frame = 1.0 / 60;
constexpr double seconds_between_copies = 15 * 60;

// With VEDETTE_LANDMARKS naming a file, the window lists there all that it shows, so that a test can click by name.
class LandmarkFile {
 public:
  LandmarkFile() {
    if (const char* path = std::getenv("VEDETTE_LANDMARKS")) path_ = path;
    if (!path_.empty()) look().landmarks.emplace();
  }

  void write(const App& app) {
    if (!look().landmarks) return;
    const Path partial = Path(path_) += ".partial";
    {
      std::ofstream file(partial);
      file << say("{} {} {}\n", ++frames_, app.window.input().taken(), app.seat.step());
      for (Landmark& landmark : *look().landmarks) {
        std::ranges::replace(landmark.name, '\n', ' ');
        file << say("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", landmark.box.x, landmark.box.y, landmark.box.width,
                    landmark.box.height, landmark.name);
      }
    }
    std::filesystem::rename(partial, path_);
  }

 private:
  Path path_;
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

void run_loop(App& app, Fonts& fonts, Settings kept) {
  Window& window = app.window;
  LandmarkFile landmarks;
  int frames_due = frames_after_activity;
  double painted_at = -1;
  double copied_at = Window::now();
  while (!window.closing()) {
    const bool busy = frames_due > 0 || window.input().busy();
    const std::optional<double> wake = window.minimised() ? std::nullopt : look().next_frame;
    const auto sleep = busy   ? 0
                       : wake ? std::optional(std::max(*wake, painted_at + animation_frame) - Window::now())
                              : std::nullopt;
    if (window.wait(sleep)) frames_due = frames_after_activity;
    if (frames_due == 0 && (!wake || Window::now() < *wake)) continue;

    const int revision = app.seat.revision();
    build_frame(app, fonts);
    frames_due = app.seat.revision() != revision ? frames_after_activity : std::max(0, frames_due - 1);
    // Building a frame is cheap and painting it is not, so those on the way to a settled one are not painted.
    const bool settled = frames_due == 0 && !window.input().busy();
    if (!window.minimised() &&
        (settled || (painted_at > 0 && Window::now() - painted_at > longest_unpainted && window.input().busy()))) {
      window.paint(ink(theme().ground));
      window.present();
      painted_at = Window::now();
    }
    if (!settled) continue;
    keep_settings(app, kept);
    landmarks.write(app);
    if (Window::now() - copied_at < seconds_between_copies) continue;
    copied_at = Window::now();
    app.seat.session().keep_copy();
  }
  keep_settings(app, kept);
}

bool take_screenshot(const WindowOptions& options) {
  std::optional<Session> session =
      options.game.empty() ? std::nullopt : std::optional(Session::open(options.game, Session::Use::look));
  const std::optional<Step> step =
      session && options.step ? std::optional(session->history().checked_step(options.step)) : std::nullopt;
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
  if (session)
    open_game(app, session->copy_until(replay ? std::max(session->step(), step.value_or(Step{}))
                                              : step.value_or(session->step())));
  if (replay) app.seat.view().replay.looking = step;
  if (options.workspace) app.intents.send(*options.workspace);
  build_frame(app, fonts);
  for (const std::string& panel : options.panels) bring_forward(app, panel);
  for (int frame = 0; frame < 2 * frames_after_activity; ++frame) build_frame(app, fonts);
  window->paint(ink(theme().ground));
  landmarks.write(app);
  subcommands::write_output(options.picture, png_bytes(window->capture()), options.game);
  return true;
}

// A game named on the command line must open; the one left off last time only may.
void open_first_game(App& app, const WindowOptions& options) {
  if (!options.game.empty() && !is_present(options.game))
    Session(empty_game(usual_rules(), fresh_seed())).save_as(options.game);
  const Path game = !options.game.empty()               ? options.game
                    : app.settings.recent_games.empty() ? Path{}
                                                        : Path(app.settings.recent_games.front());
  remember_game(app);
  if (!is_present(game)) return;
  const Workspace left_in = app.settings.workspace;
  const auto layouts = app.settings.layouts;
  try {
    resume_game(app, game);
    if (options.game.empty() || options.workspace) switch_workspace(app, options.workspace.value_or(left_in));
    if (options.game.empty()) app.settings.layouts = layouts;
    const HouseRules& rules = *app.seat.shown().rules;
    if (options.rules && load_rules(*options.rules, rules) != rules)
      app.intents.send(change_of_rules(rules, load_rules(*options.rules, rules)));
  } catch (const std::runtime_error& error) {
    if (!options.game.empty() && app.seat.is_empty()) throw;
    app.notice = Notice{error.what(), true};
  }
}

}  // namespace

bool run_dashboard(const WindowOptions& options) {
  if (!options.picture.empty()) return take_screenshot(options);
  if (options.rules) load_rules(*options.rules);
  std::string trouble;
  const Settings kept = load_settings(trouble);
  Settings settings = kept;
  apply_options(settings, options);
  const auto window = Window::open({settings.window, options.monitor});
  if (!window) return false;

  Fonts fonts;
  App app{.window = *window, .settings = settings, .rules_file = options.rules};
  open_first_game(app, options);
  fonts.want(state_text(app.seat.shown()));  // every name in the game, so that the fonts are built once
  if (!trouble.empty()) app.notice = Notice{trouble, true};
  run_loop(app, fonts, kept);
  return true;
}

}  // namespace vedette::gui
