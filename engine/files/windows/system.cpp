#include "engine/files/system.hpp"

#include <shlobj.h>
#include <windows.h>
// It needs windows.h before it.
#include <sddl.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <random>
#include <thread>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/files/disk.hpp"

namespace vedette {
namespace {

using namespace std::chrono_literals;

// So that our looking at a file never stops another program from changing it.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

bool is_held(DWORD error) { return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION; }
// Windows says "access is denied" of a file that is to be replaced or deleted while another program has it open.
bool is_held_or_denied(DWORD error) { return is_held(error) || error == ERROR_ACCESS_DENIED; }

// Virus scanners, indexers and backups each hold a file for a moment after it changes. Returns the last error, or 0.
template <class Attempt>
DWORD with_retries(bool (*is_temporary)(DWORD), Attempt attempt) {
  const auto deadline = std::chrono::steady_clock::now() + 2s;
  for (auto pause = 1ms; !attempt(); pause = std::min(pause * 2, 100ms)) {
    const DWORD error = GetLastError();
    if (!is_temporary(error) || std::chrono::steady_clock::now() > deadline) return error;
    std::this_thread::sleep_for(pause);
  }
  return 0;
}

class File {
 public:
  File(const Path& path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = FILE_ATTRIBUTE_NORMAL,
       SECURITY_ATTRIBUTES* security = nullptr) {
    error_ = with_retries(is_held, [&] {
      handle_ = CreateFileW(path.c_str(), access, share_all, security, creation, flags, nullptr);
      return handle_ != INVALID_HANDLE_VALUE;
    });
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (handle_ != INVALID_HANDLE_VALUE) CloseHandle(handle_);
  }

  [[nodiscard]] DWORD error() const { return error_; }
  [[nodiscard]] HANDLE handle() const { return handle_; }
  HANDLE release() { return std::exchange(handle_, INVALID_HANDLE_VALUE); }

 private:
  HANDLE handle_ = INVALID_HANDLE_VALUE;
  DWORD error_ = 0;
};

// Windows words its own errors as whole sentences, so the common ones get the short words that Linux has for them.
class Causes final : public std::error_category {
 public:
  [[nodiscard]] const char* name() const noexcept override { return "windows"; }
  [[nodiscard]] std::error_condition default_error_condition(int code) const noexcept override {
    return std::system_category().default_error_condition(code);
  }
  [[nodiscard]] std::string message(int code) const override {
    switch (code) {
      case ERROR_SHARING_VIOLATION:
      case ERROR_LOCK_VIOLATION: return "Another program is holding the file";
      case ERROR_ACCESS_DENIED: return "It is read-only or private, or another program is holding it";
      case ERROR_FILE_NOT_FOUND:
      case ERROR_PATH_NOT_FOUND: return "No such file or directory";
      case ERROR_INVALID_NAME:
        return R"(Windows allows no file to be named like CON or NUL, or with \ / : * ? " < > |)";
      default: break;
    }
    std::array<wchar_t, 512> text{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK, nullptr,
                   code, 0, text.data(), text.size(), nullptr);
    std::string words = Path(text.data()).string();
    words.erase(words.find_last_not_of(". ") + 1);
    return words.empty() ? say("Windows error {}", code) : words;
  }
};

std::error_code error_of(DWORD code) {
  static const Causes causes;
  return {static_cast<int>(code), causes};
}

[[noreturn]] void report_unwritten(const Path& path, DWORD error) {
  throw WriteFailure(say("{} could not be written: {}.", path.string(), error_of(error).message()));
}

// A colon would make a hidden stream of another file, and a device's name a file that few programs can delete.
void check_name(const Path& path) {
  if (!is_legal_everywhere(path.filename().string())) report_unwritten(path, ERROR_INVALID_NAME);
}

DWORD write_and_flush(const File& file, std::string_view bytes) {
  if (file.error() != 0) return file.error();
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
    if (WriteFile(file.handle(), bytes.data(), count, &written, nullptr) == FALSE) return GetLastError();
  }
  if (GetFileType(file.handle()) == FILE_TYPE_DISK && FlushFileBuffers(file.handle()) == FALSE) return GetLastError();
  return 0;
}

