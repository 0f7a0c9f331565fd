// Every format that the game file has had, in order, each with the migration that leads to it. docs/files.md says how
// to add one.
#pragma once

#include <array>

namespace vedette {

class Database;

struct GameFormat {
  int number = 0;
  void (*migrate)(Database&) = nullptr;  // from the format before, inside the caller's transaction
};

// What a released migration does must never change: a new file is made by running them all, and each file's tables are
// checked against the result.
namespace migrations {
void make_first_tables(Database& database);
void add_checksums(Database& database);
}  // namespace migrations

inline constexpr std::array game_formats{
    GameFormat{1, migrations::make_first_tables},
    GameFormat{2, migrations::add_checksums},
};

// The format that this version writes.
inline constexpr int format_version = game_formats.back().number;

}  // namespace vedette
