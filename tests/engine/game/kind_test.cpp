// A game names its kind and its episode, and a broken invariant is called a bug.
#include <doctest/doctest.h>

#include <stdexcept>

#include "engine/core/bug.hpp"
#include "engine/files/state_text.hpp"
#include "engine/game/prompt.hpp"
#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

Game raid_in_its_fight() {
  return std::move(raid_on().play("raiders 18,40; stand; dice 1; cards 2s; dice 1; cards 9h; fight battle"));
}

// As format 1 has it, and as a program written for that would build it.
GameState without_kinds(GameState state) {
  state.kind = GameKind::calculator;
  state.episodes.clear();
  return state;
}

TEST_CASE("a raid holds its fight as an episode, and is a raid all the while") {
  CHECK(calculator().state().kind == GameKind::calculator);
  CHECK(battle_of("L", "L").state().kind == GameKind::battle);

  Game game = raid_in_its_fight();
  CHECK(game.state().kind == GameKind::raid);
  CHECK(game.state().episodes == std::vector{GameKind::battle});
  CHECK(kind_of(game.state()) == GameKind::raid);
  CHECK(kind_in_play(game.state()) == GameKind::battle);

  game.play("cards 2 3; next; declare red");
  CHECK_FALSE(is_over(game.state()));
  CHECK(game.play("next").state().episodes.empty());
  CHECK(kind_in_play(game.state()) == GameKind::raid);
  CHECK(in_episode(game.play("undo").state()));
  CHECK(game.play("new battle").state().kind == GameKind::battle);
  CHECK_FALSE(in_episode(game.state()));
}

TEST_CASE("a state that names no kind is read, shown and played as one that does") {
  for (const GameState& named : {battle_of("L", "L").state(), raid_on().state(), raid_in_its_fight().state()}) {
    GameState unnamed = without_kinds(named);
    CHECK_FALSE(names_its_kinds(unnamed));
    CHECK(kind_of(unnamed) == kind_of(named));
    CHECK(kind_in_play(unnamed) == kind_in_play(named));
    CHECK(prompt_for(unnamed).headline == prompt_for(named).headline);
    CHECK_FALSE(check_state(unnamed));

    GameState read;
    apply_text(read, state_text(unnamed));
    CHECK(read == named);

    GameState played = named;
    Log log;
    REQUIRE_FALSE(apply(played, Next{}, log));
    REQUIRE_FALSE(apply(unnamed, Next{}, log));
    CHECK(unnamed == played);
  }
}

TEST_CASE("a battle cannot hold a raid") {
  GameState state = raid_in_its_fight().state();
  state.kind = GameKind::battle;
  state.episodes = {GameKind::raid};
  CHECK(check_state(state).value().reason == "the game's episode makes no sense");
}

TEST_CASE("in the tests, a step that leaves an invariant broken throws") {
  GameState state = battle_of("L", "L").state();
  state.battle.value().pack.cards.pop_back();
  Log log;
  CHECK_THROWS_WITH_AS(apply(state, Shake{}, log), "the battle pack makes no sense", std::logic_error);
}

TEST_CASE("a typed line that meets a bug says so, and leaves the game as it was") {
  GameState broken = battle_of("L", "L").state();
  broken.battle.value().pack.cards.pop_back();
  Session session(broken);
  const Reply reply = run_line(session, "next");
  CHECK(reply.kind == Reply::Kind::bug);
  CHECK_FALSE(reply.ok());
  CHECK(reply.text.starts_with("This is a bug in Vedette"));
  CHECK(session.state() == broken);
}

TEST_CASE("only Vedette's own faults are called bugs") {
  CHECK(is_bug(std::bad_optional_access()));
  CHECK(is_bug(std::out_of_range("vector")));
  CHECK(message_for(BadInput("line 3: no such unit")) == "line 3: no such unit");
  CHECK_FALSE(is_bug(WriteFailure("The disk is full.")));
  CHECK_FALSE(is_bug(std::bad_alloc()));
}

TEST_CASE("a purpose's row gives its words, its pieces and its pack") {
  Game battle = battle_of("L", "L");
  CHECK(prompt_for(battle.state()).headline == "Turn a card");
  CHECK(battle.refuses("cards 7", "The suit matters"));
  CHECK(battle.play("cards 7h").battle().pack.turned == 1);

  Game raid = std::move(raid_on().play("stand; dice 1"));
  CHECK(prompt_for(raid.state()).headline == "Cut a card");
  CHECK(prompt_for(raid.state()).detail == "For where a marker lands.");
  CHECK(raid.play("cards 7h").raid().pack.turned == 0);

  for (const Purpose purpose : every<Purpose>()) CHECK(named<Purpose>(row_of(purpose).name) == purpose);
}

TEST_CASE("braces in a unit's name stay text in the reason for a roll") {
  Army army = army_of("L");
  army.units[0].name = "{} {9} Foot";
  GameState state = battle_of(army, army).play("next").state();
  state.battle.value().testing = {red(1)};
  CHECK(reason_for(state, {Purpose::morale}).starts_with("the morale test of #1 {} {9} Foot, which needs"));
}

}  // namespace
}  // namespace vedette::playing
