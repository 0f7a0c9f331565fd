#include "engine/store/session.hpp"

#include <algorithm>

#include "engine/core/bug.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/state_text.hpp"
#include "engine/store/recovery.hpp"

namespace vedette {
namespace {

struct ReadGame {
  History history;
  bool has_old_format;
};

// The file is closed again on return, since SQLite cannot leave WAL mode while a second connection is open.
ReadGame read_game(const Path& path) {
  GameFile file(path);
  return {file.read(), file.has_old_format()};
}

// The steps that one command makes, before any is written.
struct PendingSteps {
  GameState state;
  Step step;
  std::vector<StepRecord> steps = {};
  std::vector<LogEntry> log = {};

  Objection take(const Command& command, std::string recorded_as) {
    if (step.value >= limits::steps) return refuse("This game has reached the limit of {} steps.", limits::steps);
    GameState before = state;
    Log told;
    if (auto objection = vedette::apply(state, command, told)) return objection;

    step += Step{1};
    StepRecord record{std::move(recorded_as), change_text(before, state)};
    if (step.value % steps_a_snapshot == 0) record.snapshot = state_text(state);
    // A step that could not be read back would make the whole file unreadable, so it is read back first.
    try {
      apply_text(before, record.change);
    } catch (const BadInput& error) {
      return refuse("That would take the game past what its file can hold ({}).", error.what());
    }
    if (const auto fault = check_state(before)) return Refusal{bug_report(say("after that step, {}", fault->reason))};
    steps.push_back(std::move(record));
    for (const LogEntry& entry : told.entries()) log.emplace_back(entry).step = step;
    return {};
  }
};

}  // namespace

Session::Session(const GameState& empty) : history_(History::beginning_with(empty)), state_(empty) {}
Session::Session(History history) : history_(std::move(history)), state_(history_.state_at(history_.cursor)) {}
Session::Session(Session&&) noexcept = default;
Session::~Session() { keep_copy(); }

Session& Session::operator=(Session&& other) noexcept {
  keep_copy();
  history_ = std::move(other.history_);
  state_ = std::move(other.state_);
  path_ = std::move(other.path_);
  read_only_ = std::move(other.read_only_);
  writer_ = std::move(other.writer_);
  return *this;
}

Session Session::open(const Path& path, Use use) {
  try {
    std::unique_ptr<GameWriter> writer;
    if (use == Use::play) writer = std::make_unique<GameWriter>(path);
    auto [history, has_old_format] = read_game(path);
    Session session(std::move(history));
    session.path_ = path;
    if (!writer) {
      session.read_only_ = refuse("The game is open only to be looked at.");
    } else if (!writer->has_lock()) {
      session.read_only_ = refuse(
          "This game is open in another Vedette, so here it is read-only. Close it there, or play on in a copy.");
    } else if (!is_writable(path)) {
      session.read_only_ = refuse("This game's file or folder is read-only. You can replay it, or play on in a copy.");
    } else {
      if (has_old_format) writer->try_to_migrate(session.history_);
      session.writer_ = std::move(writer);
    }
    return session;
  } catch (const DamagedGame& damage) {
    report_damage(path, damage.what());
  } catch (const NewerGame& newer) {
    throw NewerGame(newer.what() + offer_of_copies(path));
  } catch (const BadInput& error) {
    reject("{}{}", error.what(), offer_of_copies(path));
  } catch (const WriteFailure& failure) {
    throw WriteFailure(say("{} could not be opened: {}.", path.string(), failure.what()));
  }
}

void Session::write(const GameWriter::Change& change) {
  if (!writer_) return change.to_history(history_);
  try {
    writer_->write(history_, change);
  } catch (const ReplacedGame& replaced) {
    throw ReplacedGame(say(R"(That was not done, because {} {}. That file has been left as it is. This game is still )"
                           R"(whole here: save it elsewhere to go on ("save FILE").)",
                           path_.string(), replaced.what()));
  } catch (const WriteFailure& failure) {
    throw WriteFailure(
        say("That was not done, because {} could not be written: {}. Everything before it is safe. Try again, or save "
            "the game elsewhere.",
            path_.string(), failure.what()));
  }
}

Objection Session::apply(const Command& command) {
  if (read_only_) return read_only_;
  PendingSteps pending{state_, step()};
  if (auto objection = pending.take(command, command_text(command))) return objection;
  while (is_hurried(pending.state)) {
    if (auto objection = pending.take(Next{}, std::string(hurried_command))) return objection;
  }
  write({[&](GameFile& file) { file.write_steps(history_, pending.steps, pending.log, summary_of(pending.state)); },
         [&](History& history) {
           history.cut_after(history.cursor);
           history.steps.insert(history.steps.end(), pending.steps.begin(), pending.steps.end());
           history.log.insert(history.log.end(), pending.log.begin(), pending.log.end());
           history.cursor = pending.step;
         }});
  state_ = std::move(pending.state);
  return {};
}

Objection Session::move_to(Step step) {
  if (read_only_) return read_only_;
  GameState then = history_.state_at(step);
  write({[&](GameFile& file) { file.write_cursor(step, summary_of(then)); },
         [&](History& history) { history.cursor = step; }});
  state_ = std::move(then);
  return {};
}

Objection Session::undo() {
  if (!step().any()) return refuse("There is nothing to undo.");
  return move_to(history_.commanded_at(step()) - Step{1});
}

Objection Session::redo() {
  if (step() >= history_.head()) return refuse("There is nothing to redo.");
  return move_to(history_.end_of_command(step() + Step{1}));
}

Objection Session::add_note(const Note& note) {
  if (read_only_) return read_only_;
  if (trimmed(note.text).empty() && !note.picture) return refuse("The note is empty.");
  const std::string text = valid_utf8(note.text);
  if (text.size() > limits::text_bytes)
    return refuse("The note is too long: the limit is {} bytes.", limits::text_bytes);
  if (history_.notes.size() >= limits::list_items)
    return refuse("This game has reached the limit of {} notes.", limits::list_items);
  const Note pinned{std::min(note.step, history_.head()), text, note.picture};
  write({[&](GameFile& file) { file.write_note(pinned); }, [&](History& history) { history.pin(pinned); }});
  return {};
}

Objection Session::remove_note(std::size_t index) {
  if (read_only_) return read_only_;
  if (index >= history_.notes.size()) return refuse("There is no such note.");
  write({[&](GameFile& file) { file.remove_note(index); },
         [&](History& history) { history.notes.erase(history.notes.begin() + static_cast<std::ptrdiff_t>(index)); }});
  return {};
}

PictureId Session::add_picture(std::string jpeg) {
  if (read_only_) reject("{}", read_only_->reason);
  std::size_t bytes = jpeg.size();
  for (const std::string& picture : history_.pictures) bytes += picture.size();
  if (count_of(history_.pictures) >= limits::pictures || bytes > limits::game_bytes / 2) {
    reject("This game has reached the limit of {} pictures or {} MiB of them.", limits::pictures,
           limits::game_bytes / 2 >> 20U);
  }
  const PictureId id = PictureId::at(history_.pictures.size());
  write({[&](GameFile& file) { file.write_picture(id, jpeg); },
         [&](History& history) { history.pictures.push_back(std::move(jpeg)); }});
  return id;
}

void Session::save_as(const Path& path) {
  if (path.has_parent_path() && is_missing(path.parent_path()))
    reject("{}: there is no such folder.", path.parent_path().string());
  GameFile::create(path, history_, summary_of(state_));
  keep_copy();
  auto writer = std::make_unique<GameWriter>(path);
  if (writer->has_lock()) {
    read_only_.reset();
    writer_ = std::move(writer);
  } else {
    read_only_ = refuse("This game is open in another Vedette, so here it is read-only.");
    writer_.reset();
  }
  path_ = path;
}

bool Session::rename_file(const Path& path) {
  if (!writer_ || !writer_->rename(history_, path)) return false;
  path_ = path;
  return true;
}

Session Session::copy_until(Step step) const {
  History copy = history_;
  std::erase_if(copy.notes, [&](const Note& note) { return note.step > step; });
  copy.cut_after(step);
  copy.cursor = step;
  return Session(std::move(copy));
}

void Session::keep_copy() const {
  if (writer_) writer_->keep_copy(history_);
}

}  // namespace vedette
