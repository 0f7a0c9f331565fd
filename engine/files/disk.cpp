#include "engine/files/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <system_error>

#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/picture.hpp"

namespace vedette {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

Path xdg_folder(const char* variable, const char* under_home) {
  const char* value = std::getenv(variable);
  if (value != nullptr && *value == '/') return Path(value) / "vedette";
  return home_folder() / under_home / "vedette";
}

bool write_and_sync(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return ::fsync(descriptor) == 0 || errno == EINVAL;
}

void sync_folder_of(const Path& path) {
  const int descriptor = ::open(folder_holding(path).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

// The writer's lock covers one byte, far past the end of any game and clear of those that SQLite locks. A lock on the
// whole file would shut out SQLite itself on a network drive, where flock(2) is made of byte locks.
struct flock writer_byte() {
  constexpr off_t place = 0x7FFF'FF00;
  static_assert(place > limits::game_bytes + 1024);
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  range.l_start = place;
  range.l_len = 1;
  return range;
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) reject("{}: this is a folder, not a file.", path.string());
  std::ifstream file(path, std::ios::binary);
  if (!file) reject("{}: {}.", path.string(), last_error());
  std::string bytes;
  std::array<char, 65536> block{};
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() <= limit) continue;
    // Most photos are larger than any text may be, and their size is not what is wrong with them.
    if (const auto format = picture_format(bytes); format && limit <= limits::file_bytes)
      reject("{}: this is not a text file, but a picture ({}).", path.string(), *format);
    reject("{}: the file is too large. The limit is {} MiB.", path.string(), limit >> 20U);
  }
  return bytes;
}

std::string start_of_file(const Path& path, std::size_t count) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return {};
  std::ifstream file(path, std::ios::binary);
  std::string bytes(count, '\0');
  bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
  return bytes;
}

Path link_target(Path path) {
  constexpr int longest_chain = 40;
  std::error_code not_a_link;
  for (int links = 0; links < longest_chain; ++links) {
    const Path next = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

Path folder_holding(const Path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

Path partial_path(const Path& path) { return path.parent_path() / say(".vedette-{}.partial", ::getpid()); }

void write_file(const Path& path, std::string_view bytes) {
  struct stat before {};
  const bool exists = ::stat(path.c_str(), &before) == 0;
  // Renaming over a pipe, a device or a ring of links would replace it, so those are opened as they are.
  const bool in_place = exists ? !S_ISREG(before.st_mode) : errno == ELOOP;
  const Path destination = link_target(path);
  const Path written = in_place ? path : partial_path(destination);
  const int descriptor = ::open(written.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor >= 0 && exists && !in_place) ::fchmod(descriptor, before.st_mode & 0777U);
  const bool done = descriptor >= 0 && write_and_sync(descriptor, bytes) &&
                    (in_place || ::rename(written.c_str(), destination.c_str()) == 0);
  const std::string reason = last_error();
  if (descriptor >= 0) ::close(descriptor);
  if (done) return;
  if (!in_place) ::unlink(written.c_str());
  throw WriteFailure(say("{} could not be written: {}.", path.string(), reason));
}

void make_empty_file(const Path& path) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
  if (descriptor >= 0) {
    ::close(descriptor);
    return;
  }
  if (errno == EACCES || errno == EROFS) throw WriteFailure("its folder is read-only");
  throw WriteFailure(lower_ascii(last_error()));
}

bool rename_without_replacing(const Path& from, const Path& to) {
  int result = ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE);
  if (result != 0 && (errno == EINVAL || errno == ENOSYS)) {  // a file system without the flag
    if (::access(to.c_str(), F_OK) == 0) return false;
    result = ::rename(from.c_str(), to.c_str());
  }
  if (result != 0 && errno == EEXIST) return false;
  if (result != 0) throw WriteFailure(say("{} could not be written: {}.", to.string(), last_error()));
  sync_folder_of(to);
  return true;
}

std::string file_safe(std::string_view name) {
  std::string safe = excerpt(trimmed(valid_utf8(name)), 100);
  for (char& letter : safe) {
    if (std::string_view("/\\:*?\"<>|\n\t").find(letter) != std::string_view::npos) letter = '-';
  }
  safe.erase(0, safe.find_first_not_of('.'));
  return safe.empty() ? "Untitled" : safe;
}

Path unused_path(const Path& folder, std::string_view name, std::string_view extension) {
  const std::string stem = file_safe(name);
  Path path = folder / say("{}{}", stem, extension);
  for (int copy = 2; is_present(path); ++copy) path = folder / say("{} {}{}", stem, copy, extension);
  return path;
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
  std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (entry->path().extension() == extension) dated.emplace_back(entry->last_write_time(error), entry->path());
  }
  std::sort(dated.rbegin(), dated.rend());
  std::vector<Path> paths;
  paths.reserve(dated.size());
  for (auto& file : dated) paths.push_back(std::move(file.second));
  return paths;
}

