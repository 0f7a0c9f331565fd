// Charges and melees in the full game.
#include <doctest/doctest.h>

#include "engine/game/prompt.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

// Red's first unit has charged Black's, which had already acted, and the melee waits to be fought.
Game charged(const Army& red_army, const Army& black_army, std::string_view how = "") {
  Game game = full_battle(red_army, black_army, 8);
  return std::move(game.play(say("correct b1 mark moved; cards 2h; charge 1 at 1 {}", how)));
}
Game charged(std::string_view red_letters, std::string_view black_letters, std::string_view how = "") {
  return charged(army_of(red_letters), army_of(black_letters), how);
}

std::pair<int, int> bonuses(Game& game) {
  const Melee& melee = game.play("next").state().combat.melee.value();
  return {melee.bonus[Role::attacker], melee.bonus[Role::defender]};
}

bool locked(const Game& game) { return lock_between(game.battle(), red(1), black(1)) != nullptr; }

// Lets the sequence run out, with every test passed.
void next_sequence(Game& game) {
  rig(game, [](Battle& battle) {
    for (const UnitRef unit : battle.all_units()) {
      if (battle.state(unit).waiting()) battle.state(unit).mark = Mark::passed;
    }
  });
  for (const int sequence = game.battle().sequence; game.battle().sequence == sequence;) {
    const Pack& pack = game.battle().pack;
    if (game.awaits(Purpose::activation)) {
      game.apply(GiveCards{{*std::ranges::find_if(pack.left(), [](Card card) { return card.rank != Rank::joker; })}});
    } else {
      game.play(game.awaits(Purpose::morale) ? "dice 6" : "next");
    }
  }
}

TEST_CASE("flank, weight and a countercharge add to the dice, and a 6 against a 1 always kills") {
  Game front = charged("LL", "LL");
  CHECK(bonuses(front) == std::pair{1, 0});
  Game flank = charged("LL", "LL", "flank");
  CHECK(bonuses(flank) == std::pair{2, 0});
  Game weight = charged(named(army_of("CL"), {"Cuirassiers"}), named(army_of("CL"), {"Hussars"}));
  CHECK(bonuses(weight) == std::pair{2, 0});
  CHECK(bonuses(full_battle("CL", "CL", 8).play("cards 2h; charge 1 at 1")) == std::pair{1, 1});

  Army horse = named(army_of("CL"), {"Cuirassiers"});
  horse.units[0].quality = Quality::elite;
  Game hopeless = charged(horse, army_of("LL"), "flank");
  CHECK(bonuses(hopeless) == std::pair{4, 0});
  hopeless.play(say("dice 1 {}; dice 6 {}", times(11, 1), times(11, 5)));
  CHECK(hopeless.unit(red(1)).strength.figures == Figures{23});
}

TEST_CASE("a unit taken in flank has no closing fire") {
  CHECK(full_battle("L", "L", 8).play("cards 2h; charge 1 flank").battle().phase == BattlePhase::melee);
}

TEST_CASE("a closing volley that causes loss makes the charger test, and on failing he halts short") {
  Game game = full_battle("LL", "LL", 8);
  game.play("cards 2h; charge 1 at 1; result 8 men");
  REQUIRE(game.awaits(Purpose::morale));
  game.play("dice 1");
  CHECK(game.logged("R1 Unit 1 fails its test, and halts 3″ short."));
  CHECK(!locked(game));
  CHECK(game.unit(black(1)).mark == Mark::fired);
  CHECK(game.play("undo; dice 2").battle().phase == BattlePhase::melee);
  CHECK(game.play("undo; undo; result 0").battle().phase == BattlePhase::melee);
}

TEST_CASE("light troops get away on 3 from foot and 5 from horse, and are otherwise caught in the rear") {
  for (const auto& [charger, needed] : {std::pair{"LL", 3}, {"CL", 5}}) {
    Game game = full_battle(charger, "SL", 8);
    game.play(say("cards 2h; charge 1 at 1; dice {}", needed));
    CHECK(!locked(game));
    CHECK(game.unit(black(1)).mark == Mark::evaded);
    game.play(say("undo; dice {}", needed - 1));
    CHECK(lock_between(game.battle(), red(1), black(1))->flank);
  }
}

