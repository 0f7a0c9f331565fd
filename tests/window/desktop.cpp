#include "tests/window/desktop.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <memory>
#include <sstream>
#include <thread>
#include <utility>

#include "engine/core/text.hpp"

namespace vedette::desktop {
namespace {

bool comes_true(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

constexpr std::string_view dummy_monitors = R"(
Section "Device"
  Identifier "dummy"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "Screen"
  Identifier "screen"
  Device "dummy"
  DefaultDepth 24
  SubSection "Display"
    Virtual 3200 1080
  EndSubSection
EndSection
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
)";

}  // namespace

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) : id_(fork()) {
  if (id_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  std::vector<std::string> words{"env"};
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  execvp("env", pointers.data());
  _exit(127);
}

Process::~Process() {
  if (id_ <= 0) return;
  kill(id_, SIGTERM);
  wait();
}

int Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

double Process::peak_mebibytes() const {
  std::ifstream status(say("/proc/{}/status", id_));
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kibibytes;
  }
  return kibibytes / 1024;
}

std::string output_of(const std::string& command) {
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "r"), &pclose);
  std::string text;
  for (int letter = std::fgetc(pipe.get()); letter != EOF; letter = std::fgetc(pipe.get()))
    text += static_cast<char>(letter);
  return std::string(trimmed(text));
}

void wait_until(const std::function<bool()>& condition, const std::string& what) {
  if (!comes_true(condition)) throw std::runtime_error("Waited in vain for " + what);
}

Screen::Screen(Kind kind, const std::string& size) {
  const Path folder = made_folder(data_folder());
  const Path number = unused_path(folder, "display", "");
  write_file(folder / "xorg.conf", dummy_monitors);
  const std::string server =
      kind == Kind::two_monitors
          ? say("/usr/lib/xorg/Xorg -config '{0}/xorg.conf' -logfile '{0}/xorg.log' -sharevts -novtswitch",
                folder.string())
          : say("Xvfb -screen 0 {}x24", size);
  server_.emplace(std::vector<std::string>{
      "sh", "-c", say("exec {} -noreset -nolisten tcp -displayfd 3 3>'{}' 2>/dev/null", server, number.string())});
  wait_until([&] { return is_present(number) && read_file(number).ends_with('\n'); }, "the X server");
  setenv("DISPLAY", say(":{}", trimmed(read_file(number))).c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
  unsetenv("DBUS_SESSION_BUS_ADDRESS");
  if (kind == Kind::two_monitors) {
    // The last query makes the server notice that the second is connected.
    output_of(
        "xrandr --newmode wide 173 1920 2048 2248 2576 1080 1083 1088 1120 && xrandr --newmode narrow 74 1280 1344 "
        "1472 1664 720 723 728 748 &&"
        "xrandr --addmode DUMMY0 wide && xrandr --addmode DUMMY1 narrow &&"
        "xrandr --output DUMMY0 --primary --mode wide --pos 0x0 --output DUMMY1 --mode narrow --pos 1920x0 && xrandr "
        "--query");
  }
  if (kind == Kind::plain) return;
  write_file(folder / "openbox.xml", R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>)");
  const std::string options =
      kind == Kind::managed_without_bindings ? say("--config-file '{}/openbox.xml'", folder.string()) : "";
  manager_.emplace(std::vector<std::string>{"sh", "-c", say("exec openbox {} >/dev/null 2>&1", options)});
  wait_until([] { return whole_number(output_of("xdotool get_num_desktops 2>/dev/null")) > 0; }, "the window manager");
}

Driver::Driver(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), VEDETTE_PROGRAM);
  process_.emplace(arguments, std::vector{"VEDETTE_LANDMARKS=" + landmarks_.string(), std::string("LANG=C")});
  wait_for_window(say("--pid {} --class vedette", id()));
}

Driver::Driver(UnderWine launch) {
  launch.environment.push_back("VEDETTE_LANDMARKS=Z:" + landmarks_.string());
  process_.emplace(launch.words, launch.environment);
  wait_for_window("--class vedette.exe");
}

void Driver::wait_for_window(const std::string& search) {
  wait_until([&] { return read().frames > 0; }, "the first frame");
  wait_until([&] { return !(window_ = output_of("xdotool search --onlyvisible --all " + search)).empty(); },
             "the window");
  // With no window manager, the keyboard goes to the window under the pointer.
  output_of(say("xdotool mousemove --window {} 3 3", window_));
}

