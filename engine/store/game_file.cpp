#include "engine/store/game_file.hpp"

#include "engine/campaign/words.hpp"
#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/schema.hpp"
#include "engine/store/tables.hpp"

namespace vedette {
namespace {

constexpr std::string_view database_mark = "SQLite format 3";

[[noreturn]] void report_newer_game(const Path& path, std::string_view sign) {
  throw NewerGame(
      say("{}: this game is from a newer Vedette{}. It has been left as it is. To open it, upgrade Vedette.",
          path.string(), sign));
}

void check_format_is_known(const Path& path, std::int64_t format) {
  if (format > format_version)
    report_newer_game(path, say(", with file format {}; this one reads up to {}", format, format_version));
}

// Returns the path if its header is a game's. The header is read by hand, so that SQLite never touches any other file.
const Path& vetted(const Path& path) {
  std::error_code error;
  const auto size = std::filesystem::file_size(path, error);
  if (error == std::errc::operation_not_supported) reject("{}: this is not a Vedette game.", path.string());
  if (error) reject("{}: {}.", path.string(), error.message());
  if (size > limits::game_bytes)
    reject("{}: the file is too large. The limit is {} MiB.", path.string(), limits::game_bytes >> 20U);
  std::string header = read_up_to(path, FileStamp::header_bytes, error);
  if (error == std::make_error_code(std::errc::permission_denied))
    reject("{}: you do not have permission to read it.", path.string());
  if (error) reject("{}: {}.", path.string(), error.message());
  header.resize(FileStamp::header_bytes);
  const auto word_at = [&](std::size_t offset) {
    std::uint32_t word = 0;
    for (const char byte : header.substr(offset, 4)) word = word << 8U | static_cast<unsigned char>(byte);
    return word;
  };
  constexpr std::size_t user_version_at = 60, application_id_at = 68;
  if (!header.starts_with(database_mark) || word_at(application_id_at) != tables::application_id) {
    reject("{}: this is not a Vedette game. It has been left as it is.", path.string());
  }
  check_format_is_known(path, word_at(user_version_at));
  return path;
}

// A reader asks for write access too where it can have it, since only a writer can clear up after a crash.
Database::Access access_to(const Path& path) {
  return is_writable(path) ? Database::Access::write : Database::Access::read;
}

// A file that is removed when it goes out of scope, unless it has been renamed.
struct Scratch {
  Path path;

