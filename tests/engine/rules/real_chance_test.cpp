#include <doctest/doctest.h>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

TEST_CASE("the player may roll one side's dice and leave the other's to the generator") {
  Game game = battle_of("L", "L");
  game.play("dice black auto; cards 2h; melee with 1 pairs 3");
  CHECK(game.state().table.pending == Request{Purpose::melee, 3, Side::red});
  game.play("dice 6 6 1");
  CHECK(game.state().combat.done());
  CHECK(game.state().table.record[Side::red] == DiceTally{1, 0, 0, 0, 0, 2});
  CHECK(rolls_in(game.state().table.record[Side::black]) == 3);
}

TEST_CASE("dice and cards have separate sources") {
  CHECK(calculator().play("dice auto; volley 600").awaits(Purpose::who_falls, 6));
  CHECK(calculator().play("cards auto; roundshot 2; dice 6 6").firing().cards.size() == 2);
}

TEST_CASE("next has the generator answer just the one request") {
  Game game = calculator();
  game.play("volley 60 deduct 0; next");
  CHECK(game.awaits(Purpose::reroll, game.firing().hits()));
}

TEST_CASE("real dice and cards leave the generator alone") {
  Game game = calculator();
  const Generator before = game.state().table.generator;
  CHECK(game.play("roundshot 2; dice 6 1; cards 7").state().table.generator == before);
}

TEST_CASE("an answer of the wrong number or kind is refused") {
  Game game = battle_of("L", "L");
  CHECK(game.refuses("cards 7", "The suit matters"));
  CHECK(game.refuses("dice 3", "First give a card"));
  CHECK(game.play("cards 2h; fire at 1").refuses("dice 1 2 3", "8 dice are needed"));
  CHECK(game.refuses("move", "No unit"));
  CHECK(check(game.state(), GiveDice{Dice(8, Die{7})}));
}

TEST_CASE("a card already turned is queried, and the player may insist") {
  Game game = battle_of("LL", "L");
  game.play("cards 2h; move");
  CHECK(check(game.state(), GiveCards{parse_cards("2h")}).value().query);
  game.play("insist 2h");
  CHECK(game.battle().phase == BattlePhase::acting);
  CHECK(game.battle().pack.turned == 2);
  CHECK(game.logged("You insist"));
}

TEST_CASE("a fifth card of a rank is queried, and a card that the pack never held is refused outright") {
  Game game = calculator();
  game.play("rule battle.jokers false; roundshot 1; result 5");
  CHECK(check(game.state(), GiveCards{parse_cards("7 7 7 7 7")}).value().query);
  CHECK(game.refuses("insist 2 3 4 5 joker", "no joker"));
}

TEST_CASE("a result alone may be given, but not more than the target has") {
  Game game = battle_of("L", "L");
  game.play("cards 2h; fire at 1");
  CHECK(game.refuses("result 2 major", "only 1"));
  CHECK(game.play("result 4 men 1 minor").unit(black(1)).strength == Strength{Figures{44}, {{1, 2, 1}}});
  CHECK(game.battle().pack.turned == 1);
  CHECK(game.play("melee r1 with b1 anyway").refuses("result 0 45", "0 to 44"));
  CHECK(game.play("result 3 1").unit(red(1)).strength.figures == Figures{45});
}

TEST_CASE("after an undo the same dice come again, unless they are shaken") {
  Game game;
  const Dice first = game.play("volley 120").firing().dice;
  CHECK(game.play("undo; volley 120").firing().dice == first);
  CHECK(game.play("undo; reroll; volley 120").firing().dice != first);
}

}  // namespace
}  // namespace vedette::playing
