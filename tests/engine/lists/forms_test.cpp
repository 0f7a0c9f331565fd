#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "engine/lists/free_text.hpp"
#include "tests/engine/lists/reading.hpp"

namespace vedette::list_tests {
namespace {

using Readings = std::initializer_list<std::pair<std::string, std::string>>;
enum class Expect { sure, guessed, either };

void check_arms(Expect expect, Readings cases) {
  for (const auto& each : cases) {
    CAPTURE(each.first);
    const ArmyList list = read(each.first);
    CHECK(arms(list) == each.second);
    if (expect == Expect::sure) CHECK(warnings(list) == "");
    if (expect == Expect::guessed) CHECK(warnings(list) != "");
  }
}

std::string commanders(const ArmyList& list) {
  std::vector<std::string> all;
  for (const Commander& commander : list.army.commanders) all.push_back(say("{}: {}", commander.name, commander.rank));
  return joined(all, " | ");
}

}  // namespace

TEST_CASE("a unit with no arm word is line, and is marked as a guess") {
  for (const std::string line :
       {"4th Westmark", "1/6th Calloway", "2d Orland", "5 Texas", "13th Orland Reserves", "Kettle's Legion",
        "Belcastel, veteran", "3 x Wombats", "Orland Tigers: Col Amos Hale"}) {
    CAPTURE(line);
    const ArmyList list = read("1 Battery\n" + line);
    REQUIRE(list.army.units.size() > 1);
    CHECK(list.army.units[1].type == UnitType::line);
    CHECK(!list.lines.at(1).doubts.empty());
  }
}

TEST_CASE("the arm comes from a heading, or from battalion or squadron") {
  check_arms(Expect::sure,
             {{"Cavalry Brigade: Colonel Tull\n3rd Marlow, 12 figures\nKetter's Battery", "cavalry 12, artillery 10"},
              {"Artillery Brigade\n1st Orland Light\n4th Orland", "artillery 10, artillery 10"},
              {"Cavalry - 7th Marlow, 12th Marlow", "cavalry 24, cavalry 24"},
              {"Cavalry: 7th Marlow, 12th Marlow", "cavalry 24, cavalry 24"},
              {"Montclair, 1 battalion\nBelcastel, 1 squadron, 10 figures", "line 48, cavalry 10"}});
  check_arms(Expect::guessed, {{"Cavalry Division\n1st Brigade\n8th Marlow\nSecond Division\n1st Brigade\n9th Marlow",
                                "cavalry 24, line 48"},
                               {"Cavalry Brigade\nOrland Rangers", "cavalry 24"},
                               {"Cavalry: 7th Marlow\n9th Orland", "cavalry 24, line 48"}});
}

TEST_CASE("a count may follow the name, and may be of brigades") {
  check_arms(Expect::sure, {{"Fusiliers 2 brigades", "line 48, line 48"},
                            {"2 brigades of dragoons", "cavalry 24, cavalry 24"},
                            {"IR 13 Itzen (2 bns)", "line 48, line 48"},
                            {"Dragoons, 2 squadrons of 8", "cavalry 8, cavalry 8"},
                            {"33e de ligne, 2 bataillons de 24 figurines", "line 24, line 24"},
                            {"Zwei Bataillone Landwehr", "line 48, line 48"},
                            {"5th Foot (9 companies)", "line 48"}});
  check_arms(Expect::guessed, {{"Line infantry: 2", "line 48, line 48"}, {"3rd Hussars (4 squadrons)", "cavalry 24"}});
}

TEST_CASE("a brigade with nothing under it is a unit") {
  const ArmyList list = read("Heth's Division\nOrde's Brigade 10/8/5\nTull's Brigade (6/5/3) Crack\nHall's Battery");
  CHECK(roster(list) ==
        "Orde's Brigade: seasoned line 48 | Tull's Brigade: elite line 48 | Hall's Battery: seasoned artillery 10");
  CHECK(commanders(list) == "Heth's Division: brigadier");
  CHECK(!list.lines.at(1).doubts.empty());
}

TEST_CASE("a brigade may stand on one line") {
  const ArmyList list =
      read("Brig. Gen. Hark: 1st Brigade: 7th Infantry, 2nd Rifles\nCol. Tey: 2nd Brigade: 4th Cavalry");
  CHECK(arms(list) == "line 48, light 24, cavalry 24");
  CHECK(commanders(list) == "Hark (1st Brigade): brigadier | Tey (2nd Brigade): colonel");
  CHECK(list.army.units.at(2).commander == CommanderId{2});
  CHECK(roster(read("Orde's Brigade: 2nd, 6th and 7th Marlow (green)")) ==
        "2nd Marlow: green line 48 | 6th Marlow: green line 48 | 7th Marlow: green line 48");
  CHECK(read("Ward - 20 IN, 3 ME, 4 ME").army.units.size() == 3);
  CHECK(arms(read("Brigade Vaurien: Montclair (2 bns), La Marche")) == "line 48, line 48, line 48");
}

TEST_CASE("a run may hold an uncounted item, and a battery keeps its regiment") {
  check_arms(Expect::sure,
             {{"Two line infantry, the Ducal Foot Guards, a battery", "line 48, line 48, line 48, artillery 10"},
              {"Battery B, 4th US Artillery", "artillery 10"},
              {"Clark's Battery E, 4th U.S.", "artillery 10"},
              {"Cooper's Battery, 1st Pennsylvania", "artillery 10"},
              {"4th United States, Battery B", "artillery 10"},
              {"2nd Battalion, 95th Rifles", "light 24"},
              {"5th Infantry, Battery F, 4th US; Knap's Battery", "line 48, artillery 10, artillery 10"},
              {"1 line, cavalry and artillery", "line 48, cavalry 24, artillery 10"}});
  check_arms(Expect::guessed, {{"1 Line, Guards, one battery", "line 48, line 48, artillery 10"}});
}

TEST_CASE("prose gives units only if there is no list") {
  check_arms(Expect::guessed, {{"The Duke brought 2 battalions of foot, a regiment of hussars and a battery.",
                                "line 48, line 48, cavalry 24, artillery 10"},
                               {"The French had 3 regiments of hussars on the ridge.\n\n1 Battery", "artillery 10"}});
  check_arms(Expect::sure, {{"We played this last week, and it was a very close thing.\n\n1 Battery", "artillery 10"}});
}

TEST_CASE("a unit's colonel and another game's statistics are no part of it") {
  const Readings cases{
      {"12th North Averly Volunteer Cavalry: Col Josiah T. Green (w), Maj Cannon",
       "12th North Averly Volunteer Cavalry: seasoned cavalry 24"},
      {"9th Foot under Col. Cannon", "9th Foot: seasoned line 48"},
      {"9th Foot - Hand-to-hand 6, Shooting 3, Morale 4+, Stamina 3, 36 pts", "9th Foot: seasoned line 48"},
      {"9th Foot - Shock +1 cavalry", "9th Foot: seasoned line 48"},
      {"9th Foot: Col Orde[12][a]", "9th Foot: seasoned line 48"},
      {"9th Foot 10/8/5", "9th Foot: seasoned line 48"},
      {"9th Foot, 6 stands, raw, rifles", "9th Foot: green line 48"},
      {"Green's Battery", "Green's Battery: seasoned artillery 10"},
      {"3/ Bn. Orlitz Landwehr (24)", "3/ Bn. Orlitz Landwehr: green line 24"}};
  for (const auto& [line, units] : cases) {
    const ArmyList list = read(line);
    CHECK(roster(list) == units);
    CHECK(warnings(list) == "");
  }
}

TEST_CASE("calibres and guns are not figures, in any language") {
  for (const std::string line :
       {"Mabry's Battery, 6 x 3\" rifles", "Quill's Battery (4,12pdr)", "Battery B: Lt Stewart (6 Napoleons)",
        "Orde's Battery, 4 10-pdr Parrotts, 2 smoothbores", "Orde's Battery 4-12pdr", "Batterie à pied de 8 (6 pièces)",
        "Une batterie de 12", "6-pfünder Fußbatterie Nr. 7 (8 Geschütze)", "Batería de a 8, 6 piezas",
        "Orde, 4 guns"}) {
    check_arms(Expect::sure, {{line, "artillery 10"}});
  }
  check_arms(Expect::guessed, {{"Artillery Reserve: 24 guns", "artillery 10"}});
}

TEST_CASE("real men leave a unit its establishment") {
  for (const std::string strength : {"(426)", "(1,250 men)", "- 1 250 hommes", "(2.200 Mann)", "386", ", 400 rifles",
                                     ", 650 officers and men", ", 45 officers, 600 men", ", strength: 512"}) {
    check_arms(Expect::guessed, {{"9th Foot " + strength, "line 48"}});
  }
  check_arms(Expect::either, {{"9th Foot (426)\n10th Foot (169)\n11th Foot (24)", "line 48, line 48, line 24"},
                              {"9th Foot, 600 men, 30 figures", "line 30"},
                              {"9th Foot, 250 figures", "line 250"},
                              {"9th Foot (200)", "line 200"}});
}

TEST_CASE("bases times figures, gunners, troopers and privates are figures") {
  for (const std::string strength :
       {", 6 bases of 4 figures", " (4 bases x 6)", ", 6 x 4-figure bases", ": 4 stands, 6 figures each",
        " (six stands of four)", ", 3 figures per base, 8 bases", " 24 figures on 6 bases", ", 6 stands (24 figures)",
        ", 24 privates", " (4 stands/24 figures)", ", 4 bases, 6 per base"}) {
    check_arms(Expect::sure, {{"Fusiliers" + strength, "line 24"}});
  }
  check_arms(Expect::sure, {{"Position Battery, 2 12pdr, 6 gunners", "artillery 6"},
                            {"Blues, 12 troopers", "cavalry 12"},
                            {"8 stands of Militia", "line 48"}});
  check_arms(Expect::guessed, {{"Fusiliers 6x4", "line 24"}});
}

TEST_CASE("headings, remarks and generals are not units") {
  const ArmyList list = read(
      "MG Amos Hale\nFirst Division\n  BG Ira Cannon (w)\n1st Brigade\n  Col Eli Green\n  Col Seth Orde\n40th Line\n"
      "Division Artillery - Rovel\n  Heavy Battery\nKetter's Artillery Battalion\nMaj Abel Ketter\nOrde's "
      "Battery\nVictory conditions");
  CHECK(arms(list) == "line 48, artillery 10, artillery 10");
  CHECK(commanders(list) ==
        "MG Amos Hale: C-in-C | Ira Cannon (First Division): brigadier | Eli Green (1st Brigade): colonel | "
        "Rovel (Division Artillery): brigadier | Maj Abel Ketter (Ketter's Artillery Battalion): brigadier");
  CHECK(warnings(list) == "");
}

TEST_CASE("an encyclopaedia's table is read as it is copied") {
  const ArmyList list = read(
      "MG = Major General\n(w) = wounded\nArmy of Brask[edit]\nBG Amos Hale[1]\nDivision\tBrigade\tRegiments and "
      "Others\n"
      "Second Division\n6th Marlow Infantry: Col Eli Orde[3]\nK-28, W-280, M-3 = 311\nArtillery\tBattery H, 5th U.S. "
      "Artillery");
  CHECK(list.army.name == "Army of Brask");
  CHECK(arms(list) == "line 48, artillery 10");
  CHECK(commanders(list) == "BG Amos Hale: C-in-C | Second Division: brigadier");
  CHECK(warnings(list) == "");
}

TEST_CASE("a general or a remark that mentions an arm is no unit") {
  for (const std::string line :
       {"1 mounted general", "General on horse", "Artillery commander: Col. Hunt",
        "Chief of Artillery: Brig. Gen. Hunt", "2 infantry brigade commanders", "All cavalry count as veteran",
        "No artillery", "Infantry and artillery deploy on the hill"}) {
    check_arms(Expect::either, {{"1 Line\n" + line, "line 48"}});
  }
}

TEST_CASE("a unit is not lost for a word that a note or a sentence might hold") {
  check_arms(Expect::either, {{"Page Artillery: Capt Page", "artillery 10"},
                              {"His Majesty's Foot Guards", "line 48"},
                              {"1st Foot, special rules: none", "line 48"},
                              {"20th Maine arrives on turn 3", "line 48"},
                              {"Detached: 4th Marlow Cavalry", "cavalry 24"},
                              {"1 Line\nCavalry: none", "line 48"}});
}

TEST_CASE("a bare name over units is a commander, and among them is a unit") {
  const ArmyList list = read("Army of Brask\nMarchand\n4th Line\n5th Line\nRovel\n6th Line\nPicardie\nNavarre");
  CHECK(commanders(list) == "Marchand: brigadier | Rovel: brigadier");
  CHECK(list.army.units.size() == 5);
  CHECK(list.warnings.size() == 4);
}

TEST_CASE("misspellings, abbreviations, compounds and denials are understood") {
  check_arms(
      Expect::guessed,
      {{"Ostrau Cuirrasiers", "cavalry 24"}, {"Heavy Artilery", "artillery 10"}, {"2nd Grenadeirs", "grenadier 24"}});
  check_arms(Expect::sure, {{"IR19\nKR 8\nDR5\nHR 2", "line 48, cavalry 24, cavalry 24, cavalry 24"},
                            {"Landwehrkavallerie\nFüsilierbataillon", "cavalry 24, line 48"}});
  for (const char* line : {"Guards (not elite)", "Guards, no longer elite", "Hussars, not raw", "Garde, nicht Elite"})
    CHECK(read(line).army.units.at(0).quality == Quality::seasoned);
  CHECK(roster(read("12. Husaren\n24. Husaren")) ==
        "12. Husaren: seasoned cavalry 24 | 24. Husaren: seasoned cavalry 24");
}

TEST_CASE("lines can be read one at a time, or as one army") {
  const std::vector<std::string> texts{"Army of Brask", "Cavalry Brigade", "3rd Marlow", "Note: rebased"};
  lists::Muster by_line(establishments());
  lists::LineReader reader(by_line, Vocabulary::standard());
  for (int i = 0; i < count_of(texts); ++i) {
    by_line.begin_line(i + 1, texts[i]);
    reader.read(texts[i], "");
  }
  lists::Muster whole(establishments());
  lists::read_free_text(joined(texts, "\n"), whole, Vocabulary::standard());
  const ArmyList list = by_line.finish();
  CHECK(arms(list) == "cavalry 24");
  CHECK(list.army == whole.finish().army);
}

TEST_CASE("a regiment of some army begins no side, and a brigade before guns is queried") {
  CHECK(sides("Army of Brask\n2 Line\nArmy of Orland\n1st Tennessee (Provisional Army)\n1 Battery\n") ==
        "Army of Brask 2 | Army of Orland 2");
  const std::string doubts =
      warnings(read("2 Line\nPettigrew's Brigade - 2,584 men\nPegram's Artillery Battalion\nPurcell"));
  CHECK(doubts.find("line 2: ") != std::string::npos);
  CHECK(doubts.find("line 3: ") != std::string::npos);
}

TEST_CASE("a side's other name is not its general") {
  const std::string list = "Blue side (USA)\nHall's Btty\nGrey side (CSA)\n2 Line\n";
  CHECK(sides(list) == "Blue side (USA) 1 | Grey side (CSA) 2");
  CHECK(commanders(read(list)) == "");
  CHECK(arms(read(list)) == "artillery 10");
}

TEST_CASE("one list may hold both sides") {
  const Readings cases{
      {"Army of Tolvenia:\n2 Line\n\nArmy of Brask:\n3 Line", "Army of Tolvenia 2 | Army of Brask 3"},
      {"Miller's Ridge\nUnion\nArmy of the Ohio\n1 Line\nArmy of the Lakes\n1 Line\nConfederate\n3 Line",
       "Union 2 | Confederate 3"},
      {"Federals\n1 Line\nRebels\n3 Line\nUnion reinforcements\n1 Line", "Federals 2 | Rebels 3"},
      {"Union 1st Brigade\n2 Line\nConfederate 1st Brigade\n3 Line", "Union 2 | Confederate 3"},
      {"The Federal player has:\n2 Line\nThe Rebel player has:\n1 Line", "Federal 2 | Rebel 1"},
      {"Red: 2 Line\nBlue: 2 Line, 1 Battery", "Red 2 | Blue 3"},
      {"Preußen\n2 Linie\nÖsterreicher\n3 Linie", "Preußen 2 | Österreicher 3"},
      {"The French had 2 batteries.\nThe Austrians had 3 batteries.", "French 2 | Austrians 3"},
      {"Union\tConfederate\n1st Foot\t2nd Foot\n3rd Foot", "Union 2 | Confederate 1"},
      {"Side,Name,Type\nUnion,A,line\nCSA,B,line\nUnion,C,line", "Union 2 | CSA 1"},
      {"Name,Type\nUnion\nA,line\nConfederate\nB,line", "Union 1 | Confederate 1"},
      {"Allied Army\nBritish\n2 Line\nPortuguese\n1 Line", "Allied Army 3"},
      {"Army of Flanders\nUnion Brigade\nGreys\n2 Dragoons", "Army of Flanders 2"}};
  for (const auto& [text, armies] : cases) CHECK(sides(text) == armies);
  const ArmyList first = read("Union\n1 Line\nConfederate\n2 Line");
  CHECK(first.sides == 2);
  CHECK(first.lines.size() == 4);
  CHECK(warnings(first).starts_with("line 3: side 2 of 2"));
  std::string many;
  for (int i = 0; i <= most_sides; ++i) many += say("Army of {}\n1 Line\n", std::string(i + 4, 'Q'));
  CHECK_THROWS_WITH_AS(read(many), doctest::Contains("too many sides"), BadInput);
}

}  // namespace vedette::list_tests
