// Applies the list in formats.hpp to a database: which format it has, whether its tables fit, and migrating it.
#pragma once

#include <cstdint>

#include "engine/store/database.hpp"

namespace vedette::schema {

// The format that the file says it has. Unlike the header on the disk, this is right after a crash too.
std::int64_t format_of(Database& database);
// Throws DamagedGame unless the database has just the tables of this format, which must be a known one.
void verify(Database& database, std::int64_t format);
// Whether it has just the tables of some known format, whichever it says it has.
bool fits_any_format(Database& database);
// Runs the migrations that follow a format, inside the caller's transaction. An empty database has format 0.
void migrate_from(Database& database, std::int64_t format);

}  // namespace vedette::schema
