// All that the dashboard asks of the system, beyond what GLFW does. linux/ and windows/ each define the whole of it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/stopping.hpp"
#include "engine/files/system.hpp"

struct GLFWwindow;

namespace vedette::gui {

// terminal.cpp: runs the program with its arguments and standard streams, all in UTF-8, and returns its exit status.
struct Terminal {
  std::vector<std::string> arguments;
  std::istream& in;
  std::ostream &out, &err;
  bool interactive;
};
using Program = int (*)(const Terminal&);
int run_with_terminal(int count, char** arguments, Program program);

// glfw.cpp
enum class NativeWindow : std::uintptr_t {};
void hint_before_glfw_starts();
void hint_before_window_opens();
NativeWindow native_window(GLFWwindow* window);

// message_box.cpp: tells of a fatal error when there may be no terminal to read it in. The box needs neither OpenGL nor
// our fonts.
void show_fatal_error(std::string_view message);

// browser.cpp: opens a page that is on the disk. Returns whether a program could be started for it.
bool open_in_browser(const Path& page);

// wake_lock.cpp: keeps the screen on while the player is at the table and nobody touches the computer. The request ends
// with the process, so a crash cannot leave the screen on.
class WakeLock {
 public:
  WakeLock();
  ~WakeLock();

 private:
  struct Request;
  std::unique_ptr<Request> request_;
};

// file_dialog.cpp
struct FileQuestion {
  std::string title;
  std::vector<std::string> extensions;  // each with its dot; all files if empty
  std::optional<std::string> save_as;   // the name suggested, when a file is to be written
  Path folder;
};
struct FileAnswer {
  enum class Kind : std::uint8_t { chosen, cancelled, no_dialog };
  Kind kind = Kind::no_dialog;
  Path path = {};
};
// As far as can be told at once.
enum class FileDialogKind : std::uint8_t { none, modeless, modal };
FileDialogKind file_dialog_kind();
// Shows the system's own dialog, and waits for the player. A modal one must be shown on the window's thread. A modeless
// one needs a thread of its own, and closes at `stop`.
FileAnswer ask_for_file(const FileQuestion& question, NativeWindow owner, const StopToken& stop);

}  // namespace vedette::gui
