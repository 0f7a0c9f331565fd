#include "engine/files/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>

#include "engine/core/text.hpp"
#include "engine/files/disk.hpp"

namespace vedette {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

[[noreturn]] void report_unwritten(const Path& path, std::string_view reason) {
  throw WriteFailure(say("{} could not be written: {}.", path.string(), reason));
}

Path xdg_folder(const char* variable, const char* under_home) {
  const Path chosen = environment_value(variable);
  return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "vedette";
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

struct flock writer_byte() {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  range.l_start = WriterLock::locked_byte;
  range.l_len = 1;
  return range;
}

}  // namespace

std::string read_up_to(const Path& path, std::size_t count, std::error_code& error) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  std::string bytes;
  std::array<char, 65536> block{};
  ssize_t got = descriptor < 0 ? -1 : 1;
  while (got > 0 && bytes.size() < count) {
    do {
      got = ::read(descriptor, block.data(), std::min(block.size(), count - bytes.size()));
    } while (got < 0 && errno == EINTR);
    if (got > 0) bytes.append(block.data(), static_cast<std::size_t>(got));
  }
  error.assign(got < 0 ? errno : 0, std::generic_category());
  if (descriptor >= 0) ::close(descriptor);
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
  report_unwritten(path, reason);
}

void write_private_file(const Path& path, std::string_view bytes) {
  const Path written = partial_path(path);
  ::unlink(written.c_str());
  const int descriptor = ::open(written.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  const bool done =
      descriptor >= 0 && write_and_sync(descriptor, bytes) && ::rename(written.c_str(), path.c_str()) == 0;
  const std::string reason = last_error();
  if (descriptor >= 0) ::close(descriptor);
  if (done) return sync_folder_of(path);
  ::unlink(written.c_str());
  report_unwritten(path, reason);
}

void make_empty_file(const Path& path) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
  if (descriptor >= 0) {
    ::close(descriptor);
    return;
  }
  if (errno == EACCES || errno == EROFS) throw WriteFailure("its folder is read-only");
  throw WriteFailure(cause_in_words(errno));
}

bool rename_without_replacing(const Path& from, const Path& to) {
  int result = ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE);
  if (result != 0 && (errno == EINVAL || errno == ENOSYS)) {  // a file system without the flag
    if (::access(to.c_str(), F_OK) == 0) return false;
    result = ::rename(from.c_str(), to.c_str());
  }
  if (result != 0 && errno == EEXIST) return false;
  if (result != 0) report_unwritten(to, last_error());
  sync_folder_of(to);
  return true;
}

std::error_code remove_file(const Path& path) {
  return {::unlink(path.c_str()) == 0 ? 0 : errno, std::generic_category()};
}

std::string cause_in_words(int code) { return lower_ascii(std::generic_category().message(code)); }
bool means_no_room(int code) { return code == ENOSPC || code == EDQUOT || code == EFBIG || code == EROFS; }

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
  // The file is opened before its status is asked for, since opening makes a network drive drop what it has cached.
  std::string header = start_of_file(path, FileStamp::header_bytes);
  struct stat status {};
  std::error_code error;
  const auto modified = std::filesystem::last_write_time(path, error);
  if (error || ::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileStamp{status.st_dev, status.st_ino, static_cast<std::uint64_t>(status.st_size), modified,
                   std::move(header)};
}

std::uint64_t random_bits() {
  std::uint64_t bits = 0;
  if (::getentropy(&bits, sizeof bits) != 0)
    throw std::system_error(errno, std::generic_category(), "No random numbers");
  return bits;
}

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Path home_folder() {
  const std::string home = environment_value("HOME");
  return home.empty() ? std::filesystem::temp_directory_path() : Path(home);
}

Path documents_folder() { return home_folder(); }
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

WriterLock::WriterLock(const Path& path) {
  struct flock range = writer_byte();
  int descriptor = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor >= 0) {
    held_ = ::fcntl(descriptor, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
  } else {
    // A file that may not be written cannot be locked either, but can be asked whether another has locked it.
    descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    held_ = descriptor >= 0 && (::fcntl(descriptor, F_OFD_GETLK, &range) != 0 || range.l_type == F_UNLCK);
  }
  file_ = descriptor;
}

WriterLock::~WriterLock() {
  if (file_ >= 0) ::close(static_cast<int>(file_));
}

}  // namespace vedette
