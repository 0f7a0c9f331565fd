#include <doctest/doctest.h>

#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

int minutes_gone(const Game& game) { return elapsed(game.battle(), *game.state().rules).value; }

// A C-in-C, a brigadier over units 1 and 2, and a colonel over the cavalry.
Game red_with_commanders() {
  Army army = army_of("LLLCC");
  army.commanders = {{"Chief", CommanderRank::c_in_c}, {"Brigadier"}, {"Colonel", CommanderRank::colonel}};
  army.units[0].commander = army.units[1].commander = CommanderId{2};
  army.units[3].commander = army.units[4].commander = CommanderId{3};
  return std::move(battle_of(army, army_of("L")).play("next; cards 2h"));
}

TEST_CASE("a card's colour names the side that activates one unit") {
  for (const auto& [card, side] :
       {std::pair{"2h", Side::red}, {"kd", Side::red}, {"ac", Side::black}, {"9s", Side::black}})
    CHECK(active_unit(battle_of("LL", "LL").play(say("cards {}", card)).state())->side == side);
  Game game = battle_of("LL", "LL");
  CHECK(game.play("cards 2h").refuses("move b1", "The card is Red's"));
  CHECK(game.play("move r2; cards 3h").refuses("move r2", "already acted"));
}

TEST_CASE("each thing that a unit can do marks it") {
  for (const auto& [line, mark] : {std::pair{"move", Mark::moved},
                                   {"fire at 1", Mark::fired},
                                   {"fire at 1 moved", Mark::moved_and_fired},
                                   {"melee with 1", Mark::fought},
                                   {"charge 1", Mark::charged},
                                   {"pass", Mark::passed}})
    CHECK(battle_of("L", "L").play("cards 2h").play(line).unit(red(1)).mark == mark);
}

TEST_CASE("only a gun changes facing, guns do not charge, and cavalry do not fire") {
  Game game = battle_of("ALC", "L");
  game.play("cards 2h");
  CHECK(game.refuses("face 2", "Only a gun"));
  CHECK(game.refuses("charge 1 at 1", "Guns do not charge"));
  CHECK(game.refuses("fire 3 at 1", "cavalry"));
  CHECK(game.play("face 1").unit(red(1)).mark == Mark::turned);
}

TEST_CASE("the move reminders give each arm's distances") {
  Game game = battle_of("LCA", "L");
  game.play("cards 2h");
  CHECK(prompt_for(game.state(), red(1)).detail == "Move 7″, or 4.5″ and fire, or charge 9″.");
  CHECK(prompt_for(game.state(), red(2)).detail == "Move 9″ if heavy or 12″ if light, or charge 18″.");
  CHECK(prompt_for(game.state(), red(3)).detail.starts_with("Move 6″"));
}

TEST_CASE("a commander activates the ticked units of his command on one card") {
  Game game = red_with_commanders();
  CHECK(game.refuses("group brigadier with 1 3", "not under"));
  CHECK(game.play("group chief with 1 4").refuses("move 2", "not in the group"));
  game.play("move 4; move 1");
  CHECK(game.awaits(Purpose::activation));
  CHECK(game.battle().pack.turned == 1);
  CHECK(game.play("cards 3h; group colonel").battle().group == std::vector{UnitId{5}});
  CHECK(red_with_commanders().play("general red chief fallen").refuses("group chief", "has fallen"));
}

TEST_CASE("a charged unit may fire first only if it has not acted or has passed") {
  for (const auto& [first, phase] : {std::pair{"", BattlePhase::contact},
                                     {"cards 2s; pass", BattlePhase::contact},
                                     {"cards 2s; move", BattlePhase::melee}})
    CHECK(battle_of("C", "LL").play(first).play("cards 2h; charge 1").battle().phase == phase);
}

TEST_CASE("the volley before contact uses up the activation, and there is one a sequence") {
  Game game = battle_of("CC", "LL");
  game.play("cards 2h; charge 1; next; result 2 men; next");
  CHECK(game.unit(red(1)).strength.figures == Figures{22});
  CHECK(game.battle().phase == BattlePhase::melee);
  game.play("melee; result 0 0; next; cards 2s");
  CHECK(game.refuses("move b1", "already acted"));
  CHECK(game.play("move b2; cards 3h; charge 1").battle().phase == BattlePhase::melee);
}

