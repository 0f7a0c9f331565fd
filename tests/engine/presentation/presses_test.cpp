// How many keys the full game takes. Each character given to `press` is one.
#include <doctest/doctest.h>

#include "engine/battle/full/reckoning.hpp"
#include "tests/engine/presentation/player.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

// Red is to act, and from then on the generator gives every die and card.
Player red_to_act(const Army& red_army, std::string_view black_letters, int gap, std::string_view dice = "auto") {
  return Player::of(
      full_battle(red_army, army_of(black_letters), gap).play(say("cards 2h; dice {}; cards auto", dice)));
}

TEST_CASE("an approach sequence of 20 units takes at most 6 presses, guns and all") {
  for (int seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    HouseRules rules = standard_rules();
    rules.tabletop.events = false;  // an event is news, but picking its unit is one press more
    Game game{Session(
        seeded_battle(seed, NewBattle{{{army_of("LLLLLSGCCA"), army_of("LLLLLSGCCA")}}, {{false, true}}}, rules))};
    Player player = Player::of(game.play("order army advance; next; next; next"));
    int presses = 0;
    for (; player.game.battle().sequence == 1 && player.game.battle().phase != BattlePhase::general_near; ++presses)
      player.press(" ");
    CHECK(presses <= 6);
  }
}

TEST_CASE("a volley at a new target takes 3 presses, and its result shares the banner with the next prompt") {
  Player player = red_to_act(army_of("LL"), "LLL", 30);
  player.press("F3M");
  CHECK(player.game.logged("R1 Unit 1 fires its first volley at B3 Unit 3 at medium range."));
  CHECK(player.banner().news.at(0).text.find("B3 Unit 3") != std::string::npos);
  CHECK(player.choices().find("Go on") == std::string::npos);
}

TEST_CASE("the same shot as last time takes 1 press") {
  for (const char* key : {" ", "A"}) {
    Game game = full_battle("L", "LLL", 30);
    game.play("cards 2h; fire at 3 range 10 cover; result 0; correct r1 mark none; cards 3h; dice auto; cards auto");
    Player player = Player::of(game);
    CHECK(player.choices().starts_with("[Fire at B3: medium, cover]"));
    player.press(key);
    const Fire fire = std::get<Fire>(std::get<BattleCommand>(std::get<Command>(player.effect.value())));
    CHECK(fire.at == black(3));
    CHECK(fire.shot == Shot{.count = 48, .band = Band::medium, .cover = true});
  }
}

TEST_CASE("canister on 14 figures takes 5 presses") {
  Player player = red_to_act(army_of("AL"), "LLL", 20, "mine");
  player.press("F3K14");
  CHECK(player.game.battle().exchange->at == black(3));
  CHECK(player.game.firing().thrown == Throw{Weapon::canister, 28, 3});
}

TEST_CASE("a brigade of four moving takes 2 presses") {
  Army army = army_of("LLLLL");
  army.commanders = {{"The Brigadier"}};
  for (int unit = 0; unit < 4; ++unit) army.units[unit].commander = CommanderId{1};
  Player player = red_to_act(army, "LLL", 36);
  player.press("G ");
  for (int unit = 1; unit <= 4; ++unit) CHECK(player.game.unit(red(unit)).mark == Mark::moved);
  CHECK(player.game.unit(red(5)).waiting());
}

TEST_CASE("a volley with real dice and cards takes at most 8 presses, with totals in place of faces") {
  for (const char* keys : {"F3S145", "F3S3 2"}) {
    Player player = Player::of(full_battle("LL", "LLL", 30).play("cards 2h"));
    const int cards_left = count_of(player.game.battle().pack.left());
    player.press(keys);
    CHECK(player.game.awaits(Purpose::activation));
    CHECK(total(player.game.firing().casualties) == keys[5] - '0');
    CHECK(count_of(player.game.battle().pack.left()) == cards_left);
  }
}

TEST_CASE("faces can still be given, and an impossible total is refused") {
  Player player = Player::of(full_battle("LL", "LLL", 30).play("cards 2h"));
  player.press("F3S");
  CHECK(player.game.refuses("total 41", "0 to 40"));
  player.press("F11111123");
  CHECK(player.game.firing().hits() == 3);
  CHECK(player.banner().answer);
}

