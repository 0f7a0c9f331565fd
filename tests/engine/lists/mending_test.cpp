#include "engine/lists/mending.hpp"

#include <doctest/doctest.h>

#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/console/command_line.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/lists/reading.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::list_tests {
namespace {

MendedList to_mend(std::string_view text) { return {text, establishments(), Vocabulary::standard()}; }
const ArmyList& first_of(const MendedList& list) { return list.reading().sides.at(0); }

}  // namespace

TEST_CASE("any line of a text or a sheet can be made anything") {
  for (const std::string text :
       {"Army of Brask\n1st Foot\n4th Marlow\n2nd Foot", "Name,Figures\n1st Foot,48\n4th Marlow,\n2nd Foot,48",
        "Name,Type\n1st Foot,line\n4th Marlow,camels\n2nd Foot,line"}) {
    CAPTURE(text);
    MendedList list = to_mend(text);
    CHECK(needs_a_look(list.reading().lines.at(2)));
    for (const UnitType type : every<UnitType>()) {
      list.mend(3, {Treatment::unit, type});
      CHECK(first_of(list).army.units.at(1).type == type);
      CHECK(warnings(first_of(list)) == "");
    }
    for (const Treatment treatment : {Treatment::heading, Treatment::commander}) {
      list.mend(3, {treatment});
      CHECK(first_of(list).army.commanders == std::vector<Commander>{{"4th Marlow"}});
      CHECK(first_of(list).army.units.at(1).commander == CommanderId{1});
    }
    list.mend(3, {Treatment::nothing});
    CHECK(arms(first_of(list)) == "line 48, line 48");
    CHECK(first_of(list).army.commanders.empty());
    list.mend(3, {Treatment::other_side});
    CHECK(list.reading().sides.at(1).army.units.size() == 2);
    list.unmend(3);
    CHECK(first_of(list).army == read(text).army);
  }
}

TEST_CASE("a mend can part two sides, or join them") {
  MendedList list = to_mend("Tolvenia\n\n2 Line\nBrask\n3 Line");
  list.mend(4, {Treatment::other_side});
  CHECK(sides(list.reading()) == "Tolvenia 2 | Brask 3");
  list = to_mend("French\n2 Line\nBavarians\n3 Line");
  CHECK(list.treatment_of(list.reading().lines.at(2)) == Mend{Treatment::other_side});
  list.mend(3, {Treatment::heading});
  CHECK(sides(list.reading()) == "French 5");
}

TEST_CASE("in a run, a mend is for the units that name no arm") {
  MendedList list = to_mend("Orde's Brigade: 4th Marlow, Hall's Battery");
  list.mend(1, {Treatment::unit, UnitType::cavalry});
  CHECK(arms(first_of(list)) == "cavalry 24, artillery 10");
  CHECK(first_of(list).army.commanders.size() == 1);
}

TEST_CASE("a mend follows its line through an edit, and one that passes a limit is refused") {
  MendedList list = to_mend("1st Foot\n4th Marlow");
  list.mend(2, {Treatment::unit, UnitType::cavalry});
  list.set_text("1 Battery\n1st Foot\n4th Marlow");
  CHECK(arms(first_of(list)) == "artillery 10, line 48, cavalry 24");
  list.set_text("200 x Line\nNote");
  CHECK_THROWS_WITH_AS(list.mend(2, {Treatment::unit}), doctest::Contains("too many units"), BadInput);
  CHECK(first_of(list).army.units.size() == 200);
  CHECK(to_mend("201 x Line").text() == "201 x Line");
}

TEST_CASE("a remembered word has the next list read as this one was mended") {
  const std::vector<std::pair<std::string, Mend>> cases{{"3rd Sowars", {Treatment::unit, UnitType::cavalry}},
                                                        {"3rd Abteilung", {Treatment::heading}},
                                                        {"Hetman, veteran", {Treatment::commander}},
                                                        {"Brask", {Treatment::other_side}},
                                                        {"Rations 24", {Treatment::nothing}}};
  for (const auto& each : cases) {
    CAPTURE(each.first);
    const ScratchFolder home;
    const std::string text = say("1st Foot\n{}\n2nd Foot", each.first);
    MendedList list = to_mend(text);
    list.mend(2, each.second);
    remember_word(list.words_to_remember(2).at(0));
    const MendedList next(text, establishments(), own_vocabulary());
    CHECK(next.treatment_of(next.reading().lines.at(1)) == each.second);
    CHECK(to_mend(text).treatment_of(to_mend(text).reading().lines.at(1)) != each.second);
  }
}

