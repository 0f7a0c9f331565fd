// Carrying out what the panels and keys have asked for. An intent that cannot be carried out returns an objection.
#include "engine/console/describe.hpp"
#include "engine/console/typed.hpp"
#include "engine/core/variant.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"
#include "gui/app/failures.hpp"

namespace vedette::gui {
namespace {

Objection check_present(App& app) {
  if (app.game.view().replay.looking) return refuse("This is the past. Go back to now first.");
  return {};
}

Objection change_present_game(App& app, const std::function<Objection(Session&)>& change) {
  if (auto objection = check_present(app)) return objection;
  return change_game(app, change);
}

Objection add_to_title(Session& session, std::string_view suffix) {
  return session.apply(Rename{say("{} {}", excerpt(title_of(session.state()), limits::name_bytes - 30), suffix)});
}

// Whether a typed line's new battle or raid goes in a file of its own, and so leaves the open game whole.
bool needs_new_file(App& app, std::string_view line) {
  if (!starts_a_game(line)) return false;
  const GameState& state = app.game.session().state();
  return app.game.is_empty() || kind_of(state) != GameKind::calculator || state.combat.firing || state.combat.melee;
}

// A typed "new" keeps the rules and sources that earlier lines may have set, as it does in the terminal.
Objection run_in_new_game(App& app, std::string_view line, Reply& reply) {
  const GameState& state = app.game.session().state();
  const bool first = app.game.is_empty();
  Session session = first ? new_session(app) : Session(empty_game(*state.rules, app.new_seed()));
  SetSources sources{state.table.dice, state.table.cards};
  if (first) sources = {app.settings.dice, app.settings.cards};
  if (auto objection = use_sources(session, sources)) return objection;
  reply = run_line(session, line);
  if (reply.ok()) open_game(app, with_own_file(std::move(session)));
  return {};
}

Objection run_in_open_game(App& app, std::string_view line, Reply& reply) {
  return change_present_game(app, [&](Session& session) {
    reply = run_line(session, line);
    return Objection{};
  });
}

void show_reply(App& app, const Reply& reply) {
  if (reply.kind == Reply::Kind::failed) return report_unsaved(app, reply.text);
  if (reply.kind == Reply::Kind::quit) app.window.close();
  if (std::ranges::count(reply.text, '\n') > 1) {
    app.dialog = LongReply{reply.text};
  } else if (!reply.text.empty()) {
    app.notice = Notice{std::string(trimmed(reply.text)), !reply.ok()};
  }
}

// The intents that are never refused.

void handle(App& app, const AutoPlay& play) { app.settings.auto_play = play.on; }
void handle(App& app, const BackToGame&) { back_to_game(app); }
void handle(App& app, const Workspace& workspace) { switch_workspace(app, workspace); }
void handle(App& app, const BackToNow&) { switch_workspace(app, workspace_for(app.game.session().state())); }
void handle(App& app, const ShowPanel& panel) {
  if (panel.enters && app.shows(panel.name)) app.ring.enter(panel.name);
  if (panel.alone && !app.settings.table_view) app.maximised = panel.name;
  bring_forward(app, panel.name);
}
void handle(App& app, const UsePhone& use) { use_phone(app, use); }
void handle(App& app, const Explain& explain) { app.dialog = explain.rule; }
void handle(App& app, const PickFile& request) { app.dialog = FilePicker(request, app.picker_folder, app.window); }

void handle(App& app, const DeferredAction& action) {
  if (std::string news = action.run(); !news.empty()) app.notice = Notice{std::move(news)};
}

void handle(App& app, const WatchExample&) { watch_example(app); }
void handle(App& app, const FirstScreen&) { show_first_screen(app); }

template <class NeverRefused>
Objection attempt(App& app, const NeverRefused& intent) {
  handle(app, intent);
  return {};
}

// The intents that may be refused.

Objection attempt(App&, const Refusal& refusal) { return refusal; }
Objection attempt(App& app, const OpenFile& file) { return open_file(app, file.path); }

Objection attempt(App& app, const Command& command) {
  if (auto objection = change_present_game(app, [&](Session& session) { return session.apply(command); }))
    return objection;
  if (const auto* sources = std::get_if<SetSources>(&command)) {
    app.settings.dice = sources->dice;
    app.settings.cards = sources->cards;
  }
  return {};
}

Objection attempt(App& app, const Undo&) {
  return change_present_game(app, [](Session& session) { return session.undo(); });
}

Objection attempt(App& app, const Redo&) {
  if (auto objection = change_present_game(app, [](Session& session) { return session.redo(); })) return objection;
  const Session& session = app.game.session();
  app.game.view().controller.tell_retraced(say("Redone: {}", describe::step(session.history(), session.step())));
  return {};
}

Objection attempt(App& app, const RunLine& line) {
  if (const auto use = phone_use_in(app.game.session().state(), line.text)) return attempt(app, *use);
  const auto run = needs_new_file(app, line.text) ? run_in_new_game : run_in_open_game;
  Reply reply;
  if (auto objection = run(app, line.text, reply)) return objection;
  show_reply(app, reply);
  return {};
}

Objection attempt(App& app, const StartGame& start) { return start_game(app, start); }
Objection attempt(App& app, const StartBattle& start) { return start_battle(app, start); }
Objection attempt(App& app, const RaidAgain&) { return start_raid_again(app); }

Objection attempt(App& app, const PutOnGround& move) {
  if (auto objection = move.redrawing ? attempt(app, *move.redrawing) : Objection{}) return objection;
  if (auto objection = change_present_game(app, [&](Session& session) { return lay_photo(session, move.photo); }))
    return objection;
  back_to_game(app);
  return {};
}

Objection attempt(App& app, const AddNote& note) {
  const Step step = app.game.step();
  Objection objection = change_game(app, [&](Session& session) {
    std::optional<PictureId> picture;
    if (note.photo) picture = session.add_picture(import_picture(*note.photo));
    return session.add_note({step, note.text, picture});
  });
  if (!objection) bring_forward(app, "story");
  return objection;
}

Objection attempt(App& app, const RemoveNote& removal) {
  return change_game(app, [&](Session& session) { return session.remove_note(removal.index); });
}

Objection attempt(App& app, const CopyGame& copy) {
  Session session(Session::open(copy.path, Session::Use::look).history());
  if (auto objection = add_to_title(session, "(copy)")) return objection;
  Session filed = with_own_file(std::move(session));
  if (copy.then_open) open_game(app, std::move(filed));
  return {};
}

Objection attempt(App& app, const RenameGame& naming) {
  if (naming.path == app.game.session().path()) return attempt(app, Command{Rename{naming.title}});
  Session session = Session::open(naming.path);
  const std::string title = title_of(session.state());
  if (auto objection = session.apply(Rename{naming.title})) return objection;
  refile(app, session, title);
  return {};
}

Objection attempt(App& app, const DeleteGame& game) {
  if (game.path == app.game.session().path()) {
    open_game(app, new_session(app));
    app.maximised = "games";
  }
  return delete_game(game.path);
}

Objection attempt(App& app, const PlayFromHere& play) {
  const Step step = app.game.step();
  Session copy = app.game.session().copy_until(step);
  if (auto objection = add_to_title(copy, say("(from step {})", step))) return objection;
  if (auto objection = play.fresh_dice ? copy.apply(Shake{app.new_seed()}) : Objection{}) return objection;
  open_game(app, with_own_file(std::move(copy)));
  app.notice = Notice{say("This is a copy{}. The game that it came from is whole, and is in the Games panel.",
                          play.fresh_dice ? ", with fresh dice" : "")};
  return {};
}

Objection attempt(App& app, const SaveElsewhere& elsewhere) {
  Objection objection = change_game(app, [&](Session& session) {
    session.save_as(elsewhere.path);
    return Objection{};
  });
  if (!objection) app.notice = Notice{say("The game goes on in {}.", elsewhere.path.string())};
  return objection;
}

void carry_out(App& app, const Intent& intent) {
  if (!std::holds_alternative<DeferredAction>(intent)) app.notice.reset();
  const bool writes_the_game =
      holds_any<Command, Undo, Redo, RunLine, SaveElsewhere, AddNote, RemoveNote, PutOnGround>(intent);
  if (writes_the_game) app.unsaved = false;
  try {
    if (const Objection objection = std::visit([&](const auto& each) { return attempt(app, each); }, intent))
      app.notice = Notice{valid_utf8(objection->reason), true};
  } catch (const WriteFailure& failure) {
    if (!writes_the_game) return report_failure(app, failure);
    report_unsaved(app, failure.what());
  }
}

// Shows the step that the replay has been moved to, or stays where it was if that one is damaged.
void follow_replay(App& app) {
  Replay& replay = app.game.view().replay;
  if (replay.looking.value_or(app.game.session().step()) == app.game.step()) return;
  try {
    refresh(app, false);
  } catch (const DamagedGame& damage) {
    replay = {app.game.step()};
    app.notice = Notice{valid_utf8(say("That part of the game is damaged: {}.", damage.what())), true};
  }
}

}  // namespace

void carry_out_intents(App& app) {
  // An action may send more, which are carried out at once too.
  for (auto batch = app.intents.take(); !batch.empty(); batch = app.intents.take()) {
    for (const Intent& intent : batch) {
      guarded(app, [&] { carry_out(app, intent); });
      // Clicking Undo twice means two undos. Any other step may have put a new choice under the pointer.
      if (!holds_any<Undo, Redo>(intent)) ignore_second_click();
      app.window.input().extend_double_click(Window::now());
    }
    wake_in(0);
  }
  guarded(app, [&] { follow_replay(app); });
}

}  // namespace vedette::gui
