// Troop classes, periods and batteries.
#include <doctest/doctest.h>

#include "engine/battle/full/troops.hpp"
#include "engine/store/library.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

ArmyList listed_as(std::string_view text) {
  return read_army_list(text, standard_rules().establishment, Vocabulary::standard());
}

std::vector<std::string> classes_in(std::string_view text, std::string_view period = usual_period) {
  std::vector<std::string> classes;
  for (const Unit& unit : listed_as(text).army.units) classes.push_back(class_for(unit, period, standard_rules()));
  return classes;
}

std::string refusal_of(std::string_view rules) {
  try {
    parse_rules(rules, "mine.toml");
  } catch (const BadInput& error) {
    return error.what();
  }
  return "accepted";
}

using Classes = std::vector<std::string>;

TEST_CASE("lists give classes by the words that they use") {
  CHECK(classes_in(
            "Cuirassiers\n11th Light Dragoons\nDragoons\n95th Rifles\nHorse artillery\nHowitzer battery\n3rd Foot") ==
        Classes{"heavy_cavalry", "light_cavalry", "dragoons", "riflemen", "horse_artillery", "howitzers", ""});
  CHECK(classes_in("Scots Greys, heavy cavalry") == Classes{"heavy_cavalry"});
  CHECK(classes_in("Light cavalry:\n- Kleist Regiment\n- Belling Regiment") ==
        Classes{"light_cavalry", "light_cavalry"});
  CHECK(classes_in("Name,Type\nThe Blues,Heavy cavalry\nThe Greens,cavalry") == Classes{"heavy_cavalry", ""});
  CHECK(classes_in("Name,Type,Troop class\nHussars,cavalry,Dragoons\nFoot,line,") == Classes{"dragoons", ""});
  CHECK(classes_in("1st Virginia Cavalry", "american_civil_war") == Classes{"mounted_rifles"});
}

TEST_CASE("a list's classes and guns survive export") {
  const Army army =
      listed_as("Scots Greys, heavy cavalry\nBattery A (3 guns)\nBattery B, 2 x 6pdr, 1 howitzer\nBattery C").army;
  CHECK(army.units.at(1).guns == 3);
  CHECK(army.units.at(2).guns == 3);
  CHECK(!army.units.at(3).guns);
  CHECK(listed_as(army_csv(army)).army == army);
}