TEST_CASE("a word joins a vocabulary file of any shape, and nothing else in it changes") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "[type]\ncavalry = [\"sowar\"]\n"},
      {"# mine", "# mine\n\n[type]\ncavalry = [\"sowar\"]\n"},
      {"[Type] # [é]\r\nline = []\r\n", "[Type] # [é]\r\ncavalry = [\"sowar\"]\r\nline = []\r\n"},
      {"[type]\ncavalry = [ # camels\n 'é',\n]\n", "[type]\ncavalry = [\"sowar\",  # camels\n 'é',\n]\n"},
      {"type = {line = ['é'], cavalry = []}\n", "type = {line = ['é'], cavalry = [\"sowar\"]}\n"},
      {"type = {line = []}\n", "type = {cavalry = [\"sowar\"], line = []}\n"},
      {"# mine\ntype.line = []\n", "# mine\ntype.cavalry = [\"sowar\"]\ntype.line = []\n"}};
  for (const auto& [before, after] : cases) CHECK(with_word(before, "own.toml", {"Sowar", "type", "cavalry"}) == after);
}

TEST_CASE("a file that repeats a standard word does not weaken it") {
  const auto own = Vocabulary::standard().extended("[words]\ntitle = ['army']\ninfantry = ['infantry']", "own.toml");
  CHECK(sides(read_sides("Army of Brask\nInfantry\n- 1 Line\nArmy of Orlitz\n2 Line", establishments(), own)) ==
        "Army of Brask 1 | Army of Orlitz 2");
}

TEST_CASE("a malformed vocabulary file is left alone") {
  const ScratchFolder home;
  const Path file = made_folder(config_folder()) / "vocabulary.toml";
  write_file(file, "[type]\ncavalry = [\"camel\"");
  CHECK_THROWS_WITH_AS(remember_word({"Sowar", "type", "cavalry"}), doctest::Contains("vocabulary.toml, line 2"),
                       BadInput);
  CHECK(read_file(file) == "[type]\ncavalry = [\"camel\"");
}

TEST_CASE("army and deploy take either side of a list") {
  const ScratchFolder home;
  const std::string file = home.write("both.txt", "Union\n1 Line\nConfederate\n2 Hussars").string();
  const auto output_of = [](std::vector<std::string> arguments) {
    std::stringstream text;
    run_command_line(std::move(arguments), {text, text, text}, {});
    return text.str();
  };
  CHECK(output_of({"army", file, "--json"}).find(R"("sides":2)") != std::string::npos);
  CHECK(output_of({"army", file}).starts_with("Union: 1 unit"));
  CHECK(output_of({"army", file, "--side", "2"}).starts_with("Confederate: 2 units"));
  CHECK(output_of({"deploy", file, "--side", "2"}).find("Hussars 2") != std::string::npos);
  CHECK(output_of({"army", file, "--side", "3"}).find("there is no side 3") != std::string::npos);
}

TEST_CASE("the man whose unit it is is not offered as a word for its arm") {
  MendedList list = to_mend("1st Foot\nCobb's Sowars\n2nd Foot");
  list.mend(2, {Treatment::unit, UnitType::cavalry});
  const std::vector<OwnWord> words = list.words_to_remember(2);
  REQUIRE(words.size() == 1);
  CHECK(lower_ascii(words[0].word) == "sowars");
}

TEST_CASE("either side of a file can be loaded, and is shelved once") {
  const ScratchFolder home;
  const Shelved file{"both", home.write("both.txt", "Union\n1 Line\nConfederate\n2 Hussars")};
  const ArmyList second = load_army(file, establishments(), 2);
  CHECK(arms(second) == "cavalry 24, cavalry 24");
  CHECK(second.sides == 2);
  CHECK_THROWS_WITH_AS(load_army(file, establishments(), 3), doctest::Contains("holds 2 sides"), BadInput);
  shelve_once(second.army);
  shelve_once(second.army);
  CHECK(files_in(armies_folder(), ".csv").size() == 1);
}

}  // namespace vedette::list_tests
