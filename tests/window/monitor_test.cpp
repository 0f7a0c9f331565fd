#include <unistd.h>

#include "gui/app/settings.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {

using desktop::Driver;

TEST_CASE_FIXTURE(Sitting, "zoom, theme and size are remembered, and damaged settings give way to the defaults") {
  gui::Box zoomed;
  {
    Driver window({"--size", "1800x1000", "--theme", "light"});
    const gui::Box usual = window.box_of("top/View");
    window.press("ctrl+equal ctrl+equal ctrl+minus");
    zoomed = window.box_of("top/View");
    CHECK(zoomed.height == doctest::Approx(usual.height * 1.25F).epsilon(0.02));
    CHECK(window.quit() == 0);
  }
  {
    const Driver again(as_left);
    CHECK(again.box_of("top/View") == zoomed);
    CHECK(again.frame().width == 1800);
  }
  write_file(gui::settings_file(), R"({"layouts": {"battle": {"wide": {"halves": [{}]}}}})");
  const Driver damaged(as_left);
  CHECK(damaged.shows("notice/Your settings could not be read"));
  CHECK(damaged.box_of("top/View").height < zoomed.height);
}

TEST_CASE("a window left on a larger screen is fitted to this one, and one left maximised reopens so") {
  const ScratchFolder home;
  const desktop::Screen screen(desktop::Screen::Kind::managed, "1366x768");
  made_folder(config_folder());
  write_file(gui::settings_file(), R"({"window": {"area": {"x": 60, "y": 54, "width": 1200, "height": 972}}})");
  const auto saved = [] { return gui::parse_settings(read_file(gui::settings_file())).window; };
  {
    Driver window(as_left);
    CHECK(window.frame().height == 691);
    const gui::Box frame = window.frame();
    desktop::output_of(say("xdotool mousemove {} {} click --repeat 2 --delay 60 1", 600, saved().area.y - 10));
    desktop::wait_until([&] { return saved().maximised; }, "the window to be maximised");
    CHECK(saved().area.width == frame.width);
    CHECK(window.quit() == 0);
  }
  const Driver again(as_left);
  desktop::wait_until([&] { return again.frame().width == 1366; }, "it to reopen maximised");
}

// Only root may start the X server that has two monitors.
TEST_CASE("the window opens on the monitor asked for, stays full screen, and comes back when it goes" *
          doctest::skip(geteuid() != 0)) {
  const ScratchFolder home;
  const desktop::Screen screen(desktop::Screen::Kind::two_monitors);
  const auto on_second = [](const Driver& window) { return window.frame().x >= 1920; };
  const auto plug_in = [] {
    desktop::output_of("xrandr --output DUMMY1 --mode narrow --pos 1920x0 && xrandr --query");
  };
  const auto unplug = [] { desktop::output_of("xrandr --output DUMMY1 --off"); };
  {
    Driver window({"--monitor", "2"});
    CHECK(on_second(window));
    window.press("F11");
    const gui::Box full{1920, 0, 1280, 720};
    desktop::wait_until([&] { return window.frame() == full; }, "full screen");
    {
      const ScratchFolder other_home;
      const Driver other({"--monitor", "1", "--size", "600x600"});
      desktop::output_of("xdotool windowactivate --sync " + other.window());
      CHECK(desktop::output_of("xdotool search --onlyvisible --class vedette").find(window.window()) !=
            std::string::npos);
      CHECK(window.frame() == full);
    }
    unplug();
    desktop::wait_until([&] { return !on_second(window) && window.box_of("top/").width > 1800; },
                        "the window to come back");
    plug_in();
    desktop::output_of("xdotool windowactivate --sync " + window.window());
    window.click("top/View");
    window.click("popup/Monitor 2");
    desktop::wait_until([&] { return on_second(window); }, "the move to the second monitor");
    CHECK(window.quit() == 0);
  }
  CHECK(on_second(Driver(as_left)));
  unplug();
  CHECK_FALSE(on_second(Driver(as_left)));
}

}  // namespace vedette
