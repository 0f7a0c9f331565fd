#include <doctest/doctest.h>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

Throw throw_of(std::string_view volley) { return calculator().play(say("volley {}", volley)).firing().thrown; }

TEST_CASE("a die for each 6 line or 4 grenadiers, and for half a group left over") {
  for (const auto& [firers, dice] : {std::pair{"2", 0},
                                     {"3", 1},
                                     {"36", 6},
                                     {"38", 6},
                                     {"39", 7},
                                     {"24 grenadiers", 6},
                                     {"25 grenadiers", 6},
                                     {"26 grenadiers", 7}})
    CHECK(throw_of(firers).dice == dice);
  CHECK(battle_of("S", "L").play("cards 2h; fire at 1").awaits(Purpose::fire, 4));
  CHECK(battle_of("G", "L").play("cards 2h; fire at 1").awaits(Purpose::fire, 6));
}

TEST_CASE("the deduction by range and cover, with a boundary in the nearer band") {
  for (const auto& [range, open, cover] :
       {std::tuple{"0", 2, 3}, {"6", 2, 3}, {"6.1", 3, 4}, {"12", 3, 4}, {"12.1", 4, 5}, {"18", 4, 5}}) {
    CAPTURE(range);
    CHECK(throw_of(say("6 range {}", range)).deduction == open);
    CHECK(throw_of(say("6 range {} cover", range)).deduction == cover);
    CHECK(throw_of(say("6 range {} first", range)).deduction == open - 1);
  }
  CHECK(calculator().refuses("volley 6 range 18.1", "out of range"));
}

TEST_CASE("only a unit's first volley deducts one less") {
  Game game = battle_of("L", "L");
  CHECK(game.play("cards 2h; fire at 1").firing().thrown.deduction == 1);
  CHECK(game.play("result 0; fire r1 at b1 anyway").firing().thrown.deduction == 2);
}

TEST_CASE("pooled counts different faces among all hits, and groups within each die's") {
  CHECK(calculator().play("volley 18; dice 5 1 4; dice 1 1 2 2 3").awaits(Purpose::who_falls, 3));
  CHECK(calculator().play("volley 18 groups; dice 5 1 4; dice 1 1 2 2 3").awaits(Purpose::who_falls, 4));
  CHECK(calculator().play("volley 18; dice 2 1 2").firing().done);
}

TEST_CASE("a house rule applies from the next shot, not to the one in hand") {
  Game game = calculator();
  CHECK(game.play("volley 12; rule musketry.method groups; dice 3 3; dice 1 1").awaits(Purpose::who_falls, 1));
  CHECK(game.play("cards 2; volley 12; dice 3 3; dice 1 1").awaits(Purpose::who_falls, 2));
  CHECK(game.logged("House rules changed"));
}

TEST_CASE("guns hit on 4 or more, for one casualty a hit, within their ranges") {
  for (const char* gun : {"roundshot", "canister", "shell"})
    CHECK(calculator().play(say("{} 6; dice 1 2 3 4 5 6", gun)).awaits(Purpose::who_falls, 3));
  for (const char* shot : {"roundshot 1 range 60", "canister 1 range 24", "shell 1 range 20", "shell 1 range 50"})
    CHECK(calculator().play(shot).awaits(Purpose::fire));
  for (const char* shot : {"roundshot 1 range 61", "canister 1 range 25", "shell 1 range 19", "shell 1 range 51"})
    CHECK(calculator().refuses(shot, "out of range"));
}

TEST_CASE("who falls, card by card") {
  using enum Victim;
  const auto fallen = [](std::string_view present, std::string_view cards) {
    const int count = count_of(parse_cards(cards));
    return calculator().play(say("roundshot 1 {}; result {}; cards {}", present, count, cards)).firing().victims;
  };
  CHECK(fallen("", "2 3 4 5 6 7 8 9 10") == std::vector(9, soldier));
  CHECK(fallen("", "j q k a joker") == std::vector{minor_officer, subaltern, major_officer, major_officer, soldier});
  CHECK(fallen("brigadier", "a a") == std::vector{brigadier, major_officer});
  CHECK(fallen("general", "joker joker") == std::vector{general, soldier});
}

TEST_CASE("a rank that is gone passes down, the lowest officer stands in for soldiers, and the surplus turns no card") {
  using enum Victim;
  Game game = battle_of("L", "CL");
  SUBCASE("down") {
    game.play("cards 2h; fire at 1; result 4; cards k k k k");
    CHECK(game.firing().victims == std::vector{major_officer, subaltern, minor_officer, soldier});
  }
  SUBCASE("up") {
    CHECK(game.play("correct b1 men 1; cards 2h; fire at 1; result 6").awaits(Purpose::who_falls, 4));
    CHECK(game.play("cards 3 4 5 6").firing().victims == std::vector{soldier, minor_officer, subaltern, major_officer});
    CHECK(game.unit(black(1)).morale == Morale::gone);
  }
}

TEST_CASE("a general falls only once") {
  Army army = army_of("L");
  army.commanders = {{"Chief", CommanderRank::c_in_c}, {"Brigadier", CommanderRank::brigadier, UnitId{1}}};
  Game game = battle_of(army_of("L"), army);
  game.play("next; cards 2h; fire at 1 general; result 2; cards a joker");
  CHECK(game.battle().forces[Side::black].fallen == std::vector{CommanderId{2}, CommanderId{1}});
  game.play("fire r1 at b1 anyway; result 2; cards a joker");
  CHECK(game.firing().victims == std::vector{Victim::major_officer, Victim::soldier});
}

TEST_CASE("the melee's bonuses") {
  for (const auto& [clash, attacker, defender] : {std::tuple{"", 0, 0},
                                                  {"charging", 1, 0},
                                                  {"cavalry", 1, 0},
                                                  {"against cavalry", 0, 1},
                                                  {"cavalry against cavalry", 0, 0},
                                                  {"against cover", 0, 1},
                                                  {"elite against green", 1, -1},
                                                  {"charging elite cavalry", 3, 0}}) {
    const Melee melee = calculator().play(say("clash 1 {}", clash)).state().combat.melee.value();
    CHECK(melee.bonus == Per<Role, int>{{attacker, defender}});
  }
  CHECK(battle_of("C", "L").play("cards 2h; charge 1; hold; melee").state().combat.melee->bonus[Role::attacker] == 2);
}

TEST_CASE("a lead of 2 kills, the side that lost more tests morale, and a tie fights on") {
  Game game = battle_of("L", "L");
  game.play("cards 2h; melee with 1 pairs 5; dice 3 6 2 3 1");
  SUBCASE("a loser") {
    game.play("dice 1 1 1 4 3");
    CHECK(game.unit(red(1)).strength.figures == Figures{47});
    CHECK(game.unit(black(1)).strength.figures == Figures{46});
    CHECK(game.unit(black(1)).must_test);
  }
  SUBCASE("a tie") {
    game.play("dice 1 5 1 4 3");
    CHECK(game.logged("they fight on"));
    CHECK_FALSE(game.unit(black(1)).must_test);
  }
  CHECK_FALSE(game.unit(red(1)).must_test);
}

}  // namespace
}  // namespace vedette::playing
