#include "engine/raid/mission/words.hpp"
#include "tests/engine/mission/missions.hpp"
#include "tests/support/check_has.hpp"

namespace vedette::playing {
namespace {

Scenario with_tasks(MissionKind kind, std::vector<TaskPlace> tasks, std::optional<int> needed,
                    std::vector<PresetForce> forces = {}, std::vector<Feature> features = {}) {
  Scenario scenario = plain_mission(std::move(forces), std::move(features), kind);
  Map map = *scenario.map;
  map.railways = {{{point_at(0, 30), point_at(48, 30)}}};
  scenario.map = Terrain(map);
  scenario.mission->tasks = std::move(tasks);
  scenario.mission->needed = needed;
  return scenario;
}

const std::vector<TaskPlace> three_places{
    {"the west", point_at(6, 30)}, {"the middle", point_at(18, 30)}, {"the east", point_at(30, 30)}};
const std::vector<TaskPlace> wagons{{"the wagons", point_at(2, 42), point_at(46, 42), whole_units(10)}};

Game& go_home(Game& game) { return game.play("alarm 0; raiders 40,70; home"); }

}  // namespace

TEST_CASE("the bridge is burned from within three units, and its guard grows every third turn") {
  PresetForce guard = force_at(ForceRole::guard, 18, 18, 200);
  guard.grows = Men{100};
  Game game = raid_on(plain_mission({guard}));
  for (const int men : {200, 200, 300, 300, 300, 400})
    CHECK(stand_quietly(game).raid().enemies.at(0).men() == Men{men});
  CHECK(game.play("raiders 18,20").refuses("burn", "enemy in your square"));
  CHECK(game.play("force remove 6; raiders 18,21.5").refuses("burn", "within 3″"));
  CHECK(all_tasks_done(game.play("raiders 18,21; burn").raid()));
  CHECK(game.raid().incidents.back().kind == IncidentKind::demolition);
}

TEST_CASE("beating a guard takes the raiders to its task") {
  Game game = raid_on(plain_mission({force_at(ForceRole::guard, 18, 18, 100)}));
  no_marker(game.play("raiders 18,30; ride 18,18; dice 2; attack; won 290 40"));
  CHECK_FALSE(check(game.state(), Do{Deed::destroy}).has_value());
}

TEST_CASE("the line must be cut at two of three places, and the train keeps its timetable until it finds a cut") {
  PresetForce train = force_at(ForceRole::train, 28, 30, 400);
  train.pace = whole_units(14);
  Game game = raid_on(with_tasks(MissionKind::railway, three_places, 2, {train}));
  CHECK_HAS(situation_in_words(game.raid(), standard_rules().raid).at(0), "squares 12, 12, 11 and 10");
  for (const int east : {42, 40}) CHECK(stand_quietly(game).raid().enemies.at(0).at == point_at(east, 30));
  no_marker(game.play("raiders 18,31; cut"));
  CHECK_FALSE(all_tasks_done(game.raid()));
  CHECK_HAS(situation_in_words(game.raid(), standard_rules().raid).at(0), "10 next turn, and stop there at the cut");
  no_marker(game.play("raiders 6,31; cut"));
  CHECK(game.raid().enemies.at(0).at == point_at(21, 30));
  CHECK(game.raid().enemies.at(0).role() == ForceRole::reserve);
  CHECK(go_home(game).raid().outcome == Outcome::success);
}

TEST_CASE("wagons move with their escort, and are safe at the end of their road") {
  Game game = raid_on(with_tasks(MissionKind::wagons, wagons, {}, {force_at(ForceRole::escort, 2, 42, 200)}));
  stand_quietly(game, 2);
  CHECK(game.raid().objective == Square{14});
  CHECK(game.raid().enemies.at(0).at == site_point(game.raid(), tasks_of(game.raid()).at(0)));
  stand_quietly(game, 3);
  CHECK(game.logged("It is too late for the wagons"));
  CHECK(game.play("next").raid().outcome == Outcome::abandoned);
}

TEST_CASE("wagons are burned, or brought home at their own pace for more credit, unless a lost fight loses them") {
  Game game = raid_on(with_tasks(MissionKind::wagons, wagons, {}));
  game.play("raiders 3,43");
  const int for_tasks = standard_rules().raid.mission.score.tasks;
  SUBCASE("burned") {
    CHECK(mission_of(go_home(no_marker(game.play("burn")))).result->points[Credit::tasks] == for_tasks);
  }
  SUBCASE("taken") {
    game.play("take wagons");
    CHECK(raiders_speeds(game.raid(), standard_rules().raid) == standard_rules().raid.mission.wagons);
    CHECK(game.refuses("spur", "cannot be hurried"));
    CHECK(mission_of(go_home(game)).result->points[Credit::tasks] > for_tasks);
  }
  SUBCASE("taken, then burned after all") {
    no_marker(game.play("take wagons; raiders 30,50; burn"));
    CHECK(go_home(game).raid().outcome == Outcome::success);
  }
  SUBCASE("retaken") {
    no_marker(game.play("take wagons; force add 3,40 900 infantry; attack; lost 100"));
    CHECK(go_home(game).raid().outcome == Outcome::abandoned);
    CHECK(mission_of(game).accomplished);
  }
}

TEST_CASE("prisoners go on foot until a farm's horses are taken") {
  Game game =
      raid_on(with_tasks(MissionKind::prisoners, {three_places[1]}, {}, {}, {{FeatureKind::farm, point_at(20, 44)}}));
  const RaidRules& rules = standard_rules().raid;
  no_marker(game.play("raiders 18,30; free"));
  CHECK(raiders_speeds(game.raid(), rules) == rules.speeds[Arm::infantry]);
  no_marker(game.play("home")).play("take horses");
  CHECK(raiders_speeds(game.raid(), rules) == rules.speeds[Arm::cavalry]);
  CHECK(go_home(game).raid().outcome == Outcome::success);
}

TEST_CASE("places are seen from within three units, and anyone who leaves afterwards can bring the news") {
  Game game = raid_on(with_tasks(MissionKind::scouting, three_places, 2));
  no_marker(game.play("raiders 18,40; ride 18,33.5"));
  CHECK(tasks_done(game.raid()) == 0);
  no_marker(game.play("ride 18,33"));
  game.play("detach home");
  no_marker(game.play("ride 27.5,31"));
  CHECK(all_tasks_done(game.raid()));
  CHECK(mission_of(game).alarm == 0);
  SUBCASE("one that left before has none") {
    CHECK(game.play("troopers 0; dice 6").raid().outcome == Outcome::wiped_out);
  }
  SUBCASE("one that left after has") {
    CHECK(game.play("detach home; troopers 0; dice 6 6").raid().outcome == Outcome::success);
    CHECK(men_home(game.raid()) == Men{100});
  }
}

TEST_CASE("the grade tells a success with five men from one with nearly all") {
  const auto grade_with = [](int troopers, bool burned, int turns) {
    Scenario scenario = plain_mission();
    scenario.troopers = Men{600};
    Game game = raid_on(scenario);
    go_home(game.play(say("task 1 {}; troopers {}; turns {}", burned ? "done" : "undone", troopers, turns)));
    CHECK(game.raid().outcome == (burned ? Outcome::success : Outcome::abandoned));
    return mission_of(game).result.value().grade;
  };
  CHECK(grade_with(590, true, 4) == Grade::triumph);
  CHECK(grade_with(590, true, 1) == Grade::victory);
  CHECK(grade_with(300, true, 1) == Grade::draw);
  CHECK(grade_with(5, true, 4) == Grade::setback);
  CHECK(grade_with(600, false, 4) == Grade::setback);
  CHECK(grade_with(100, false, 4) == Grade::disaster);
}

}  // namespace vedette::playing
