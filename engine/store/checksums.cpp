#include "engine/store/checksums.hpp"

#include <zlib.h>

#include <string>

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
  // A byte ends each column, so that text cannot move unseen between columns, nor NULL turn into empty text.
  constexpr char end_of_value = 0;
  constexpr char end_of_null = 1;
  constexpr std::size_t usual_size = 256;
  std::string text;
  text.reserve(usual_size);
  for (int column = 0, columns = row.columns(); column < columns; ++column) {
    if (row.is_whole_number(column)) {
      text += std::to_string(row.number(column));  // SQLite's own conversion is several times slower
      text += end_of_value;
    } else if (row.is_null(column)) {
      text += end_of_null;
    } else {
      text += row.bytes(column);
      text += end_of_value;
    }
  }
  return static_cast<std::int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

void get(Database& database, Table table, std::deque<Stored>& stored) {
  for (auto rows = database.query("SELECT id, crc32 FROM checksums WHERE kind = ? ORDER BY id", {name_of(table)});
       rows.next();) {
    stored.push_back({rows.number(0), rows.number(1)});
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
