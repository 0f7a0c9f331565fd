// One telling position for each point of doctrine.
#include <doctest/doctest.h>

#include "engine/battle/full/likely.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

using Targets = std::vector<UnitId>;
Targets units(std::initializer_list<int> numbers) {
  Targets ids;
  for (const int number : numbers) ids.emplace_back(number);
  return ids;
}

void set_temper(Game& game, Temper temper) {
  rig(game, [&](Battle& battle) { battle.full->sides[Side::black].mind.temper = temper; });
}

void set_calibre(Game& game, Calibre calibre) {
  rig(game, [&](Battle& battle) { battle.forces[Side::black].army.calibre = calibre; });
}

TEST_CASE("line advance to fire, with ranked targets, a fallback and a reason") {
  Game game = full_battle("LLL", "LLL", 16);
  game.play("correct r3 men 28");
  const UnitOrder order = order_on(game, 2);
  CHECK(order.kind == OrderKind::move_and_fire);
  CHECK(order.targets == units({3, 2, 1}));
  CHECK(banner_text(game).find("B2 Unit 2 advances 4½″ and fires At the first of these in sight within 18″: R3 Unit 3, "
                               "R2 Unit 2, R1 Unit 1. "
                               "If none, it advances 7″ straight ahead. Card 5: advance. R3 is near to breaking.") !=
        std::string::npos);
}

TEST_CASE("the highlighted answer to an order to fire is the shot, even if it is reckoned just out of range") {
  Game game = full_battle("L", "L", 24);
  REQUIRE(order_on(game, 1).shoots());
  CHECK(game.play("next").awaits(Purpose::fire, 8));
}

TEST_CASE("a poor C.O. takes the nearest, where a good one concentrates") {
  Game game = full_battle("LLL", "LLL", 16);
  game.play("correct r3 men 28");
  set_calibre(game, Calibre::poor);
  CHECK(order_on(game, 2).targets.at(0) == UnitId{2});
}

TEST_CASE("an enemy at point blank comes before an easier target further off") {
  Game game = full_battle("LA", "L", 10);
  place(game, red(2), 8, 0);
  CHECK(order_on(game, 1).targets == units({1, 2}));
}

TEST_CASE("horse with nothing to charge do not outrun their infantry into the muskets") {
  Game game = full_battle("LLLLLLLLL", "LLC", 30);
  rig(game, [](Battle& battle) {
    for (const UnitRef unit : battle.all_units()) battle.standing(unit).spot.across -= whole_units(32);
  });
  const UnitOrder order = order_on(game, 3);
  CHECK(order.move.heading == Heading::ahead);
  CHECK(order.move.distance <= whole_units(5));
}

TEST_CASE("horse under muskets ride clear, even though enemy horse may then charge them") {
  Game game = full_battle("LC", "C", 12);
  place(game, red(2), -22, -4);
  CHECK(order_on(game, 1).move.distance == whole_units(9));
}

TEST_CASE("no fire is wasted on a unit that must retire anyway") {
  Game game = full_battle("LL", "LL", 12);
  game.play("correct r1 men 24");
  CHECK(order_on(game, 1).targets.at(0) == UnitId{2});
}

TEST_CASE(
    "line stand and fire at steady line that can fire back, and close the range if the tape says they are further") {
  Game game = full_battle("L", "L", 5);
  const UnitOrder order = order_on(game, 1);
  CHECK(order.kind == OrderKind::fire);
  CHECK(order.reach == whole_units(6));
  CHECK(waiting_order(game.play("none").battle())->kind == OrderKind::move_and_fire);
}

TEST_CASE("line charge the shaken, and fire instead if they are out of reach") {
  Game game = full_battle("L", "L", 8);
  game.play("correct r1 morale hold mark held");
  CHECK(order_on(game, 1).kind == OrderKind::charge);
  CHECK(waiting_order(game.play("none").battle())->shoots());
}

TEST_CASE("temper sets the odds at which line charge") {
  const auto kind_for = [](Temper temper) {
    Game game = full_battle("L", "L", 8);
    game.play("correct r1 mark fired");
    set_temper(game, temper);
    rig(game, [](Battle& battle) { battle.state(black(1)).has_fired = true; });
    return order_on(game, 1).kind;
  };
  CHECK(kind_for(Temper::rash) == OrderKind::charge);
  CHECK(kind_for(Temper::cautious) == OrderKind::move_and_fire);
}

TEST_CASE("19 mauled skirmishers do not charge 42 line, even for a rash C.O., and keep their distance") {
  Game game = full_battle("L", "S", 8);
  game.play("correct r1 men 42 mark fired; correct b1 men 19");
  set_temper(game, Temper::rash);
  const UnitOrder order = order_on(game, 1);
  CHECK(order.kind == OrderKind::move_and_fire);
  CHECK(order.move.distance == whole_units(1));
}

