// How Vedette behaves towards the desktop around it.
#include <xcb/screensaver.h>

#include <chrono>
#include <cstdlib>
#include <memory>
#include <thread>

#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

bool screen_is_blank() {
  const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> display(xcb_connect(nullptr, nullptr),
                                                                               xcb_disconnect);
  const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(display.get())).data->root;
  const std::unique_ptr<xcb_screensaver_query_info_reply_t, void (*)(void*)> reply(
      xcb_screensaver_query_info_reply(display.get(), xcb_screensaver_query_info(display.get(), root), nullptr),
      std::free);
  return reply->state == XCB_SCREENSAVER_STATE_ON;
}

}  // namespace

TEST_CASE_FIXTURE(Sitting, "the screen stays on while a game is in play, and only then") {
  desktop::Driver window;
  desktop::output_of("xset s 1 && xset s noblank");
  desktop::wait_until(screen_is_blank, "the screen saver, on the first screen");
  window.press("1");
  desktop::output_of("xset s reset");
  std::this_thread::sleep_for(std::chrono::milliseconds(2500));
  CHECK_FALSE(screen_is_blank());
  CHECK(window.quit() == 0);
  desktop::wait_until(screen_is_blank, "the screen saver, after the game");
}

TEST_CASE_FIXTURE(Sitting, "the desktop is asked to keep the screen on, too") {
  const std::string bus = say("unix:path={}", (home / "bus").string());
  const Path calls = home.write("calls", "");
  const desktop::Process daemon(
      {"sh", "-c", say("exec dbus-daemon --session --nofork --address='{}' 2>/dev/null", bus)});
  desktop::wait_until([&] { return is_present(home / "bus"); }, "the bus");
  const desktop::Process monitor({"sh", "-c", say("exec dbus-monitor --address '{}' >'{}'", bus, calls.string())});
  desktop::wait_until([&] { return read_file(calls).find("NameLost") != std::string::npos; }, "the bus's monitor");
  setenv("DBUS_SESSION_BUS_ADDRESS", bus.c_str(), 1);
  const desktop::Driver window(game(red_to_act));
  unsetenv("DBUS_SESSION_BUS_ADDRESS");
  desktop::wait_until([&] { return read_file(calls).find("A game is in play") != std::string::npos; }, "the call");
  CHECK(read_file(calls).find("interface=org.freedesktop.ScreenSaver; member=Inhibit") != std::string::npos);
}

TEST_CASE_FIXTURE(Sitting, "Ctrl with Alt, which is how Windows reports AltGr, is not a Ctrl key") {
  desktop::Driver window(game(red_to_act));
  const int step = window.step();
  window.send("key ctrl+alt+z", 3);
  CHECK(window.step() == step);
  window.press("ctrl+z");
  CHECK(window.step() == step - 1);
}

TEST_CASE_FIXTURE(Sitting, "with no terminal, a fatal error is shown in a box, and the exit status is as ever") {
  const Path letter = home.write("letter.vedette", "Dear all");
  const std::string start = say("exec '{}' '{}' 2>/dev/null", VEDETTE_PROGRAM, letter.string());
  CHECK(desktop::Process({"sh", "-c", start}).wait() == 2);
  // The box goes when its X server does.
  desktop::wait_until([] { return !desktop::output_of("xdotool search --onlyvisible --name '^Vedette$'").empty(); },
                      "the message box");
}

}  // namespace vedette
