// Reads and alters a game file behind Vedette's back, as any SQLite tool could.
#pragma once

#include <doctest/doctest.h>
#include <sqlite3.h>

#include <string>

#include "engine/files/disk.hpp"

namespace vedette::file_tests {

// Returns the first column of the last row that the statements gave, if they gave any.
inline std::string run_sql(const Path& path, const std::string& sql) {
  const auto keep_first_column = [](void* answer, int, char** columns, char**) {
    if (columns[0] != nullptr) *static_cast<std::string*>(answer) = columns[0];
    return 0;
  };
  std::string answer;
  sqlite3* database = nullptr;
  sqlite3_open(path.string().c_str(), &database);
  const int result = sqlite3_exec(database, sql.c_str(), keep_first_column, &answer, nullptr);
  sqlite3_close(database);
  REQUIRE(result == SQLITE_OK);
  return answer;
}

inline int format_of(const Path& path) { return std::stoi(run_sql(path, "PRAGMA user_version")); }

}  // namespace vedette::file_tests
