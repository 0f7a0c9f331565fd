#include <doctest/doctest.h>

#include "engine/console/typed.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/scenario_file.hpp"
#include "tests/support/manual.hpp"

namespace vedette {

TEST_CASE("the manual's typed commands and house rules work as printed") {
  const auto scripts = blocks_in_manual("vedette");
  CHECK(scripts.size() >= 3);
  for (const std::string& script : scripts) {
    CAPTURE(script);
    Session session(empty_game(standard_rules(), 1));
    CHECK_NOTHROW(run_script(session, script));
  }
  CHECK(parse_rules(blocks_in_manual("toml", "house-rules.md").at(0), "").raid.turns == 12);
  CHECK(parse_scenario(blocks_in_manual("toml", "missions.md").at(0), "", standard_rules().raid).mission.has_value());
}

}  // namespace vedette
