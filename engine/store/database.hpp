// The few calls to SQLite that the game file needs.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>

#include "engine/files/disk.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace vedette {

// A thin cover over SQLite. Corruption throws DamagedGame, and any other failure WriteFailure.
class Database {
 public:
  enum class Access : std::uint8_t { read, write, create };

  struct Blob {
    std::string_view bytes;
  };
  using Value = std::variant<std::monostate, std::int64_t, std::string_view, Blob>;

  class Rows {
   public:
    Rows(const Database& database, sqlite3_stmt* statement) : database_(database), statement_(statement) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();
    [[nodiscard]] int columns() const;
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] bool is_whole_number(int column) const;
    [[nodiscard]] std::int64_t number(int column) const;
    // The view is valid until `next` is called.
    [[nodiscard]] std::string_view bytes(int column) const;

   private:
    const Database& database_;
    sqlite3_stmt* statement_;
  };

  Database(const Path& path, Access access);
  static Database in_memory();

  // The SQL must be a literal, since its statement is kept under its address. A player's text is always a bound value,
  // which must outlive the rows.
  Rows query(const char* sql, std::initializer_list<Value> values = {});
  void run(const char* sql, std::initializer_list<Value> values = {});
  [[nodiscard]] std::int64_t last_inserted_id() const;
  // Abandons an open transaction, if it can.
  void roll_back() noexcept;

  // The number in the file's header that SQLite leaves to the application. Setting it is part of any open transaction.
  std::int64_t user_version();
  void set_user_version(int version);

 private:
  Database(const char* name, int flags);
  void expect(bool good) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace vedette
