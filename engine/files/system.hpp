// All that the engine asks of the operating system. linux/system.cpp and windows/system.cpp each define the whole of
// it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "engine/core/limits.hpp"

namespace vedette {

// Its narrow text is UTF-8 on every system.
using Path = std::filesystem::path;

// The disk would not take something. What was there before is unharmed.
class WriteFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The first `count` bytes of a file, or all that it has.
std::string read_up_to(const Path& path, std::size_t count, std::error_code& error);
// Replaces the file whole or not at all. Through a symbolic link, it writes the target. On Linux the file keeps its
// permissions, and on Windows it takes its folder's.
void write_file(const Path& path, std::string_view bytes);
// The same for a secret, which no other user may read at any moment. A link is replaced, and not followed.
void write_private_file(const Path& path, std::string_view bytes);
// Makes a new, empty file. Throws WriteFailure with the bare cause.
void make_empty_file(const Path& path);
// Gives a finished file its name, unless that name is taken. Returns whether it did.
bool rename_without_replacing(const Path& from, const Path& to);
std::error_code remove_file(const Path& path);
// Where a chain of symbolic links ends; on Linux, even if nothing is there. Any other path is its own end.
Path link_target(Path path);
// A name beside `path` for a file that is still being written.
Path partial_path(const Path& path);
bool is_writable(const Path& path);
// "25 Dec 2026, 19:30", in local time.
std::string date_modified(const Path& path);

// For one of the system's own error numbers, as SQLite passes them on.
std::string cause_in_words(int code);
// Whether the disk is full, over its quota or read-only.
bool means_no_room(int code);

// Enough of a file to tell that something else has written it, or put another in its place.
struct FileStamp {
  static constexpr std::size_t header_bytes = 100;

  std::uint64_t device = 0, inode = 0, size = 0;
  std::filesystem::file_time_type modified;
  std::string header;  // a database counts its changes here, which tells them apart under a coarse clock

  bool operator==(const FileStamp&) const = default;
};
std::optional<FileStamp> stamp_of(const Path& path);

// From the system's own source of randomness.
std::uint64_t random_bits();
// Empty if it is not set.
std::string environment_value(const char* name);
Path home_folder();
// Where the player would first look for his own files.
Path documents_folder();
Path data_folder();
Path config_folder();
bool input_is_terminal();
// Where an installed font is, given its file name; empty if it is not.
Path find_font(std::string_view file);

// Marks a file as open for writing, until destroyed or until the process dies. On a disk that cannot lock at all, the
// lock counts as held: the game is still checked before each write.
class WriterLock {
 public:
  // Far past the end of any game, and clear of the bytes that SQLite locks. A lock on the whole file would shut out
  // SQLite itself, on Windows and on a network drive.
  static constexpr std::uint32_t locked_byte = 0x7FFF'FF00;
  static_assert(locked_byte > limits::game_bytes + 1024);

  explicit WriterLock(const Path& path);
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock();

  [[nodiscard]] bool held() const { return held_; }

 private:
  std::intptr_t file_ = -1;  // a descriptor or a handle
  bool held_ = false;
};

}  // namespace vedette
