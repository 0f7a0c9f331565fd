#include "gui/app/app.hpp"

// Moving between games, workspaces and panels.
namespace vedette::gui {
namespace {

constexpr std::size_t games_remembered = 12;

// Brings a panel to the front of its group, if it is open: a hint, which never rearranges the player's layout.
void lead_with(App& app, const std::string& panel) {
  for (Layout& layout : app.settings.layouts[app.settings.workspace].rows) {
    if (Layout* group = group_of(layout, panel)) group->front = panel;
  }
}

// The panel that the game needs at this stage.
std::string main_panel_of(const GameState& state) {
  if (!state.battle) return state.raid ? "map" : "casualties";
  if (state.battle->phase == BattlePhase::muster) return "armies";
  return state.battle->sequence == 0 ? "line-up" : "roster";
}

// Keeps the panel that the game needs in front, as it passes from one stage to another.
void follow_game(App& app, const GameState* before) {
  const GameState& state = app.game.shown();
  if (before != nullptr && main_panel_of(*before) == main_panel_of(state)) return;
  if (app.settings.workspace == Workspace::replay) {
    lead_with(app, state.battle ? "casualties" : "raid");
    return lead_with(app, state.battle ? "roster" : "map");
  }
  app.settings.workspace = workspace_for(state);
  lead_with(app, main_panel_of(state));
  if (before != nullptr && app.maximised == main_panel_of(*before)) app.maximised = main_panel_of(state);
}

}  // namespace

Workspace workspace_for(const GameState& state) {
  return state.raid && !state.battle ? Workspace::raid : Workspace::battle;
}

void refresh(App& app, bool session_changed) {
  const GameState before = app.game.shown();
  if (!app.game.catch_up(session_changed)) return;
  follow_game(app, &before);
  app.window.set_title(say("{} · Vedette", title_of(app.game.session().state())));
  wake_in(0);
}

void remember_game(App& app) {
  const Path& path = app.game.session().path();
  std::vector<std::string>& recent = app.settings.recent_games;
  if (!path.empty()) {
    const std::string whole = std::filesystem::absolute(path).string();
    std::erase(recent, whole);
    recent.insert(recent.begin(), whole);
    recent.resize(std::min(recent.size(), games_remembered));
  }
  app.recent_files.assign(recent.begin(), recent.end());
}

void open_game(App& app, Session session) {
  app.game.open(std::move(session));
  app.unsaved = false;
  app.maximised.reset();
  app.settings.workspace = workspace_for(app.game.shown());
  follow_game(app, nullptr);
  remember_game(app);
  app.window.set_title(say("{} · Vedette", title_of(app.game.shown())));
}

void resume_game(App& app, const Path& path) {
  std::error_code ignored;
  if (std::filesystem::equivalent(path, app.game.session().path(), ignored)) {
    if (!app.unsaved) return app.maximised.reset();
    // The file may hold another game by now. Closing the one in hand keeps it among the earlier copies.
    open_game(app, new_session(app));
  }
  try {
    // In full, as the list of games has it.
    open_game(app, Session::open(std::filesystem::absolute(path)));
  } catch (const RecoveredGame& recovered) {
    open_game(app, Session::open(recovered.copy()));
    throw;
  }
  const Session& session = app.game.session();
  if (session.state().raid || session.state().battle) app.notice = Notice{recap_of(session.state())};
}

void switch_workspace(App& app, Workspace workspace) {
  Replay& replay = app.game.view().replay;
  app.settings.workspace = workspace;
  app.maximised.reset();
  replay = {
      workspace == Workspace::replay ? std::optional(replay.looking.value_or(app.game.session().step())) : std::nullopt,
      false, replay.speed};
  app.game.catch_up(false);
  if (workspace == Workspace::replay) follow_game(app, nullptr);
}

void bring_forward(App& app, const std::string& panel) {
  const bool on_its_own = app.game.is_empty() || app.maximised;
  const bool banner_will_do =
      panel == "casualties" && (app.settings.table_view || app.shape == Shape::small || app.maximised);
  if (banner_will_do) return;
  if (on_its_own) {
    app.maximised = panel;
  } else if (app.settings.table_view) {
    app.settings.table_panel[app.settings.workspace] = panel;
  } else {
    show_panel(app.layout(), panel, default_settings().layouts[app.settings.workspace][app.shape]);
  }
}

void back_to_game(App& app) {
  app.maximised.reset();
  if (app.game.is_empty()) return;
  const std::string panel = main_panel_of(app.game.shown());
  if (app.settings.workspace != Workspace::replay) app.settings.workspace = workspace_for(app.game.shown());
  if (app.settings.table_view) app.settings.table_panel[app.settings.workspace] = panel;
  lead_with(app, panel);
  bring_forward(app, panel);
  app.dock.set_current(panel);
}

std::optional<PanelWork> work_in_view(App& app, const PanelContext& context) {
  for (const std::string& name : app.panels_in_view) {
    // With the game's own panel in view as well, the pointer says which the player is looking at.
    const std::string game = main_panel_of(context.state);
    if (name != game && app.shows(game) && app.dock.current() != name) continue;
    std::optional<PanelWork> work = app.panels.at(name)->work(context);
    if (!work) continue;
    work->panel = name;
    return work;
  }
  return std::nullopt;
}

}  // namespace vedette::gui
