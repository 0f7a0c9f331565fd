#include "engine/store/recovery.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/files/encoding.hpp"
#include "engine/store/checksums.hpp"
#include "engine/store/copies.hpp"
#include "engine/store/database.hpp"
#include "engine/store/game_file.hpp"
#include "engine/store/library.hpp"

namespace vedette {
namespace {

// What a damaged game holds that its recovered copy does not, as far as the damaged file can still tell.
struct Unrecovered {
  bool later_steps = true;
  int log_lines = 0;  // counted only if every step was recovered
  int notes = 0;
};

std::int64_t number_from(Database::Rows rows) { return rows.next() ? rows.number(0) : 0; }

// A deleted row is known by the checksum that it leaves.
int rows_lost(Database& database, checksums::Table table, std::size_t recovered) {
  std::int64_t rows = 0;
  for (auto each = checksums::rows_of(database, table); each.next();) ++rows;
  if (checksums::are_kept(database))
    rows =
        std::max(rows, number_from(database.query("SELECT count(*) FROM checksums WHERE kind = ?", {name_of(table)})));
  return static_cast<int>(std::max<std::int64_t>(0, rows - static_cast<std::int64_t>(recovered)));
}

Unrecovered unrecovered_from(const Path& damaged, const History& recovered) {
  Unrecovered lost;
  try {
    Database database(damaged, Database::Access::read);
    const std::int64_t last_step =
        number_from(database.query("SELECT max(step) FROM (SELECT step FROM steps UNION ALL SELECT step FROM log UNION "
                                   "ALL SELECT step FROM game)"));
    lost.later_steps = last_step != recovered.head().value;
    lost.notes = rows_lost(database, checksums::Table::notes, recovered.notes.size());
    if (!lost.later_steps) lost.log_lines = rows_lost(database, checksums::Table::log, recovered.log.size());
  } catch (const DamagedGame&) {  // what was counted before the damage still holds
  } catch (const WriteFailure&) {
  }
  return lost;
}

bool was_recovered_from(const Path& copy, const Path& damaged, const History& history) {
  try {
    return std::filesystem::last_write_time(copy) >= std::filesystem::last_write_time(damaged) &&
           GameFile(copy).read().steps.front() == history.steps.front();
  } catch (const std::runtime_error&) {
    return false;
  }
}

// An earlier recovery is used again, since the player may have played on in it.
Path recovered_copy(const Path& path, const History& history) {
  const Path folder = is_writable(path) ? folder_holding(path) : made_folder(games_folder());
  const std::string name = file_safe(say("{} (recovered)", excerpt(valid_utf8(path.stem().string()), 80)));
  for (const Path& copy : files_in(folder, game_extension)) {
    if (copy.stem().string().starts_with(name) && was_recovered_from(copy, path, history)) return copy;
  }
  Path copy = unused_path(folder, name, game_extension);
  GameFile::create(copy, history, summary_at_cursor(history));
  return copy;
}

std::string recovery_in_words(const History& recovered, const Unrecovered& lost, const Path& copy) {
  std::string text = say("{} {} recovered into {}", lost.later_steps ? "Its first" : "Its",
                         Counted{recovered.head().value, "step was", "steps were"}, copy.string());
  std::vector<std::string> left_out;
  if (lost.log_lines > 0) left_out.push_back(say("{} of the log", Counted{lost.log_lines, "line"}));
  if (lost.notes > 0) left_out.push_back(printable(Counted{lost.notes, "note"}));
  if (!left_out.empty()) text += ", without " + joined(left_out, " and ");
  return text + '.';
}

bool has_newer_format(const Path& path) {
  try {
    const GameFile file(path);
  } catch (const NewerGame&) {
    return true;
  } catch (const std::runtime_error&) {  // a damaged copy may still be recovered
  }
  return false;
}

}  // namespace

std::string offer_of_copies(const Path& path) {
  const std::vector<Path> copies = copies_of(path);
  const auto newest = std::ranges::find_if_not(copies, has_newer_format);
  if (newest == copies.end()) return {};
  return say(" An earlier copy, of {}, is at {}.", date_modified(*newest), newest->string());
}

void report_damage(const Path& path, std::string_view damage) {
  const std::string message = say("{} is damaged: {}. It has been left as it is.", path.string(), damage);
  const auto history = GameFile::salvage(path);
  if (!history) throw DamagedGame(say("{} Nothing could be recovered from it.{}", message, offer_of_copies(path)));

  Path copy;
  try {
    copy = recovered_copy(path, *history);
  } catch (const WriteFailure& failure) {
    throw DamagedGame(
        say("{} What can be read of it was not saved. {}{}", message, failure.what(), offer_of_copies(path)));
  }
  const std::string recovery = recovery_in_words(*history, unrecovered_from(path, *history), copy);
  throw RecoveredGame(say("{} {}{}", message, recovery, offer_of_copies(path)), copy);
}

}  // namespace vedette