Path made_folder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw WriteFailure(say("The folder {} could not be made: {}.", folder.string(), error.message()));
  return folder;
}

bool is_present(const Path& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

bool is_missing(const Path& path) {
  std::error_code ignored;
  return std::filesystem::symlink_status(path, ignored).type() == std::filesystem::file_type::not_found;
}

bool is_writable(const Path& path) {
  // The mode is asked as well, because the superuser may write to a file that is marked read-only.
  struct stat status {};
  const Path folder = folder_holding(link_target(path));
  return ::stat(path.c_str(), &status) == 0 && (status.st_mode & 0222U) != 0 && ::access(path.c_str(), W_OK) == 0 &&
         ::access(folder.c_str(), W_OK) == 0;
}

std::string date_modified(const Path& path) {
  struct stat status {};
  std::tm local{};
  if (::stat(path.c_str(), &status) != 0 || ::localtime_r(&status.st_mtime, &local) == nullptr) return {};
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%d %b %Y, %H:%M", &local)};
}

std::optional<FileStamp> stamp_of(const Path& path) {
  constexpr std::size_t header_bytes = 100;
  // The file is opened before its status is asked for, since opening makes a network drive drop what it has cached.
  std::string header = start_of_file(path, header_bytes);
  struct stat status {};
  std::error_code error;
  const auto modified = std::filesystem::last_write_time(path, error);
  if (error || ::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileStamp{status.st_dev, status.st_ino, static_cast<std::uint64_t>(status.st_size), modified,
                   std::move(header)};
}

Path home_folder() {
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return home;
  return std::filesystem::temp_directory_path();
}

Path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
Path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
bool input_is_terminal() { return ::isatty(STDIN_FILENO) == 1; }

Path find_font(std::string_view file) {
  std::error_code error;
  // The folders that Debian uses come first, to spare a search.
  for (const char* folder :
       {"truetype/roboto/unhinted/RobotoTTF", "truetype/dejavu", "opentype/linux-libertine", "truetype/droid"}) {
    if (Path path = Path("/usr/share/fonts") / folder / file; std::filesystem::exists(path, error)) return path;
  }
  for (const Path& root :
       {Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home_folder() / ".local/share/fonts"}) {
    for (std::filesystem::recursive_directory_iterator entry(root, error), end; entry != end; entry.increment(error)) {
      if (entry->path().filename() == file) return entry->path();
    }
  }
  return {};
}

// On a disk that cannot lock at all, the lock counts as held: the game is still checked before each write.
WriterLock::WriterLock(const Path& path) : descriptor_(::open(path.c_str(), O_RDWR | O_CLOEXEC)), held_(false) {
  struct flock range = writer_byte();
  if (descriptor_ >= 0) {
    held_ = ::fcntl(descriptor_, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
    return;
  }
  // A file that may not be written cannot be locked either, but can be asked whether another has locked it.
  descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  held_ = descriptor_ >= 0 && (::fcntl(descriptor_, F_OFD_GETLK, &range) != 0 || range.l_type == F_UNLCK);
}

WriterLock::~WriterLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace vedette
