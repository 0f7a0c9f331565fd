#include "engine/colonel/chart.hpp"
#include "engine/game/prompt.hpp"
#include "tests/engine/mission/missions.hpp"
#include "tests/support/check_has.hpp"

namespace vedette::playing {
namespace {

const Feature wood_on_the_road{FeatureKind::wood, point_at(18, 60), whole_units(3)};

double moved_by(Game& game, std::string_view ride) {
  const Point from = game.raid().at();
  return apart(from, game.play(ride).raid().at());
}

}  // namespace

TEST_CASE("each hundred above 300 is easier to see and slower across country, and the guard is the same") {
  for (const auto& [troopers, faces, move] :
       {std::tuple{100, 1, 13}, {200, 2, 12}, {300, 3, 11}, {350, 3, 11}, {600, 6, 8}}) {
    CAPTURE(troopers);
    Scenario scenario = plain_mission({force_at(ForceRole::guard, 18, 18, 200)});
    scenario.troopers = Men{troopers};
    Game game = raid_on(scenario);
    CHECK(game.raid().enemies.at(0).men() == Men{200});
    CHECK(faces_seen(Men{troopers}, Cover::open, Watch::asleep, standard_rules().raid) == faces);
    CHECK(moved_by(game, "ride 46,66") == doctest::Approx(move));
  }
  Game game = raid_on(plain_mission({marker_at(18, 54)}));
  CHECK(seen_on(game.play("ride 18").raid(), standard_rules().raid) == standard_rules().raid.seen_on);
}

TEST_CASE("a wood halves speed except on a way, and a route goes round one if that is quicker") {
  const Feature wood{FeatureKind::wood, point_at(30, 60), whole_units(8), point_at(40, 60)};
  const Feature copse{FeatureKind::wood, point_at(42, 36), whole_units(3)};
  Game game = raid_on(plain_mission({}, {wood, copse, wood_on_the_road}));
  CHECK(moved_by(game, "ride 18,20") == doctest::Approx(25));
  no_marker(game).play("raiders 30,60");
  CHECK(moved_by(game, "ride 40,60 straight") == doctest::Approx(5.5));
  no_marker(game).play("raiders 42,42");
  const RaidRules& rules = standard_rules().raid;
  const Speeds speeds = raiders_speeds(game.raid(), rules);
  const auto cost = [&](bool straight) {
    return route_of(game.raid(), rules, {{point_at(42, 30)}, false, straight})->cost(speeds);
  };
  CHECK(cost(false) < cost(true));
  game.play("raiders 30,60; rule raid.mission.options.ground off");
  CHECK(moved_by(game, "ride 40,60 straight") == doctest::Approx(10));
}

TEST_CASE("in a wood the raiders are seen only on a 1, even by a force that is awake, and attack with surprise") {
  for (const int die : {1, 3}) {
    Game game = raid_on(plain_mission({}, {wood_on_the_road}));
    game.play("force add 18,52 500 infantry; ride 18,50");
    CHECK_HAS(prompt_for(game.state()).aside, "He sees you on 1.");
    game.play(say("dice {}", die));
    CHECK(game.raid().phase == (die == 1 ? RaidPhase::facing : RaidPhase::unseen));
    if (die == 3) CHECK(game.play("attack").raid().meeting == Meeting::surprise);
  }
}

TEST_CASE("scouting takes half a move, cuts for the marker unseen, and a king is a false report") {
  Game game = raid_on(plain_mission({marker_at(18, 54), marker_at(30, 54), marker_at(18, 40)}));
  CHECK(game.refuses("scout 14", "not next to"));
  CHECK(game.refuses("scout 17", "nothing to find out"));
  game.play("scout 18; cards 3h");
  CHECK(game.raid().move_left == TurnShare{5000});
  CHECK(game.raid().enemies.at(0).asleep());
  CHECK(game.logged("The scouts find 3 companies of green infantry (300) in square 18."));
  CHECK(mission_of(game).alarm == 0);
  game.play("scout 19; cards ks");
  CHECK(game.raid().markers == std::vector{Square{14}});
  CHECK(game.raid().enemies.size() == 1);
  no_marker(game).play("ride 18");
  CHECK_HAS(prompt_for(game.state()).aside, "He sees you on 1 or 3.");
}

TEST_CASE("from a hill the squares all round are scouted free, and the raiders are easier to see") {
  Game game = raid_on(
      plain_mission({marker_at(6, 42), marker_at(30, 54), marker_at(18, 30)}, {{FeatureKind::hill, point_at(18, 54)}}));
  no_marker(game.play("ride 18,54"));
  REQUIRE(game.awaits(Purpose::scouting, 2));
  game.play("cards 2c 5h");
  CHECK(game.raid().move_left == whole_turn);
  CHECK(game.raid().enemies.at(0).men() == Men{160});
  CHECK(game.raid().markers == std::vector{Square{10}});
  CHECK(faces_seen(Men{300}, Cover::hill, Watch::asleep, standard_rules().raid) == 4);
}

TEST_CASE("spurring adds a third, and tired horses are slower and weaker until they rest or are changed") {
  Game game = raid_on(plain_mission({}, {{FeatureKind::farm, point_at(20, 33)}}));
  CHECK(moved_by(game.play("spur"), "ride 18,20") == doctest::Approx(33.25));
  no_marker(game);
  CHECK(raiders_speeds(game.raid(), standard_rules().raid)[Going::road] == Distance{2250});
  CHECK(fighting_worth(game.raid(), standard_rules().raid) == Percent{90});
  SUBCASE("a rest") { CHECK(mission_of(stand_quietly(game)).tiredness == 0); }
  SUBCASE("a farm, once") {
    CHECK(mission_of(game.play("take horses")).tiredness == 0);
    CHECK(game.raid().move_left == TurnShare{5000});
    CHECK(game.play("tired 1").refuses("take horses", "not yet taken"));
  }
  SUBCASE("blown") { CHECK(game.play("tired 3").refuses("spur", "blown")); }
}

TEST_CASE("a decoy draws a guard off its post, and afterwards rejoins or gets home alone") {
  Game game = raid_on(plain_mission({force_at(ForceRole::guard, 18, 18, 900)}));
  CHECK(game.refuses("detach 40 decoy 14", "50 to 250"));
  game.play("raiders 30,26; detach 60 decoy 20,33");
  CHECK(game.raid().troopers == Men{240});
  stand_quietly(game, 2);
  CHECK(mission_of(game).alarm == 1);
  CHECK(last_sighting(game.raid()).value().of_decoy);
  game.play("stand");
  CHECK(square_of(game.raid().enemies.at(0).at) == Square{10});
  REQUIRE(game.awaits(Purpose::brush));
  no_marker(game.play("dice 5"));
  CHECK(mission_of(game).detachments.at(0).men == Men{45});
  SUBCASE("it rejoins") {
    game.play("force remove 10; raiders 18,45; rejoin; stand");
    CHECK(game.raid().troopers == Men{285});
  }
  SUBCASE("it goes home") {
    stand_quietly(game.play("force remove 10; dismiss"), 2);
    CHECK(mission_of(game).home == Men{45});
  }
}

TEST_CASE("a rearguard holds a pursuer for a turn, and pays for it") {
  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 42, 800, Arm::cavalry)}));
  CHECK(game.refuses("detach rearguard", "needs a pursuer"));
  no_marker(game.play("ride 14; dice 1; run"));
  game.play("detach 100 rearguard; ride 18,52");
  CHECK(game.raid().enemies.at(0).at == point_at(18, 42));
  REQUIRE(game.awaits(Purpose::brush));
  no_marker(game.play("dice 2"));
  CHECK(game.logged("The rearguard brushes with the enemy, and loses 60"));
  CHECK(mission_of(game).detachments.at(0).men == Men{40});
  CHECK(mission_of(game).detachments.at(0).errand == DetachedAs::homeward);
  CHECK(game.play("stand").awaits(Purpose::pursuit));
}

