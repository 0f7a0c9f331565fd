// What the banner says and offers, and what its keys do, with no window.
#include "engine/files/assets.hpp"
#include "tests/engine/presentation/player.hpp"

namespace vedette::playing {
namespace {

TEST_CASE("Space takes the highlighted choice, a letter its own, and the arrows move the highlight") {
  Player player = red_acting();
  CHECK(player.banner().headline == "Red acts: #1 Unit 1");
  CHECK(player.banner().hint == "Or pick another unit on the roster.");
  CHECK(player.choices() == "[Moved], Fire, Charge, Melee, Pass");
  CHECK(player.give(Keystroke{Key::up}));
  CHECK(player.choices() == "Moved, Fire, Charge, Melee, [Pass]");
  CHECK(player.press("/").choices() == "[Moved], Fire, Charge, Melee, Pass");
  CHECK_FALSE(player.give(Keystroke{Key::character, 'V'}));
  CHECK_FALSE(player.give(Keystroke{}));
  CHECK(player.press(" ").game.unit(red(1)).mark == Mark::moved);
  CHECK(red_acting().press("P").game.unit(red(1)).mark == Mark::passed);
}

TEST_CASE("Space alone plays a battle and a raid to their ends") {
  for (const char* start : {"new battle", "new raid bridge"}) {
    Player player = Player::of(Game().play(start));
    for (int presses = 0; presses < 5000 && !is_over(player.game.state()); ++presses) player.press(" ");
    REQUIRE(is_over(player.game.state()));
    CHECK(player.press(" ").navigation() == Navigation::show_story);
  }
}

TEST_CASE("digits pick the unit that acts, and a longer number takes over from a shorter") {
  Player player = Player::of(battle_of("LLLLLLLLLLLL", "L").play("cards 2h"));
  CHECK(player.press("2").banner().headline == "Red acts: #2 Unit 2");
  CHECK(player.press("1").banner().headline == "Red acts: #1 Unit 1");
  CHECK(player.press("2").banner().headline == "Red acts: #12 Unit 12");
  CHECK(player.press(" ").game.unit(red(12)).mark == Mark::moved);
}

TEST_CASE("digits pick a unit to hold in reserve, or to release") {
  Player player = Player::of(battle_of(army_of("L"), army_of("LLLA"))
                                 .play("auto black; system orders; co good; next; cards 2 3 4 j; next; cards 7"));
  CHECK(player.press("3").choices() == "[Hold back #3 Unit 3], Begin");
  CHECK(player.press(" ").game.plan().of(UnitId{3}).reserve);
  CHECK(player.press("3").choices() == "[Release #3 Unit 3], Begin");
}

TEST_CASE("digits name a square to ride for, and the map's clicks add waypoints") {
  Player player(raid_on());
  CHECK(player.press("18").banner().choices.at(0).label == "Ride for square 18");
  CHECK(player.controller.entry().begun());
  CHECK_FALSE(player.press("<").controller.entry().begun());

  CHECK(player.give(input::AddWaypoint{point_at(18, 62)}));
  CHECK(player.banner().choices.at(0).label == "Ride by the waypoints");
  CHECK(player.give(input::RideTo{point_at(21, 62)}));
  CHECK(player.game.raid().at() == point_at(21, 62));
  CHECK_FALSE(player.give(input::RideTo{point_at(18, 50)}));  // a die is awaited
}

TEST_CASE("the calculator's banner fires what its panel has set") {
  Player player{Game{}};
  CHECK(player.choices() == "[Fire]");
  CHECK(player.give(input::ChooseAttack{Weapon::roundshot}));
  Aim aim = player.controller.aim();
  aim.shot.count = 5;
  CHECK(player.give(input::AdjustAim{aim}));
  CHECK(player.press(" ").game.firing().shot == Shot{Weapon::roundshot, 5});
  CHECK(player.give(input::ChooseAttack{}));
  CHECK(player.choices() == "[Fight]");
}

TEST_CASE("a game that cannot be played says why, refuses its choices and offers a copy") {
  Player player = red_acting();
  player.frozen = refuse("It is open elsewhere.");
  CHECK(player.banner().aside_and_hint() == "It is open elsewhere.");
  CHECK(player.choices() == "[!Moved], !Fire, !Charge, !Melee, !Pass, Play on in a copy");
  CHECK(player.press("F").refusal() == "It is open elsewhere.");
  CHECK(player.give(input::PickUnit{black(1)}));
  CHECK_FALSE(player.controller.entry().form);
  CHECK(player.give(input::Choose{5}));
  CHECK(player.navigation() == Navigation::play_on_in_copy);
}

TEST_CASE("an undo is told in place of the hint, until the next step") {
  Player player = red_acting();
  player.controller.tell_retraced("Undone: a move.");
  CHECK(player.banner().aside_and_hint() == "Undone: a move.");
  CHECK(player.banner().aside_is_news);
  CHECK_FALSE(player.press(" ").banner().aside_is_news);
}

TEST_CASE("a raid opens with its briefing, which the terminal's banner leaves to the log") {
  Scenario scenario = straight_way();
  scenario.briefing = "Ride at dawn.";
  const Player player(raid_on(scenario));
  CHECK(player.banner().detail == "Ride at dawn.");
  CHECK(player.banner().aside.starts_with("You are in square 22"));
  CHECK(banner_for(player.game.state()).detail.starts_with("You are in square 22"));
}

TEST_CASE("a demolition takes the headline, and the past has the replay's choices") {
  Game game;
  run_script(game.session, asset("examples/bridge-raid.txt"));
  const Step demolition = std::ranges::find(game.session.history().log, Rule::demolition, &LogEntry::rule)->step;
  Player player(Game{game.session.copy_until(demolition)});
  CHECK(player.banner().headline == "You have destroyed the bridge");

  player.playback = Playback{};
  CHECK(player.banner().headline.starts_with("Looking back: Turn"));
  CHECK(player.banner().detail.find("destroying the bridge") != std::string::npos);
  CHECK(player.choices() == "[Play], Play on from here, With fresh dice, Back to now");
  CHECK(player.press(" ").navigation() == Navigation::play_or_pause);
  CHECK(player.press("N").navigation() == Navigation::back_to_now);
  player.playback = Playback{.at_end = true};
  CHECK(player.choices().starts_with("[From the start]"));
  player.playback = Playback{.playing = true};
  CHECK(player.choices().starts_with("[Pause]"));
}

}  // namespace
}  // namespace vedette::playing
