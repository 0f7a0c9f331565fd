// Other keyboards, clickers and double-clicks.
#include "gui/app/settings.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

using desktop::Driver;

// X key codes, named by what a US keyboard has in that place.
namespace place {
constexpr int control = 37, shift = 50, one = 10, two = 11, three = 12, six = 15, q = 24, y = 29, f = 41, z = 52,
              v = 55;
}

std::string with_control(int key) { return say("{}+{}", place::control, key); }
int saved_zoom() { return gui::parse_settings(read_file(gui::settings_file())).zoom.value; }

}  // namespace

TEST_CASE_FIXTURE(Sitting, "letter and Ctrl keys work in Russian and Greek") {
  for (const std::string layout : {"ru", "gr"}) {
    CAPTURE(layout);
    const ScratchFolder newcomer;
    desktop::output_of("setxkbmap " + layout);
    Driver window(game(red_to_act));
    const int step = window.step();
    window.press(say("{}", place::f));
    CHECK(window.shows("fires at whom?"));
    window.press("Escape space " + with_control(place::z));
    CHECK(window.step() == step);
    window.press(say("{}+{}", place::shift, with_control(place::z)));
    CHECK(window.step() == step + 1);
    window.press(say("{}", place::v));
    CHECK(window.shows("table view/Leave"));
    desktop::output_of("xdotool key " + with_control(place::q));
    CHECK(window.wait_for_exit() == 0);
    std::filesystem::remove(file());
  }
}

TEST_CASE_FIXTURE(Sitting, "a French keyboard zooms out, selects all, and types digits without Shift") {
  desktop::output_of("setxkbmap fr");
  Driver window(game(red_to_act));
  window.press(with_control(place::six));
  CHECK(saved_zoom() == 75);
  window.press(say("{}", place::three));
  CHECK(window.shows("banner/Red acts: #3"));
  window.click("log/command");
  // Two letters, Ctrl A to select them, and "u" in their place, which is undo.
  window.press(say("{0} {0} {1} u Return", place::f, with_control(place::q)));
  CHECK(window.shows("banner/Undone: "));
  window.press(with_control(place::two));
  CHECK(window.shows("tab Map"));
}

TEST_CASE_FIXTURE(Sitting, "a Czech keyboard zooms in, and still reaches the first workspace") {
  desktop::output_of("setxkbmap cz");
  Driver window(game(bridge_begun));
  window.press(with_control(place::one));
  CHECK(saved_zoom() == 125);
  window.press(say("{}+{}", place::shift, with_control(place::one)));
  CHECK(window.shows("tab Roster"));
}

TEST_CASE_FIXTURE(Sitting, "a German keyboard undoes and redoes in a text field") {
  desktop::output_of("setxkbmap de");
  Driver window(game(red_to_act));
  const int step = window.step();
  window.click("log/command");
  window.press(say("n e x t t {} Return", with_control(place::y)));
  CHECK(window.step() == step + 1);
  window.click("log/command");
  window.press(say("n e x t {0} {1}+{0} Return", with_control(place::y), place::shift));
  CHECK(window.step() == step + 2);
}

TEST_CASE_FIXTURE(Sitting, "a clicker that sends Right and Left plays and undoes, and its other keys do no harm") {
  Driver window(game(bridge_begun + "marker add 22\nattack"));
  const int step = window.step();
  window.press("b period");
  CHECK(window.step() == step);
  window.press("Left");
  CHECK(window.shows("banner/Looking back"));
  window.press("Right Right");
  CHECK(window.step() == step + 1);
  window.press("Left");
  CHECK(Session::open(file(), Session::Use::look).step() == Step{step});

  window.press("F5");
  CHECK(window.shows("table view/Leave"));
  window.press("Escape");
  CHECK_FALSE(window.find("table view/Leave"));
  window.press("F5");
  CHECK(window.shows("table view/Leave"));
}

TEST_CASE_FIXTURE(Sitting, "a double-click takes one step, but counts twice on a stepper") {
  Driver window(game(red_to_act));
  const int step = window.step();
  window.double_click("banner/Moved");
  CHECK(window.step() == step + 1);
  window.click("banner/Moved");
  CHECK(window.step() == step + 2);

  window.click("casualties/Bare numbers");
  window.double_click("casualties/Firers −");
  const int firers = saved().battle->unit(active_unit(saved()).value()).strength.figures.value;
  window.double_click("casualties/Fire");
  CHECK(window.step() == step + 3);
  CHECK(saved().combat.firing.value().shot.count == firers - 2);
}

}  // namespace vedette