Driver::Report Driver::read() const {
  Report report;
  std::ifstream file(landmarks_);
  file >> report.frames >> report.presses >> report.step;
  gui::Box box;
  for (std::string name; file >> box.x >> box.y >> box.width >> box.height && std::getline(file, name);)
    report.landmarks.emplace_back(name.substr(1), box);
  return report;
}

std::optional<gui::Box> Driver::find(const std::string& name) const {
  const Report report = read();
  for (const bool whole : {true, false}) {
    for (const auto& [label, box] : report.landmarks) {
      if (whole ? label == name : label.find(name) != std::string::npos) return box;
    }
  }
  return std::nullopt;
}

bool Driver::shows(const std::string& name) const {
  return comes_true([&] { return find(name).has_value(); });
}

gui::Box Driver::box_of(const std::string& name) const {
  std::optional<gui::Box> box;
  if (!comes_true([&] { return (box = find(name)).has_value(); }))
    throw std::runtime_error(say("\"{}\" is not among:\n{}", name, read_file(landmarks_)));
  return *box;
}

gui::Box Driver::frame() const {
  gui::Box box;
  std::istringstream(
      output_of(say("eval $(xdotool getwindowgeometry --shell {}); echo $X $Y $WIDTH $HEIGHT", window_))) >>
      box.x >> box.y >> box.width >> box.height;
  return box;
}

void Driver::send(const std::string& actions, int presses) {
  const Report before = read();
  output_of("xdotool " + actions);
  wait_until(
      [&] {
        const Report now = read();
        return now.frames > before.frames && now.presses >= before.presses + presses;
      },
      "the window to take: " + actions);
}

std::string Driver::move_to(const std::string& name, float across, float down) const {
  const gui::Box box = box_of(name);
  return say("mousemove --window {} {:.0f} {:.0f} ", window_, box.x + box.width * across, box.y + box.height * down);
}

// Two clicks on one spot are meant as two, and not as a double-click.
void Driver::pause_before_click(const std::string& name, float across, float down) {
  const gui::Box box = box_of(name);
  const gui::Box spot{box.x + box.width * across, box.y + box.height * down};
  if (std::exchange(last_click_, spot).inset(-10, -10).holds(spot.x, spot.y))
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
}

void Driver::click(const std::string& name, float across, float down, int button) {
  pause_before_click(name, across, down);
  send(move_to(name, across, down) + say("click {}", button), 1);
}

void Driver::double_click(const std::string& name) {
  pause_before_click(name, 0.5F, 0.5F);
  send(move_to(name) + "click --repeat 2 --delay 60 1", 2);
}

// The key shows when the window has caught up, since a move is not counted.
void Driver::point_at(const std::string& name, float across, float down) {
  send(move_to(name, across, down) + "key Shift_R", 1);
}

void Driver::drag(const std::string& from, const std::string& to, float across, float down) {
  send(move_to(from) + "mousedown 1 mousemove_relative 16 16", 1);
  point_at(to, across, down);
}

void Driver::release() { send("mouseup 1 key Shift_R", 1); }
// Keys go 12 ms apart, so that GLFW does not take a doubled letter for one press.
void Driver::press(const std::string& keys) {
  send("key --delay 12 " + keys, static_cast<int>(std::ranges::count(keys, ' ') + std::ranges::count(keys, '+')) + 1);
}
void Driver::type(const std::string& text) { send(say("type --delay 12 '{}'", text), count_of(text)); }

void Driver::command(const std::string& line) {
  type("/" + line);
  press("Return");
}

Dice Driver::enter_dice_quickly(int count) {
  std::string actions;
  Dice meant;
  for (int i = 0; i < count; ++i) {
    const Die die = meant.emplace_back(Die{i * i % 7 % die_faces + 1});
    actions +=
        i % 2 == 0 ? move_to(say("banner/face {}", die)) + "mousedown 1 mouseup 1 " : say("key --delay 2 {} ", die);
  }
  send(actions, count);
  return meant;
}

int Driver::quit() {
  output_of("xdotool key ctrl+q");
  return process_->wait();
}

}  // namespace vedette::desktop
