// The general on the field: his doctrine, his fair play, and how well he does.
#include <doctest/doctest.h>

#include <map>

#include "engine/game/prompt.hpp"
#include "engine/general/general.hpp"
#include "engine/store/library.hpp"
#include "tests/support/field.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::playing {
namespace {

const std::string a_ford = "[[river]]\npoints = [[0, 24], [72, 24]]\n[[crossing]]\nkind = 'ford'\nat = [50, 24]\n";

double share_won(Commandant one, Commandant other, int battles) {
  std::atomic<int> done = 0;
  const BattleTally tally =
      simulate({seeded_field(0, generated_battle(0), 13, {{one, other}}), battles, 1, true}, 2, done);
  return Share{tally.outcomes[Verdict::red], tally.decided().count}.value();
}

TEST_CASE("his order is exact: the distance, the square, the target and the range") {
  Game game = field_against_him("L", "L", "put r1 to 40,31; put b1 to 40,10");
  const UnitOrder order = order_on(game, 1);
  CHECK(order.targets == std::vector{UnitId{1}});
  CHECK(banner_text(game).find(
            "B1 Unit 1 advances 4½″ and fires on R1 Unit 1 Straight ahead, to square D2. The range is 15″.") !=
        std::string::npos);
  CHECK((footprint_of(game.play("next"), black(1)).stance() == order.to));
}

TEST_CASE("his cavalry take an open flank, and leave a steady front alone") {
  Game flank = field_against_him("L", "C", "put r1 to 36,24; put b1 to 50,25 facing 270");
  CHECK(order_on(flank, 1).charges());
  Game front = field_against_him("L", "CL", "put r1 to 36,24; put b1 to 36,10");
  CHECK(!order_on(front, 1).charges());
}

TEST_CASE("cavalry with no infantry to wait for charge, and do not ride up to the muskets") {
  Game game = field_against_him("L", "C", "put r1 to 36,24; put b1 to 36,10");
  CHECK(order_on(game, 1).charges());
}

TEST_CASE("an escort that is ahead of its convoy keeps its front to the enemy") {
  Game game;
  game.play("new battle field convoy; army red example; next; next");
  while (game.battle().sequence < 2) game.play("next");
  for (const UnitRef unit : game.battle().on_field(Side::red)) {
    const Footprint footprint = footprint_of(game, unit);
    if (footprint.at.x > whole_units(18)) CHECK(std::abs(turn_between({}, footprint.facing).value) <= 45);
  }
}

TEST_CASE("a unit that is already in contact can be told to charge from where it stands") {
  Game game = field_against_him("L", "C", "put r1 to 36,24; put b1 to 36,22.2");
  rig(game, [](Battle& battle) { battle.positions->drill[Side::black] = true; });
  CHECK(!order_on(game, 1).to);
  CHECK(prompt_for(game.state()).headline == "B1 Unit 1 falls on R1 Unit 1");
  CHECK(game.play("next").battle().full->locks.size() == 1);
}

TEST_CASE("a unit that must hold turns to meet cavalry on its flank") {
  Game game = field_against_him("C", "L", "put b1 to 36,20; put r1 to 52,20 facing 270");
  const UnitOrder order = order_on(game, 1, "K");
  REQUIRE(game.plan().of(UnitId{1}).order == Order::hold);
  CHECK(!order.move.distance.any());
  CHECK((order.formation == UnitFormation::square || order.to.value().facing < Degrees{150}));
}

TEST_CASE("his infantry go round the muzzles of their own guns, and a masked gun seeks a field of fire") {
  Game game = field_against_him("L", "LA", "put r1 to 36,44; put b2 to 36,8; put b1 to 30.2,8");
  const Oblong there(footprint_of(game, black(1)).moved_to(order_on(game, 1).to.value()));
  CHECK(!there.crossed_by({{36, 9}, {36, 43}}));
  Game masked = field_against_him("L", "LA", "put r1 to 36,44; put b2 to 36,8; put b1 to 36,20");
  CHECK(order_on(masked, 2).move.distance.any());
}

TEST_CASE("guns with a shot never limber up to come closer to muskets") {
  for (int south = 22; south <= 30; south += 2) {
    Game game = field_against_him("LL", "A", say("put b1 to 36,10; put r1 to 32,{0}; put r2 to 42,{0}", south));
    const UnitOrder order = order_on(game, 1);
    CHECK((order.shoots() || order.to.value().at.y <= whole_units(10)));
  }
}

TEST_CASE("he finds the ford, and each unit forms column once to cross it and line once beyond") {
  Game game = field_against_him("L", "LLL", "put r1 to 66,47 column", a_ford);
  game.play("rule tabletop.events false; rule enemy.opening_moves 20; dice auto; cards auto");
  std::map<UnitId, std::string> formed;
  const auto all_are_over = [&] {
    return formed.size() == 3 && std::ranges::all_of(formed, [](const auto& each) { return each.second.size() > 1; });
  };
  while (!game.battle().verdict && !all_are_over()) {
    if (const UnitOrder* order = waiting_order(game.battle()); order != nullptr && order->formation)
      formed[order->unit] += name_of(*order->formation)[0];
    if (game.session.apply(RestAct{false})) game.play("next");
  }
  REQUIRE(formed.size() >= 2);
  for (const auto& [unit, formations] : formed) {
    CHECK(std::string("cl").starts_with(formations.substr(0, 2)));
    CHECK((formations.size() == 1 || footprint_of(game, {Side::black, unit}).at.y > whole_units(24)));
  }
}

TEST_CASE("a unit of his that only stands costs the player no press") {
  Game game = field_against_him("L", "L", "put r1 to 36,44; put b1 to 36,6");
  game.play("cards 2s; cards k");
  CHECK(game.awaits(Purpose::activation));
  CHECK(banner_text(game).starts_with("B1 Unit 1 stands."));
}

TEST_CASE("an army that holds no objective advances, and a defender is advised to keep his hedge") {
  for (int seed = 0; seed < 6; ++seed) {
    BattleScenario scenario = open_field("[[objective]]\nname = 'the mill'\nat = [20, 24]");
    scenario.black.order.reset();
    GameState state = seeded_field(seed, scenario, 4);
    for (Log log = Log::silent(); state.battle->sequence == 0;) apply(state, Next{}, log);
    CHECK(state.battle->forces[Side::black].plan->order == Order::advance);
  }
  Game game = field_of("L", "L", "put r1 to 36,33; put b1 to 36,10", "[[wall]]\npoints = [[20, 31.5], [50, 31.5]]");
  rig(game, [](Battle& battle) {
    BattleScenario scenario = scenario_of(battle);
    scenario.red.order = Order::hold;
    battle.engagement->scenario = Shared(scenario);
  });
  CHECK(footprint_of(game.play("cards 2h; next"), red(1)).at.y > whole_units(32));
}

TEST_CASE("he sends a unit to an objective") {
  Game game =
      field_against_him("L", "L", "put r1 to 66,46; put b1 to 30,8", "[[objective]]\nname = 'the mill'\nat = [20, 24]");
  const UnitOrder order = order_on(game, 1);
  CHECK(order.reason == "It makes for the mill.");
  CHECK(order.to.value().at.x < whole_units(30));
}

TEST_CASE("drill acts from left to right, and goes for the nearest enemy") {
  Game game = field_against_him("LA", "C", "put r1 to 36,24; put r2 to 46,27; put b1 to 36,10");
  rig(game, [](Battle& battle) { battle.positions->drill[Side::black] = true; });
  const UnitOrder order = order_on(game, 1);
  CHECK((order.charges() && order.targets == std::vector{UnitId{1}}));

  GameState state = seeded_field(1, battle_called("pitched"), 13, {{Commandant::drill, Commandant::drill}});
  std::vector<UnitId> acted;
  for (Log log = Log::silent(); state.battle->sequence < 2; apply(state, Next{}, log)) {
    const UnitOrder* waiting = waiting_order(*state.battle);
    if (waiting != nullptr && side_under_orders(*state.battle) == Side::red) acted.push_back(waiting->unit);
  }
  CHECK(acted == state.battle->forces[Side::red].in_order());
}

TEST_CASE("on the field too, every order of his obeys its card") {
  Per<Order, int> cards;
  Log log = Log::silent();
  for (int seed = 0; seed < cases(30); ++seed) {
    for (GameState state = seeded_field(seed, generated_battle(seed), 8); !is_over(state); apply(state, Next{}, log)) {
      const Battle& battle = *state.battle;
      const UnitOrder* order = battle.phase == BattlePhase::order ? waiting_order(battle) : nullptr;
      if (order == nullptr) continue;
      const UnitRef unit{side_under_orders(battle), order->unit};
      const std::optional<Order> card = battle.plan(unit)->order;
      if (!card || duty_of(battle, unit) != Duty::none) continue;
      ++cards[*card];
      const Point from = battle.standing(unit).footprint->at;
      if (card == Order::hold) REQUIRE((!order->charges() && (!order->to || order->to->at == from)));
      if (card == Order::withdraw) REQUIRE((order->move.heading == Heading::back && !order->needs_tape()));
      if (card == Order::advance) REQUIRE(order->move.heading != Heading::back);
    }
  }
  for (const Order card : every<Order>()) CHECK(cards[card] > 0);
}

TEST_CASE("he plays the same whichever way the player's secret column is coming") {
  const ScratchFolder home;
  Game game;
  game.play("new battle field flank-march; sides; next");
  GameState one = game.state();
  GameState other = one;
  for (Reinforcement& each : other.battle->forces[Side::red].to_come) each.place = ZoneId{3 - each.place.number};
  REQUIRE((one != other));
  Log log = Log::silent();
  while (one.battle->sequence < 4 && !is_over(one)) {
    REQUIRE((one.battle->positions == other.battle->positions));
    apply(one, Next{}, log);
    apply(other, Next{}, log);
  }
  CHECK((one.battle->positions != other.battle->positions));
}

// The full measure is `./run bench balance`.
TEST_CASE("a good C.O. beats drill, and an average one beats a poor one") {
  if (cases(10) < 10) return;  // too slow under the sanitizers
  CHECK(share_won(Commandant::good, Commandant::drill, 200) > 0.75);
  CHECK(share_won(Commandant::average, Commandant::poor, 200) > 0.55);
}

TEST_CASE("a careless player, who only marches straight ahead, loses to a good C.O.") {
  int lost = 0;
  const int battles = cases(20);
  for (int seed = 0; seed < battles; ++seed) {
    Per<Side, Army> armies = equal_armies(standard_rules());
    armies[Side::black].calibre = Calibre::good;
    GameState state =
        seeded_battle(seed, NewBattle{armies, {{false, true}}, {true}, SetScenario{battle_called("pitched")}});
    for (Log log = Log::silent(); !is_over(state);) {
      if (apply(state, RestAct{true}, log)) REQUIRE(!apply(state, Next{}, log));
    }
    lost += static_cast<int>(state.battle->verdict == Verdict::black);
  }
  CHECK(lost * 10 >= battles * 9);
}

}  // namespace
TEST_CASE("drill is turned on and off by the same words as any other switch") {
  Game game = calculator();
  game.play("new battle field");
  const auto is_drilled = [&](std::string_view line) { return game.play(line).battle().positions->drill[Side::black]; };
  CHECK(is_drilled("drill black on"));
  CHECK_FALSE(is_drilled("drill black no"));
  CHECK(is_drilled("drill black"));
}

}  // namespace vedette::playing
