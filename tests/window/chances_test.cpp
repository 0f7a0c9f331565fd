#include <doctest/doctest.h>

#include <string>

#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

void study_the_scenario(desktop::Driver& window) {
  window.click("chances/Play them");
  REQUIRE(window.shows("As it is"));
}

bool shows_no_findings(const desktop::Driver& window) {
  return window.shows("chances/Plays this scenario from its start") && !window.find("As it is");
}

}  // namespace

TEST_CASE_FIXTURE(Sitting, "a scenario's chances last through its turns, but not past a change of rules, map or raid") {
  desktop::Driver window(game("new raid bridge"));
  window.click("tab Chances");
  window.click("chances/The scenario");
  study_the_scenario(window);
  window.command("marker add 7");
  window.click("tab Chances");
  CHECK(window.shows("As it is"));
  for (const char* change :
       {"rule raid.escaped_at 10", "turns 9", "map high-passes", "new raid powder-mill", "new raid powder-mill"}) {
    INFO(std::string(change));
    window.command(change);
    window.click("tab Chances");
    CHECK(shows_no_findings(window));
    study_the_scenario(window);
  }
}

TEST_CASE_FIXTURE(Sitting, "with terrain hidden, a click on an unseen road is not drawn to it") {
  desktop::Driver window(
      game("dice mine\ncards mine\nnew raid bridge\ncards 9s\ncards 6c\ndice 4\n"
           "rule raid.hidden_terrain on\nraiders 30,50"));
  window.click("map/map", 30.8F / 48, 42.5F / 72);
  CHECK(in_units(saved().raid->at().x) == doctest::Approx(30.8).epsilon(0.01));
}

}  // namespace vedette
