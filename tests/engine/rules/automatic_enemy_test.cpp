#include <doctest/doctest.h>

#include <algorithm>

#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// Black is automatic, in a battle of orders only, and stands at the muster.
Game enemy_of(std::string_view letters, std::string_view calibre = "poor") {
  return std::move(battle_of(army_of("L"), army_of(letters)).play(say("auto black; system orders; co {}", calibre)));
}

// Line, line, line and a battery, drawn up in roster order.
Game enemy_with_army_card(std::string_view card, std::string_view calibre = "poor") {
  return std::move(enemy_of("LLLA", calibre).play(say("next; cards 2 3 4 j; next; cards {}", card)));
}

TEST_CASE("deployment cards go out in roster order, suit by suit, then from a further pack") {
  Army army = army_of("ELSGCAAAAEEEELLLLLL");
  army.units[5].quality = Quality::elite;
  CHECK(spelled(make_plan(army, standard_rules().enemy).deployment_pack.cards) ==
        "ah 2h 3h 4h 5h jh qh kh jd ad ac as ah 6h 7h 8h 9h 10h 2d");
}

TEST_CASE("each unit's card is drawn once") {
  Game game = enemy_of("LLA");
  game.play("next");
  CHECK(game.refuses("cards 2 2 j", "once too often"));
  CHECK(game.refuses("insist 2 2 j", "once too often"));
  CHECK(game.refuses("cards 2 9 j", "no 9"));
  game.play("cards j 3 2");
  CHECK(game.plan().line_up == std::vector{UnitId{3}, UnitId{2}, UnitId{1}});
}

TEST_CASE("a C.O. repositions one, two or three units, each lifted and inserted") {
  for (const auto& [calibre, allowed] : {std::pair{"poor", 1}, {"average", 2}, {"good", 3}}) {
    Game game = enemy_of("LLLL", calibre);
    game.play("next; cards 2 3 4 5; reposition 1 to 3");
    CHECK(game.plan().line_up == std::vector{UnitId{2}, UnitId{3}, UnitId{1}, UnitId{4}});
    for (int made = 1; made < allowed; ++made) game.play("reposition 4 to 1");
    CHECK(game.refuses("reposition 1 to 2", "no repositions left"));
  }
}

TEST_CASE("the suggested repositions send cavalry to both wings") {
  Game game = enemy_of("LCLCL", "good");
  game.play("next; cards 2 3 4 5 6");
  while (const auto shift = suggested_shift(game.plan(), game.battle().forces[Side::black].army))
    game.apply(Reposition{shift->from, shift->to});
  CHECK(game.plan().line_up == std::vector{UnitId{2}, UnitId{1}, UnitId{3}, UnitId{5}, UnitId{4}});
}

TEST_CASE("an ace withdraws, a number advances and a picture holds, for the army and for a unit") {
  std::string army, units;
  for (const std::string_view card : split("a 2 3 4 5 6 7 8 9 10 j q k", ' ')) {
    army += enemy_with_army_card(card).orders().front();
    units += enemy_with_army_card("5").play(say("next; next; cards {}s 2h 3h", card)).orders().front();
  }
  CHECK(army == "WAAAAAAAAAHHH");
  CHECK(units == "WAAAAAAAAAHHH");
}

TEST_CASE("a withdrawing army draws no cards, and loses after three moves") {
  Game game = enemy_with_army_card("a", "good");
  game.play("contact; next; next");
  CHECK(game.orders() == "WWWW");
  CHECK_FALSE(game.battle().verdict);
  CHECK(game.play("next").battle().verdict == Verdict::red);
}

TEST_CASE("the reserve is none, a tenth or a half of all units, rounded down") {
  for (const auto& [calibre, units, reserve] : {std::tuple{Calibre::poor, 20, 0},
                                                {Calibre::average, 9, 0},
                                                {Calibre::average, 10, 1},
                                                {Calibre::average, 19, 1},
                                                {Calibre::good, 13, 6}}) {
    Army army = army_of(std::string(units - 1, 'L') + 'A');
    army.calibre = calibre;
    CHECK(reserve_allowance(army, standard_rules().enemy) == reserve);
  }
}

TEST_CASE("an advance lasts two moves, and then the reserve draws cards like the rest") {
  Game game = enemy_with_army_card("7", "good");
  game.play("reserve 1; reserve 3");
  CHECK(game.refuses("reserve 2", "only 2 units"));
  CHECK(game.play("next").orders() == "HAH-");
  CHECK(game.play("next").orders() == "HAH-");
  CHECK(game.play("next").awaits(Purpose::unit_orders, 3));
  CHECK(game.play("cards 9 k a").orders() == "AHW-");
}

