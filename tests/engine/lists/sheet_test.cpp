#include <doctest/doctest.h>

#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/files/disk.hpp"
#include "tests/engine/lists/reading.hpp"

namespace vedette::list_tests {
namespace {

constexpr std::string_view order_of_battle =
    "\uFEFFOrder of battle;;;\r\n;;;\r\nUnit;Type;Quality;Figures\r\n\"Régiment du Roi; 1er\";Infantry;Elite;48\r\n"
    "Jäger Corps;LIGHT INF;Veteran;24\r\n;;;\r\nDragoner;Cav;Regular; 18 \r\nBatterie "
    "Nord;Arty;Raw;10\r\nTotal;;;100\r\n";

std::string fixture(std::string_view name) {
  return read_file(Path(VEDETTE_SOURCE_DIR) / "tests/engine/lists/data" / name);
}

Army random_army(std::mt19937& random) {
  constexpr auto pieces = names("Total", "=1+1", "+", "-", "@", "'", "\"", ",", ";", "|", "\t", "\n", " ", "%s", "##",
                                "{}", "C1", "C2", "3 x ", "Hussars", "Name", "Type", "army", "Note", "é", "\u00A0",
                                "\\x41", "12", "sep=;", ";Unit;Type;", "Brigade", "n/a");
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  const auto name = [&] {
    std::string text;
    while (trimmed(text).empty() || below(2) == 0) text += pieces[below(pieces.size())];
    return text;
  };
  Army army{below(4) == 0 ? "" : name(), static_cast<Calibre>(below(3))};
  if (below(2) == 0) army.character = PackMix{below(9), 1 + below(200), below(9)};
  army.units.resize(1 + below(6));
  army.commanders.resize(below(4));
  for (Commander& commander : army.commanders) {
    commander = {name(), static_cast<CommanderRank>(below(3))};
    if (below(2) == 0) commander.attached_to = UnitId::at(below(army.units.size()));
  }
  int number = below(limits::unit_number);
  for (Unit& unit : army.units) {
    number = (number + below(100)) % limits::unit_number + 1;
    unit = {name(),
            number,
            static_cast<UnitType>(below(5)),
            static_cast<Quality>(below(3)),
            {Figures{1 + below(limits::figures)}, {{below(21), below(3), below(3)}}}};
    if (!army.commanders.empty() && below(3) > 0) unit.commander = CommanderId::at(below(army.commanders.size()));
    if (below(3) == 0) unit.supports = UnitId::at(below(army.units.size()));
  }
  return army;
}

}  // namespace

TEST_CASE("a Troop class column that holds qualities is taken for Quality only where there is none") {
  CHECK(read("Name,Type,Troop class\nBuffs,line,elite\n").army.units.at(0).quality == Quality::elite);
  const Army army = read("Name,Type,Quality,Troop class\nBuffs,line,green,elite\n").army;
  CHECK(army.units.at(0).quality == Quality::green);
  CHECK(army.units.at(0).troop_class == "elite");
  CHECK((read(army_csv(army)).army == army));
}

TEST_CASE("a spreadsheet reads alike as CSV, as a workbook and as its editable text") {
  for (const std::string& bytes : {std::string(order_of_battle), fixture("army.xlsx")}) {
    const auto list = read(bytes);
    CHECK(roster(list) ==
          "Régiment du Roi; 1er: elite line 48 | Jäger Corps: seasoned light 24 | Dragoner: seasoned cavalry 18 | "
          "Batterie Nord: green artillery 10");
    CHECK(list.army.name == "Order of battle");
    CHECK(warnings(list) == "");
    CHECK(split(list.text, '\n').at(6) == "Dragoner\tCav\tRegular\t18");
    CHECK(read(list.text).army == list.army);
  }
}

TEST_CASE("sheets take many forms") {
  for (const std::string text : {
           "Name,Type,Quality,Figures\nBlue Jäger,light,raw,20\nBlues,cavalry,elite,12",
           "sep=:\rFIGS:arm:Morale:unit name\r20.0:Light:Raw:Blue Jäger\r12,0:Horse:Crack:Blues\r",
           "Blue Jäger\tlight\traw\t20\nBlues\tcavalry\telite\t12",
           "Figs,Name,Type,Quality,Painted\n２０,Blue "
           "Jäger,light,raw\n,,,,yes\n12,\x1B[34mBlues\x1B[0m,cav,elite\n32,Total",
           "20,raw,light,Blue Jäger\n12,elite,cavalry,Blues",
           "Unit;Class;Grade;Size;Notes\n\"Blue\nJ\xE4ger\";light;raw;20;\"a;b\"\nUnit;Class;Grade;Size;Notes\nBlues;"
           "cav;elite;12",
           "| Unit | Type | Quality | Men |\n|---|---|---|---|\n| Blue Jäger | Infantry | raw | 20 |\n| Blues | cav | "
           "guard | 12 |",
           "#, Name, Type, Quality, Strength (figures)\n1, Blue Jäger, light, raw, 20 figs\nNote: new bases\n2, Blues, "
           "cav, elite, 12",
       }) {
    CAPTURE(text);
    const auto list = read(text);
    CHECK(roster(list) == "Blue Jäger: green light 20 | Blues: elite cavalry 12");
    CHECK(warnings(list) == "");
    CHECK(read(list.text).army == list.army);
  }
}

TEST_CASE("a sheet may give quantities and brigades") {
  const auto list = read("Qty,Unit,Brigade\n2,Hussars,Left\n1,Battery,\n1,Foot,Right");
  CHECK(roster(list) ==
        "Hussars 1: seasoned cavalry 24 | Hussars 2: seasoned cavalry 24 | Battery: seasoned artillery 10 | Foot: "
        "seasoned line 48");
  CHECK(list.army.commanders == std::vector<Commander>{{"Left"}, {"Right"}});
  CHECK(list.army.units.at(2).commander == CommanderId{1});
}

TEST_CASE("a doubtful cell is named by its line") {
  for (const std::string row : {"A,camel,raw,9", "A,line,shaky,9", "A,line,raw,9.5", "A,line,raw,-9", "A,line,raw,0",
                                "A,line,raw,9,77", "A,line,raw,9,,B"}) {
    CAPTURE(row);
    CHECK(warnings(read("Name,Type,Quality,Figures,Supports\n\"Two\nlines\",line,raw,9\n" + row))
              .starts_with("line 4: "));
  }
}

TEST_CASE("files that cannot be read are refused with the cause") {
  const std::vector<std::pair<std::string, const char*>> cases{
      {fixture("bomb.xlsx"), "bytes unzipped"},
      {fixture("deep.xlsx"), "nested too deeply"},
      {fixture("echo.xlsx"), "bytes of text"},
      {fixture("army.ods"), ".ods"},
      {"\xD0\xCF\x11\xE0", ".xls"},
      {fixture("army.xlsx").substr(0, 500), "damaged"},
      {std::string("\x89PNG\r\n\x1A\n\0", 9), "not a text file"}};
  for (const auto& each : cases) CHECK_THROWS_WITH_AS(read(each.first), doctest::Contains(each.second), BadInput);
}

TEST_CASE("an export holds no formula") {
  CHECK(split(army_csv({.units = {{.name = "=1+1"}}}), '\n').at(2).starts_with("1,'=1+1,line,"));
}

TEST_CASE("an export reads back as an equal army") {
  std::mt19937 random(1815);
  for (int i = 0; i < 500; ++i) {
    const Army army = random_army(random);
    const std::string csv = army_csv(army);
    CAPTURE(csv);
    const auto list = read(csv);
    REQUIRE(list.army == army);
    REQUIRE(warnings(list) == "");
    REQUIRE(read(list.text).army == army);
  }
}

TEST_CASE("a Markdown code fence round a list is no part of it") {
  for (const std::string list :
       {"Order of battle;;\nUnit;Type;Figures\nDragoner;Cav;18\n", "The Left Wing\n3 x Hussars\n"}) {
    CHECK(read("```csv\n" + list + "```").army == read(list).army);
  }
}

}  // namespace vedette::list_tests