TEST_CASE("a card for a side with nobody left is spent, and the pack carries into the next sequence") {
  Game game = battle_of("L", "L");
  CHECK(game.play("cards 2h; move; cards 3h").awaits(Purpose::activation));
  game.play("cards 2s; move");
  CHECK(game.battle().phase == BattlePhase::interlude);
  CHECK(game.unit(red(1)).mark == Mark::none);
  CHECK(game.play("next").battle().sequence == 2);
  CHECK(game.battle().pack.turned == 3);
}

TEST_CASE("a pack is an hour, and casualty cards run the clock too") {
  Game game = battle_of("L", "L");
  CHECK(game.battle().pack.size() == 54);
  game.play("cards 2h; fire at 1; result 8; cards 2 3 4 5 6 7 8 9");
  CHECK(minutes_gone(game) == 10);
  game.play("fire r1 at b1 anyway; result 45; next");
  CHECK(minutes_gone(game) == 60);
  CHECK(game.battle().pack.turned == 0);
}

TEST_CASE("changing the pack or its minutes leaves the clock where it is") {
  Game game = battle_of("L", "L");
  game.play("cards joker; cards 2h; fire at 1; result 7; cards 2 3 4 5 6 7 8");
  game.play("rule battle.jokers false; rule battle.minutes_a_pack 26");
  CHECK(minutes_gone(game) == 10);
  CHECK(game.battle().pack.size() == 52);
  CHECK(game.battle().pack.turned == 8);
  CHECK(minutes_gone(game.play("fire r1 at b1 anyway; result 4; cards 2 3 4 5")) == 12);
}

TEST_CASE("a joker is spent, or with the option is an event for the next colour") {
  Game game = battle_of("L", "L");
  CHECK(game.play("cards joker").awaits(Purpose::activation));
  game.play("rule battle.joker_events true; cards joker; cards 5c; dice 3");
  CHECK(game.battle().side == Side::black);
  CHECK(game.battle().news == std::vector{standard_rules().battle.events[2]});
  CHECK(game.play("next").awaits(Purpose::activation));
}

TEST_CASE("a side loses with half its units gone, and both at once is a draw") {
  const auto verdict_after = [](std::string_view corrections) {
    Game game = battle_of("LLLL", "LLL");
    game.play(corrections).play("cards auto");
    while (game.battle().phase == BattlePhase::acting) game.play("next");
    return game.battle().verdict;
  };
  CHECK_FALSE(verdict_after("correct r1 men 0; correct b1 men 0"));
  CHECK(verdict_after("correct r1 men 0; correct r2 morale gone") == Verdict::black);
  CHECK(verdict_after("correct b1 men 0; correct b2 men 0") == Verdict::red);
  CHECK(verdict_after("correct r1 men 0; correct r2 men 0; correct b1 men 0; correct b2 men 0") == Verdict::draw);
}

TEST_CASE("night falls after twelve hours, and the player may play on") {
  Game game = battle_of("LL", "LL");
  CHECK_FALSE(game.play("cards 2h; clock 19:59; move").battle().verdict);
  CHECK(game.play("cards 3h; move").battle().verdict == Verdict::draw);
  CHECK(game.play("play on").awaits(Purpose::activation));
  CHECK(game.unit(red(1)).mark == Mark::moved);
  CHECK(game.play("declare black").battle().verdict == Verdict::black);
}

TEST_CASE("nightfall within a sequence does not save a side that has lost half its units") {
  Game game = battle_of("LL", "LL");
  game.play("cards 2h; clock 20:00; fire at 1; result 48 men; next");
  CHECK(game.battle().verdict == Verdict::red);
}

TEST_CASE("a correction is made and logged") {
  Game game = battle_of("LL", "L");
  game.play("cards 2h; move 1; correct r1 men 40 major 0 mark none");
  CHECK(game.unit(red(1)).strength == Strength{Figures{40}, {{2, 2, 0}}});
  CHECK(game.unit(red(1)).waiting());
  CHECK(game.logged("Corrected: Unit 1 has 40 men and 4 officers, not 48 and 5."));
  CHECK(game.refuses("correct r1 men 1000", "0 to 999"));
}

TEST_CASE("making a side automatic keeps the corrections made at the muster") {
  Game game = battle_of(army_of("L"), army_of("L"));
  CHECK(game.play("correct b1 men 36; auto black").unit(black(1)).strength.figures == Figures{36});
  CHECK(game.play("auto black off").unit(black(1)).strength.figures == Figures{36});
}

}  // namespace
}  // namespace vedette::playing
