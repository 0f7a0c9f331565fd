#include "engine/store/tables.hpp"

#include <zlib.h>

#include "engine/files/encoding.hpp"

namespace vedette::tables {
namespace {

using Value = Database::Value;

constexpr std::array schema{
    "CREATE TABLE game(id INTEGER PRIMARY KEY, step INTEGER, title TEXT, progress TEXT, outcome TEXT)",
    "CREATE TABLE steps(step INTEGER PRIMARY KEY, command TEXT, change TEXT, snapshot TEXT, crc32 INTEGER)",
    "CREATE TABLE log(id INTEGER PRIMARY KEY, step INTEGER, rule TEXT, weight TEXT, turn INTEGER, clock INTEGER, text "
    "TEXT, dice TEXT, cards TEXT)",
    "CREATE TABLE notes(id INTEGER PRIMARY KEY, step INTEGER, text TEXT, picture INTEGER)",
    "CREATE TABLE pictures(id INTEGER PRIMARY KEY, jpeg BLOB)",
};

// What SQLite's own ANALYZE adds, in any of its versions.
constexpr std::array statistics{
    "CREATE TABLE sqlite_stat1(tbl,idx,stat)",
    "CREATE TABLE sqlite_stat3(tbl,idx,neq,nlt,ndlt,sample)",
    "CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)",
};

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

template <NamedEnum E>
E name_in(const Database::Rows& row, int column) {
  const auto value = named<E>(row.bytes(column));
  if (!value) throw DamagedGame("the log makes no sense");
  return *value;
}

std::string text_in(const Database::Rows& row, int column, std::size_t limit) {
  return valid_utf8(excerpt(row.bytes(column), limit));
}

}  // namespace

void create(Database& database) {
  static_assert(application_id == 1447380052 && format_version == 1);
  database.run("PRAGMA application_id = 1447380052");
  database.run("PRAGMA user_version = 1");
  for (const char* table : schema) database.run(table);
}

void verify(Database& database) {
  std::size_t found = 0;
  for (auto rows = database.query("SELECT sql FROM sqlite_schema"); rows.next();) {
    if (std::ranges::count(statistics, rows.bytes(0)) > 0) continue;
    if (std::ranges::count(schema, rows.bytes(0)) == 0) throw DamagedGame("it holds tables that are not a game's");
    ++found;
  }
  if (found != schema.size()) throw DamagedGame("some of its tables are missing");
}

void put_step(Database& database, Step step, const StepRecord& record) {
  database.run("INSERT INTO steps VALUES(?, ?, ?, ?, ?)",
               {step.value, record.command, record.change, record.snapshot, checksum(record)});
}

void put_log(Database& database, std::size_t entries_before, std::span<const LogEntry> entries) {
  auto id = static_cast<std::int64_t>(entries_before);
  database.run("DELETE FROM log WHERE id > ?", {id});
  for (const LogEntry& entry : entries) {
    const Value clock = entry.moment.clock ? Value{entry.moment.clock->value} : Value{};
    database.run("INSERT INTO log VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {++id, entry.step.value, name_of(entry.rule), name_of(entry.weight), entry.moment.turn, clock,
                  entry.text, printable(entry.dice), spelled(entry.cards)});
  }
}

void put_position(Database& database, Step cursor, const Summary& summary) {
  database.run("REPLACE INTO game VALUES(1, ?, ?, ?, ?)",
               {cursor.value, summary.title, summary.progress, summary.outcome});
}

void put_note(Database& database, const Note& note) {
  database.run("INSERT INTO notes(step, text, picture) VALUES(?, ?, ?)",
               {note.step.value, note.text, note.picture ? Value{note.picture->number} : Value{}});
}

void put_notes(Database& database, std::span<const Note> notes) {
  database.run("DELETE FROM notes");
  for (const Note& note : notes) put_note(database, note);
}

void remove_note(Database& database, std::size_t index) {
  database.run("DELETE FROM notes WHERE id = (SELECT id FROM notes ORDER BY step, id LIMIT 1 OFFSET ?)",
               {static_cast<std::int64_t>(index)});
}

void cut_after(Database& database, const History& history, Step step) {
  database.run("DELETE FROM steps WHERE step > ?", {step.value});
  // The later notes are put in afresh, so that they keep their order once they share a step.
  database.run("DELETE FROM notes WHERE step > ?", {step.value});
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
    history.steps.push_back(std::move(record));
  }
  if (history.steps.empty()) throw DamagedGame("it has no steps");
}

void get_log(Database& database, History& history) {
  constexpr std::size_t longest_entry = 100'000;
  for (auto rows = database.query("SELECT id, step, rule, weight, turn, clock, text, dice, cards FROM log ORDER BY id");
       rows.next();) {
    const int id = count_of(history.log) + 1;
    number_within(rows, 0, {id, id}, "the log");
    LogEntry entry{name_in<Rule>(rows, 2),
                   name_in<Weight>(rows, 3),
                   {number_within(rows, 4, {0, limits::raid_turns}, "the log")},
                   text_in(rows, 6, longest_entry)};
    if (!rows.is_null(5)) entry.moment.clock = Minutes{number_within(rows, 5, {0, 1'000'000'000}, "the log")};
    entry.step = Step{number_within(
        rows, 1, {history.log.empty() ? 1 : history.log.back().step.value, history.head().value}, "the log")};
    try {
      entry.dice = parse_dice(rows.bytes(7));
      entry.cards = parse_cards(rows.bytes(8));
    } catch (const BadInput&) {
      throw DamagedGame("the log makes no sense");
    }
    history.log.push_back(std::move(entry));
  }
}

void get_pictures(Database& database, History& history) {
  for (auto rows = database.query("SELECT id, jpeg FROM pictures ORDER BY id"); rows.next();) {
    const int id = count_of(history.pictures) + 1;
    number_within(rows, 0, {id, std::min(id, limits::pictures)}, "a picture's number");
    history.pictures.emplace_back(rows.bytes(1));
  }
}

void get_notes(Database& database, History& history) {
  for (auto rows = database.query("SELECT step, text, picture FROM notes ORDER BY id"); rows.next();) {
    if (history.notes.size() == limits::list_items) throw DamagedGame("it has too many notes");
    Note note{std::min(Step{number_within(rows, 0, {0, limits::steps}, "a note")}, history.head()),
              text_in(rows, 1, limits::text_bytes)};
    if (!rows.is_null(2)) note.picture = PictureId{number_within(rows, 2, {1, limits::pictures}, "a note's picture")};
    history.pin(std::move(note));
  }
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