TEST_CASE("a holding army draws cards only from contact on") {
  Game game = enemy_with_army_card("q", "good");
  CHECK(game.play("next; next; close; next").orders() == "HHH-");
  CHECK(game.play("order 2 advance").orders() == "HAH-");
  CHECK(game.logged("With the enemy close, the good C.O."));
  CHECK(game.play("contact; next").awaits(Purpose::unit_orders, 3));
}

TEST_CASE("the pack of orders is whole again for each move") {
  Game game = enemy_with_army_card("5");
  CHECK(game.play("next; next; cards ah ad ac; next; cards ah ad ac").orders() == "WWW-");
}

TEST_CASE("a unit that is uncontrolled, rallying or running draws no card") {
  for (const char* exemption : {"uncontrolled", "rallying", "running"}) {
    Game game = enemy_with_army_card("5");
    CHECK(game.play(say("next; order 2 {}; next; cards k a", exemption)).orders() == "H-W-");
    CHECK(game.play("order 2 none; next").awaits(Purpose::unit_orders, 3));
  }
}

TEST_CASE("a correction made while order cards are awaited is not undone by them") {
  Game game = enemy_with_army_card("5");
  game.play("next; next");
  SUBCASE("an exemption") { CHECK(game.play("order 2 running; cards k a").orders() == "H-W-"); }
  SUBCASE("an order") { CHECK(game.play("order 1 withdraw; cards k 5").orders() == "WHA-"); }
  SUBCASE("a unit gone") { CHECK(game.play("correct b3 men 0; cards k 5").orders() == "HA--"); }
  SUBCASE("the last unit that needed a card") {
    game.play("order 1 hold; order 2 hold; order 3 running");
    CHECK(game.battle().phase == BattlePhase::moving);
    CHECK(game.orders() == "HH--");
  }
}

TEST_CASE("an army order given while its card is awaited takes the card's place") {
  Game game = enemy_of("LL");
  game.play("next; cards 2 3; next; order army hold");
  CHECK(game.battle().phase == BattlePhase::moving);
  CHECK(game.orders() == "HH");
}

TEST_CASE("an army's character is the mix of its pack") {
  for (const auto& [character, mix] : {std::pair{"standard", PackMix{4, 36, 12}},
                                       {"spanish", {4, 12, 12}},
                                       {"british", {4, 36, 1}},
                                       {"7 0 20", {7, 0, 20}}}) {
    const Cards cards = enemy_of("L").play(say("character {}", character)).plan().order_pack.cards;
    const auto held = [&](CardKind kind) { return static_cast<int>(std::ranges::count(cards, kind, &Card::kind)); };
    CHECK(PackMix{held(CardKind::ace), held(CardKind::number), held(CardKind::picture)} == mix);
  }
}

TEST_CASE("a pack of orders that runs out within a move is reshuffled") {
  Game game = enemy_of("LLLLLL");
  const std::string orders = game.play("character 1 0 1; order army hold; contact; cards auto; next; next").orders();
  for (const int pair : {0, 2, 4}) CHECK(std::ranges::is_permutation(orders.substr(pair, 2), std::string("WH")));
}

TEST_CASE("an overridden order says so, and a gun may support a unit") {
  Game game = enemy_with_army_card("5");
  CHECK(game.play("order 1 withdraw; support b4 b2").orders() == "WAA-");
  CHECK(game.logged("overridden, as this poor C.O. would"));
  CHECK(game.battle().unit(black(4)).supports == UnitId{2});
  CHECK(game.refuses("support b1 b2", "Only guns"));
}

TEST_CASE("with orders only, no card activates anybody and any unit may fire") {
  Game game = enemy_with_army_card("5");
  game.play("fire r1 at b1; result 3 men; next");
  CHECK(game.unit(black(1)).strength.figures == Figures{45});
  CHECK(game.battle().phase == BattlePhase::moving);
  CHECK(game.battle().sequence == 1);
  CHECK(game.refuses("move r1", "No unit is being activated"));
}

TEST_CASE("in a card-driven battle, the automatic side's card names its unit and order") {
  Game game = battle_of(army_of("L"), army_of("LLL"));
  game.play("auto black; order army hold; contact; next; cards 4 2 3; next; cards 5 k a; cards 2s");
  Prompt prompt = prompt_for(game.state());
  CHECK(prompt.headline == "Black acts: #3 Unit 3 advances");
  CHECK(prompt.detail.find("Charge if in reach") != std::string::npos);
  CHECK(prompt.choices.front().label == "Done as ordered");
  prompt = prompt_for(game.play("next; cards 3s").state());
  CHECK(prompt.headline == "Black acts: #1 Unit 1 holds");
  CHECK(prompt.detail.find("nearest target in range") != std::string::npos);
  CHECK(prompt_for(game.play("next; cards 2h").state()).choices.front().label == "Moved");
  CHECK(game.unit(black(3)).mark == Mark::advanced);
  CHECK(game.unit(black(1)).mark == Mark::held);
}

}  // namespace
}  // namespace vedette::playing
