#include <doctest/doctest.h>

#include <string>
#include <utility>
#include <vector>

#include "tests/engine/lists/reading.hpp"

namespace vedette::list_tests {

TEST_CASE("a list of counts gives its units in order") {
  const auto list = read("1 Elite foot Regiment\n3 Cavalry Regiments\n6 Line Regiments\n3 Artillery Battery\n");
  REQUIRE(list.army.units.size() == 13);
  CHECK(roster(list).starts_with("Elite foot Regiment: elite line 48 | Cavalry Regiment 1: seasoned cavalry 24"));
  CHECK(list.army.units[9].name == "Line Regiment 6");
  CHECK(list.army.units[10].type == UnitType::artillery);
  CHECK(warnings(list) == "");
}

TEST_CASE("a blog's list gives its title, commanders and brigades") {
  const auto list = read(
      "Army of the Margravate, spring campaign\n\nC-in-C: The Margrave (good)\n\nFirst Brigade\n"
      "- 2 x Line Infantry (Average)\n- 27th Foot - Veteran\n- 1/42nd Ligne\n- Leib Grenadiers, elite, 24 figures\n\n"
      "Advance Guard\n• 2 Battalions of Caçadores\n• 3x Hussars (raw)\n• 6pdr Battery\n\nTotal: 11 units\n");
  CHECK(roster(list) ==
        "Line Infantry 1: seasoned line 48 | Line Infantry 2: seasoned line 48 | 27th Foot: seasoned line 48 | "
        "1/42nd Ligne: seasoned line 48 | Leib Grenadiers: elite grenadier 24 | Caçadores 1: seasoned light 24 | "
        "Caçadores 2: seasoned light 24 | Hussars 1: green cavalry 24 | Hussars 2: green cavalry 24 | "
        "Hussars 3: green cavalry 24 | 6pdr Battery: seasoned artillery 10");
  CHECK(list.army.name == "Army of the Margravate, spring campaign");
  CHECK(list.army.calibre == Calibre::good);
  CHECK(list.army.commanders ==
        std::vector<Commander>{{"The Margrave", CommanderRank::c_in_c}, {"First Brigade"}, {"Advance Guard"}});
  REQUIRE(list.lines.size() == 12);
  CHECK(list.army.units[4].commander == CommanderId{2});
  CHECK(list.army.units[5].commander == CommanderId{3});
  CHECK(list.lines[9].meaning == "3 × Hussars: green cavalry of 24");
  CHECK(list.lines[11].kind == LineKind::total);
  CHECK(warnings(list) == "");
}

TEST_CASE("counts, bullets and strengths take many forms") {
  for (const std::string line :
       {"2 x Hussars (18)", "2x Hussars, 18 figs", "Hussars x2, 18 figures each", "Hussars (x2) (18)",
        "2×Hussars 18figs", "Two Hussars of 18", "1. 2 Regiments of Hussars - 18 figures", "a) Hussars, 2 units, 18",
        "1) x2 Hussars [18]", "* **2 x Hussars** (18 models)", "Hussars 2x18", "Hussars, 2 regiments of 18",
        "\t– 2 Hussars @ 18"}) {
    CAPTURE(line);
    const auto list = read(line);
    CHECK(roster(list) == "Hussars 1: seasoned cavalry 18 | Hussars 2: seasoned cavalry 18");
    CHECK(warnings(list) == "");
  }
}

TEST_CASE("a name keeps its numbers, and gives the arm and the quality") {
  const std::vector<std::pair<std::string, std::string>> cases{{"IR 12", "seasoned line 48"},
                                                               {"No. 3 Battery", "seasoned artillery 10"},
                                                               {"2e Ligne", "seasoned line 48"},
                                                               {"95 Rifles", "seasoned light 24"},
                                                               {"12 pdr Battery", "seasoned artillery 10"},
                                                               {"6-pounder", "seasoned artillery 10"},
                                                               {"Horse Artillery", "seasoned artillery 10"},
                                                               {"A Troop RHA", "seasoned artillery 10"},
                                                               {"Light Dragoons", "seasoned cavalry 24"},
                                                               {"Horse Grenadiers", "seasoned cavalry 24"},
                                                               {"Chasseurs à Cheval de la Garde", "elite cavalry 24"},
                                                               {"Light Infantry", "seasoned light 24"},
                                                               {"Foot Guards", "elite line 48"},
                                                               {"National Guard", "green line 48"},
                                                               {"Landwehr", "green line 48"},
                                                               {"Rifle Brigade", "seasoned light 24"},
                                                               {"Reserve Battery", "seasoned artillery 10"},
                                                               {"Colonel's Battalion", "seasoned line 48"},
                                                               {"Húsares", "seasoned cavalry 24"},
                                                               {"2/95th Rifles", "seasoned light 24"}};
  for (const auto& [name, meaning] : cases) CHECK(roster(read(name)) == say("{}: {}", name, meaning));
}

TEST_CASE("lines may hold several things") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1 Line, 1 Hussars (raw) and a Battery",
       "Line: seasoned line 48 | Hussars: green cavalry 24 | Battery: seasoned artillery 10"},
      {"Left Wing: 1 x Jäger, 1 x Uhlans", "Jäger: seasoned light 24 | Uhlans: seasoned cavalry 24"},
      {"Cavalry:\n- The Blues\nInfantry\n- Buffs", "The Blues: seasoned cavalry 24 | Buffs: seasoned line 48"},
      {"Buffs, line, raw, 30\nBlues, cavalry, elite, 12", "Buffs: green line 30 | Blues: elite cavalry 12"},
      {"Talavera, 1809\nReserve Cavalry\n- Hussars (1809)", "Hussars (1809): seasoned cavalry 24"},
      {"Hussars\nHussars", "Hussars: seasoned cavalry 24 | Hussars 2: seasoned cavalry 24"},
      {"Foot Artillery, 6 guns", "Foot Artillery (6 guns): seasoned artillery 10"}};
  for (const auto& [text, units] : cases) CHECK(roster(read(text)) == units);
}

