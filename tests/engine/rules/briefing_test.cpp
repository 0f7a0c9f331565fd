#include <doctest/doctest.h>

#include <string>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

bool briefs(const Game& game, std::string_view words) {
  return game.raid().scenario.briefing.find(words) != std::string::npos;
}

TEST_CASE("a supplied map's briefing names the objective that is cut for, and no other") {
  for (const char* map : {"bridge", "high-passes"}) {
    for (const char* card : {"2h", "2c", "2d", "2s"}) {
      Game game = calculator();
      CHECK(briefs(game.play(say("new raid {}", map)), "your objective"));
      game.play(say("cards {}", card));
      for (const Site& site : game.raid().scenario.map->sites)
        CHECK(briefs(game, site.name) == (site.name == game.raid().objective_name()));
      CHECK(briefs(game, "bridge") == (game.raid().objective_name() == "the bridge"));
    }
  }
}

TEST_CASE("the bridge raid keeps its cut for a seed") {
  Game game{Session(empty_game(standard_rules(), 2))};
  CHECK(game.play("new raid bridge").raid().objective_name() == "the forage depot");
  CHECK(briefs(game, "left the forage depot standing"));
}

TEST_CASE("the briefing follows the objective to a new map, and keeps its blank for another raid") {
  Game game = calculator();
  game.play("new raid bridge; cards 2s; cards 2c; dice 4; map high-passes");
  CHECK(briefs(game, "left the eastern tower standing"));
  game.apply(NewRaid{scenario_as_written(game.raid())}).play("cards 2h");
  CHECK(briefs(game, "left the western tower standing"));
}

TEST_CASE("a briefing that is filled in stays within the limit") {
  Scenario scenario = straight_way();
  while (scenario.briefing.size() + 11 <= limits::text_bytes) scenario.briefing += "{objective}";
  CHECK(raid_on(scenario).raid().scenario.briefing.size() == limits::text_bytes);
}

}  // namespace
}  // namespace vedette::playing
