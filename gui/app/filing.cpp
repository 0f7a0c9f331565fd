// Giving games their files: no step is shown that is not on the disk, and a file is named by its game's title.
#include "engine/console/describe.hpp"
#include "engine/console/rules_flag.hpp"
#include "gui/app/app.hpp"

namespace vedette::gui {
namespace {

Path place_for(const std::string& title) { return unused_path(made_folder(games_folder()), title, game_extension); }

// The files "Eylau" and "Eylau 2" are both named by the title "Eylau".
bool is_named_by(const Path& file, const std::string& title) {
  const std::string stem = file.stem().string();
  const std::string name = file_safe(title);
  return stem == name || (stem.starts_with(name + ' ') && whole_number(stem.substr(name.size() + 1)));
}

std::optional<NewBattle> muster_of(const GameState& state) {
  if (kind_of(state) != GameKind::battle || state.battle.value().phase != BattlePhase::muster) return std::nullopt;
  const Battle& battle = *state.battle;
  NewBattle muster{.style = {.full = false}};
  if (battle.full) muster.style = {true, battle.full->period};
  for (const Side side : every<Side>()) {
    muster.armies[side] = battle.forces[side].army;
    muster.automatic[side] = battle.is_automatic(side);
  }
  return muster;
}

// A change that leaves the new game blank is not worth a file.
Objection begin_game_with(App& app, const std::function<Objection(Session&)>& change) {
  Session session = new_session(app);
  const History blank = session.history();
  if (auto objection = change(session)) return objection;
  if (!session.path().empty()) {
    open_game(app, std::move(session));
  } else if (session.history() != blank) {
    open_game(app, with_own_file(std::move(session)));
  }
  return {};
}

}  // namespace

Session new_session(App& app) { return Session(empty_game(rules_for_new_game(app.rules_file), app.new_seed())); }

Session with_own_file(Session session) {
  session.save_as(place_for(title_of(session.state())));
  return session;
}

void refile(App& app, Session& session, const std::string& old_title) {
  const GameState& state = session.state();
  const std::string title = title_of(state);
  const Path before = session.path();
  const bool undone_to_nothing = kind_of(state) == GameKind::calculator && state.title.empty();
  if (title == old_title || undone_to_nothing || !is_named_by(before, old_title) || is_named_by(before, title)) return;
  std::error_code ignored;
  if (!std::filesystem::equivalent(before.parent_path(), games_folder(), ignored)) return;
  // Where names ignore case, the file that seems to be in the way of "Eylau" may be this one, "eylau".
  const Path plain = games_folder() / say("{}{}", file_safe(title), game_extension);
  try {
    if (!session.rename_file(std::filesystem::equivalent(plain, before, ignored) ? plain : place_for(title))) return;
  } catch (const WriteFailure&) {  // the game is safe under its old name
    return;
  }
  std::ranges::replace(app.settings.recent_games, before.string(), session.path().string());
  remember_game(app);
}

Objection change_game(App& app, const std::function<Objection(Session&)>& change, Filing filing) {
  if (app.game.is_empty()) return begin_game_with(app, change);
  Session& session = app.game.session();
  const Step step = session.step();
  const Path path = session.path();
  const std::string title = title_of(session.state());
  const std::optional<NewBattle> mustered = muster_of(session.state());
  const std::size_t notes = session.history().notes.size();
  Objection objection = change(session);
  if (session.path() != path) remember_game(app);
  if (session.path() != path || session.step() != step || session.history().notes.size() != notes)
    app.game.count_session_change();
  if (session.step() == step) return objection;
  if (mustered) app.settings.last_muster = muster_of(session.state()).value_or(*mustered);
  if (filing == Filing::follow_title) refile(app, session, title);
  refresh(app, true);
  if (session.step() < step)
    app.game.view().controller.tell_undone(say("Undone: {}", describe::step(session.history(), step)));
  return objection;
}

}  // namespace vedette::gui
