#include "engine/console/typed.hpp"
#include "engine/core/variant.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/scenario_file.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"

namespace vedette::gui {
namespace {

void unless_refused(const Objection& objection) {
  if (objection) throw BadInput(objection->reason);
}

void require_present(App& app) {
  unless_refused(app.seat.view().replay.looking ? refuse("This is the past. Go back to now first.") : Objection{});
}

Session with_own_file(Session session) {
  // A battle's title comes from its armies, which may yet be changed.
  const bool mustering = session.state().battle && session.state().title.empty();
  session.save_as(
      unused_path(made_folder(games_folder()), mustering ? "Battle" : title_of(session.state()), game_extension));
  return session;
}

Session new_session(App& app) {
  return Session(empty_game(app.rules_file ? load_rules(*app.rules_file) : usual_rules(), fresh_seed()));
}

Session renamed(Session session, std::string_view suffix) {
  unless_refused(
      session.apply(Rename{say("{} {}", excerpt(title_of(session.state()), limits::name_bytes - 30), suffix)}));
  return session;
}

bool is_map_file(std::string_view bytes) {
  const std::string text = lower_ascii(decode_text(bytes));
  return std::ranges::any_of(names("[[way]]", "[[river]]", "[[feature]]", "briefing"),
                             [&](std::string_view mark) { return text.find(mark) != std::string::npos; });
}

void handle(App& app, const Command& command) {
  require_present(app);
  if (app.seat.is_empty()) open_game(app, with_own_file(new_session(app)));
  unless_refused(app.seat.session().apply(command));
  if (const auto* sources = std::get_if<SetSources>(&command)) {
    app.settings.dice = sources->dice;
    app.settings.cards = sources->cards;
  }
  refresh(app, true);
}

void handle(App& app, const Undo&) {
  require_present(app);
  unless_refused(app.seat.session().undo());
  refresh(app, true);
}

void handle(App& app, const Redo&) {
  require_present(app);
  unless_refused(app.seat.session().redo());
  refresh(app, true);
}

void handle(App& app, const RunLine& line) {
  require_present(app);
  Session& session = app.seat.session();
  const Step before = session.step();
  const Reply reply = run_line(session, line.text);
  if (reply.kind == Reply::Kind::failed) throw WriteFailure(reply.text);
  if (reply.kind == Reply::Kind::quit) app.window.close();
  if (session.step() != before) refresh(app, true);
  if (std::ranges::count(reply.text, '\n') > 1) {
    app.dialog = LongReply{reply.text};
  } else if (!reply.text.empty()) {
    app.notice = Notice{std::string(trimmed(reply.text)), !reply.ok()};
  }
}

void handle(App& app, const StartGame& start) {
  Session session = new_session(app);
  const Table& table = session.state().table;
  if (table.dice != app.settings.dice || table.cards != app.settings.cards)
    unless_refused(session.apply(SetSources{app.settings.dice, app.settings.cards}));
  if (start.command) unless_refused(session.apply(*start.command));
  const auto& raid = app.seat.shown().raid;
  if (const std::string* photo = start.keep_backdrop && raid && raid->backdrop
                                     ? app.seat.session().history().picture(raid->backdrop->picture)
                                     : nullptr) {
    Backdrop backdrop = *raid->backdrop;
    backdrop.picture = session.add_picture(*photo);
    unless_refused(session.apply(SetBackdrop{backdrop}));
  }
  open_game(app, with_own_file(std::move(session)));
}

void handle(App& app, const Workspace& workspace) { switch_workspace(app, workspace); }
void handle(App& app, const BackToNow&) { handle(app, workspace_for(app.seat.session().state())); }

void handle(App& app, const WatchExample&) {
  Session session(empty_game(standard_rules(), fresh_seed()));
  run_script(session, asset("examples/bridge-raid.txt"));
  open_game(app, with_own_file(std::move(session)));
  app.seat.view().replay = {beginning_of(app.seat.session().history(), app.seat.session().step())};
  handle(app, Workspace::replay);
  app.seat.view().replay.playing = true;
}

void handle(App& app, const AddNote& note) {
  Session& session = app.seat.session();
  unless_refused(
      session.add_note({app.seat.step(), note.text,
                        note.photo ? std::optional(session.add_picture(import_picture(*note.photo))) : std::nullopt}));
}

void handle(App& app, const RemoveNote& removal) { unless_refused(app.seat.session().remove_note(removal.index)); }

void handle(App& app, const LayPhoto& photo) {
  require_present(app);
  handle(app, Command{SetBackdrop{Backdrop{app.seat.session().add_picture(import_picture(photo.path))}}});
  bring_forward(app, "editor");
}

void handle(App& app, const OpenFile& file) {
  const std::string kind = lower_ascii(file.path.extension().string());
  if (kind == game_extension) return resume_game(app, file.path);
  const bool named_a_picture = kind == ".jpg" || kind == ".jpeg" || kind == ".png";
  if (named_a_picture && app.seat.is_empty()) reject("Start a game first: a photo is kept in the game that it shows.");
  const bool editing = group_of(app.layout(), "editor") != nullptr &&
                       group_of(app.layout(), "editor")->front == "editor" && app.seat.shown().raid;
  if (named_a_picture && editing) return handle(app, LayPhoto{file.path});
  if (named_a_picture) {
    handle(app, AddNote{"", file.path});
    return bring_forward(app, "story");
  }
  const std::string bytes = read_file(file.path);
  if (bytes.starts_with("SQLite format 3")) return resume_game(app, file.path);
  if (kind != ".toml") {
    app.seat.view().list_to_import = {valid_utf8(file.path.stem().string()), bytes};
    return bring_forward(app, "armies");
  }
  const HouseRules& rules = *app.seat.session().state().rules;
  if (!is_map_file(bytes))
    return handle(app, Command{change_of_rules(rules, parse_rules(bytes, file.path.string(), rules))});
  app.seat.view().map_to_edit = parse_draft(bytes, file.path.string());
  bring_forward(app, "editor");
}

void handle(App& app, const CopyGame& copy) {
  Session session = with_own_file(renamed(Session(Session::open(copy.path, Session::Use::look).history()), "(copy)"));
  if (copy.then_open) open_game(app, std::move(session));
}

void handle(App& app, const RenameGame& naming) {
  if (naming.path == app.seat.session().path()) return handle(app, Command{Rename{naming.title}});
  unless_refused(Session::open(naming.path).apply(Rename{naming.title}));
}

void handle(App& app, const DeleteGame& game) {
  if (game.path == app.seat.session().path()) {
    open_game(app, new_session(app));
    app.maximised = "games";
  }
  unless_refused(delete_game(game.path));
}

void handle(App& app, const PlayFromHere&) {
  const Step step = app.seat.step();
  open_game(app, with_own_file(renamed(app.seat.session().copy_until(step), say("(from step {})", step))));
  app.notice = Notice{"This is a copy. The game that it came from is whole, and is in the Games panel."};
}

void handle(App& app, const SaveElsewhere& elsewhere) {
  app.seat.session().save_as(elsewhere.path);
  remember_game(app);
  app.notice = Notice{say("The game goes on in {}.", elsewhere.path.string())};
}

void handle(App& app, const ShowPanel& panel) { bring_forward(app, panel.name); }
void handle(App& app, const Explain& explain) { app.dialog = explain.rule; }
void handle(App& app, const PickFile& request) { app.dialog = FilePicker(request, app.picker_folder); }

void handle(App& app, const Errand& errand) {
  if (std::string news = errand.run(); !news.empty()) app.notice = Notice{std::move(news)};
}

// Whatever goes wrong becomes a notice: nothing that a player does may close the window.
template <class Work>
void guarded(App& app, bool writes_the_game, Work work) {
  try {
    work();
  } catch (const WriteFailure& failure) {
    app.unsaved = app.unsaved || writes_the_game;
    const PickFile elsewhere{"Save the game elsewhere",
                             {std::string(game_extension)},
                             app.seat.session().path().filename().string(),
                             [&app](const Path& path) { app.intents.send(SaveElsewhere{path}); }};
    app.notice = Notice{failure.what(), true};
    if (writes_the_game && !app.seat.is_empty()) app.notice->remedy = {"Save elsewhere", elsewhere};
  } catch (const std::exception& error) {
    app.notice = Notice{valid_utf8(error.what()), true};
  }
}

}  // namespace

void carry_out_intents(App& app) {
  // An errand may send more, which are carried out at once too.
  for (auto batch = app.intents.take(); !batch.empty(); batch = app.intents.take()) {
    for (const Intent& intent : batch) {
      if (!std::holds_alternative<Errand>(intent)) app.notice.reset();
      const bool writes_the_game =
          holds_any<Command, Undo, Redo, RunLine, SaveElsewhere, AddNote, RemoveNote, LayPhoto>(intent);
      app.unsaved = app.unsaved && !writes_the_game;
      guarded(app, writes_the_game, [&] { std::visit([&](const auto& each) { handle(app, each); }, intent); });
    }
    wake_in(0);
  }
  guarded(app, false, [&] {
    try {
      if (app.seat.view().replay.looking.value_or(app.seat.session().step()) != app.seat.step()) refresh(app, false);
    } catch (const DamagedGame& damage) {
      app.seat.view().replay = {app.seat.step()};
      reject("That part of the game is damaged: {}.", damage.what());
    }
  });
}

}  // namespace vedette::gui