TEST_CASE("the player chooses how his own unit meets a charge") {
  Game game = full_battle("SL", "CL", 12);
  game.play("correct r1 men 14");
  REQUIRE(order_on(game, 1).charges());
  CHECK(game.play("charge 1").battle().phase == BattlePhase::contact);
  CHECK(game.refuses("countercharge", "Only steady cavalry"));
  CHECK(game.play("evade").awaits(Purpose::evasion));
  CHECK(game.play("undo; fire at 1").awaits(Purpose::fire, 2));
  CHECK(game.play("undo; hold").battle().phase == BattlePhase::melee);
}

TEST_CASE("the loser tests at once: a pass fights on, a hold recoils, and a fall back is a rout") {
  Game game = charged("LL", "LL");
  game.play("next; result 1 16");
  REQUIRE(game.awaits(Purpose::morale));
  CHECK_HAS(banner_text(game), "Remove 16 men from B1 Unit 1, leaving 32, and 1 man from R1 Unit 1, leaving 47.");
  CHECK(locked(game.play("dice 3")));
  CHECK(!locked(game.play("undo; dice 2")));
  CHECK(banner_text(game).find("B1 Unit 1 gives way, and recoils 3″ away from R1.") != std::string::npos);
  CHECK(!locked(game.play("undo; dice 1")));
  CHECK(game.logged("B1 Unit 1 is routed: it runs 7″ to the rear."));
}

TEST_CASE(
    "a melee lasts: one round a sequence with no order card, nobody fires into it, and after three both draw off") {
  Game game = charged("LL", "LL");
  game.play("next; result 1 1; cards 3h");
  CHECK(game.refuses("fire 2 at 1", "nobody fires into one"));
  game.play("pass 2");
  next_sequence(game);
  game.play("correct b2 mark moved; cards 5s");
  CHECK(game.battle().phase == BattlePhase::melee);
  CHECK(!game.plan().of(UnitId{1}).card);
  CHECK(bonuses(game) == std::pair{0, 0});
  game.play("result 1 1");
  CHECK(game.unit(red(1)).mark == Mark::fought);
  next_sequence(game);
  game.play("cards 9h; melee 1 with 1; result 1 1");
  CHECK(!locked(game));
  CHECK(game.logged("After 3 rounds, R1 Unit 1 and B1 Unit 1 each draw off 3″."));
}

TEST_CASE("losing a melee never steadies a unit that was shaken") {
  for (const auto& [name, morale] : {std::pair{"hold", Morale::hold}, {"fall back", Morale::fall_back}}) {
    Game game = full_battle("LL", "LL", 8);
    game.play(say("correct b1 morale {} mark moved; cards 2h; charge 1 at 1; next; result 0 2; dice 6", name));
    CHECK(game.unit(black(1)).morale == morale);
    CHECK(!locked(game));
  }
}

TEST_CASE("several may fight one") {
  Game game = charged("LLL", "LL");
  game.play("next; result 1 1; cards 3h; charge 2 at 1; next; result 1 1");
  CHECK(foes_in_melee(game.battle(), black(1)) == std::vector{red(1), red(2)});
}

TEST_CASE("cavalry that rout their enemy pursue on an odd die, and gallop on until they rally") {
  Game game = charged("CL", "LLL");
  game.play("next; result 0 16; dice 1");
  REQUIRE(game.awaits(Purpose::cavalry_pursuit));
  CHECK(!game.play("dice 4").battle().standing(red(1)).out_of_hand);
  game.play("undo; dice 3; dice 5");
  CHECK(game.unit(black(1)).strength.figures == Figures{27});
  next_sequence(game);
  game.play("cards 9h");
  CHECK(game.refuses("pass 1", "is out of hand"));
  game.play("done 1");
  next_sequence(game);
  CHECK(game.logged("R1 Unit 1 rallies, and is in hand again"));
}

