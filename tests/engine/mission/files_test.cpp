#include "engine/files/assets.hpp"
#include "engine/files/scenario_file.hpp"
#include "engine/raid/mission/generator.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"

namespace vedette::file_tests {
namespace {

const std::string mission_ground = R"(start = 22
[[way]]
kind = "road"
points = [[18, 72], [18, 0]]
[[river]]
points = [[0, 18], [48, 18]]
)";

std::string refusal_of_mission(const std::string& keys, const std::string& lists) {
  try {
    parse_scenario(keys + '\n' + mission_ground + lists, "m.toml", standard_rules().raid);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "accepted";
}

std::string task_at(std::string_view at, std::string_view more = "") {
  return say("[[task]]\nname = \"it\"\nat = {}\n{}\n", at, more);
}

}  // namespace

TEST_CASE("supplied and generated missions are saved and read back whole, and a map without one gains no keys") {
  const RaidRules& rules = standard_rules().raid;
  for (const MissionKind kind : every<MissionKind>()) {
    for (const Scenario& scenario : {mission_called(name_of(kind), rules), generated_mission(7, kind, rules)}) {
      CHECK(scenario.mission.value().kind == kind);
      CHECK((parse_scenario(scenario_text(scenario), "saved.toml", rules) == scenario));
    }
  }
  const std::string text = scenario_text(parse_draft(asset("maps/bridge.toml"), "bridge"));
  for (const char* key : {"mission", "task", "force", "railway"}) CHECK(occurrences(text, key) == 0);
}

TEST_CASE("a mission that cannot be done on its map is refused with the reason") {
  const std::string bridge = R"(mission = "bridge")";
  const std::string on_bridge = task_at("[18, 18]");
  CHECK(refusal_of_mission(bridge, on_bridge) == "accepted");
  CHECK_HAS(refusal_of_mission(bridge, ""), "line 1: mission: A mission needs a task");
  CHECK_HAS(refusal_of_mission(bridge, task_at("[6, 40]")),
            "line 8: task.1: There is no bridge to burn at it, in square 13 (6,40)");
  CHECK_HAS(refusal_of_mission(R"(mission = "railway")", on_bridge), "no railway to cut");
  CHECK_HAS(refusal_of_mission(R"(mission = "wagons")", on_bridge), "needs its end");
  CHECK_HAS(refusal_of_mission(R"(mission = "wagons")", task_at("[2, 2]", "to = [8, 2]")),
            "arrive before the raiders could catch them");
  CHECK_HAS(refusal_of_mission(bridge + "\nturns = 4", on_bridge), "takes 6 turns even unopposed");
  CHECK_HAS(refusal_of_mission(bridge + "\nneeded = 2", on_bridge), "needs 2 tasks done, but has only 1");
  CHECK_HAS(refusal_of_mission(bridge + "\ntroopers = 700", on_bridge), "100 to 600 troopers, not 700");
  CHECK_HAS(refusal_of_mission(bridge, on_bridge + on_bridge), "Square 6 has two tasks");
  CHECK_HAS(refusal_of_mission(bridge, on_bridge + "[[force]]\nkind = \"train\"\nat = [3, 3]\nmen = 9"),
            "line 12: force.1: The train at 3,3 is not on a railway");
  CHECK_HAS(refusal_of_mission(bridge, on_bridge + "[[force]]\nmen = 9"), R"(force.1: it needs "at")");
  CHECK_HAS(refusal_of_mission("", on_bridge), "it belongs to a mission");
  CHECK_HAS(
      refusal_of_mission(R"(mission = "scouting")", task_at("[44, 4]") + "[[river]]\npoints = [[36, 0], [36, 18]]"),
      "A river cuts off it from the start");
}

TEST_CASE("missions on the command line") {
  const ScratchFolder folder;
  CHECK_HAS(json_from({"list", "missions"}).dump(), R"({"names":["bridge","railway","wagons","prisoners","scouting")");
  const Arguments best{"simulate", "--raids",    "12",  "--mission", "wagons", "--policy",
                       "best",     "--troopers", "200", "--seed",    "3",      "--threads"};
  const auto on = [&](const char* threads) {
    Arguments arguments = best;
    arguments.emplace_back(threads);
    return json_from(arguments);
  };
  const Json tally = on("1");
  CHECK(tally == on("3"));
  CHECK(tally.at("by_strength").at(0).at("troopers") == 200);
  CHECK(tally.at("failed_after_task").get<int>() <= 12 - tally.at("outcomes").at("success").get<int>());
  CHECK(json_from({"simulate", "--raids", "3", "--mission", "12"}).at("by_strength").at(0).at("troopers") == 300);
  check_bad_input({"simulate", "--raids", "3", "--mission", "brigde"}, R"(Did you mean "bridge")");
  check_bad_input({"simulate", "--raids", "3", "--mission", "bridge", "--troopers", "50"}, "100 to 600");
  check_bad_input({"simulate", "--raids", "3", "--policy", "best"}, "--mission");

  const std::string game = (folder / "game.vedette").string();
  REQUIRE(run({"play", game, "--seed", "1"}, "new raid\n").status == 0);
  check_holds(json_from({"show", game}).at("raid"), R"({"alarm": null, "grade": null})");
  const Run begun = run(
      {"play", game}, "new mission bridge troopers 200 regiment \"7th Virginia\" colonel Ashby\nadvice\nadvice take\n");
  CHECK(begun.status == 0);
  CHECK_HAS(begun.out, "200 elite troopers ride out, 7th Virginia under Ashby");
  check_holds(json_from({"show", game}).at("raid"), R"({"grade": null, "objective_square": 7})");
  run({"play", game}, repeated("next\n", 60));
  const Json ended = json_from({"show", game}).at("raid");
  CHECK(ended.at("alarm").is_number());
  CHECK(named<Grade>(ended.at("grade").get<std::string>()).has_value());
}

TEST_CASE("a mission can be started in a game of the first release") {
  const ScratchFolder folder;
  Session session = Session::open(folder.write("old.vedette", read_file(data_files / "raid-v1.vedette")));
  run_script(session, "dice auto\ncards auto\nnew mission bridge\nspur\nnext");
  CHECK((history_in(session.path()) == session.history()));
  CHECK((session.state().rules->raid.mission == standard_rules().raid.mission));
}

}  // namespace vedette::file_tests