TEST_CASE("his light infantry evade, his cavalry countercharge, and his line fire") {
  CHECK(full_battle("L", "S", 8).play("cards 2h; charge 1").awaits(Purpose::evasion));
  CHECK(full_battle("C", "C", 8).play("cards 2h; charge 1").logged("B1 Unit 1 countercharges"));
  CHECK(full_battle("L", "L", 8).play("cards 2h; charge 1").awaits(Purpose::fire, 8));
}

TEST_CASE("cavalry pass over steady line for guns, skirmishers and the shaken") {
  for (const char* red_army : {"LAL", "LSL"}) {
    Game game = full_battle(red_army, "LC", 15);
    game.play("correct r2 mark fired");
    const UnitOrder order = order_on(game, 2);
    CHECK(order.kind == OrderKind::charge);
    CHECK(order.targets == units({2}));
  }
  Game game = full_battle("LLL", "LC", 15);
  game.play("correct r3 morale fall back");
  CHECK(order_on(game, 2).targets == units({3}));
}

TEST_CASE("cavalry keep off a steady front, and charge the same unit in flank") {
  Game game = full_battle("LLLLL", "LLC", 22);
  game.play("correct r3 mark fired");
  Game round = full_battle("L", "C", 22);
  const UnitOrder before_the_front = order_on(game, 3);
  CHECK(before_the_front.kind == OrderKind::move);
  if (before_the_front.move.heading == Heading::ahead) CHECK(before_the_front.move.distance <= whole_units(4));
  place(round, black(1), -14, 5);
  const UnitOrder from_the_flank = order_on(round, 1);
  CHECK(from_the_flank.kind == OrderKind::charge);
  CHECK(from_the_flank.flanks == units({1}));
  CHECK(round.refuses("charge 1 front", "only in flank or rear"));
}

TEST_CASE("cavalry with nothing to charge work round an open flank") {
  Game game = full_battle("L", "C", 30);
  CHECK(order_on(game, 1).move.heading == Heading::left_flank);
}

TEST_CASE("cavalry look for no flank where the line reaches the table's edge, and never make for a point off it") {
  Game closed = full_battle("A", "C", 40);
  place(closed, red(1), -32, 2);
  place(closed, black(1), -24, 46);
  CHECK(order_on(closed, 1).move.heading != Heading::left_flank);
  Game narrow = full_battle("A", "C", 40);
  place(narrow, red(1), -25, 2);
  place(narrow, black(1), -24, 46);
  REQUIRE(order_on(narrow, 1).move.heading == Heading::left_flank);
  CHECK(banner_text(narrow).find("Making for the table's edge, level with") != std::string::npos);
}

TEST_CASE("cavalry meet cavalry, but hussars leave cuirassiers alone") {
  Game game = full_battle("C", "C", 15);
  CHECK(order_on(game, 1).kind == OrderKind::charge);
  Game outweighed = full_battle(named(army_of("C"), {"Cuirassiers"}), named(army_of("C"), {"Hussars"}), 15);
  CHECK(order_on(outweighed, 1).kind == OrderKind::move);
}

TEST_CASE("cavalry ride up to enemy horse only once those have acted") {
  const auto advance_after = [](std::string_view correction) {
    Game game = full_battle("C", "C", 24);
    return order_on(game.play(correction), 1).move.distance;
  };
  CHECK(advance_after("correct r1 mark none") <= whole_units(5));
  CHECK(advance_after("correct r1 mark moved") >= whole_units(7));
}

TEST_CASE("cavalry among the enemy ask the tape before they let a charge go") {
  Game game = full_battle("LS", "C", 16);
  place(game, red(2), -24, 10);
  game.play("correct r2 mark fired");
  const UnitOrder order = order_on(game, 1);
  CHECK(order.kind == OrderKind::charge);
  CHECK(order.targets == units({2}));
  CHECK(std::holds_alternative<NoneInReach>(likeliest_answer(game.battle(), standard_rules()).value()));
}

TEST_CASE("cavalry whose charge is out of reach do not ride up to steady muskets instead") {
  const auto fallback_against = [](std::string_view red_army) {
    Game game = full_battle(red_army, "LC", 19);
    place(game, red(1), 4, 5);
    const UnitOrder order = order_on(game.play("correct r2 mark fired"), 2);
    REQUIRE(order.kind == OrderKind::charge);
    return order.otherwise;
  };
  const Movement half_a_move{Distance{450}};
  CHECK(fallback_against("AS") == half_a_move);
  const Movement wary = fallback_against("LS");
  CHECK((wary.heading != Heading::ahead || wary.distance < whole_units(3)));
}

TEST_CASE("a line does not slant in behind a friend, where it could not fire") {
  const auto heading_with_friend_at = [](int along) {
    Game game = full_battle("L", "LL", 30);
    place(game, red(1), -14, 10);
    place(game, black(1), 0, along);
    return order_on(game, 2).move.heading;
  };
  CHECK(heading_with_friend_at(42) == Heading::towards);
  CHECK(heading_with_friend_at(29) == Heading::ahead);
}