DWORD move_file(const Path& from, const Path& to, DWORD flags) {
  return with_retries(is_held_or_denied,
                      [&] { return MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH) != FALSE; });
}

// Full access for the user who is running Vedette, none for anyone else, and nothing inherited from the folder. It is
// null on failure, and is to be given to LocalFree.
PSECURITY_DESCRIPTOR for_this_user_alone() {
  alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  HANDLE token = nullptr;
  DWORD size = 0;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == FALSE) return nullptr;
  const bool known = GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) != FALSE;
  CloseHandle(token);
  wchar_t* id = nullptr;
  if (!known || ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &id) == FALSE)
    return nullptr;
  const std::wstring rights = L"D:P(A;;FA;;;" + std::wstring(id) + L")";
  LocalFree(id);
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
  return descriptor;
}

std::uint64_t from_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

std::chrono::system_clock::time_point time_of(FILETIME time) {
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr auto from_1601_to_1970 = 11'644'473'600s;
  const Ticks since_1601(from_halves(time.dwHighDateTime, time.dwLowDateTime));
  return std::chrono::system_clock::time_point(since_1601 - from_1601_to_1970);
}

Path known_folder(REFKNOWNFOLDERID id) {
  wchar_t* text = nullptr;
  Path folder = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text)) ? text : home_folder();
  CoTaskMemFree(text);
  return folder;
}

// The variable lets a player keep Vedette and his games together on a memory stick.
Path own_folder(const char* variable, REFKNOWNFOLDERID usual) {
  const Path chosen = environment_value(variable);
  return chosen.is_absolute() ? chosen / "vedette" : known_folder(usual) / "Vedette";
}

}  // namespace

std::string read_up_to(const Path& path, std::size_t count, std::error_code& error) {
  const File file(path, GENERIC_READ);
  DWORD cause = file.error();
  std::string bytes;
  std::array<char, 65536> block{};
  for (DWORD got = 1; cause == 0 && got > 0 && bytes.size() < count; bytes.append(block.data(), got)) {
    const auto wanted = static_cast<DWORD>(std::min(block.size(), count - bytes.size()));
    cause =
        with_retries(is_held, [&] { return ReadFile(file.handle(), block.data(), wanted, &got, nullptr) != FALSE; });
  }
  error = error_of(cause == ERROR_BROKEN_PIPE ? 0 : cause);
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  if (path.native().starts_with(LR"(\\.\)") || lower_ascii(path.string()) == "nul") {  // a pipe or a device
    if (const DWORD error = write_and_flush(File(path, GENERIC_WRITE), bytes)) report_unwritten(path, error);
    return;
  }
  check_name(path);
  const Path destination = link_target(path);
  const Path written = partial_path(destination);
  DWORD error = write_and_flush(File(written, GENERIC_WRITE, CREATE_ALWAYS), bytes);
  if (error == 0) error = move_file(written, destination, MOVEFILE_REPLACE_EXISTING);
  if (error == 0) return;
  remove_file(written);
  report_unwritten(path, error);
}

void write_private_file(const Path& path, std::string_view bytes) {
  SECURITY_ATTRIBUTES security{sizeof security, for_this_user_alone(), FALSE};
  if (security.lpSecurityDescriptor == nullptr) report_unwritten(path, GetLastError());
  const Path written = partial_path(path);
  remove_file(written);
  DWORD error = write_and_flush(File(written, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, &security), bytes);
  LocalFree(security.lpSecurityDescriptor);
  if (error == 0) error = move_file(written, path, MOVEFILE_REPLACE_EXISTING);
  if (error == 0) return;
  remove_file(written);
  report_unwritten(path, error);
}

void make_empty_file(const Path& path) {
  const DWORD error = File(path, GENERIC_WRITE, CREATE_NEW).error();
  if (error == ERROR_ACCESS_DENIED || error == ERROR_WRITE_PROTECT) throw WriteFailure("its folder is read-only");
  if (error != 0) throw WriteFailure(cause_in_words(static_cast<int>(error)));
}

bool rename_without_replacing(const Path& from, const Path& to) {
  check_name(to);
  const DWORD error = move_file(from, to, 0);
  if (error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS) return false;
  if (error != 0) report_unwritten(to, error);
  return true;
}

