#include "engine/console/describe.hpp"
#include "engine/console/typed.hpp"
#include "engine/core/variant.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"

namespace vedette::gui {
namespace {

void unless_refused(const Objection& objection) {
  if (objection) throw BadInput(objection->reason);
}

void require_present(App& app) {
  unless_refused(app.game.view().replay.looking ? refuse("This is the past. Go back to now first.") : Objection{});
}

Session renamed(Session session, std::string_view suffix) {
  unless_refused(
      session.apply(Rename{say("{} {}", excerpt(title_of(session.state()), limits::name_bytes - 30), suffix)}));
  return session;
}

void use_sources(Session& session, const SetSources& sources) {
  const Table& table = session.state().table;
  if (table.dice != sources.dice || table.cards != sources.cards) unless_refused(session.apply(sources));
}

// With the dice and cards as the player last chose them.
Session session_for_new_game(App& app) {
  Session session = new_session(app);
  use_sources(session, {app.settings.dice, app.settings.cards});
  return session;
}

// A typed "new" keeps the rules and sources that earlier lines may have set, as it does in the terminal.
Session session_for_typed_game(App& app) {
  if (app.game.is_empty()) return session_for_new_game(app);
  const GameState& state = app.game.session().state();
  Session session(empty_game(*state.rules, app.new_seed()));
  use_sources(session, {state.table.dice, state.table.cards});
  return session;
}

bool has_been_played(const GameState& state) {
  return state.battle || state.raid || state.combat.firing || state.combat.melee;
}

void lay_photo(Session& session, const std::optional<TablePhoto>& photo) {
  std::optional<Backdrop> backdrop;
  if (photo) {
    const std::vector<std::string>& pictures = session.history().pictures;
    const auto kept = std::ranges::find(pictures, photo->jpeg);
    backdrop = photo->fit;
    backdrop->picture =
        kept == pictures.end() ? session.add_picture(photo->jpeg) : PictureId::at(kept - pictures.begin());
  }
  if (backdrop != session.state().raid.value().backdrop) unless_refused(session.apply(SetBackdrop{backdrop}));
}

void handle(App& app, const Command& command) {
  require_present(app);
  change_game(app, [&](Session& session) { unless_refused(session.apply(command)); });
  if (const auto* sources = std::get_if<SetSources>(&command)) {
    app.settings.dice = sources->dice;
    app.settings.cards = sources->cards;
  }
}

void handle(App& app, const Undo&) {
  require_present(app);
  change_game(app, [](Session& session) { unless_refused(session.undo()); });
}

void handle(App& app, const Redo&) {
  require_present(app);
  change_game(app, [](Session& session) { unless_refused(session.redo()); });
  const Session& session = app.game.session();
  app.game.view().entry.retraced = say("Redone: {}", describe::step(session.history(), session.step()));
}

void handle(App& app, const RunLine& line) {
  Reply reply;
  const auto run = [&](Session& session) {
    reply = run_line(session, line.text);
    if (reply.kind == Reply::Kind::failed) throw WriteFailure(reply.text);
  };
  if (starts_a_game(line.text) && (app.game.is_empty() || has_been_played(app.game.session().state()))) {
    Session session = session_for_typed_game(app);
    run(session);
    if (reply.ok()) open_game(app, with_own_file(std::move(session)));
  } else {
    require_present(app);
    change_game(app, run);
  }
  if (reply.kind == Reply::Kind::quit) app.window.close();
  if (std::ranges::count(reply.text, '\n') > 1) {
    app.dialog = LongReply{reply.text};
  } else if (!reply.text.empty()) {
    app.notice = Notice{std::string(trimmed(reply.text)), !reply.ok()};
  }
}

void handle(App& app, const StartGame& start) {
  Session session = session_for_new_game(app);
  if (start.command) unless_refused(session.apply(*start.command));
  if (start.photo) lay_photo(session, start.photo);
  open_game(app, with_own_file(std::move(session)));
}

void handle(App& app, const MoveRaidToMap& move) {
  require_present(app);
  const auto& raid = app.game.session().state().raid;
  if (!raid || raid->scenario.map != move.map.map) handle(app, Command{move.map});
  change_game(app, [&](Session& session) { lay_photo(session, move.photo); });
  back_to_game(app);
}

void handle(App& app, const BackToGame&) { back_to_game(app); }
void handle(App& app, const Workspace& workspace) { switch_workspace(app, workspace); }
void handle(App& app, const BackToNow&) { handle(app, workspace_for(app.game.session().state())); }

void handle(App& app, const WatchExample&) {
  Session session(empty_game(standard_rules(), app.new_seed()));
  run_script(session, asset("examples/bridge-raid.txt"));
  open_game(app, with_own_file(std::move(session)));
  app.game.view().replay = {beginning_of(app.game.session().history(), app.game.session().step())};
  handle(app, Workspace::replay);
  app.game.view().replay.playing = true;
}

void handle(App& app, const AddNote& note) {
  const Step step = app.game.step();
  change_game(app, [&](Session& session) {
    std::optional<PictureId> picture;
    if (note.photo) picture = session.add_picture(import_picture(*note.photo));
    unless_refused(session.add_note({step, note.text, picture}));
  });
  bring_forward(app, "story");
}

void handle(App& app, const RemoveNote& removal) {
  change_game(app, [&](Session& session) { unless_refused(session.remove_note(removal.index)); });
}

void handle(App& app, const OpenFile& file) { open_file(app, file.path); }

void handle(App& app, const CopyGame& copy) {
  Session session = with_own_file(renamed(Session(Session::open(copy.path, Session::Use::look).history()), "(copy)"));
  if (copy.then_open) open_game(app, std::move(session));
}

void handle(App& app, const RenameGame& naming) {
  if (naming.path == app.game.session().path()) return handle(app, Command{Rename{naming.title}});
  Session session = Session::open(naming.path);
  const std::string title = title_of(session.state());
  unless_refused(session.apply(Rename{naming.title}));
  refile(app, session, title);
}

void handle(App& app, const DeleteGame& game) {
  if (game.path == app.game.session().path()) {
    open_game(app, new_session(app));
    app.maximised = "games";
  }
  unless_refused(delete_game(game.path));
}

void handle(App& app, const PlayFromHere&) {
  const Step step = app.game.step();
  open_game(app, with_own_file(renamed(app.game.session().copy_until(step), say("(from step {})", step))));
  app.notice = Notice{"This is a copy. The game that it came from is whole, and is in the Games panel."};
}

void handle(App& app, const SaveElsewhere& elsewhere) {
  change_game(app, [&](Session& session) { session.save_as(elsewhere.path); });
  app.notice = Notice{say("The game goes on in {}.", elsewhere.path.string())};
}

void handle(App& app, const ShowPanel& panel) { bring_forward(app, panel.name); }
void handle(App& app, const Explain& explain) { app.dialog = explain.rule; }
void handle(App& app, const PickFile& request) { app.dialog = FilePicker(request, app.picker_folder); }

void handle(App& app, const DeferredAction& action) {
  if (std::string news = action.run(); !news.empty()) app.notice = Notice{std::move(news)};
}

// Whatever goes wrong becomes a notice: nothing that a player does may close the window.
template <class Work>
void guarded(App& app, bool writes_the_game, Work work) {
  try {
    work();
  } catch (const WriteFailure& failure) {
    app.unsaved = app.unsaved || writes_the_game;
    const PickFile elsewhere{
        "Save the game elsewhere",
        {std::string(game_extension)},
        unused_path(app.picker_folder, app.game.session().path().stem().string(), game_extension).filename().string(),
        [&app](const Path& path) { app.intents.send(SaveElsewhere{path}); }};
    app.notice = Notice{failure.what(), true};
    if (writes_the_game && !app.game.is_empty()) app.notice->remedy = {"Save elsewhere", elsewhere};
  } catch (const std::exception& error) {
    app.notice = Notice{valid_utf8(error.what()), true};
  }
}

}  // namespace

void carry_out_intents(App& app) {
  // An action may send more, which are carried out at once too.
  for (auto batch = app.intents.take(); !batch.empty(); batch = app.intents.take()) {
    for (const Intent& intent : batch) {
      if (!std::holds_alternative<DeferredAction>(intent)) app.notice.reset();
      const bool writes_the_game =
          holds_any<Command, Undo, Redo, RunLine, SaveElsewhere, AddNote, RemoveNote, MoveRaidToMap>(intent);
      app.unsaved = app.unsaved && !writes_the_game;
      guarded(app, writes_the_game, [&] { std::visit([&](const auto& each) { handle(app, each); }, intent); });
      // Clicking Undo twice means two undos. Any other step may have put a new choice under the pointer.
      if (!holds_any<Undo, Redo>(intent)) ignore_second_click();
      app.window.input().extend_double_click(Window::now());
    }
    wake_in(0);
  }
  guarded(app, false, [&] {
    try {
      if (app.game.view().replay.looking.value_or(app.game.session().step()) != app.game.step()) refresh(app, false);
    } catch (const DamagedGame& damage) {
      app.game.view().replay = {app.game.step()};
      reject("That part of the game is damaged: {}.", damage.what());
    }
  });
}

}  // namespace vedette::gui