TEST_CASE("guns fire canister at what is close") {
  Game game = full_battle("LL", "LA", 10);
  const UnitOrder order = order_on(game, 2);
  CHECK(order.weapon == Weapon::canister);
  CHECK(order.targets.at(0) == UnitId{2});
}

TEST_CASE("guns join the unit that they support, and otherwise pick the nearest to breaking") {
  Game game = full_battle("LLL", "LLA", 28);
  game.play("correct r2 men 26; support b3 b1");
  Game supporting = full_battle("LLL", "LLA", 28);
  supporting.play("correct r2 men 26; support b3 b1");
  place(supporting, black(1), 0, 20);
  rig(supporting, [](Battle& battle) { battle.standing(black(1)).last_shot = ShotAt{UnitId{1}, {.count = 48}}; });
  CHECK(order_on(game, 3).targets.at(0) == UnitId{2});
  const UnitOrder order = order_on(supporting, 3);
  CHECK(order.targets.at(0) == UnitId{1});
  CHECK(order.reason == "To support B1.");
}

TEST_CASE("guns do not follow the supported unit's old target when it runs, or is far away") {
  const auto reason_after = [](const std::function<void(Game&)>& change) {
    Game game = full_battle("LLL", "LLA", 20);
    game.play("support b3 b1");
    rig(game, [](Battle& battle) { battle.standing(black(1)).last_shot = ShotAt{UnitId{2}, {.count = 48}}; });
    change(game);
    const UnitOrder order = order_on(game, 3);
    return say("R{}: {}", order.targets.at(0), order.reason);
  };
  const std::string following = "R2: To support B1.";
  CHECK(reason_after([](Game&) {}) == following);
  CHECK(reason_after([](Game& game) { game.play("correct r2 morale fall back"); }) != following);
  CHECK(reason_after([](Game& game) { place(game, red(2), 8, -10); }) != following);
}

TEST_CASE("a unit answers the one that is firing on it") {
  Game game = full_battle("LLL", "LLL", 14);
  rig(game, [](Battle& battle) { battle.standing(red(3)).last_shot = ShotAt{UnitId{2}, {.count = 48}}; });
  const UnitOrder order = order_on(game, 2);
  CHECK(order.targets.at(0) == UnitId{3});
  CHECK(order.reason == "R3 has been firing on it.");
}

TEST_CASE("a battery that has lost one man is not near to breaking") {
  const auto reason_with = [](int men) {
    Game game = full_battle("A", "L", 16);
    return order_on(game.play(say("correct r1 men {}", men)), 1).reason;
  };
  CHECK(reason_with(9) == "R1 looks the nearest.");
  CHECK(reason_with(7) == "R1 is near to breaking.");
}

TEST_CASE("guns move up to half range, but never into the reach of rifles") {
  Game game = full_battle("L", "A", 35);
  CHECK(order_on(game, 1).kind == OrderKind::move);
  Game under_rifles = full_battle(named(army_of("S"), {"Rifles"}), army_of("A"), 35);
  CHECK(order_on(under_rifles, 1).shoots());
  Game horse_guns = full_battle(army_of("L"), named(army_of("A"), {"Horse battery"}), 29);
  CHECK(order_on(horse_guns, 1).shoots());
}

TEST_CASE("a card to hold or withdraw binds him") {
  Game holding = full_battle("L", "L", 8);
  holding.play("correct r1 morale hold");
  const UnitOrder order = order_on(holding, 1, "k");
  CHECK(order.kind == OrderKind::fire);
  CHECK(order.stays_put());
  Game withdrawing = full_battle("L", "L", 8);
  CHECK(order_on(withdrawing, 1, "a").move == Movement{whole_units(7), Heading::back});
}

TEST_CASE("infantry form square against horse on their flank, unless muskets are near") {
  Game game = full_battle("C", "L", 20);
  place(game, red(1), 14, 27);
  CHECK(order_on(game, 1, "k").formation == UnitFormation::square);
  Game under_fire = full_battle("LC", "L", 10);
  place(under_fire, red(2), 14, 17);
  CHECK(order_on(under_fire, 1, "k").shoots());
}

TEST_CASE("he acts first where it matters most, not from left to right, and takes the brigade along") {
  Army army = army_of("LLLL");
  army.commanders = {{"The Brigadier"}};
  army.units[2].commander = army.units[3].commander = CommanderId{1};
  Game game = full_battle(army_of("LLLL"), army, 16);
  game.play("correct r4 men 27");
  place(game, red(4), 24, 14);
  rig(game, [](Battle& battle) { battle.full->sides[Side::black].posts = {UnitId{3}}; });
  game.play("cards 2s");
  CHECK(game.battle().group == units({4, 3}));
  CHECK(game.awaits(Purpose::unit_orders, 2));
  CHECK(game.play("cards 5 6").battle().phase == BattlePhase::order);
  game.play("detached");
  CHECK(game.battle().group == units({3}));
  CHECK(game.unit(black(4)).waiting());
  CHECK(!game.plan().of(UnitId{4}).card);
}

}  // namespace
}  // namespace vedette::playing
