#include "engine/raid/tasks.hpp"

#include <doctest/doctest.h>

#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

using Tasks = std::vector<RaidTask>;

// Two unguarded sites beside the straight road: the objective in square 2, and a mill in square 10.
GameState raid_with_two_tasks() {
  Scenario scenario = straight_way();
  Map map = *scenario.map;
  map.sites = {{"the depot", point_at(18, 6)}, {"the mill", point_at(20, 30)}};
  scenario.map = Terrain(map);
  GameState state = raid_on(scenario).play("marker remove 2").state();
  state.raid->tasks.push_back({Square{10}});
  return state;
}

Game game_from(const GameState& state) { return Game{Session(state)}; }

// Takes the highlighted choice to the end, with every patrol finding nothing.
void follow_highlights(Game& game) {
  while (!game.raid().outcome) game.play(game.awaits(Purpose::patrol) ? "dice 2" : "next");
}

TEST_CASE("a raid's one task follows its objective") {
  Game game = raid_on();
  CHECK(game.raid().tasks == Tasks{{Square{2}, false}});
  CHECK(game.play("objective destroyed").raid().tasks == Tasks{{Square{2}, true}});
  CHECK(game.play("objective standing").raid().tasks == Tasks{{Square{2}, false}});
  CHECK(game.play("marker remove 2; raiders 2; destroy").raid().tasks == Tasks{{Square{2}, true}});
  CHECK(game.raid().destroyed);
}

TEST_CASE("the highlighted choices do both tasks before heading home") {
  Game game = game_from(raid_with_two_tasks());
  follow_highlights(game.play("turns 30"));
  CHECK(game.raid().tasks == Tasks{{Square{2}, true}, {Square{10}, true}});
  CHECK(game.raid().outcome == Outcome::success);
  CHECK(game.logged("destroying the mill"));
  CHECK(outcome_sentence(game.raid()).starts_with("The raiders destroyed the depot and the mill and are home"));
  CHECK((game.session.history().state_at(game.session.step()) == game.state()));
}

TEST_CASE("with the objective destroyed and a task left, the raid is not yet won") {
  Game game = game_from(raid_with_two_tasks());
  game.play("objective destroyed");
  CHECK(prompt_for(game.state()).aside == "Destroy the mill in square 10.");
  CHECK(game.refuses("destroy", "in square 10 to destroy the mill"));
  SUBCASE("going home") {
    CHECK(game.play("home").raid().outcome == Outcome::abandoned);
    CHECK(outcome_sentence(game.raid()).ends_with("but the mill still stands."));
  }
  SUBCASE("running out of time") { CHECK(game.play("turns 1; stand; dice 2").raid().outcome == Outcome::out_of_time); }
  SUBCASE("doing the task, but too late") {
    CHECK(game.play("turns 1; raiders 10; destroy; dice 2").raid().outcome == Outcome::late);
  }
}

TEST_CASE("tasks are done in any order, and destroyed speaks only of the objective") {
  Game game = game_from(raid_with_two_tasks());
  CHECK(prompt_for(game.play("raiders 10").state()).choices.front().label == "Destroy the mill");
  CHECK(game.play("destroy").raid().tasks == Tasks{{Square{2}, false}, {Square{10}, true}});
  CHECK_FALSE(game.raid().destroyed);
  CHECK(next_task(game.raid()).value().square == Square{2});
}

TEST_CASE("a marker in a later task's square guards its site") {
  Game game = game_from(raid_with_two_tasks());
  game.play("marker add 10; raiders 10; attack; cards 2h");
  CHECK(game.raid().foe().at == point_at(20, 30));
}

TEST_CASE("a raid changed by a program that knows only destroyed is read, played and loaded rightly") {
  GameState state = raid_on().state();
  SUBCASE("with no tasks") { state.raid->tasks.clear(); }
  SUBCASE("with a task that says otherwise") { state.raid->objective = Square{3}; }
  state.raid->destroyed = true;
  const Tasks expected{{state.raid->objective.value(), true}};

  CHECK_FALSE(check_state(state).has_value());
  CHECK(tasks_of(*state.raid) == expected);
  CHECK(all_tasks_done(*state.raid));
  CHECK(check(state, Do{Deed::destroy}).value().reason.starts_with("You have already destroyed"));

  GameState loaded;
  apply_text(loaded, state_text(state));
  CHECK(loaded.raid.value().tasks == expected);

  Log log;
  REQUIRE_FALSE(apply(state, Ride{.home = true}, log).has_value());
  CHECK(state.raid->tasks == expected);
  CHECK(state.raid->outcome == Outcome::success);
}

TEST_CASE("a saved change that names only destroyed reaches the task") {
  GameState state = raid_on().state();
  apply_text(state, R"({"raid": {"destroyed": true}})");
  CHECK(state.raid->tasks == Tasks{{Square{2}, true}});
}

TEST_CASE("the audit refuses a task off the map, or two in one square") {
  GameState state = raid_with_two_tasks();
  CHECK_FALSE(check_state(state).has_value());
  for (const int square : {2, 0, 25}) {
    state.raid->tasks.back().square = Square{square};
    CHECK(check_state(state).value().reason == "the list of tasks makes no sense");
  }
}

}  // namespace
}  // namespace vedette::playing