TEST_CASE("his order is answered by a target and a range, or that none is in reach") {
  Game game = full_battle("LLLLL", "LL", 16);
  order_on(game, 2);
  Player player = Player::of(game);
  CHECK(player.choices() == "[Fire at R2: medium range], To 6″, To 12″, To 18″, None in reach, Overrule");
  player.press("3CL");
  CHECK(player.game.battle().exchange->at == red(3));
  CHECK(player.game.firing().thrown.deduction == 4);
  player.game.play("undo");
  player.controller.show_step(player.game.state());
  player.press("N");
  CHECK(player.banner().news.at(0).text == "With none in reach, B2 Unit 2 advances 7″ straight ahead.");
}

TEST_CASE("a shot may go to an enemy that his list missed, and he learns from it; a charge may not") {
  Game game = full_battle("LLLLL", "LL", 16);
  REQUIRE(std::ranges::count(order_on(game, 1).targets, UnitId{5}) == 0);
  CHECK_HAS(banner_text(game), ", or else the nearest. If none");
  Player player = Player::of(game);
  player.press("5");
  CHECK(player.banner().options.at(player.banner().options.size() - 2) == OptionView{"R5 Unit 5", "", true});
  const Battle& battle = player.press("M").game.battle();
  CHECK(battle.exchange->at == red(5));
  CHECK(gap_between(battle, standard_rules(), black(1), red(5)) <= whole_units(12));

  Game charging = full_battle("LAL", "LC", 15);
  REQUIRE(order_on(charging.play("correct r2 mark fired"), 2).kind == OrderKind::charge);
  Player charged = Player::of(charging);
  charged.give(input::PickUnit{red(3)});
  CHECK(charged.refusal().starts_with("R3 Unit 3 is not among its targets"));
  CHECK(charged.press("L").choices().starts_with("[Charge R2 in flank]"));
}

TEST_CASE("S gives the short range at point blank too") {
  Game game = full_battle("L", "L", 5);
  REQUIRE(order_on(game, 1).kind == OrderKind::fire);
  Player player = Player::of(game);
  CHECK(player.choices().find("To 12″") == std::string::npos);
  CHECK(player.press("S").game.awaits(Purpose::fire, 8));
}

TEST_CASE("after an undo, the banner does not call for the same figures again") {
  Player player = Player::of(full_battle("LL", "LL", 12).play("cards 2h; dice auto; cards auto; fire at 1 range 5"));
  REQUIRE(player.banner().news.at(0).urgent);
  player.controller.tell_undone("Undone: a card.");
  CHECK(player.banner().news.empty());
}

TEST_CASE("a battery's guns do not stay in the calculator when it goes back to bare numbers") {
  Player player = red_to_act(army_of("AL"), "LLL", 20, "mine");
  REQUIRE(player.press("F3").controller.aim().shot.guns == 2);
  player.controller.show_step(full_muster(army_of("AL"), army_of("LLL")).state());
  CHECK(player.controller.aim().shot.guns == 1);
}

TEST_CASE("told that the enemy is nearer than he thought, he thinks again on the same card") {
  Game game = full_battle("L", "L", 34);
  REQUIRE(order_on(game, 1).kind == OrderKind::move);
  CHECK_HAS(banner_text(game), "Unless a unit of yours is within 18″ of it.");
  Player player = Player::of(game);
  CHECK(waiting_order(player.press("E").game.battle())->kind == OrderKind::move_and_fire);
}

TEST_CASE("a unit is put on a wing by its number and a letter") {
  Player player = Player::of(full_muster(army_of("LLL"), army_of("L")).play("next"));
  player.press("1R");
  CHECK(player.game.battle().standing(red(1)).wing == Wing::right);
  CHECK(player.banner().detail == "Centre: R2. Right: R1, R3.");
  CHECK(player.press("1D").banner().detail == "Centre: R2. Right: R3, R1.");
  CHECK(player.press("1A").banner().detail == "Centre: R2. Right: R1, R3.");
}

}  // namespace
}  // namespace vedette::playing