  explicit Scratch(Path where) : path(std::move(where)) { remove_file(path); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { remove_file(path); }
};

template <class Read>
void read_what_can_be(Read read) {
  try {
    read();
  } catch (const DamagedGame&) {  // what came before the damage has been kept
  } catch (const NewerGame&) {
  } catch (const WriteFailure&) {
  }
}

}  // namespace

bool is_database(const Path& path) { return start_of_file(path, database_mark.size()) == database_mark; }

Summary summary_of(const GameState& state) {
  Summary summary{title_of(state), progress_of(state), outcome_of(state)};
  if (state.campaign) summary.progress = say("Campaign, {} · {}", score_in_brief(*state.campaign), summary.progress);
  return summary;
}

Summary summary_at_cursor(const History& history) { return summary_of(history.state_at(history.cursor)); }

GameFile::GameFile(const Path& path)
    : path_(vetted(path)), database_(path, access_to(path)), format_(schema::format_of(database_)) {
  check_format_is_known(path, format_);  // in WAL mode, the header may be out of date
  tables::verify(database_);
  database_.run("PRAGMA synchronous = EXTRA");
}

void GameFile::create(const Path& path, const History& history, const Summary& summary) {
  const Scratch partial(partial_path(path));
  try {
    make_empty_file(partial.path);  // SQLite would call a read-only folder a missing file
    Database database(partial.path, Database::Access::create);
    database.run("PRAGMA journal_mode = MEMORY");
    database.run("BEGIN");
    tables::create(database);
    tables::put_all(database, history, summary);
    database.run("COMMIT");
  } catch (const WriteFailure& failure) {
    throw WriteFailure(say("{} could not be made: {}.", path.string(), failure.what()));
  }
  if (!rename_without_replacing(partial.path, path))
    reject("{} already exists, and a new game never overwrites a file.", path.string());
}

std::optional<History> GameFile::salvage(const Path& path) {
  History history;
  read_what_can_be([&] {
    Database database(path, Database::Access::read);
    database.run("PRAGMA writable_schema = ON");  // lets SQLite read a file that has been cut short
    if (!schema::fits_any_format(database)) return;
    for (const auto get : {tables::get_steps, tables::get_log, tables::get_pictures, tables::get_notes}) {
      read_what_can_be([&] { get(database, history); });
    }
    history.cursor = history.head();
    read_what_can_be([&] { tables::get_cursor(database, history); });
  });
  if (history.steps.empty()) return std::nullopt;

  std::optional<Step> sound;
  read_what_can_be([&] {
    GameState state = history.state_at(Step{});
    for (sound = Step{}; *sound < history.head(); *sound += Step{1}) {
      const Step next = *sound + Step{1};
      history.advance(state, next);
      if (next.value % steps_a_snapshot == 0) history.steps[next.value].snapshot = state_text(state);
    }
  });
  if (!sound || !sound->any()) return std::nullopt;
  history.cut_after(*sound);
  return history;
}

History GameFile::read() {
  History history;
  database_.run("BEGIN");
  try {
    if (auto rows = database_.query("PRAGMA quick_check(1)"); !rows.next() || rows.bytes(0) != "ok")
      throw DamagedGame("its tables cannot be read");
    for (const auto get :
         {tables::get_steps, tables::get_log, tables::get_pictures, tables::get_notes, tables::get_cursor})
      get(database_, history);
  } catch (const NewerGame& sign) {
    database_.roll_back();
    report_newer_game(path_, say(": {}", sign.what()));
  } catch (...) {
    database_.roll_back();
    throw;
  }
  database_.roll_back();
  return history;
}

Summary GameFile::read_summary() { return tables::get_summary(database_); }

GameState GameFile::read_state() {
  const History latest{tables::get_latest_steps(database_)};
  return latest.state_at(latest.head());
}

void GameFile::use_rollback_journal() {
  auto rows = database_.query("PRAGMA journal_mode = DELETE");
  if (!rows.next() || rows.bytes(0) != "delete") throw WriteFailure("another program is holding the file");
}

void GameFile::transact(const std::function<void()>& writes) {
  try {
    database_.run("BEGIN IMMEDIATE");
    // The file is asked again, since a migration whose last sync failed has landed all the same.
    if (has_old_format()) schema::migrate_from(database_, schema::format_of(database_));
    writes();
    database_.run("COMMIT");
    format_ = format_version;
  } catch (const DamagedGame&) {
    database_.roll_back();
    throw WriteFailure("the file has been damaged since it was opened");
  } catch (...) {
    database_.roll_back();
    throw;
  }
}

void GameFile::migrate() {
  transact([] {});
}

void GameFile::write_step(const History& before, const StepRecord& step, std::span<const LogEntry> log,
                          const Summary& summary) {
  write_steps(before, {&step, 1}, log, summary);
}

void GameFile::write_steps(const History& before, std::span<const StepRecord> steps, std::span<const LogEntry> log,
                           const Summary& summary) {
  transact([&] {
    if (before.cursor < before.head()) tables::cut_after(database_, before, before.cursor);
    Step last = before.cursor;
    for (const StepRecord& step : steps) tables::put_step(database_, last += Step{1}, step);
    tables::put_log(database_, before.log_until(before.cursor).size(), log);
    tables::put_position(database_, last, summary);
  });
}

void GameFile::write_cursor(Step cursor, const Summary& summary) {
  transact([&] { tables::put_position(database_, cursor, summary); });
}
void GameFile::write_notes(std::span<const Note> notes) {
  transact([&] { tables::put_notes(database_, notes); });
}
void GameFile::write_note(const Note& note) {
  transact([&] { tables::put_note(database_, note); });
}
void GameFile::remove_note(std::size_t index) {
  transact([&] { tables::remove_note(database_, index); });
}
void GameFile::write_picture(PictureId id, std::string_view jpeg) {
  transact([&] { tables::put_picture(database_, id, jpeg); });
}
void GameFile::write_all(const History& history, const Summary& summary) {
  transact([&] { tables::put_all(database_, history, summary); });
}

}  // namespace vedette
