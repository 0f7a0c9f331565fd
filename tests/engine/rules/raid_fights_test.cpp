#include <doctest/doctest.h>

#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// 400 raiders at 18,40 have been seen in the enemy's part of turn 1.
Game seen_by(std::string_view card) {
  return std::move(raid_on().play(say("raiders 18,40; stand; dice 1; cards 2s; dice 1; cards {}", card)));
}

Game surprising(std::string_view card) {
  return std::move(raid_on().play(say("raiders 18,40; marker add 14; attack; cards {}", card)));
}

QuickResult quick(const Game& game, int raiders, int enemy) {
  return quick_result(game.raid(), standard_rules().raid, Die{raiders}, Die{enemy});
}

std::vector<int> figures_of(const Game& game, Side side) {
  std::vector<int> figures;
  for (const UnitState& unit : game.battle().forces[side].units) figures.push_back(unit.strength.figures.value);
  return figures;
}

TEST_CASE("a larger enemy attacks, and an equal one defends") {
  CHECK(enemy_defends(seen_by("4h").raid()));
  CHECK_FALSE(enemy_defends(seen_by("5h").raid()));
}

TEST_CASE("a fight in the raiders' part of the turn ends it, and one in the enemy's costs no move") {
  CHECK(surprising("2h").play("won 390").awaits(Purpose::patrol));
  Game game = seen_by("2h");
  CHECK(game.play("won 390").raid().turn == 2);
  CHECK(game.play("ride 18,15").raid().at() == point_at(18, 15));
}

TEST_CASE("a beaten enemy retreats a full move north and disperses") {
  Game game = seen_by("3h");
  CHECK(game.refuses("won 401", "0 to 400"));
  game.play("won 320 100");
  CHECK(game.raid().troopers == Men{320});
  CHECK(game.raid().trail.back().path.back() == point_at(18, 42 - 14));
  CHECK(game.raid().enemies.empty());
}

TEST_CASE("beaten raiders retreat a full move south, making no contact and stopping short of home") {
  Game game = seen_by("9h");
  SUBCASE("a full move") {
    game.play("marker add 18; marker add 22; lost 200 850");
    CHECK(game.raid().at() == point_at(18, 65));
    CHECK(game.raid().foe().men() == Men{850});
  }
  SUBCASE("near home") { CHECK(game.play("raiders 18,55; lost 200").raid().square() == Square{22}); }
  CHECK(game.raid().phase == RaidPhase::riding);
}

TEST_CASE("the quick result's scores, losses and tie") {
  Game game = seen_by("3h");
  // 400 × 2 × 4 = 3200 against 300 × 1.25 × 9 = 3375.
  game.play("fight; dice 1; dice 6");
  CHECK(game.raid().troopers.value == 400 - 94);
  CHECK(game.raid().foe().men().value == 300 - 89);
  CHECK_FALSE(quick(seen_by("8h"), 3, 3).won);
  CHECK(quick(seen_by("8h"), 4, 3).won);
  // With surprise, 400 × 2 × 6 × 1.5 = 7200, and the enemy's 300 × 6 has nothing for defending.
  CHECK(quick(surprising("3h"), 3, 3).enemy_loses == Men{200});
  CHECK(quick(surprising("3h"), 3, 3).raiders_lose == Men{50});
}

TEST_CASE("400 elite beat 300 green defenders 97% of the time, losing 10 to 24%, and 800 seasoned 14%") {
  const Game green = seen_by("3h");
  CHECK(std::lround(quick_chance(green.raid(), standard_rules().raid) * 100) == 97);
  CHECK(std::abs(quick(green, 3, 1).raiders_lose.value / 4.0 - 10) <= 0.5);
  CHECK(std::abs(quick(green, 3, 6).raiders_lose.value / 4.0 - 24) <= 0.5);
  CHECK(std::lround(quick_chance(seen_by("kh").raid(), standard_rules().raid) * 100) == 14);
}

