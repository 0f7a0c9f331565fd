#include <doctest/doctest.h>

#include "engine/battle/morale.hpp"
#include "engine/files/disk.hpp"
#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::playing {
namespace {

// Black's first unit has taken these losses, and every unit has acted.
Game sequence_ended_with(std::string_view losses) {
  return std::move(
      battle_of("L", "LLL")
          .play(say("cards 2h; fire at 1; result {}; next; cards 2s; move; cards 3s; move; cards 4s; move", losses)));
}

TEST_CASE("the establishments") {
  const Establishments& table = standard_rules().establishment;
  CHECK(table[UnitType::line] == Strength{Figures{48}, {{2, 2, 1}}});
  for (const UnitType type : {UnitType::light, UnitType::grenadier, UnitType::cavalry})
    CHECK(table[type] == Strength{Figures{24}, {{1, 1, 1}}});
  CHECK(table[UnitType::artillery] == Strength{Figures{10}, {{1, 1, 1}}});
}

TEST_CASE("morale is 6, less full sixths and officers lost, and quality counts") {
  const auto value = [](int men, Officers officers, Quality quality = Quality::seasoned) {
    Unit unit = army_of("L").units.front();
    unit.quality = quality;
    return morale_value(unit, {.strength = {Figures{men}, officers}}, standard_rules().morale);
  };
  const Officers all{{2, 2, 1}};
  for (const auto& [men, morale] : {std::pair{48, 6}, {41, 6}, {40, 5}, {33, 5}, {32, 4}, {25, 4}})
    CHECK(value(men, all) == morale);
  CHECK(value(48, {{1, 2, 1}}) == 5);
  CHECK(value(48, {{2, 1, 1}}) == 5);
  CHECK(value(48, {{2, 2, 0}}) == 4);
  CHECK(value(48, all, Quality::elite) == 7);
  CHECK(value(48, all, Quality::green) == 5);
}

TEST_CASE("above 6 passes, 6 holds and lower falls back; only a unit with losses tests") {
  for (const auto& [die, result] : {std::pair{3, Morale::steady}, {2, Morale::hold}, {1, Morale::fall_back}}) {
    Game game = sequence_ended_with("16 men");
    CHECK(game.play(say("dice {}", die)).unit(black(1)).morale == result);
    CHECK(game.battle().phase == BattlePhase::interlude);
  }
  CHECK(sequence_ended_with("0").battle().phase == BattlePhase::interlude);
}

TEST_CASE("a unit at half strength, or one that cannot pass, leaves with no die rolled") {
  CHECK(sequence_ended_with("23 men").awaits(Purpose::morale));
  CHECK(sequence_ended_with("24 men").unit(black(1)).morale == Morale::gone);
  const auto with_base = [](int base) {
    Game game = battle_of("L", "LLL");
    game.play(say("rule morale.base {}; cards 2h; fire at 1; result 1 major 1 minor; next", base));
    return std::move(game.play("cards 2s; move; cards 3s; move; cards 4s; move"));
  };
  CHECK(with_base(4).awaits(Purpose::morale));
  CHECK(with_base(3).unit(black(1)).morale == Morale::gone);
}

TEST_CASE("a failed unit acts first, and holding or falling back is all that it does") {
  for (const auto& [morale, mark] : {std::pair{"hold", Mark::held}, {"fall back", Mark::fell_back}}) {
    Game game = battle_of("L", "LLL");
    game.play(say("correct b3 morale {}; cards 2s", morale));
    CHECK(active_unit(game.state()) == black(3));
    CHECK(game.refuses("move b1", "acts first"));
    CHECK(game.refuses("fire b3 at r1", "all it can do"));
    CHECK(game.play("next").unit(black(3)).mark == mark);
  }
}

TEST_CASE("a failed unit rallies by the same test, and leaves after three failed rallies") {
  Game game = sequence_ended_with("16 men");
  game.play("dice 1; cards auto");
  const auto rally = [&](int die) {
    while (!game.awaits(Purpose::morale)) game.play("next");
    return game.play(say("dice {}", die)).unit(black(1)).morale;
  };
  CHECK(rally(2) == Morale::hold);
  CHECK(rally(1) == Morale::fall_back);
  SUBCASE("rallied") { CHECK(rally(3) == Morale::steady); }
  SUBCASE("lost") { CHECK(rally(2) == Morale::gone); }
}

TEST_CASE("playing on takes up the morale tests that a declared result cut short") {
  Game game = sequence_ended_with("16 men");
  CHECK(game.play("declare red; play on; dice 1").unit(black(1)).morale == Morale::fall_back);
  CHECK(game.battle().sequence == 1);
}

TEST_CASE("a morale test may be worked out on the table") {
  CHECK(sequence_ended_with("1 man").play("result fall back").unit(black(1)).morale == Morale::fall_back);
}

TEST_CASE("lost officers and generals take off at most 3, so a unit with over three quarters of its men can pass") {
  CHECK(sequence_ended_with("1 man 1 major 2 subalterns 2 minor").play("dice 4").unit(black(1)).morale ==
        Morale::steady);
  Unit unit = army_of("L").units.front();
  unit.quality = Quality::green;
  CHECK(die_to_pass(unit, {.strength = {Figures{37}}, .generals_lost = 2}, standard_rules().morale) == 6);
}

TEST_CASE("a unit with over three quarters of its men never leaves for failed rallies") {
  for (const auto& [lost, after] : {std::pair{11, Morale::fall_back}, {12, Morale::gone}}) {
    Game game = sequence_ended_with(say("{} men 1 major", lost));
    game.play("dice 1; cards auto");
    for (int rally = 0; rally < 6 && game.unit(black(1)).on_field(); ++rally) {
      while (!game.awaits(Purpose::morale)) game.play("next");
      game.play("dice 1");
    }
    CHECK(game.unit(black(1)).morale == after);
  }
}

TEST_CASE("a game from the first version keeps its morale rules, and its rules files take the standard ones") {
  const ScratchFolder folder;
  const Path old = folder.write("old.vedette", read_file(Path(VEDETTE_SOURCE_DIR) / "tests/data/volley-v1.vedette"));
  Game game{Session::open(old)};
  game.play("dice mine; cards mine").apply(NewBattle{{{army_of("L"), army_of("LLL")}}});
  game.play("next; cards 2h; fire at 1");
  SUBCASE("officers") { game.play("result 1 man 1 major 2 subalterns 2 minor; next; cards auto"); }
  SUBCASE("rallies") { game.play("result 1 man 1 major; next; cards auto"); }
  for (int step = 0; step < 100 && game.unit(black(1)).on_field(); ++step)
    game.play(game.awaits(Purpose::morale) ? "dice 1" : "next");
  CHECK(game.unit(black(1)).morale == Morale::gone);

  const MoraleRules laid_over = parse_rules("[morale]\nrallies = 2", "mine.toml").morale;
  CHECK(laid_over.most_for_officers == 3);
  CHECK(laid_over.stays_above == Percent{75});
}

}  // namespace
}  // namespace vedette::playing
