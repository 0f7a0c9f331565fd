#include "engine/store/tables.hpp"

#include <zlib.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "engine/files/encoding.hpp"
#include "engine/files/unknown_names.hpp"
#include "engine/store/checksums.hpp"
#include "engine/store/schema.hpp"

namespace vedette::tables {
namespace {

using Value = Database::Value;
using checksums::Table;

std::int64_t checksum(const StepRecord& record) {
  uLong sum = 0;
  for (const std::string* text : {&record.command, &record.change, &record.snapshot}) {
    sum = crc32_z(sum, reinterpret_cast<const Bytef*>(text->data()), text->size());
  }
  return static_cast<std::int64_t>(sum);
}

int number_within(const Database::Rows& row, int column, Range range, std::string_view what) {
  const std::int64_t number = row.number(column);
  if (number < range.low || number > range.high) throw DamagedGame(say("{} makes no sense", what));
  return static_cast<int>(number);
}

template <class Number>
Value number_or_null(const std::optional<Number>& number) {
  if (!number) return {};
  return printable(*number);
}

// Whether a row is known, by its checksum, to be just as some Vedette wrote it.
enum class Proof : std::uint8_t { none, checksum };

template <NamedEnum E>
E name_in(const Database::Rows& row, int column, std::string_view what, Proof proof) {
  if (const auto value = named<E>(row.bytes(column))) return *value;
  if (proof == Proof::none) throw DamagedGame("the log makes no sense");
  throw NewerGame(
      say(R"(its log has the {} "{}", which this one does not know)", what, valid_utf8(excerpt(row.bytes(column)))));
}

std::string text_in(const Database::Rows& row, int column, std::size_t limit) {
  return valid_utf8(excerpt(row.bytes(column), limit));
}

std::string row_name(Table table, std::int64_t id) {
  if (table == Table::log) return say("line {} of the log", id);
  return "a note";
}

// Gives `take` each row that its checksum does not show to be altered. Damage, whether found here or thrown by `take`,
// is thrown only after the last row, so that a recovery keeps all the others.
void get_rows(Database& database, Table table, const std::function<void(const Database::Rows&, Proof)>& take) {
  std::optional<std::string> first_damage;
  const auto noting_damage = [&](const auto& read) {
    try {
      read();
    } catch (const DamagedGame& damage) {
      if (!first_damage) first_damage = damage.what();
    }
  };

  const bool has_checksums = checksums::are_kept(database);
  std::deque<checksums::Stored> unmatched;
  std::optional<std::int64_t> first_missing;
  if (has_checksums) noting_damage([&] { checksums::get(database, table, unmatched); });
  for (auto rows = checksums::rows_of(database, table); rows.next();) {
    const std::int64_t id = rows.number(0);
    std::optional<std::int64_t> stored;
    for (; !unmatched.empty() && unmatched.front().id <= id; unmatched.pop_front()) {
      if (unmatched.front().id == id) {
        stored = unmatched.front().crc32;
      } else if (!first_missing) {
        first_missing = unmatched.front().id;
      }
    }
    noting_damage([&] {
      if (stored && stored != checksums::of_row(rows))
        throw DamagedGame(say("{} has been altered", row_name(table, id)));
      take(rows, stored ? Proof::checksum : Proof::none);
      if (has_checksums && !stored) throw DamagedGame(say("{} has no checksum", row_name(table, id)));
    });
  }
  if (first_damage) throw DamagedGame(*first_damage);
  if (!first_missing && !unmatched.empty()) first_missing = unmatched.front().id;
  if (first_missing) throw DamagedGame(say("{} is missing", row_name(table, *first_missing)));
}

LogEntry log_entry_in(const Database::Rows& row, Proof proof, Range steps) {
  constexpr std::size_t longest_entry = 100'000;
  LogEntry entry{name_in<Rule>(row, 2, "rule", proof),
                 name_in<Weight>(row, 3, "weight", proof),
                 {number_within(row, 4, {0, limits::raid_turns}, "the log")},
                 text_in(row, 6, longest_entry)};
  if (!row.is_null(5)) entry.moment.clock = Minutes{number_within(row, 5, {0, 1'000'000'000}, "the log")};
  entry.step = Step{number_within(row, 1, steps, "the log")};
  try {
    entry.dice = parse_dice(row.bytes(7));
    entry.cards = parse_cards(row.bytes(8));
  } catch (const BadInput&) {
    throw DamagedGame("the log makes no sense");
  }
  return entry;
}

void check_names_are_known(const StepRecord& record, int step) {
  for (const std::string* text : {&record.change, &record.snapshot}) {
    if (const auto unknown = unknown_name_in(*text))
      throw NewerGame(say("step {} has {}, which this one does not know", step, *unknown));
  }
}

}  // namespace

void create(Database& database) {
  static_assert(application_id == 1447380052);
  database.run("PRAGMA application_id = 1447380052");
  schema::migrate_from(database, 0);
}

void verify(Database& database) {
  const std::int64_t format = schema::format_of(database);
  if (format > format_version) throw NewerGame(say("it has file format {}", format));
  schema::verify(database, format);
}

void put_step(Database& database, Step step, const StepRecord& record) {
  database.run("INSERT INTO steps VALUES(?, ?, ?, ?, ?)",
               {step.value, record.command, record.change, record.snapshot, checksum(record)});
}

void put_log(Database& database, std::size_t entries_before, std::span<const LogEntry> entries) {
  const auto first_id = static_cast<std::int64_t>(entries_before) + 1;
  database.run("DELETE FROM log WHERE id >= ?", {first_id});
  std::int64_t id = first_id;
  for (const LogEntry& entry : entries) {
    database.run("INSERT INTO log VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {id++, entry.step.value, name_of(entry.rule), name_of(entry.weight), entry.moment.turn,
                  number_or_null(entry.moment.clock), entry.text, printable(entry.dice), spelled(entry.cards)});
  }
  checksums::renew(database, Table::log, {.first = first_id});
}

void put_position(Database& database, Step cursor, const Summary& summary) {
  database.run("REPLACE INTO game VALUES(1, ?, ?, ?, ?)",
               {cursor.value, summary.title, summary.progress, summary.outcome});
}

void put_note(Database& database, const Note& note) {
  database.run("INSERT INTO notes(step, text, picture) VALUES(?, ?, ?)",
               {note.step.value, note.text, number_or_null(note.picture)});
  const std::int64_t id = database.last_inserted_id();
  checksums::renew(database, Table::notes, {id, id});
}

void put_notes(Database& database, std::span<const Note> notes) {
  database.run("DELETE FROM notes");
  checksums::forget_deleted_notes(database);
  for (const Note& note : notes) put_note(database, note);
}

void remove_note(Database& database, std::size_t index) {
  database.run("DELETE FROM notes WHERE id = (SELECT id FROM notes ORDER BY step, id LIMIT 1 OFFSET ?)",
               {static_cast<std::int64_t>(index)});
  checksums::forget_deleted_notes(database);
}

void cut_after(Database& database, const History& history, Step step) {
  database.run("DELETE FROM steps WHERE step > ?", {step.value});
  // The later notes are put in afresh, so that they keep their order once they share a step.
  database.run("DELETE FROM notes WHERE step > ?", {step.value});
  checksums::forget_deleted_notes(database);
  for (const Note& note : history.notes) {
    if (note.step > step) put_note(database, {step, note.text, note.picture});
  }
}

void put_picture(Database& database, PictureId id, std::string_view jpeg) {
  database.run("REPLACE INTO pictures VALUES(?, ?)", {id.number, Database::Blob{jpeg}});
}

void put_all(Database& database, const History& history, const Summary& summary) {
  database.run("DELETE FROM steps");
  database.run("DELETE FROM pictures");
  for (Step step; step <= history.head(); step += Step{1}) put_step(database, step, history.steps[step.value]);
  put_log(database, 0, history.log);
  put_notes(database, history.notes);
  for (std::size_t i = 0; i < history.pictures.size(); ++i)
    put_picture(database, PictureId::at(i), history.pictures[i]);
  put_position(database, history.cursor, summary);
}

void get_steps(Database& database, History& history) {
  for (auto rows = database.query("SELECT step, command, change, snapshot, crc32 FROM steps ORDER BY step");
       rows.next();) {
    const int step = count_of(history.steps);
    if (step > limits::steps) throw DamagedGame(say("it has more than the limit of {} steps", limits::steps));
    StepRecord record{std::string(rows.bytes(1)), std::string(rows.bytes(2)), std::string(rows.bytes(3))};
    if (rows.number(0) != step || rows.number(4) != checksum(record))
      throw DamagedGame(say("step {} is missing or altered", step));
    check_names_are_known(record, step);
    history.steps.push_back(std::move(record));
  }
  if (history.steps.empty()) throw DamagedGame("it has no steps");
}

std::vector<StepRecord> get_latest_steps(Database& database) {
  std::vector<StepRecord> steps;
  constexpr const char* since_snapshot =
      "SELECT command, change, snapshot, crc32 FROM steps, (SELECT step AS here FROM game LIMIT 1) "
      "WHERE step BETWEEN here - here % ? AND here ORDER BY step";
  for (auto rows = database.query(since_snapshot, {steps_a_snapshot}); rows.next();) {
    steps.push_back({std::string(rows.bytes(0)), std::string(rows.bytes(1)), std::string(rows.bytes(2))});
    if (rows.number(3) != checksum(steps.back())) throw DamagedGame("a step is altered");
  }
  if (steps.empty()) throw DamagedGame("it has no steps");
  return steps;
}

void get_log(Database& database, History& history) {
  std::int64_t previous_id = 0;
  get_rows(database, Table::log, [&](const Database::Rows& row, Proof proof) {
    const std::int64_t id = number_within(row, 0, {1, 1'000'000'000}, "the log");
    const std::int64_t expected_id = previous_id + 1;
    previous_id = id;
    const int earliest_step = history.log.empty() ? 1 : history.log.back().step.value;
    history.log.push_back(log_entry_in(row, proof, {earliest_step, history.head().value}));
    if (id != expected_id) throw DamagedGame(say("{} is missing", row_name(Table::log, expected_id)));
  });
}

void get_pictures(Database& database, History& history) {
  for (auto rows = database.query("SELECT id, jpeg FROM pictures ORDER BY id"); rows.next();) {
    const int id = count_of(history.pictures) + 1;
    number_within(rows, 0, {id, std::min(id, limits::pictures)}, "a picture's number");
    history.pictures.emplace_back(rows.bytes(1));
  }
}

void get_notes(Database& database, History& history) {
  get_rows(database, Table::notes, [&](const Database::Rows& row, Proof) {
    if (history.notes.size() == limits::list_items) throw DamagedGame("it has too many notes");
    Note note{std::min(Step{number_within(row, 1, {0, limits::steps}, "a note")}, history.head()),
              text_in(row, 2, limits::text_bytes)};
    if (!row.is_null(3)) note.picture = PictureId{number_within(row, 3, {1, limits::pictures}, "a note's picture")};
    history.pin(std::move(note));
  });
}

void get_cursor(Database& database, History& history) {
  auto rows = database.query("SELECT step FROM game");
  if (!rows.next()) throw DamagedGame("it does not say where the game stands");
  history.cursor = Step{number_within(rows, 0, {0, history.head().value}, "the step at which the game stands")};
}

Summary get_summary(Database& database) {
  auto rows = database.query("SELECT title, progress, outcome FROM game");
  if (!rows.next()) throw DamagedGame("it does not say where the game stands");
  constexpr std::size_t longest = 3 * limits::name_bytes;
  return {text_in(rows, 0, longest), text_in(rows, 1, longest), text_in(rows, 2, longest)};
}

}  // namespace vedette::tables
