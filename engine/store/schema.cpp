#include "engine/store/schema.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include "engine/store/formats.hpp"
#include "engine/store/history.hpp"

namespace vedette::schema {
namespace {

using Definitions = std::multiset<std::string>;

// What SQLite's own ANALYZE adds, in any of its versions.
constexpr std::array statistics{
    "CREATE TABLE sqlite_stat1(tbl,idx,stat)",
    "CREATE TABLE sqlite_stat3(tbl,idx,neq,nlt,ndlt,sample)",
    "CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)",
};

Definitions definitions_in(Database& database) {
  Definitions definitions;
  for (auto rows = database.query("SELECT sql FROM sqlite_schema"); rows.next();) {
    if (std::ranges::count(statistics, rows.bytes(0)) == 0) definitions.emplace(rows.bytes(0));
  }
  return definitions;
}

// Found by running the migrations in memory, so that no format's tables are written down twice.
const std::map<std::int64_t, Definitions>& definitions_by_format() {
  static const auto by_format = [] {
    std::map<std::int64_t, Definitions> found;
    Database database = Database::in_memory();
    for (const GameFormat& format : game_formats) {
      format.migrate(database);
      found[format.number] = definitions_in(database);
    }
    return found;
  }();
  return by_format;
}

}  // namespace

std::int64_t format_of(Database& database) {
  // A tool may have cleared the number, and the first release opens such a file.
  return std::max<std::int64_t>(database.user_version(), game_formats.front().number);
}

void verify(Database& database, std::int64_t format) {
  const Definitions& expected = definitions_by_format().at(format);
  const Definitions found = definitions_in(database);
  if (!std::ranges::includes(expected, found)) throw DamagedGame("it holds tables that are not a game's");
  if (found != expected) throw DamagedGame("some of its tables are missing");
}

bool fits_any_format(Database& database) {
  const Definitions found = definitions_in(database);
  return std::ranges::any_of(definitions_by_format(), [&](const auto& format) { return format.second == found; });
}

void migrate_from(Database& database, std::int64_t format) {
  for (const GameFormat& next : game_formats) {
    if (next.number > format) next.migrate(database);
  }
  database.set_user_version(format_version);
}

}  // namespace vedette::schema