TEST_CASE("his cavalry that are out of hand charge whatever they meet, and Why? tells of pursuit") {
  Game game = full_battle("LLLLL", "C", 8);
  rig(game, [](Battle& battle) { battle.standing(black(1)).out_of_hand = true; });
  REQUIRE(std::ranges::count(order_on(game, 1).targets, UnitId{5}) == 0);
  CHECK(prompt_for(game.state()).rule == Rule::cavalry_pursuit);
  CHECK(game.play("charge 1 at 5").battle().charge->at == red(5));
}

TEST_CASE("an attached commander adds 1 to a rally") {
  Army army = army_of("LL");
  army.commanders = {{"The General", CommanderRank::c_in_c, UnitId{1}}};
  Game game = full_battle(army, army_of("LL"), 30);
  game.play("correct r1 men 32 morale hold mark held; correct b1 mark moved; correct b2 mark moved; cards 2h; pass");
  CHECK(banner_text(game).find("the rally of R1 Unit 1, which needs 2 or more") != std::string::npos);
  CHECK(game.play("dice 2").unit(red(1)).morale == Morale::steady);
}

TEST_CASE("at a joker among the casualties Vedette asks for a general, unless it knows") {
  Army army = army_of("LL");
  army.commanders = {{"The General", CommanderRank::c_in_c}};
  Game game = full_battle(army_of("LL"), army, 10);
  rig(game, [](Battle& battle) { battle.full->sides[Side::black].posts = {UnitId{2}}; });
  game.play("cards 2h; fire at 1; result 1; cards joker");
  REQUIRE(game.battle().phase == BattlePhase::general_near);
  CHECK_HAS(banner_text(game), "The General rides behind B2.");
  CHECK(game.refuses("volley 10", "which general is near"));
  CHECK(game.play("near none").unit(black(1)).strength.figures == Figures{47});
  CHECK(game.play("undo; near 1").battle().forces[Side::black].has_fallen(CommanderId{1}));
  CHECK_HAS(banner_text(game), "The General (Black) has fallen.");
  game.play("undo; undo; undo; undo; fire at 2; result 1; cards joker");
  CHECK(game.battle().forces[Side::black].has_fallen(CommanderId{1}));
}

TEST_CASE("a square has no flank, cancels cavalry's bonuses, and fires with a quarter of its men") {
  Game game = full_battle("CL", "LL", 8);
  rig(game, [](Battle& battle) { battle.standing(black(1)).formation = UnitFormation::square; });
  game.play("cards 2h; charge 1 at 1 flank");
  CHECK(game.firing().shot.count == 12);
  CHECK(bonuses(game.play("result 0")) == std::pair{0, 0});
}

TEST_CASE("the banner warns when a side is one unit from defeat") {
  Game game = full_battle("LLLLL", "LL", 30);
  CHECK(banner_text(game.play("correct r1 morale gone")).find("Red is one unit") == std::string::npos);
  CHECK(banner_text(game.play("correct r2 morale gone")).find("Red is one unit from defeat.") != std::string::npos);
}

TEST_CASE("the banner names the sequence at whose end a side is beaten") {
  Game game = full_battle("LLLLL", "LL", 30);
  game.play("correct r1 morale gone").play("correct r2 morale gone").play("correct r3 morale gone");
  const int sequence = game.battle().sequence;
  CHECK(banner_text(game).find(say("Red is beaten when sequence {} ends.", sequence)) != std::string::npos);

  // A correction made after the tests is too late for this sequence.
  rig(game, [](Battle& battle) {
    battle.between_sequences = true;
    battle.phase = BattlePhase::interlude;
  });
  CHECK(banner_text(game).find(say("Red is beaten when sequence {} ends.", sequence + 1)) != std::string::npos);
}

}  // namespace
}  // namespace vedette::playing
