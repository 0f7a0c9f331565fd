#include <doctest/doctest.h>

#include "tests/support/playing.hpp"

namespace vedette::playing {
namespace {

// The raiders have ridden into a marker in square 18, with 19 of their 25 units left.
Game entering_a_marker() { return std::move(raid_on().play("marker add 18; ride 18,41")); }

// A force at 18,54 has seen the raiders just north of it, and they are about to flee.
Game fleeing_from(std::string_view card, Going going = Going::road) {
  return std::move(
      raid_on(straight_way(going)).play(say("raiders 18,51; stand; dice 1; cards 6s; dice 1; cards {}; run", card)));
}

TEST_CASE("passing through a marker's square is contact: odd is seen, even asleep") {
  for (int die = 1; die <= 6; ++die) {
    Game game = entering_a_marker();
    CHECK(game.raid().square() == Square{18});
    game.play(say("dice {}", die));
    CHECK(game.awaits(Purpose::force) == (die % 2 == 1));
    CHECK((game.raid().phase == RaidPhase::unseen) == (die % 2 == 0));
  }
}

TEST_CASE("the table of forces") {
  for (const Card card : Pack::standard(false).cards) {
    const bool foot = card.suit == Suit::hearts || card.suit == Suit::diamonds;
    const Arm arm = foot ? Arm::infantry : Arm::cavalry;
    const Body expected = card.pips() <= 10 ? Body{arm, Quality::green, Men{card.pips() * (foot ? 100 : 80)}}
                                            : Body{arm, Quality::seasoned, Men{foot ? 800 : 600}};
    CHECK(body_for(card, standard_rules().raid.forces) == expected);
  }
}

TEST_CASE("unseen raiders ride on with the rest of the move, and roll again on the next entry") {
  Game game = entering_a_marker();
  game.play("dice 2; ride on; dice 2");
  CHECK(apart(game.raid().at(), point_at(18, 41)) < 0.02);
  CHECK(game.raid().markers_in(Square{18}) == 1);
  CHECK(game.play("ride 18,66").awaits(Purpose::contact));
}

TEST_CASE("unseen raiders may attack with surprise, and then must fight") {
  Game game = entering_a_marker();
  game.play("dice 2; attack; cards 2h");
  CHECK(game.raid().meeting == Meeting::surprise);
  CHECK_FALSE(enemy_defends(game.raid()));
  CHECK(game.refuses("run", "must fight"));
}

TEST_CASE("a sleeper who lands in the raiders' square leaves them the choice on their turn") {
  Game game = raid_on();
  game.play("stand; dice 1; cards 10s; dice 4");
  CHECK(game.raid().turn == 2);
  SUBCASE("attack") { CHECK(game.play("attack; cards 2h").raid().meeting == Meeting::surprise); }
  SUBCASE("ride") { CHECK(game.play("ride 18,41").raid().at() == point_at(18, 41)); }
}

TEST_CASE("being seen ends the move, and the force stands at the centre or at its objective") {
  Game game = entering_a_marker();
  CHECK(game.play("dice 1; cards 2h").raid().foe().at == point_at(18, 54));
  CHECK(game.refuses("ride 18,41", "fight or run"));

  Scenario scenario = straight_way();
  scenario.map = Terrain(Map{.ways = scenario.map->ways, .sites = {{"the mill", point_at(14, 3)}}});
  CHECK(raid_on(scenario).play("raiders 18,14; ride 2; dice 1; cards 2h").raid().foe().at == point_at(14, 3));
}

TEST_CASE("markers in one square share a roll and make one force of several parts") {
  Game game = raid_on();
  game.play("marker add 18; marker add 18; ride 18,41; dice 1; cards 2h kc");
  CHECK(printable(game.raid().foe()) == "200 green infantry and 600 seasoned cavalry");
  CHECK(game.raid().markers_in(Square{18}) == 0);
}

TEST_CASE("a known force sees with no roll, and wakes the others in its square") {
  Game game = raid_on();
  game.play("force add 18 100 infantry");
  SUBCASE("on entry") { CHECK(game.play("ride 18,41").raid().phase == RaidPhase::facing); }
  SUBCASE("at the start of a turn") {
    CHECK(game.play("raiders 14,50; stand; dice 2").raid().meeting == Meeting::seen);
  }
  SUBCASE("with a marker") { CHECK(game.play("marker add 18; ride 18,41; cards 2h").raid().foe().men() == Men{300}); }
}

TEST_CASE("the first move of flight may not close on the enemy, and comes before the first pursuit roll") {
  Game game = entering_a_marker();
  CHECK(game.play("dice 1; cards 9h; run").awaits(Purpose::patrol));
  game.play("dice 2");
  CHECK(game.refuses("ride 18,58", "nearer the enemy"));
  CHECK(game.refuses("ride 18,41 straight", "nearer the enemy"));
  CHECK(game.play("ride 18,70").awaits(Purpose::pursuit));
}

TEST_CASE("raiders with no way out must fight") {
  Game game = raid_on();
  CHECK(game.play("raiders 0,0; stand; dice 1; cards ah; dice 1; cards 9h").refuses("run", "must fight"));
}

TEST_CASE("the pursuer makes a full move, two thirds or half") {
  for (const auto& [die, units] : {std::pair{1, 14.0}, {2, 14.0}, {3, 9.33}, {4, 9.33}, {5, 7.0}, {6, 7.0}}) {
    Game game = fleeing_from("9h");
    CHECK(apart(game.play(say("ride 18,26; dice {}", die)).raid().foe().at, point_of({18, 54 - units})) < 0.011);
  }
}

TEST_CASE("infantry move 18, 14, 11 and 6") {
  for (const auto& [going, units] : {std::pair{Going::turnpike, 18}, {Going::road, 14}, {Going::track, 11}})
    CHECK(apart(fleeing_from("9h", going).play("ride 18,14; dice 1").raid().foe().at, point_at(18, 54 - units)) <
          0.011);
  Game game = raid_on();
  game.play("raiders 45,51; stand; dice 1; cards 8s; dice 1; cards 9h; run; ride 45,41 straight; dice 1");
  CHECK(std::abs(apart(game.raid().foe().at, point_at(42, 54)) - 6) < 0.02);
}

TEST_CASE("the pursuer stops at 12 units, and catches within 2") {
  const auto after_flight_to = [](std::string_view south) {
    return std::move(fleeing_from("9h").play(say("ride 18,{}; dice 1", south)));
  };
  const Game escaped = after_flight_to("28");
  CHECK(escaped.raid().enemies == std::vector{Enemy{point_at(18, 40), {{Arm::infantry, Quality::green, Men{900}}}}});
  CHECK(after_flight_to("28.1").raid().foe().pursuing);
  CHECK(after_flight_to("37.9").raid().foe().pursuing);
  CHECK(after_flight_to("38").refuses("run", "caught"));
}

TEST_CASE("a marker that both pass joins the pursuit with no roll, and the slowest arm sets the pace") {
  Game game = fleeing_from("9s");
  game.play("marker add 14; marker add 13; ride 18,30");
  CHECK(game.raid().at() == point_at(18, 30));
  game.play("dice 5; cards 2h");
  CHECK(printable(game.raid().foe()) == "200 green infantry and 720 green cavalry");
  CHECK(game.raid().markers == std::vector{Square{2}, Square{13}});
  CHECK(game.play("dice 2; ride 18,14; dice 1").raid().foe().at == point_of({18, 54 - 12.5 - 14}));
}

TEST_CASE("a marker that only the raiders reach sleeps on, until the chase ends in its square") {
  Game game = fleeing_from("9h");
  game.play("marker add 10");
  SUBCASE("still pursued") { CHECK(game.play("ride 18,33; dice 1").awaits(Purpose::patrol)); }
  SUBCASE("escaped") { CHECK(game.play("ride 18,26; dice 1").awaits(Purpose::contact)); }
}

}  // namespace
}  // namespace vedette::playing
