#include <doctest/doctest.h>

#include <utility>
#include <vector>

#include "engine/battle/morale.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::playing {
namespace {

std::vector<Strength> strengths_in(const Game& game, Side side) {
  std::vector<Strength> strengths;
  for (const UnitState& unit : game.battle().forces[side].units) strengths.push_back(unit.strength);
  return strengths;
}

Strength squadron(int figures, Officers officers = {{1, 1, 1}}) { return {Figures{figures}, officers}; }

// 600 raiders have lost a battle to 900 infantry in square 14, and it is their move.
Game after_first_battle(std::string_view losses) {
  Game game = raid_on();
  game.play("troopers 600; raiders 18,40; stand; dice 1; cards 2s; dice 1; cards 9h; fight battle; cards 2 3; next");
  return std::move(game.play(losses).play("declare black; next"));
}

TEST_CASE("an exported unit has its officers replaced from the ranks") {
  const ScratchFolder folder;
  Game game = battle_of("LL", "L");
  game.play("correct r1 men 40 minor 0 subaltern 0 major 0; correct r2 men 2 subaltern 0");
  game.play(say("export red {0}; new battle; army red {0}", (folder / "red.csv").string()));
  CHECK(strengths_in(game, Side::red) == std::vector{Strength{Figures{35}, {{2, 2, 1}}}});
}

TEST_CASE("whatever it lost, an exported unit is never steadier than a fresh one under the same fire") {
  const HouseRules& rules = standard_rules();
  const Cards pack = Pack::standard(true).cards;
  int compared = 0;
  for (int seed = 0; seed < cases(3000); ++seed) {
    CAPTURE(seed);
    Generator chance = stream_of(5, seed);
    Force force = muster(army_of(std::string(1, "LSGCAE"[seed % 6])), false, rules);
    const Unit fresh = force.army.units.front();
    Strength& left = force.units.front().strength;
    left.figures = Figures{chance.between(1, left.figures.value)};
    for (int& officers : left.officers.rows) officers = chance.between(0, officers);
    const Army army = survivors(force);
    if (army.units.empty()) continue;
    const Unit& mauled = army.units.front();
    REQUIRE(mauled.strength.everyone() == left.everyone());

    Target fresh_now{fresh.strength};
    Target mauled_now{mauled.strength};
    while (mauled_now.strength->figures.any()) {
      REQUIRE(morale_value(mauled, {*mauled_now.strength}, rules.morale) <=
              morale_value(fresh, {*fresh_now.strength}, rules.morale));
      const Card card = pack[chance.below(count_of(pack))];
      for (Target* target : {&fresh_now, &mauled_now}) target->lose(victim_of(card, *target, rules.who_falls));
      ++compared;
    }
  }
  CHECK(compared > cases(3000));
}

TEST_CASE("a raid's second battle has each unit of both sides as the first left it") {
  Game game = after_first_battle("correct r1 men 12 major 0; correct r3 minor 0; correct b2 men 30 subaltern 1");
  game.play("raiders 18,40; attack; fight battle");
  CHECK(strengths_in(game, Side::red) ==
        std::vector{squadron(12, {{1, 1, 0}}), squadron(20), squadron(20, {{0, 1, 1}})});
  CHECK(strengths_in(game, Side::black) == std::vector{squadron(45, {{2, 2, 1}}), squadron(30, {{2, 1, 1}})});
  CHECK(morale_value(game.battle().unit(red(1)), game.unit(red(1)), standard_rules().morale) == 7 - 2);

  game.play("cards 2 3; next; correct r1 men 10 minor 0; declare black; next; dice 2");
  CHECK(game.raid().troopers == Men{500});
  game.play("raiders 18,40; attack; fight battle");
  CHECK(strengths_in(game, Side::red).front() == squadron(10, {{0, 1, 0}}));
}

TEST_CASE("a squadron that was destroyed stays so, and the others keep their numbers") {
  Game game = after_first_battle("correct r1 men 0; correct r3 men 15");
  game.play("raiders 18,40; attack; fight battle");
  CHECK(strengths_in(game, Side::red) == std::vector{squadron(20), squadron(15)});
  CHECK(game.battle().label(red(2)) == "#3 Squadron 3");
  CHECK(game.play("cards 2 3; next; correct r3 men 14; declare red; next").raid().troopers == Men{340});
}

TEST_CASE("men lost or gained between battles are shared out, and dead officers stay dead") {
  Game game = after_first_battle("correct r1 men 10 major 0");
  SUBCASE("lost") {
    game.play("troopers 250; raiders 18,40; attack; fight battle");
    CHECK(strengths_in(game, Side::red) == std::vector{squadron(5, {{1, 1, 0}}), squadron(10), squadron(10)});
  }
  SUBCASE("gained") {
    game.play("troopers 800; raiders 18,40; attack; fight battle");
    CHECK(strengths_in(game, Side::red) ==
          std::vector{squadron(24, {{1, 1, 0}}), squadron(24), squadron(24), squadron(8)});
  }
}

}  // namespace
}  // namespace vedette::playing
