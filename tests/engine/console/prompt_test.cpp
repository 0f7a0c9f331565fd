// What the banner and the terminal tell the player to do on the table.
#include "engine/game/prompt.hpp"

#include "engine/files/scenario_file.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/support/playing.hpp"

namespace vedette::file_tests {
namespace {

TEST_CASE("a loss of men and officers is headed by its total") {
  playing::Game game = playing::battle_of("L", "L");
  game.play("cards 4h; fire 1 at 1 range 5; result 1 man 2 minor 2 subaltern");
  const Prompt prompt = prompt_for(game.state());
  CHECK(prompt.headline == "Remove 5 figures");
  CHECK_HAS(prompt.detail, "1 man, 2 minor officers and 2 subalterns from ");
  CHECK(prompt_for(game.play("undo; result 3 men").state()).headline == "Remove 3 men");
}

TEST_CASE("a lost attack has the loser's colour, and both strengths") {
  playing::Game game = playing::battle_of("L", "L");
  game.play("cards 4h; melee 1 with 1").apply(GiveMeleeLosses{{{Figures{5}, Figures{1}}}});
  const Prompt prompt = prompt_for(game.state());
  CHECK((prompt.side == Side::red));
  CHECK(prompt.aside.find("43 men") < prompt.aside.find("47 men"));
  CHECK_HAS(prompt.aside, "47 men");
  game.play("undo").apply(GiveMeleeLosses{{{Figures{2}, Figures{2}}}});
  CHECK_FALSE(prompt_for(game.state()).side.has_value());
}

TEST_CASE("morale results are a list with removals first, and falling back has its distance") {
  playing::Game game = playing::battle_of("LCALL", "LLL");
  game.play("rule moves.infantry 6.5; correct r1 morale hold; correct r2 morale hold; correct r3 morale hold");
  game.play("correct b3 men 20; cards auto");
  while (!game.awaits(Purpose::morale)) game.apply(Next{});
  for (int unit = 0; unit < 3; ++unit) game.apply(GiveMorale{Morale::fall_back});
  const Prompt prompt = prompt_for(game.state());
  REQUIRE(prompt.items.size() == 4);
  CHECK((prompt.items[0].urgent && prompt.items[0].side == Side::black));
  CHECK_HAS(prompt.items[1].text, "must fall back 6.5″.");
  CHECK_HAS(prompt.items[2].text, "must fall back 9″ if heavy or 12″ if light.");
  CHECK_HAS(prompt.items[3].text, "must fall back 6″.");
  CHECK(prompt.summary == "Of the units tested, 1 leaves the field and 3 fall back.");
  for (const PromptItem& item : prompt.items) CHECK_HAS(prompt.detail, item.text);

  game.play("cards mine; next; cards 4h");
  CHECK(prompt_for(game.state()).detail == "A full move to the rear: 6.5″.");
}

TEST_CASE("the morale results that end a battle are listed with its verdict") {
  playing::Game game = playing::battle_of("LL", "LLL");
  game.play("correct b1 men 20; correct b2 men 20; cards auto");
  while (!is_over(game.state())) game.apply(Next{});
  const Prompt prompt = prompt_for(game.state());
  REQUIRE(prompt.items.size() == 3);
  CHECK_HAS(prompt.items[0].text, "2 of Black's 3 units have left the field");
  CHECK((prompt.items[1].urgent && prompt.items[2].urgent));
  CHECK(prompt_for(game.play("declare draw").state()).detail == "You declared the result.");
}

TEST_CASE("units of one name are told apart by their sides") {
  const Army army = playing::army_of("C");
  playing::Game game = playing::battle_of(army, army);
  game.play("next; cards 4h; melee 1 with 1").apply(GiveMeleeLosses{{{Figures{1}, Figures{3}}}});
  CHECK(prompt_for(game.state()).headline == say("Black's {} loses 3", army.units[0].name));
}

TEST_CASE("no choice is on a clicker's blank-screen key") {
  int choices = 0;
  for (int seed = 0; seed < playing::cases(40); ++seed) {
    Session session = played(seed % 2 == 0 ? "new battle" : "new raid", seed);
    for (int step = 0; step < 60 && !is_over(session.state()); ++step, session.apply(Next{})) {
      for (const Choice& choice : prompt_for(session.state()).choices) {
        CHECK_MESSAGE(choice.key != 'B', choice.label);
        ++choices;
      }
    }
  }
  CHECK(choices > 100);
}

TEST_CASE("a map is told from house rules by its keys, and not by its words") {
  CHECK_FALSE(is_map_text("# The briefing is in [[way]] form\n[battle]\nevents = [\"a briefing\"]\n", "rules"));
  CHECK(is_map_text("Briefing = \"Ride\"\n", "map"));
  CHECK(is_map_text("[[ way ]]\npoints = [[1, 2], [3, 4]]\n", "map"));
}

}  // namespace
}  // namespace vedette::file_tests