std::error_code remove_file(const Path& path) {
  return error_of(with_retries(is_held_or_denied, [&] { return DeleteFileW(path.c_str()) != FALSE; }));
}

Path link_target(Path path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
  const File file(path, 0);
  std::wstring target(GetFinalPathNameByHandleW(file.handle(), nullptr, 0, 0), L'\0');
  target.resize(GetFinalPathNameByHandleW(file.handle(), target.data(), static_cast<DWORD>(target.size()), 0));
  return target.empty() ? path : Path(target);
}

// Its number is the thread's, which no thread of any other process has.
Path partial_path(const Path& path) { return path.parent_path() / say(".vedette-{}.partial", GetCurrentThreadId()); }

// Only opening tells what a folder's permissions allow. A file that is merely held will be writable again.
bool is_writable(const Path& path) {
  const Path folder = folder_holding(link_target(path));
  const DWORD for_file = File(path, FILE_WRITE_DATA).error();
  return (for_file == 0 || is_held(for_file)) && (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_READONLY) == 0 &&
         File(folder, FILE_ADD_FILE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS).error() != ERROR_ACCESS_DENIED;
}

std::string date_modified(const Path& path) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == FALSE) return {};
  const std::time_t modified = std::chrono::system_clock::to_time_t(time_of(facts.ftLastWriteTime));
  std::tm local{};
  if (localtime_s(&local, &modified) != 0) return {};
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%d %b %Y, %H:%M", &local)};
}

std::string cause_in_words(int code) {
  std::string words = error_of(code).message();
  return words.starts_with("Windows") ? words : words.replace(0, 1, lower_ascii(words.substr(0, 1)));
}

bool means_no_room(int code) {
  return code == ERROR_DISK_FULL || code == ERROR_HANDLE_DISK_FULL || code == ERROR_WRITE_PROTECT;
}

std::optional<FileStamp> stamp_of(const Path& path) {
  std::string header = start_of_file(path, FileStamp::header_bytes);
  const File file(path, 0);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (file.error() != 0 || GetFileInformationByHandle(file.handle(), &facts) == FALSE) return std::nullopt;
  return FileStamp{facts.dwVolumeSerialNumber, from_halves(facts.nFileIndexHigh, facts.nFileIndexLow),
                   from_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                   std::chrono::file_clock::from_sys(time_of(facts.ftLastWriteTime)), std::move(header)};
}

std::uint64_t random_bits() {
  std::random_device system("rand_s");
  return from_halves(system(), system());
}

std::string environment_value(const char* name) {
  const Path wide_name = name;
  std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
  value.resize(GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return Path(value).string();
}

Path home_folder() {
  const std::string home = environment_value("USERPROFILE");
  return home.empty() ? std::filesystem::temp_directory_path() : Path(home);
}

Path documents_folder() { return known_folder(FOLDERID_Documents); }
Path data_folder() { return own_folder("XDG_DATA_HOME", FOLDERID_SavedGames); }
Path config_folder() { return own_folder("XDG_CONFIG_HOME", FOLDERID_RoamingAppData); }

bool input_is_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != FALSE;
}

Path find_font(std::string_view file) {
  const Path path = known_folder(FOLDERID_Fonts) / file;
  return is_present(path) ? path : Path();
}

WriterLock::WriterLock(const Path& path) {
  File file(path, GENERIC_READ);
  if (file.error() != 0) return;
  OVERLAPPED place{};
  place.Offset = locked_byte;
  held_ = LockFileEx(file.handle(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != FALSE ||
          GetLastError() != ERROR_LOCK_VIOLATION;
  file_ = reinterpret_cast<std::intptr_t>(file.release());
}

WriterLock::~WriterLock() {
  auto* const file = reinterpret_cast<HANDLE>(file_);  // NOLINT(performance-no-int-to-ptr)
  if (file == INVALID_HANDLE_VALUE) return;
  // Closing alone would free the lock only when Windows came round to it.
  if (held_) UnlockFile(file, locked_byte, 0, 1, 0);
  CloseHandle(file);
}

}  // namespace vedette
