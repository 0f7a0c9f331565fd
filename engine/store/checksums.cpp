#include "engine/store/checksums.hpp"

#include <zlib.h>

#include <string_view>

namespace vedette::checksums {
namespace {

constexpr Per<Table, const char*> row_queries{{
    "SELECT id, step, rule, weight, turn, clock, text, dice, cards FROM log WHERE id BETWEEN ? AND ? ORDER BY id",
    "SELECT id, step, text, picture FROM notes WHERE id BETWEEN ? AND ? ORDER BY id",
}};

}  // namespace

bool are_kept(Database& database) {
  return database.query("SELECT 1 FROM sqlite_schema WHERE name = 'checksums'").next();
}

Database::Rows rows_of(Database& database, Table table, Ids ids) {
  return database.query(row_queries[table], {ids.first, ids.last});
}

std::int64_t of_row(const Database::Rows& row) {
  uLong sum = 0;
  for (int column = 0; column < row.columns(); ++column) {
    // This byte ends each column, so that text cannot move unseen between columns, nor NULL turn into empty text.
    const Bytef end = row.is_null(column) ? 1 : 0;
    const std::string_view bytes = row.bytes(column);
    if (!bytes.empty()) sum = crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    sum = crc32_z(sum, &end, 1);
  }
  return static_cast<std::int64_t>(sum);
}

void get(Database& database, Table table, std::map<std::int64_t, std::int64_t>& by_id) {
  for (auto rows = database.query("SELECT id, crc32 FROM checksums WHERE kind = ? ORDER BY id", {name_of(table)});
       rows.next();) {
    by_id.emplace_hint(by_id.end(), rows.number(0), rows.number(1));
  }
}

void renew(Database& database, Table table, Ids ids) {
  if (!are_kept(database)) return;
  database.run("DELETE FROM checksums WHERE kind = ? AND id BETWEEN ? AND ?", {name_of(table), ids.first, ids.last});
  for (auto rows = rows_of(database, table, ids); rows.next();)
    database.run("INSERT INTO checksums VALUES(?, ?, ?)", {name_of(table), rows.number(0), of_row(rows)});
}

void forget_deleted_notes(Database& database) {
  if (are_kept(database))
    database.run("DELETE FROM checksums WHERE kind = 'notes' AND id NOT IN (SELECT id FROM notes)");
}

}  // namespace vedette::checksums
