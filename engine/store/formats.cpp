#include "engine/store/formats.hpp"

#include "engine/store/checksums.hpp"
#include "engine/store/database.hpp"

namespace vedette::migrations {

void make_first_tables(Database& database) {
  database.run("CREATE TABLE game(id INTEGER PRIMARY KEY, step INTEGER, title TEXT, progress TEXT, outcome TEXT)");
  database.run("CREATE TABLE steps(step INTEGER PRIMARY KEY, command TEXT, change TEXT, snapshot TEXT, crc32 INTEGER)");
  database.run(
      "CREATE TABLE log(id INTEGER PRIMARY KEY, step INTEGER, rule TEXT, weight TEXT, turn INTEGER, clock INTEGER, "
      "text TEXT, dice TEXT, cards TEXT)");
  database.run("CREATE TABLE notes(id INTEGER PRIMARY KEY, step INTEGER, text TEXT, picture INTEGER)");
  database.run("CREATE TABLE pictures(id INTEGER PRIMARY KEY, jpeg BLOB)");
}

void add_checksums(Database& database) {
  database.run("CREATE TABLE checksums(kind TEXT, id INTEGER, crc32 INTEGER, PRIMARY KEY(kind, id)) WITHOUT ROWID");
  checksums::renew(database, checksums::Table::log);
  checksums::renew(database, checksums::Table::notes);
}

}  // namespace vedette::migrations