TEST_CASE("on foot three in four fight: better against infantry and from cover, and worse against cavalry") {
  const auto chances = [](Arm arm, std::vector<Feature> features) {
    Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 54, 600, arm)}, std::move(features)));
    const double mounted = quick_chance(game.play("ride 18; dice 1").raid(), standard_rules().raid);
    CHECK(game.play("dismount").refuses("run", "on foot"));
    return quick_chance(game.raid(), standard_rules().raid) - mounted;
  };
  CHECK(chances(Arm::infantry, {}) > 0);
  CHECK(chances(Arm::cavalry, {}) < 0);
  CHECK(chances(Arm::cavalry, {wood_on_the_road}) > chances(Arm::infantry, {}));

  Game game = raid_on(plain_mission({force_at(ForceRole::reserve, 18, 54, 200)}));
  game.play("troopers 400; ride 18; dice 1; dismount; dice auto; cards auto; fight battle");
  const Unit& unit = game.battle().unit(red(1));
  CHECK(unit.type == UnitType::line);
  CHECK(unit.strength.figures == Figures{30});
  while (game.battle().sequence == 0) game.play("next");
  game.play("correct r1 men 25; declare red; next");
  CHECK(game.raid().troopers == Men{350});
}

TEST_CASE("each option can be turned off alone, and the article's raid has none") {
  for (const auto& [option, line] : {std::pair{"scouting", "scout 18"},
                                     {"spurring", "spur"},
                                     {"detachments", "detach home"},
                                     {"dismounting", "dismount"}}) {
    CAPTURE(option);
    Game game = raid_on(plain_mission({marker_at(18, 54)}));
    CHECK(game.play(say("rule raid.mission.options.{} off", option)).refuses(line, "is off in the house rules"));
    CHECK(raid_on().refuses(line, "The article's raid has no"));
  }
  Game game = raid_on(plain_mission());
  game.play("rule raid.mission.options.strength off; rule raid.mission.options.grades off; troopers 600");
  CHECK(moved_by(game, "ride 46,66") == doctest::Approx(11));
  no_marker(game).play("home");
  CHECK(game.raid().outcome == Outcome::abandoned);
  CHECK_FALSE(mission_of(game).result.has_value());
}

TEST_CASE("a ride can go round the markers, and takes the ones that it cannot avoid") {
  Game game = raid_on(plain_mission({marker_at(18, 54), marker_at(18, 42), marker_at(18, 18, ForceRole::guard)}));
  const RaidRules& rules = standard_rules().raid;
  const auto met = [&](bool shy) {
    return enemies_along(game.raid(), rules,
                         *route_of(game.raid(), rules, {.waypoints = {point_at(18, 5)}, .shy = shy}));
  };
  CHECK(met(false).has(Square{18}));
  CHECK(met(true).bits == 1 << Square{6}.index());
  CHECK(game.play("ride 2 round").raid().phase != RaidPhase::unseen);
  CHECK(game.awaits(Purpose::patrol));
}

TEST_CASE("the colonel's chart is drawn afresh when a task's reach is changed") {
  Game game = raid_on(plain_mission());
  const colonel::Chart chart(game.raid(), game.state().rules->raid);
  CHECK(chart.suits(game.raid(), game.state().rules->raid));
  game.play("rule raid.mission.task_within 8");
  CHECK_FALSE(chart.suits(game.raid(), game.state().rules->raid));
}

}  // namespace vedette::playing
