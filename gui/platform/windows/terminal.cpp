// vedette.exe is a windowed program, so that a double-click opens no console. It still takes the pipes and files that
// it is given, byte for byte as on Linux, and otherwise borrows the console that it was started from.
#include <windows.h>
// The others need what windows.h defines.
#include <shellapi.h>

#include <array>
#include <cerrno>
#include <istream>
#include <ostream>
#include <utility>

#include "gui/platform/desktop.hpp"

namespace vedette::gui {
namespace {

std::string utf8_of(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                   static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != FALSE;
}

// One standard stream. The console is joined only when it is first used, since closing a console ends every program
// that has joined it, and the dashboard should outlive the terminal that started it.
class StandardStream final : public std::streambuf {
 public:
  StandardStream(DWORD which, const wchar_t* device) : handle_(GetStdHandle(which)), device_(device) {}

  [[nodiscard]] bool is_redirected() { return kind() == Kind::file; }
  [[nodiscard]] bool is_terminal() { return kind() == Kind::console; }
  void use_present_console() {
    handle_ = CreateFileW(device_, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                          OPEN_EXISTING, 0, nullptr);
    kind_ = is_console(handle_) ? Kind::console : Kind::nowhere;
  }

 private:
  enum class Kind : std::uint8_t { unknown, file, console, nowhere };

  Kind kind() {
    if (kind_ != Kind::unknown) return kind_;
    const DWORD type = GetFileType(handle_);
    if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) return kind_ = Kind::file;
    AttachConsole(ATTACH_PARENT_PROCESS);
    if (type == FILE_TYPE_CHAR && !is_console(handle_)) return kind_ = Kind::file;  // such as NUL
    use_present_console();
    return kind_;
  }

  int_type underflow() override {
    DWORD count = 0;
    if (is_terminal()) {
      std::array<wchar_t, 8192> line{};
      ReadConsoleW(handle_, line.data(), line.size(), &count, nullptr);
      constexpr wchar_t control_z = 26;
      bytes_ = line[0] == control_z ? "" : utf8_of({line.data(), count});
    } else {
      bytes_.resize(1U << 16U);
      if (is_redirected()) ReadFile(handle_, bytes_.data(), static_cast<DWORD>(bytes_.size()), &count, nullptr);
      bytes_.resize(count);
    }
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
  }

  // Output waits for a flush, so that a character's bytes never reach the console apart.
  std::streamsize xsputn(const char* text, std::streamsize count) override {
    bytes_.append(text, count);
    return count;
  }

  int_type overflow(int_type letter) override {
    if (letter != traits_type::eof()) bytes_ += traits_type::to_char_type(letter);
    return traits_type::not_eof(letter);
  }

  int sync() override {
    if (bytes_.empty()) return 0;
    const std::string text = std::exchange(bytes_, {});
    DWORD count = 0;
    if (is_terminal()) {
      const Path wide = text;
      WriteConsoleW(handle_, wide.c_str(), static_cast<DWORD>(wide.native().size()), &count, nullptr);
    }
    if (!is_redirected() || WriteFile(handle_, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) != FALSE)
      return 0;
    errno = means_no_room(static_cast<int>(GetLastError())) ? ENOSPC : EPIPE;
    return -1;
  }

  HANDLE handle_;
  const wchar_t* device_;
  Kind kind_ = Kind::unknown;
  std::string bytes_;
};

// The C library's own arguments have lost every letter that the system's code page lacks.
std::vector<std::string> arguments_in_utf8() {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(utf8_of(words[i]));
  LocalFree(words);
  return arguments;
}

}  // namespace

int run_with_terminal(int, char**, Program program) {
  StandardStream input(STD_INPUT_HANDLE, L"CONIN$");
  StandardStream output(STD_OUTPUT_HANDLE, L"CONOUT$");
  StandardStream errors(STD_ERROR_HANDLE, L"CONOUT$");
  std::istream in(&input);
  std::ostream out(&output);
  std::ostream err(&errors);
  err.setf(std::ios::unitbuf);
  err.tie(&out);

  // A shell waits for vedette.com but not for vedette.exe, and would fight it for the keys. So that plays or serves in
  // a console of its own.
  std::vector<std::string> arguments = arguments_in_utf8();
  const bool shell_waits = !environment_value("VEDETTE_SHELL_WAITS").empty();
  if (shell_waits) AttachConsole(ATTACH_PARENT_PROCESS);  // to hear Ctrl+C
  const bool own_console = !shell_waits && !arguments.empty() &&
                           (arguments.front() == "play" || arguments.front() == "serve") && !input.is_redirected() &&
                           !output.is_redirected();
  if (own_console) {
    const bool keeps_errors = errors.is_redirected();
    FreeConsole();
    AllocConsole();
    input.use_present_console();
    output.use_present_console();
    if (!keeps_errors) errors.use_present_console();
  }

  const int status = program({std::move(arguments), in, out, err, (shell_waits || own_console) && input.is_terminal()});
  out.flush();
  if (own_console && status != 0 && in.good()) {
    out << "Press Enter to close this window." << std::flush;
    in.ignore(input.in_avail()).get();
  }
  return status;
}

}  // namespace vedette::gui
