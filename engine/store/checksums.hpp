// The checksums of a game file's log lines and notes. They have a table of their own, so a row that has been deleted
// shows as a checksum that is left over. In a format-1 file, which has no such table, nothing is written.
#pragma once

#include <cstdint>
#include <deque>
#include <limits>

#include "engine/core/names.hpp"
#include "engine/store/database.hpp"

namespace vedette::checksums {

enum class Table : std::uint8_t { log, notes };
constexpr auto names_of(Table) { return names("log", "notes"); }

// A run of row ids, with both ends included. By default, all of them.
struct Ids {
  std::int64_t first = std::numeric_limits<std::int64_t>::min();
  std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

struct Stored {
  std::int64_t id = 0;
  std::int64_t crc32 = 0;
};

// Whether the file's format has checksums.
bool are_kept(Database& database);

// A table's rows in order of id, with their columns in the order of docs/files.md.
Database::Rows rows_of(Database& database, Table table, Ids ids = {});
// The checksum of the present row of `rows_of`. It covers the id, so a row that has moved no longer matches.
std::int64_t of_row(const Database::Rows& row);
// Appends the table's stored checksums in order of id, until it finishes or throws DamagedGame.
void get(Database& database, Table table, std::deque<Stored>& stored);

// Call this after writing or deleting the rows with these ids.
void renew(Database& database, Table table, Ids ids = {});
// Call this after deleting notes whose ids are not known.
void forget_deleted_notes(Database& database);

}  // namespace vedette::checksums
