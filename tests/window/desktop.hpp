// A real X server and the real program, driven as a player would. What does not happen in time throws.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/card.hpp"
#include "engine/files/disk.hpp"
#include "gui/dock/box.hpp"

namespace vedette::desktop {

class Process {
 public:
  // `environment` holds NAME=value pairs to add.
  explicit Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Its exit status.
  int wait();
  // 0 once it has ended.
  [[nodiscard]] double peak_mebibytes() const;
  [[nodiscard]] pid_t id() const { return id_; }

 private:
  pid_t id_;
};

// Runs a shell command, and returns what it printed.
std::string output_of(const std::string& command);
void wait_until(const std::function<bool()>& condition, const std::string& what);

// While it lives, DISPLAY names it.
class Screen {
 public:
  enum class Kind { plain, managed, managed_without_bindings, two_monitors };
  explicit Screen(Kind kind = Kind::plain, const std::string& size = "1920x1080");

 private:
  std::optional<Process> server_, manager_;
};

class Driver {
 public:
  explicit Driver(std::vector<std::string> arguments = {"--size", "1920x1080"});
  // A whole command line that starts Vedette under Wine. Its window must be the only one of Vedette's.
  struct UnderWine {
    std::vector<std::string> words, environment = {};
  };
  explicit Driver(UnderWine launch);

  // A name is a landmark's whole name, such as "banner/Fire", or else any part of one.
  [[nodiscard]] std::optional<gui::Box> find(const std::string& name) const;
  [[nodiscard]] gui::Box box_of(const std::string& name) const;
  // Waits for it, and says whether it came.
  [[nodiscard]] bool shows(const std::string& name) const;
  [[nodiscard]] int step() const { return read().step; }
  // In the desktop's pixels.
  [[nodiscard]] gui::Box frame() const;
  [[nodiscard]] const std::string& window() const { return window_; }
  [[nodiscard]] pid_t id() const { return process_->id(); }

  void click(const std::string& name, float across = 0.5F, float down = 0.5F, int button = 1);
  void double_click(const std::string& name);
  void point_at(const std::string& name, float across = 0.5F, float down = 0.5F);
  // Leaves the button down, until `release`.
  void drag(const std::string& from, const std::string& to, float across = 0.5F, float down = 0.5F);
  void release();
  // As xdotool names them, separated by spaces.
  void press(const std::string& keys);
  void type(const std::string& text);
  // Through the command bar.
  void command(const std::string& line);
  // Runs xdotool, and waits until the window has taken that many presses and settled.
  void send(const std::string& actions, int presses);
  [[nodiscard]] std::string move_to(const std::string& name, float across = 0.5F, float down = 0.5F) const;
  // Clicks faces and types digits by turns, and returns the dice meant. It waits only 2 ms a key, since GLFW takes two
  // presses in one millisecond for the same press.
  Dice enter_dice_quickly(int count);
  int wait_for_exit() { return process_->wait(); }
  int quit();

 private:
  struct Report {
    int frames = 0, presses = 0, step = 0;
    std::vector<std::pair<std::string, gui::Box>> landmarks;
  };
  void wait_for_window(const std::string& search);
  [[nodiscard]] Report read() const;
  void pause_before_click(const std::string& name, float across, float down);

  std::filesystem::path landmarks_ = unused_path(made_folder(data_folder()), "landmarks", "");
  std::optional<Process> process_;
  std::string window_;
  gui::Box last_click_;
};

}  // namespace vedette::desktop
