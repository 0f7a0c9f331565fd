// A disk that fails on demand, for tests of saving.
#pragma once

#include <sqlite3.h>

#include <array>
#include <map>
#include <utility>

#include "tests/support/system.hpp"

namespace vedette::file_tests {

// While it lives, it stands between SQLite and the disk, and fails the write, sync, truncate or delete that it is told
// to. Every database that is opened through it must be closed before it is destroyed.
class FailingDisk {
 public:
  struct Failure {
    bool lasting = false;
    bool full = false;
    bool fatal = false;  // the process is killed in place of the operation
  };

  FailingDisk() : real_(sqlite3_vfs_find(nullptr)), shim_(*real_) {
    current = this;
    shim_.zName = "failing";
    shim_.xOpen = open;
    shim_.xDelete = [](sqlite3_vfs*, const char* name, int sync_folder) {
      const int error = current->outcome(SQLITE_IOERR_DELETE);
      const int deleted = error != SQLITE_OK ? error : current->real_->xDelete(current->real_, name, 0);
      return deleted != SQLITE_OK || sync_folder == 0 ? deleted : current->outcome(SQLITE_IOERR_DIR_FSYNC);
    };
    sqlite3_vfs_register(&shim_, 1);
  }
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk() {
    sqlite3_vfs_unregister(&shim_);
    sqlite3_vfs_register(real_, 1);
  }

  void fail_after(int operations, Failure failure) {
    countdown_ = operations;
    failure_ = failure;
    armed_ = true;
    struck_ = false;
  }
  // Returns whether anything failed.
  bool mend() {
    armed_ = false;
    return struck_;
  }
  // The folder is synced once the journal has gone, which is too late to take a change back.
  [[nodiscard]] bool failed_after_commit() const { return first_failed_ == SQLITE_IOERR_DIR_FSYNC; }

 private:
  struct Methods : sqlite3_io_methods {
    const sqlite3_io_methods* real;
  };

  static const sqlite3_io_methods& real_methods(sqlite3_file* file) {
    return *static_cast<const Methods*>(file->pMethods)->real;
  }

  static int open(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
    const int result = current->real_->xOpen(current->real_, name, file, flags, granted);
    if (result != SQLITE_OK) return result;
    Methods& methods = current->methods_[file->pMethods] = {*file->pMethods, file->pMethods};
    methods.xWrite = [](sqlite3_file* to, const void* bytes, int size, sqlite3_int64 at) {
      const int error = current->outcome(SQLITE_IOERR_WRITE);
      // A write that fails is torn: half of it lands.
      const int written = real_methods(to).xWrite(to, bytes, error != SQLITE_OK ? size / 2 : size, at);
      return error != SQLITE_OK ? error : written;
    };
    methods.xTruncate = [](sqlite3_file* to, sqlite3_int64 size) {
      const int error = current->outcome(SQLITE_IOERR_TRUNCATE);
      return error != SQLITE_OK ? error : real_methods(to).xTruncate(to, size);
    };
    // Nothing here cuts the power, so a real sync would only be slow.
    methods.xSync = [](sqlite3_file*, int) { return current->outcome(SQLITE_IOERR_FSYNC); };
    file->pMethods = &methods;
    return result;
  }

  int outcome(int error) {
    if (!armed_ || countdown_-- > 0) return SQLITE_OK;
    if (failure_.fatal) Child::kill_self();
    if (!std::exchange(struck_, true)) first_failed_ = error;
    armed_ = failure_.lasting;
    return failure_.full ? SQLITE_FULL : error;
  }

  static inline FailingDisk* current = nullptr;
  sqlite3_vfs* real_;
  sqlite3_vfs shim_;
  std::map<const sqlite3_io_methods*, Methods> methods_;
  Failure failure_;
  int countdown_ = 0, first_failed_ = SQLITE_OK;
  bool armed_ = false, struck_ = false;
};

inline constexpr std::array<FailingDisk::Failure, 3> disk_failures{
    {{}, {.lasting = true}, {.lasting = true, .full = true}}};

}  // namespace vedette::file_tests
