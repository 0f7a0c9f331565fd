#include "engine/store/database.hpp"

#include <sqlite3.h>

#include "engine/store/history.hpp"

namespace vedette {
namespace {

constexpr int busy_wait_ms = 3000;

int open_flags(Database::Access access) {
  if (access == Database::Access::read) return SQLITE_OPEN_READONLY;
  if (access == Database::Access::write) return SQLITE_OPEN_READWRITE;
  return SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
}

int bind(sqlite3_stmt* statement, int place, const Database::Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) return sqlite3_bind_int64(statement, place, *number);
  if (const auto* text = std::get_if<std::string_view>(&value)) {
    const char* letters = text->empty() ? "" : text->data();  // a null pointer would bind NULL
    return sqlite3_bind_text64(statement, place, letters, text->size(), SQLITE_STATIC, SQLITE_UTF8);
  }
  if (const auto* blob = std::get_if<Database::Blob>(&value)) {
    return sqlite3_bind_blob64(statement, place, blob->bytes.data(), blob->bytes.size(), SQLITE_STATIC);
  }
  return sqlite3_bind_null(statement, place);
}

}  // namespace

Database::Rows::~Rows() { sqlite3_reset(statement_); }

bool Database::Rows::next() {
  const int result = sqlite3_step(statement_);
  database_.expect(result == SQLITE_ROW || result == SQLITE_DONE);
  return result == SQLITE_ROW;
}

int Database::Rows::columns() const { return sqlite3_column_count(statement_); }
bool Database::Rows::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
bool Database::Rows::is_whole_number(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_INTEGER;
}
std::int64_t Database::Rows::number(int column) const { return sqlite3_column_int64(statement_, column); }

std::string_view Database::Rows::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (data == nullptr) return {};
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

// An absolute path cannot be mistaken for a URI or for ":memory:".
Database::Database(const Path& path, Access access)
    : Database(std::filesystem::absolute(path).string().c_str(), open_flags(access)) {}

Database Database::in_memory() { return {":memory:", open_flags(Access::create)}; }

Database::Database(const char* name, int flags) : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(name, &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  expect(result == SQLITE_OK);
  sqlite3_busy_timeout(opened, busy_wait_ms);
  // Games are passed between players, so nothing in the file may run.
  for (const int feature :
       {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
    sqlite3_db_config(opened, feature, 0, nullptr);
  }
  sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, static_cast<int>(limits::picture_bytes));
}

Database::Rows Database::query(const char* sql, std::initializer_list<Value> values) {
  auto known = statements_.find(sql);
  if (known == statements_.end()) {
    sqlite3_stmt* prepared = nullptr;
    expect(sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr) == SQLITE_OK);
    known = statements_.try_emplace(sql, prepared, sqlite3_finalize).first;
  }
  int place = 0;
  for (const Value& value : values) expect(bind(known->second.get(), ++place, value) == SQLITE_OK);
  return {*this, known->second.get()};
}

void Database::run(const char* sql, std::initializer_list<Value> values) { query(sql, values).next(); }

std::int64_t Database::last_inserted_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

void Database::roll_back() noexcept { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

std::int64_t Database::user_version() {
  auto rows = query("PRAGMA user_version");
  rows.next();
  return rows.number(0);
}

void Database::set_user_version(int version) {
  const std::string sql = say("PRAGMA user_version = {}", version);  // a pragma takes no bound value
  expect(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
}

void Database::expect(bool good) const {
  if (good) return;
  switch (sqlite3_errcode(connection_.get())) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
    case SQLITE_TOOBIG:
    case SQLITE_CONSTRAINT: throw DamagedGame("its tables cannot be read");
    case SQLITE_FULL: throw WriteFailure("the disk is full");
    case SQLITE_BUSY: throw WriteFailure("another program is holding the file");
    case SQLITE_READONLY: throw WriteFailure("the file has been moved, deleted or made read-only");
    default: break;
  }
  const int cause = sqlite3_system_errno(connection_.get());
  // SQLite reads errno only after tidying up, so it may belong to some other call.
  if (sqlite3_errcode(connection_.get()) == SQLITE_IOERR && !means_no_room(cause))
    throw WriteFailure("the disk reported an error");
  if (cause != 0) throw WriteFailure(cause_in_words(cause));
  throw WriteFailure(sqlite3_errmsg(connection_.get()));
}

}  // namespace vedette