TEST_CASE("as a battle, the rosters are ten men a figure and the losses are carried back") {
  Game game = seen_by("9h");
  game.play("fight battle");
  CHECK(figures_of(game, Side::red) == std::vector{20, 20});
  CHECK(figures_of(game, Side::black) == std::vector{45, 45});
  CHECK(game.battle().unit(red(1)).quality == Quality::elite);
  CHECK(game.plan().order == Order::advance);
  game.play("cards 2 3; next; correct r1 men 15; correct b2 men 33; declare black; next");
  CHECK_FALSE(game.state().battle);
  CHECK(game.raid().troopers == Men{350});
  CHECK(game.raid().foe().men() == Men{780});
  CHECK(seen_by("3h").play("fight battle").plan().order == Order::hold);
}

TEST_CASE("the scale of a raid's battle cannot change while it is fought") {
  Game game = seen_by("9h");
  game.play("fight battle; cards 2 3; next");
  CHECK(game.refuses("rule raid.men_a_figure 5", "battle"));
  CHECK(game.refuses("rule establishment.cavalry.figures 48", "battle"));
  CHECK(game.play("rule musketry.method groups; declare red; next").raid().troopers == Men{400});
}

TEST_CASE("surprise gives the raiders one free sequence") {
  Game game = surprising("3h");
  CHECK(game.play("fight battle; cards 2; next; cards 2s").awaits(Purpose::activation));
  game.play("cards 2h; move; cards 3h; move; next; cards 3s");
  CHECK(active_unit(game.state()) == black(1));
}

TEST_CASE("next rides to the objective, attacks its guard, destroys it and goes home") {
  Game game = raid_on();
  game.play("next; dice 2; next; dice 2; next; dice 2; next; cards kh; next; dice 6; dice 1; dice 2; next");
  CHECK(game.raid().destroyed);
  CHECK(game.raid().turn == 4);
  CHECK(game.play("dice 2; next; dice 2; next; dice 2; next").raid().outcome == Outcome::success);
}

TEST_CASE("next rides past other sleepers, fights forces no larger and runs from the rest") {
  CHECK(raid_on().play("marker add 18; next; dice 2; next").raid().square() == Square{14});
  CHECK(seen_by("4h").play("next").awaits(Purpose::quick_fight));
  CHECK(seen_by("5h").play("next").raid().foe().pursuing);
}

TEST_CASE("next goes round a known larger force, but not a smaller one") {
  for (const int men : {400, 401}) {
    Game game = raid_on();
    game.play(
        say("force add 14 {} infantry; dice auto; rule raid.marker_on [false,false,false,false,false,false]", men));
    while (game.raid().at().y > whole_units(30) && game.raid().phase == RaidPhase::riding) game.play("next");
    CHECK(game.raid().explored.has(Square{14}) == (men == 400));
  }
}

TEST_CASE("next goes home after losing to the guard, or when time is short") {
  Game beaten = raid_on();
  beaten.play("raiders 18,10; attack; cards 2h; lost 300; dice 2; next");
  CHECK(beaten.raid().square() == Square{22});
  // One turn's ride north is two from home.
  CHECK(raid_on().play("turns 3; next").raid().at() == point_at(18, 41));
  CHECK(raid_on().play("turns 3; next; dice 2; next; dice 2; next").raid().outcome == Outcome::abandoned);
  CHECK(raid_on().play("turns 2; next").raid().outcome == Outcome::abandoned);
}

TEST_CASE("next does not attack a guard who has been corrected away") {
  Game game = raid_on();
  game.play("raiders 18,14; ride 2; dice 2; marker remove 2; next");
  CHECK(game.raid().enemies.empty());
  CHECK(game.awaits(Purpose::patrol));
}

TEST_CASE("next settles a fight in the player's usual way") {
  CHECK(seen_by("3h").play("rule raid.usual_fight battle; next").state().battle);
  CHECK(seen_by("3h").play("rule raid.usual_fight table").refuses("next", "on the table"));
}

}  // namespace
}  // namespace vedette::playing
