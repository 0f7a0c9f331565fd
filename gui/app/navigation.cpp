// Moving between games, workspaces and panels.
#include "engine/files/encoding.hpp"
#include "gui/app/app.hpp"
#include "gui/app/failures.hpp"
#include "gui/app/panel_list.hpp"

namespace vedette::gui {
namespace {

constexpr std::size_t games_remembered = 12;

// Brings a panel to the front of its group, if it is open: a hint, which never rearranges the player's layout.
void raise_if_open(App& app, const std::string& panel) {
  for (Layout& layout : app.layouts().rows) {
    if (Layout* group = group_of(layout, panel)) group->front = panel;
  }
}

std::string panel_for_battle(const Battle& battle, bool in_campaign) {
  if (battle.phase == BattlePhase::muster && in_campaign) return battle.positions ? "field" : "general";
  if (battle.phase == BattlePhase::muster) return "armies";
  if (battle.positions) return "field";
  return battle.sequence == 0 ? "line-up" : "roster";
}

// Keeps the panel that the game needs in front, as it passes from one phase to another.
void follow_game(App& app, const GameState* before) {
  const GameState& state = app.game.shown();
  if (before != nullptr && main_panel_of(*before) == main_panel_of(state)) return;
  app.last_brought_forward.clear();
  if (app.settings.workspace == Workspace::replay) {
    if (kind_in_play(state) == GameKind::battle) {
      raise_if_open(app, "casualties");
      raise_if_open(app, "roster");
      if (app.on_field()) raise_if_open(app, "field");
    } else {
      raise_if_open(app, "raid");
      raise_if_open(app, "map");
    }
    return;
  }
  app.settings.workspace = workspace_for(state);
  // The field and the roster go together, as do the field and the muster.
  for (const char* panel : {"roster", "field"}) {
    if (app.on_field()) raise_if_open(app, panel);
  }
  if (kind_in_play(state) == GameKind::campaign) raise_if_open(app, "theatre");
  raise_if_open(app, main_panel_of(state));

  if (before != nullptr && app.maximised == main_panel_of(*before)) app.maximised = main_panel_of(state);
}

}  // namespace

std::string main_panel_of(const GameState& state) {
  switch (kind_in_play(state)) {
    case GameKind::battle: return panel_for_battle(state.battle.value(), state.campaign.has_value());
    case GameKind::raid: return "map";
    case GameKind::campaign: return "choices";
    case GameKind::calculator: break;
  }
  return "casualties";
}

Workspace workspace_for(const GameState& state) {
  if (kind_in_play(state) == GameKind::campaign) return Workspace::campaign;
  return kind_in_play(state) == GameKind::raid ? Workspace::raid : Workspace::battle;
}

void refresh(App& app, bool session_changed) {
  const GameState before = app.game.shown();
  if (!app.game.catch_up(session_changed)) return;
  if (before.campaign && app.maximised == "story") app.maximised.reset();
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
  app.game_left.clear();
  app.maximised.reset();
  // The other panels have nothing to say about bare numbers.
  if (!app.game.is_empty() && kind_of(app.game.shown()) == GameKind::calculator) app.maximised = "casualties";
  app.settings.workspace = workspace_for(app.game.shown());
  follow_game(app, nullptr);
  remember_game(app);
  app.window.set_title(app.game.is_empty() ? "Vedette" : say("{} · Vedette", title_of(app.game.shown())));
}

Objection resume_game(App& app, const Path& path) {
  std::error_code ignored;
  const bool already_open = std::filesystem::equivalent(path, app.game.session().path(), ignored);
  if (already_open && !app.unsaved) {
    app.maximised.reset();
    return {};
  }
  // The file may hold another game by now. Closing the open game keeps it among the earlier copies.
  if (already_open) open_game(app, new_session(app));
  try {
    // The path is made absolute, to match the list of games.
    open_game(app, Session::open(std::filesystem::absolute(path)));
  } catch (const RecoveredGame& recovered) {
    open_game(app, Session::open(recovered.copy()));
    return Refusal{valid_utf8(recovered.what()) + " The recovered game is now open."};
  }
  const GameState& state = app.game.session().state();
  if (kind_of(state) != GameKind::calculator) app.notice = Notice{recap_of(state)};
  return {};
}

void switch_workspace(App& app, Workspace workspace) {
  Replay& replay = app.game.view().replay;
  app.settings.workspace = workspace;
  app.maximised.reset();
  replay.playing = false;
  if (workspace != Workspace::replay) replay.looking.reset();
  if (workspace == Workspace::replay && !replay.looking) replay.looking = app.game.session().step();
  app.game.catch_up(false);
  if (workspace == Workspace::replay) follow_game(app, nullptr);
}

void show_in_table_view(App& app, const std::string& panel) {
  if (app.on_field()) app.table_shows_field = panel == "field";
  if (panel != "field" || !app.on_field()) app.settings.table_panel[app.settings.workspace] = panel;
}

void bring_forward(App& app, const std::string& panel) {
  const bool on_its_own = app.game.is_empty() || app.maximised || panel_kind(panel).use == PanelUse::new_game;
  const bool banner_will_do = panel == "casualties" && (app.settings.table_view || app.shape == Shape::small ||
                                                        app.shape == Shape::squat || app.maximised);
  if (banner_will_do) return;
  app.last_brought_forward = panel;
  if (on_its_own) {
    app.maximised = panel;
  } else if (app.settings.table_view) {
    show_in_table_view(app, panel);
  } else {
    show_panel(app.layout(), panel, app.usual_layouts()[app.shape]);
  }
}

void back_to_game(App& app) {
  app.maximised.reset();
  if (app.game.is_empty()) return;
  const std::string panel = main_panel_of(app.game.shown());
  if (app.settings.workspace != Workspace::replay) app.settings.workspace = workspace_for(app.game.shown());
  if (app.settings.table_view) show_in_table_view(app, panel);
  if (app.on_field()) raise_if_open(app, "field");
  raise_if_open(app, panel);
  bring_forward(app, panel);
  app.dock.set_current(panel);
}

std::optional<PanelWork> work_in_view(App& app, const PanelContext& context) {
  for (const std::string& name : app.panels_in_view) {
    // With the game's own panel in view as well, the pointer says which the player is looking at.
    const std::string game = main_panel_of(context.state);
    if (name != game && app.shows(game) && app.dock.current() != name) continue;
    std::optional<PanelWork> work = work_of_panel(app, context, name);
    if (!work) continue;
    work->panel = name;
    return work;
  }
  return std::nullopt;
}

}  // namespace vedette::gui