TEST_CASE("an officer under a heading leads it, and a later one leads what follows him") {
  const auto army =
      read("General: The Duke, poor\n1st Brigade\nBrigadier: The Count\n1 Line\nColonel: The Baron\n1 Hussars").army;
  CHECK(army.calibre == Calibre::poor);
  CHECK(army.commanders == std::vector<Commander>{{"The Duke", CommanderRank::c_in_c},
                                                  {"The Count (1st Brigade)"},
                                                  {"The Baron", CommanderRank::colonel}});
  CHECK(army.units.at(1).commander == CommanderId{3});
}

TEST_CASE("an arm heading may name its commander") {
  for (const std::string heading : {"Cavalry (Colonel Łódź)", "Cavalry - Col. Łódź", "Cavalry, Colonel Łódź",
                                    "Cavalry: Colonel Łódź", "Cavalry (Colonel: Łódź):", "Cavalry under Colonel Łódź",
                                    "Cavalry (CO: Colonel Łódź)", "## Cavalry (Łódź, colonel)"}) {
    CAPTURE(heading);
    const auto list = read(heading + "\n- Hussars\nArtillery\n- Battery");
    CHECK(roster(list) == "Hussars: seasoned cavalry 24 | Battery: seasoned artillery 10");
    CHECK(list.army.commanders == std::vector<Commander>{{"Łódź (Cavalry)", CommanderRank::colonel}});
    CHECK(list.army.units.at(0).commander == CommanderId{1});
    CHECK(!list.army.units.at(1).commander);
    CHECK(warnings(list) == "");
  }
  for (const std::string unit : {"3rd Hussars (Colonel Ulm)\n- Line", "Hussars (Colonel Ulm)\nLine",
                                 "Cavalry (Colonel Ulm), 18 figures\nLine"}) {
    CAPTURE(unit);
    CHECK(read(unit).army.units.size() == 2);
    CHECK(read(unit).army.commanders.empty());
  }
  for (const char* text : {"Cavalry (Colonel Ulm)", "Cavalry (Ulm)\n- Hussars"})
    CHECK(warnings(read(text)).starts_with("line 1: "));
}

TEST_CASE("a brigade's commander has a tidy name") {
  for (const std::string heading :
       {"1st Brigade (Brigadier d'Arras)", "1st Brigade: Brig. Gen. d'Arras", "1st Brigade\nBrigadier d'Arras"}) {
    CAPTURE(heading);
    CHECK(read(heading + "\n- Line").army.commanders == std::vector<Commander>{{"d'Arras (1st Brigade)"}});
  }
}

