// Files, folders and locks. Every call that the engine makes to the operating system is in disk.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/limits.hpp"

namespace vedette {

using Path = std::filesystem::path;

// The disk would not take something. What was there before is unharmed.
class WriteFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws BadInput, naming the file, if it is missing, unreadable or over the limit.
std::string read_file(const Path& path, std::size_t limit = limits::file_bytes);
// The first bytes of a plain file, or all it has. None if it cannot be read, or is a pipe, which would lose them.
std::string start_of_file(const Path& path, std::size_t count);
// Replaces the file whole or not at all, and keeps its permissions. Through a symbolic link, it writes the target.
void write_file(const Path& path, std::string_view bytes);
// Makes a new, empty file. Throws WriteFailure with the bare cause.
void make_empty_file(const Path& path);
// Where a chain of symbolic links ends, whether or not anything is there. Any other path is its own end.
Path link_target(Path path);
// Gives a finished file its name, unless that name is taken. Returns whether it did.
bool rename_without_replacing(const Path& from, const Path& to);
// The path's parent, or "." for a bare name.
Path folder_holding(const Path& path);
// A name beside `path` for a file that is still being written.
Path partial_path(const Path& path);
// `folder/name.extension`, with the name made safe for a file and numbered if it is taken.
Path unused_path(const Path& folder, std::string_view name, std::string_view extension);
std::string file_safe(std::string_view name);
// The folder's files that have this extension, newest first.
std::vector<Path> files_in(const Path& folder, std::string_view extension);
Path made_folder(const Path& folder);
bool is_present(const Path& path);
// Whether the path is known not to be there. In a folder that may not be searched, a path is neither present nor
// missing.
bool is_missing(const Path& path);
bool is_writable(const Path& path);
// "25 Dec 2026, 19:30", in local time.
std::string date_modified(const Path& path);

// Enough of a file to tell that something else has written it, or put another in its place.
struct FileStamp {
  std::uint64_t device = 0, inode = 0, size = 0;
  std::filesystem::file_time_type modified;
  std::string header;  // a database counts its changes here, which tells them apart under a coarse clock

  bool operator==(const FileStamp&) const = default;
};
std::optional<FileStamp> stamp_of(const Path& path);

Path home_folder();
Path data_folder();
Path config_folder();
bool input_is_terminal();
// Where an installed font is, given its file name; empty if it is not.
Path find_font(std::string_view file);

// Marks a file as open for writing, until destroyed or until the process dies.
class WriterLock {
 public:
  explicit WriterLock(const Path& path);
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock();

  [[nodiscard]] bool held() const { return held_; }

 private:
  int descriptor_;
  bool held_;
};

}  // namespace vedette
