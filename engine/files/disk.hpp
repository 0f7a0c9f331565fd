#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/limits.hpp"

// Every call that the engine makes to the operating system is in disk.cpp.
namespace vedette {

using Path = std::filesystem::path;

// The disk would not take something. What was there before is unharmed.
class WriteFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws BadInput, naming the file, if it is missing, unreadable or over the limit.
std::string read_file(const Path& path, std::size_t limit = limits::file_bytes);
// Replaces the file whole or not at all.
void write_file(const Path& path, std::string_view bytes);
// Gives a finished file its name, unless that name is taken. Returns whether it did.
bool rename_without_replacing(const Path& from, const Path& to);
// A name beside `path` for a file that is still being written.
Path partial_path(const Path& path);
// `folder/name.extension`, with the name made safe for a file and numbered if it is taken.
Path unused_path(const Path& folder, std::string_view name, std::string_view extension);
std::string file_safe(std::string_view name);
// Newest first.
std::vector<Path> files_in(const Path& folder, std::string_view extension);
Path made_folder(const Path& folder);
bool is_present(const Path& path);
bool is_writable(const Path& path);
// "25 Dec 2026, 19:30", in local time.
std::string date_modified(const Path& path);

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