TEST_CASE("a Guns column gives a battery's guns, and warns of a cell that does not") {
  const ArmyList list = listed_as("Name,Type,Guns\nA,artillery,3\nB,ARTILLERY,4 x 6pdr\nC,artillery,#REF!");
  CHECK(list.army.units.at(0).guns == 3);
  CHECK(list.army.units.at(1).guns == 4);
  CHECK(!list.army.units.at(1).described_as);
  CHECK(list.warnings == Classes{R"(line 4: "#REF!" under guns is not a number of guns, and is left out)"});
}

TEST_CASE("a list with a bad class is refused in the full game, with its line and the nearest class") {
  const Shelved list{"mine", {}, "Name,Type,Troop class\nFoot,line,\nGreys,cavalry,hevy cavalry"};
  const Battle full = full_muster(army_of("L"), army_of("L")).battle();
  CHECK_THROWS_WITH(load_army_for(list, full, standard_rules()),
                    R"(mine: line 3: "hevy cavalry" is not a known class. Did you mean "heavy cavalry"?)");
  CHECK(load_army_for(list, battle_of("L", "L").battle(), standard_rules()).army.units.size() == 2);
}

TEST_CASE("a new class is one entry in a file") {
  const HouseRules rules =
      parse_rules("[class.camelry]\ntype = 'cavalry'\nwords = ['camel']\nmove = 10\nfires = true\nmelee = -1", "");
  const GameState state = seeded_battle(1, NewBattle{{{named(army_of("C"), {"Camel Corps"}), army_of("L")}}}, rules);
  const Troops troops = troops_of(*state.battle, rules, red(1));
  CHECK(troops.move == whole_units(10));
  CHECK(troops.firers == Figures{12});
  CHECK(troops.melee == -1);
  CHECK(parse_rules(rules_text(rules), "") == rules);
}

TEST_CASE("a bad class, period or event is refused with its line and the nearest valid word") {
  for (const auto& [text, line, nearest] : std::initializer_list<std::tuple<const char*, int, const char*>>{
           {"\n[class.camelry]\ntype = 'cavlry'", 3, "cavalry"},
           {"[class.camelry]\ntype = 'cavalry'\nmoev = 3", 3, "move"},
           {"\n[class.heavy_cavlry]\nmove = 10", 2, "heavy_cavalry"},
           {"[class.camelry]\ntype = 'cavalry'\nperiods = ['horse_and_muskit']", 3, "horse_and_musket"},
           {"[period.colonial]\ntitle = 'Colonial'\nusual_classes = ['riflemn']", 3, "riflemen"},
           {"\n\n[period.american_civl_war]\nsquares = true", 3, "american_civil_war"},
           {"[event.fog]\ntext = 'Fog.'\neffect = 'lose_trun'", 3, "lose_turn"},
           {"[event.smok]\nused = false", 1, "smoke"}}) {
    const std::string refusal = refusal_of(text);
    CAPTURE(refusal);
    CHECK(refusal.find(say("line {}", line)) != std::string::npos);
    CHECK(refusal.find(say("\"{}\"?", nearest)) != std::string::npos);
  }
  CHECK(full_muster(army_of("L"), army_of("L")).refuses("period american civl war", "american_civil_war"));
}

TEST_CASE("the muster says when the armies are meant for another period") {
  Game game = calculator();
  CHECK(banner_text(game.play("new battle table; army red union")).find("another period: American Civil War") !=
        std::string::npos);
  CHECK(banner_text(game.play("period american civil war")).find("another period") == std::string::npos);
}

TEST_CASE("in the Civil War muskets reach further, nobody forms square, and cavalry fire") {
  Game game = calculator();
  game.play(
      "new battle table; army red union; army black confederate; period american civil war; cards auto; order army "
      "hold");
  game.play("next; next; cards mine; next");
  while (game.battle().phase != BattlePhase::acting) game.play("next");
  CHECK(game.refuses("form 1 square", "Nobody forms square"));
  CHECK(game.refuses("fire 1 at 1 range 25", "0″ to 24″"));
  CHECK(game.play("fire 1 at 1 range 15").firing().shot.band == Band::medium);
  CHECK(game.play("undo; fire 8 at 1 range 15").firing().shot.count == 12);
  CHECK(game.play("undo; form 8 dismounted").battle().standing(red(8)).formation == UnitFormation::dismounted);
}

TEST_CASE("a battery fires each gun that has three crew, and needs one more beyond half range") {
  Game game = full_battle("AL", "LL", 30);
  game.play("cards 2h");
  CHECK(game.play("fire 1 at 1 roundshot 3 range 30").firing().thrown == Throw{Weapon::roundshot, 6, 3});
  CHECK(game.play("undo; fire 1 at 1 roundshot 3 range 31").firing().thrown == Throw{Weapon::roundshot, 6, 4});
  CHECK(game.play("undo; correct r1 men 5; fire 1 at 1 canister 4").firing().thrown.dice == 4);
  CHECK(game.play("undo; correct r1 men 2").refuses("fire 1 at 1", "too few men"));
}

TEST_CASE("a roundshot may pass through a second unit") {
  Game game = full_battle("AL", "LL", 20);
  game.play("cards 2h; fire 1 at 1 through 2; result 1 men; result 2 men");
  CHECK(game.unit(black(1)).strength.figures == Figures{47});
  CHECK(game.unit(black(2)).strength.figures == Figures{46});
}

}  // namespace
}  // namespace vedette::playing
