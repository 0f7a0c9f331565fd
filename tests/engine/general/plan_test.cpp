#include <doctest/doctest.h>

#include <map>
#include <set>

#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/words.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/full_game.hpp"

namespace vedette::playing {
namespace {

const Mind& mind_of(const GameState& state) { return state.battle->full->sides[Side::black].mind; }

// Red's left is one battery, and all the rest are in his centre and on his right.
GameState deployed(int seed, Calibre calibre, Order order) {
  Army army = army_of("LLLLLLECA");
  army.calibre = calibre;
  GameState state = seeded_battle(seed, NewBattle{{{army_of("ALLLLLLLL"), army}}, {{false, true}}});
  Log log = Log::silent();
  REQUIRE(!apply(state, CorrectArmyOrder{Side::black, order}, log));
  REQUIRE(!apply(state, Next{}, log));
  REQUIRE(!apply(state, SetWing{red(1), Wing::left}, log));
  for (int unit = 2; unit <= 9; ++unit)
    REQUIRE(!apply(state, SetWing{red(unit), unit % 2 == 0 ? Wing::centre : Wing::right}, log));
  REQUIRE(!apply(state, Next{}, log));
  REQUIRE(state.battle->phase == BattlePhase::laying_out);
  return state;
}

TEST_CASE("the better the C.O., the oftener his plan falls on the weak wing, and every plan and temper turns up") {
  Per<Calibre, int> on_the_left;
  std::set<Scheme> schemes;
  std::set<Temper> tempers;
  for (const Calibre calibre : every<Calibre>()) {
    for (int seed = 0; seed < 120; ++seed) {
      const GameState state = deployed(seed, calibre, Order::advance);
      on_the_left[calibre] += static_cast<int>(mind_of(state).plans.at(0).wing == Wing::left);
      schemes.insert(mind_of(state).plans.at(0).scheme);
      tempers.insert(mind_of(state).temper);
      if (seed >= 20) continue;
      const Scheme holding = mind_of(deployed(seed, calibre, Order::hold)).plans.at(0).scheme;
      CHECK((holding != Scheme::local_attacks || calibre == Calibre::good));
      schemes.insert(holding);
    }
  }
  CHECK(on_the_left[Calibre::poor] < on_the_left[Calibre::average]);
  CHECK(on_the_left[Calibre::average] < on_the_left[Calibre::good]);
  CHECK(schemes.size() == names_in<Scheme>.size() - 1);
  CHECK(tempers.size() == names_in<Temper>.size());
}

TEST_CASE("he picks his reserve by his calibre, and gives his gun a unit to support") {
  for (const auto& [calibre, held] : {std::pair{Calibre::poor, 0}, {Calibre::average, 1}, {Calibre::good, 1}}) {
    const GameState state = deployed(1, calibre, Order::advance);
    const Force& force = state.battle->forces[Side::black];
    CHECK(std::ranges::count(force.plan->units, true, &UnitPlan::reserve) == held);
    const std::string lines = joined(deployment_in_words(*state.battle, standard_rules(), Side::black), " ");
    CHECK((lines.find("(in reserve, 6″ back)") != std::string::npos) == (held > 0));
    CHECK(force.army.units[8].supports);
    CHECK(!force.plan->units[8].reserve);
  }
}

// Three units a side, one to a wing, with every unit but Red's third done for this sequence.
Game three_wings(Calibre calibre, BattlePlan plan, int gap = 36) {
  Game game = full_battle("LLLLLL", "LLLLLL", gap);
  rig(game, [&](Battle& battle) {
    battle.forces[Side::black].army.calibre = calibre;
    battle.full->sides[Side::black].mind.plans = {plan};
    for (const UnitRef unit : battle.all_units())
      battle.standing(unit).wing = static_cast<Wing>((unit.id.number - 1) / 2);
  });
  return game;
}

void finish_sequence(Game& game) {
  const int sequence = game.battle().sequence;
  rig(game, [](Battle& battle) {
    for (const UnitRef unit : battle.all_units()) battle.state(unit).mark = Mark::passed;
  });
  while (game.battle().sequence == sequence) game.play("next");
}

TEST_CASE("a refused wing is one that advances slowly, and a feint changes wings") {
  const auto paces = [](BattlePlan plan, int sequence) {
    Game game = three_wings(Calibre::good, plan);
    rig(game, [&](Battle& battle) { battle.sequence = sequence; });
    game.play("cards 2s; cards 2 3 4 5 6 7");
    std::vector<double> inches;
    for (const UnitOrder& order : game.battle().full->sides[Side::black].orders)
      inches.push_back(in_units(order.move.distance));
    return inches;
  };
  CHECK(paces({Scheme::attack_wing, Wing::left}, 1) == std::vector{7.0, 7.0, 4.5, 4.5, 2.0, 2.0});
  CHECK(paces({Scheme::feint, Wing::left}, 2) == std::vector{2.0, 2.0, 4.5, 4.5, 7.0, 7.0});
  CHECK(paces({Scheme::feint, Wing::left}, 3) == std::vector{7.0, 7.0, 4.5, 4.5, 2.0, 2.0});
}

TEST_CASE("when a wing is beaten a good C.O. rethinks at once, an average one a sequence later, and a poor one never") {
  for (const auto& [calibre, from] : {std::pair{Calibre::good, 2}, {Calibre::average, 3}, {Calibre::poor, 1}}) {
    Game game = three_wings(calibre, {Scheme::attack_wing, Wing::left});
    game.play("correct b1 morale gone; correct r6 morale gone");
    for (int sequence = 0; sequence < 3; ++sequence) finish_sequence(game);
    const BattlePlan plan = mind_of(game.state()).plans.back();
    CHECK(plan.from_sequence == from);
    CHECK(plan.wing == (calibre == Calibre::poor ? Wing::left : Wing::right));
  }
}

TEST_CASE("a rash C.O. spends his reserve sooner than a cautious one") {
  const auto committed_in = [](Temper temper) {
    Game game = three_wings(Calibre::average, {Scheme::break_centre});
    rig(game, [&](Battle& battle) {
      battle.full->sides[Side::black].mind.temper = temper;
      battle.full->first_volley_in = 1;
      battle.forces[Side::black].plan->of(UnitId{3}).reserve = true;
    });
    while (game.plan().of(UnitId{3}).reserve) finish_sequence(game);
    CHECK(game.logged("Black commits his reserve: B3 Unit 3."));
    return game.battle().sequence;
  };
  CHECK(committed_in(Temper::rash) == 2);
  CHECK(committed_in(Temper::cautious) == 4);
}

TEST_CASE("a commander whose unit has gone rides to one nearby, and not across the table") {
  Army army = army_of("CLLLLLC");
  army.commanders = {{"Horse Brigade", CommanderRank::colonel}};
  army.units[0].commander = army.units[6].commander = CommanderId{1};
  Game game = full_battle(army_of("LL"), army, 36);
  rig(game, [](Battle& battle) { battle.full->sides[Side::black].posts = {UnitId{1}}; });
  finish_sequence(game.play("correct b1 morale gone"));
  CHECK(game.logged("Horse Brigade's commander rides behind B2"));
}

TEST_CASE("Ask the general is a die, weighted by temper, and the prompt comes back") {
  const auto says_yes = [](Temper temper, std::string_view question, int die) {
    Game game = full_battle("L", "L", 20);
    rig(game, [&](Battle& battle) { battle.full->sides[Side::black].mind.temper = temper; });
    game.play(say("cards 2h; ask {} Does he hold the {{bridge}}?; dice {}", question, die));
    CHECK(game.battle().phase == BattlePhase::acting);
    return game.logged("“Does he hold the {bridge}?” Black's general says yes.");
  };
  CHECK(says_yes(Temper::steady, "even", 4));
  CHECK(!says_yes(Temper::steady, "even", 3));
  CHECK(says_yes(Temper::rash, "bold", 3));
  CHECK(!says_yes(Temper::cautious, "bold", 4));
  CHECK(says_yes(Temper::cautious, "timid", 3));
  CHECK(says_yes(Temper::steady, "very likely", 2));
}

TEST_CASE("Peek tells the plan and temper, and is logged") {
  Game game = full_battle("L", "L", 20);
  CHECK(game.play("peek").logged("You peek. Black's good C.O. is steady. His plan is to break the centre."));
  CHECK(battle_of("L", "L").refuses("peek", "part of the full game"));
}

TEST_CASE("after a peek or a question, losses that were told already are no longer in bold") {
  for (const char* aside : {"peek", "ask even Does he?"}) {
    Game game = full_battle("LL", "LL", 12);
    game.play("cards 2h; dice auto; cards auto; fire at 1 range 5");
    REQUIRE(game.battle().full->tidings.at(0).urgent);
    CHECK(!game.play(aside).battle().full->tidings.at(0).urgent);
  }
}

TEST_CASE("the player's cavalry are taken to be on the ends of his line, until he gives their places") {
  Game game = full_muster(army_of("LLLCCA"), army_of("LLLLLL"));
  CHECK_HAS(banner_text(game.play("next")), "Left: R4, R1. Centre: R2, R6. Right: R3, R5.");
  CHECK_HAS(banner_text(game.play("wing 5 left; wing 6 centre 1")), "Left: R5, R4, R1. Centre: R6, R2. Right: R3.");
  CHECK(game.refuses("wing 1 right 3", "That wing has 2 places, and no place 3."));
  game.play("cards auto; next");
  CHECK(units_on_wing(game.battle(), Side::red, Wing::left) == std::vector{red(5), red(4), red(1)});
  CHECK_HAS(banner_text(game), "8″ to a unit, with the middle of each wing 16″ from the middle of the table.");
}

TEST_CASE("what the tape shows corrects his reckoning") {
  Game game = full_battle("L", "L", 36);
  game.play("cards 2h; fire at 1 range 10; result 0");
  CHECK(gap_between(game.battle(), standard_rules(), red(1), black(1)) <= whole_units(12));
  CHECK(wing_gap(game.play("gap 20").battle(), Wing::centre) == whole_units(20));
}

TEST_CASE("with orders only he gives every unit a complete order, and next alone brings on a fight") {
  GameState state = seeded_battle(3);
  Log log;
  REQUIRE(!apply(state, SetSystem{System::orders_only}, log));
  int to_shoot = 0;
  while (state.battle->sequence < 6) {
    REQUIRE(!apply(state, Next{}, log));
    if (state.battle->phase != BattlePhase::moving) continue;
    const std::vector<UnitOrder>& orders = state.battle->full->sides[Side::black].orders;
    CHECK(orders.size() == state.battle->forces[Side::black].units.size());
    to_shoot += static_cast<int>(std::ranges::count(orders, OrderKind::move_and_fire, &UnitOrder::kind));
  }
  CHECK(to_shoot > 3);
}

}  // namespace
}  // namespace vedette::playing
