#include "engine/store/unrecovered.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/store/checksums.hpp"
#include "engine/store/database.hpp"

namespace vedette {
namespace {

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

}  // namespace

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

}  // namespace vedette