TEST_CASE("a line may give a unit's officers") {
  const auto sheet = read("Name,Figures,Officers\nHussards de Béarn,48,6").army;
  for (const std::string rest :
       {", 48 men, 6 officers", " (48 men and six officers)", ", 6 officers + 48 men", " (48), officers: 6",
        ", 48, 6 officiers", ", 48, 1 major, 3 subalterns and 2 minor officers"}) {
    CAPTURE(rest);
    const auto list = read("Hussards de Béarn" + rest);
    CHECK(list.army == sheet);
    CHECK(warnings(list) == "");
  }
  CHECK(read("Hussars, 5 officers and a Battery").army.units.at(0).strength.officer_count() == 5);
  for (const char* text : {"Cavalry:\n5 officers", "Line\nLine, 5 officers, 4 officers",
                           "Line\nLine, 5 officers, 2 majors", "Name;Figures\nLine;48 men, 5 officers"})
    CHECK(warnings(read(text)).starts_with("line 2: "));
  CHECK_THROWS_WITH_AS(read("Line, 99 officers"), doctest::Contains("the limit is"), BadInput);
}

TEST_CASE("a battery's guns are neither figures nor a count") {
  for (const std::string rest :
       {", 2 guns", " (2 guns)", " - 2 guns", ": 2 guns", " of 2 guns", " with 2 guns", " 2 guns", ", guns: 2"}) {
    const auto list = read("Field battery" + rest);
    CAPTURE(rest);
    CHECK(roster(list) == "Field battery (2 guns): seasoned artillery 10");
    CHECK(warnings(list) == "");
  }
  CHECK(roster(read("Battery, 4 x 6pdr and 2 howitzers, 8 crew")) ==
        "Battery (4 x 6pdr, 2 howitzers): seasoned artillery 8");
  CHECK(roster(read("2 Batteries of 6 guns")) ==
        "Battery 1 (6 guns): seasoned artillery 10 | Battery 2 (6 guns): seasoned artillery 10");
  CHECK(roster(read("6 gun battery")) == "6 gun battery: seasoned artillery 10");
  CHECK(roster(read("Foot (2 guns)")) == "Foot (2 guns): seasoned line 48");
  for (const char* text : {"2 guns", "Foot (2 guns)", "2 Batteries, 3 howitzers", "Artillery, 2 x 6pdr"}) {
    CAPTURE(text);
    CHECK(warnings(read(text)).starts_with("line 1: "));
  }
}

TEST_CASE("a file of tiny words or cells is refused before it is read") {
  for (const std::string piece : {"a ", "a1", "-,", "é;", ",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,a"}) {
    std::string line;
    while (line.size() < 9000) line += piece;
    std::string text;
    while (text.size() + line.size() < limits::file_bytes) text += line + '\n';
    CHECK_THROWS_WITH_AS(read(text), doctest::Contains("the list is too long"), BadInput);
  }
}

TEST_CASE("what is unclear or doubtful is named by its line") {
  for (const std::string line :
       {"3 x Wombats", "2-3 Line", "3 Line 2 Cavalry", "Line Infantry 24", "9 units in all", "0 x Hussars",
        "Hussars (0)", "24 Hussars", "Hussars: 3", "Hussars, shaky", "Total: 9 units", "Hussars, Lancers",
        "2 Regiments of Hussers", "Cavalry Brigade", "Line, 600 men",
        "I painted most of the cavalry over the winter and rebased them all"}) {
    CAPTURE(line);
    CHECK(warnings(read("1 x Line\n\n" + line)).starts_with("line 3: "));
  }
  CHECK(read("").army.units.empty());
}

TEST_CASE("a list past a limit is refused") {
  std::string brigades;
  for (int i = 0; i <= limits::commanders; ++i) brigades += "Brigade\n";
  for (const std::string& text :
       {std::string("201 x Line"), std::string("99999999999999999999 x Line"), std::string("Line, 1000 figures"),
        brigades, "1 x Line " + std::string(limits::name_bytes, 'a'), std::string(limits::text_bytes + 1, 'a'),
        std::string(limits::file_bytes + 1, '\n')}) {
    CHECK_THROWS_WITH_AS(read(text), doctest::Contains("the limit is"), BadInput);
  }
}

TEST_CASE("a player's vocabulary adds words and overrides them") {
  const auto own =
      Vocabulary::standard().extended("[type]\ncavalry = ['Sowar']\n[quality]\nelite = ['veteran']", "own.toml");
  CHECK(roster(read("Sowars (veteran)\nJäger", own)) == "Sowars: elite cavalry 24 | Jäger: seasoned light 24");
  for (const char* text :
       {"[type]\ncamels = ['a']", "[type]\nline = 3", "[type]\nline = [3]", "\n[kinds]", "\ntype = 1", "[type]\n= ="}) {
    CHECK_THROWS_WITH_AS((void)own.extended(text, "own.toml"), doctest::Contains("own.toml, line 2: "), BadInput);
  }
}

}  // namespace vedette::list_tests
