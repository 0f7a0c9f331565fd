#include <doctest/doctest.h>

#include <optional>
#include <string>
#include <vector>

#include "engine/store/library.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {
namespace {

constexpr const char* civil_war_list = R"(Union
Maj. Gen. Amos Hale (good)
1st Brigade: Col. Eli Thorne
20th Maine (386), veteran
2nd US Sharpshooters
Battery B, 4th US Artillery: Lt Orde (6 Napoleons)

Confederate
Pellam's Brigade - Brig. Gen. Ira Pellam
1st Texas (426)
4th Texas, 6 stands of 4, crack
Cavalry: 7th Virginia, 12th Virginia
)";

struct Pasting : Sitting {
  std::optional<desktop::Process> clipboard;

  void copy(const std::string& text) {
    clipboard.emplace(
        std::vector<std::string>{"xclip", "-quiet", "-selection", "clipboard", home.write("list.txt", text).string()});
    desktop::wait_until([] { return !desktop::output_of("xclip -o -selection clipboard 2>/dev/null").empty(); },
                        "the clipboard");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Pasting, "a new player's two-sided Civil War list is in play in four clicks") {
  copy(civil_war_list);
  desktop::Driver window;
  window.click("Fight a battle");
  window.click("armies/Paste a list");
  window.click("armies/Field both");
  window.click("banner/Deploy");
  const auto games = files_in(games_folder(), game_extension);
  REQUIRE(games.size() == 1);
  const Battle battle = Session::open(games[0], Session::Use::look).state().battle.value();
  CHECK(battle.phase != BattlePhase::muster);
  CHECK(battle.forces[Side::red].army.name == "Union");
  CHECK(battle.forces[Side::red].units.size() == 3);
  CHECK(battle.forces[Side::black].army.name == "Confederate");
  CHECK(battle.forces[Side::black].units.size() == 4);
  CHECK(files_in(armies_folder(), ".csv").size() == 2);
}

TEST_CASE_FIXTURE(Pasting, "while a list is being checked, the keys are the list's and not the game's") {
  copy(civil_war_list);
  desktop::Driver window(game("new battle"));
  window.click("armies/Paste a list");
  window.press("ctrl+z");
  CHECK(window.step() == 1);
  window.press("space");
  CHECK(saved().battle.value().phase == BattlePhase::muster);
  CHECK(saved().battle.value().forces[Side::red].army.name == "Union");
}

TEST_CASE_FIXTURE(Pasting, "one click mends a line, the word is remembered, and the sides can be swapped") {
  copy("3rd Sowars\nBrask\n2 Line\n");
  desktop::Driver window(game("new battle"));
  window.click("armies/Paste a list");
  CHECK(window.shows("Line 1: Guess"));
  window.click("Line 2 as Other side");
  window.click("Line 1 as Cavalry");
  CHECK(!window.find("Line 1: Guess"));
  window.click("Line 1 as Remember");
  CHECK(window.shows("is remembered"));
  CHECK(read_file(config_folder() / "vocabulary.toml") == "[type]\ncavalry = [\"sowars\"]\n");
  window.click("armies/Swap");
  window.click("armies/Field both");
  const Battle battle = saved().battle.value();
  CHECK(battle.forces[Side::red].army.name == "Brask");
  CHECK(battle.forces[Side::black].army.units.at(0).type == UnitType::cavalry);
}

TEST_CASE_FIXTURE(Pasting, "a sheet is mended in a small window, and nothing overflows") {
  copy("Name\tType\nBlues\tcamels\n");
  desktop::Driver window({game("new battle").front(), "--size", "1280x720"});
  window.click("armies/Paste a list");
  window.click("armies/Only the 1 guess");
  window.click("Line 2 as Cavalry");
  CHECK(!window.find("overflows"));
  window.click("armies/Use 1 unit");
  CHECK(window.shows("Field as Red"));
  CHECK(load_army(shelved_armies().back(), standard_rules().establishment).army.units.at(0).type == UnitType::cavalry);
}

}  // namespace vedette
