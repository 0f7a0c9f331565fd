#include "engine/files/assets.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/engine/store/failing_disk.hpp"

namespace vedette::file_tests {
namespace {

struct GameOnDisk {
  ScratchFolder folder;
  std::string game = (folder / "my game.vedette").string();

  void play(std::string_view lines) const {
    const Run result = run({"play", game, "--seed", "1"}, std::string(lines));
    REQUIRE_MESSAGE(result.status == 0, result.err);
  }
};

TEST_CASE_FIXTURE(GameOnDisk, "play answers each command, carries on after a refusal, and resumes") {
  const Run first = run({"play", game, "--json"}, "new raid\n\n# A comment\nnext\nnxet\nundo\n");
  CHECK(first.status == 2);
  const auto lines = split(trimmed(first.out), '\n');
  REQUIRE(lines.size() == 4);
  CHECK(std::string(lines[0]) == R"({"ok": true, "step": 1})");
  check_holds(Json::parse(lines[2]), R"({"ok": false})");
  CHECK_HAS(Json::parse(lines[2]).at("error").get<std::string>(), R"(Did you mean "next"?)");
  check_holds(Json::parse(lines[3]), R"({"ok": true, "step": 1})");
  CHECK_HAS(first.err, "line 5: ");

  const Run second = run({"play", game, "--json"}, "redo\nquit\nnext\n");
  CHECK(second.status == 0);
  CHECK(second.out == repeated("{\"ok\": true, \"step\": 2}\n", 2));
}

TEST_CASE("the terminal says what an undo undid") {
  const ScratchFolder folder;
  const Run result = run({"play", (folder / "game.vedette").string()}, "new battle\nname Eylau\nundo\n");
  CHECK_HAS(result.out, "Undone: The game is named \"Eylau\".");
  CHECK_HAS(run({"play", (folder / "game.vedette").string()}, "next\nundo\n").out,
            "Undone: Going on from \"Muster the armies\".");
}

TEST_CASE_FIXTURE(GameOnDisk, "show gives scripts the banner's choices, the highlighted one first") {
  play("new battle\n");
  check_holds(json_from({"show", game}), R"({"choices": ["Deploy", "Choose armies"]})");
  play("dice mine\nroundshot 2\n");
  check_holds(json_from({"show", game}), R"({"prompt": "Roll 2 dice", "choices": ["Roll for me", "Result only"]})");
  check_holds(json_from({"show", game, "--step", "0"}), R"({"choices": ["Fire"]})");
}

TEST_CASE_FIXTURE(GameOnDisk, "show gives scripts an automatic army's units in the order of its line-up") {
  const auto black_units = [&] {
    const Json shown = json_from({"show", game});
    std::vector<std::string> names;
    for (const Json& unit : shown["battle"]["units"]) {
      if (unit["side"] == "black") names.push_back(unit["name"]);
    }
    return names;
  };
  play("new battle\nnext\n");
  std::vector<std::string> expected = black_units();
  std::swap(expected.at(0), expected.at(1));
  play("reposition 1 to 2\n");
  CHECK(black_units() == expected);
}

TEST_CASE_FIXTURE(GameOnDisk, "play reads a typed game however it was saved or spelled") {
  const std::string text = "new battle\nnext # deploy\ncorrect r2 men 36\n";
  const History expected = played(text).history();
  std::vector<std::string> forms = saved_in_every_way(text);
  forms.insert(forms.end(), {"NEW  Battle\n\tNext#deploy\nCORRECT\tR2   Men 36", "\n" + text});
  for (const std::string& form : forms) {
    game = unused_path(folder.path(), "game", game_extension).string();
    play(form);
    CHECK((history_in(game) == expected));
  }
}

TEST_CASE_FIXTURE(GameOnDisk, "play refuses a line that is too long or is not text, in valid JSON") {
  const Run result =
      run({"play", game, "--json"}, "note " + std::string(100'000, 'x') + std::string("\n\xFF\0\"\nnew raid", 13));
  const auto lines = split(trimmed(result.out), '\n');
  REQUIRE(lines.size() == 3);
  CHECK_HAS(lines[0], "limit is 10000 bytes");
  check_holds(Json::parse(lines[1]), R"({"ok": false})");
  check_holds(Json::parse(lines[2]), R"({"step": 1})");
}

TEST_CASE_FIXTURE(GameOnDisk, "play takes house rules from the usual file or from --rules, and the game keeps them") {
  check_bad_input({"play", game, "--rules", folder.write("bad.toml", "raid.turn = 9").string()}, "line 1");
  CHECK_FALSE(is_present(game));
  folder.write("config/vedette/rules.toml", "raid.turns = 9");
  play("new battle");
  std::filesystem::remove(usual_rules_file());
  CHECK(run({"play", game, "--rules", folder.write("more.toml", "battle.first_hour = 6").string()}).status == 0);
  const HouseRules rules = *Session::open(game).state().rules;
  CHECK(rules.raid.turns == 9);
  CHECK(rules.battle.first_hour == 6);
}

TEST_CASE_FIXTURE(GameOnDisk, "a fault of the disk exits with 1") {
  play("new battle");
  FailingDisk disk;
  disk.fail_after(0, {.lasting = true, .full = true});
  const Run result = run({"play", game, "--json"}, "next\nnonsense\n");
  CHECK(result.status == 1);
  CHECK_HAS(result.out, "the disk is full");
  CHECK(run({"play", (folder / "new.vedette").string()}).status == 1);
}

TEST_CASE_FIXTURE(GameOnDisk, "show gives a raid, now or at any step") {
  play(asset("examples/bridge-raid.txt"));
  const Json now = json_from({"show", game});
  check_holds(now, say(R"({{"step": {}, "battle": null}})", history_in(game).head()));
  check_holds(now.at("raid"), R"({"turn": 11, "square": 22, "troopers": 320, "objective_square": 4,
    "objective_destroyed": true, "outcome": "success"})");
  const Json then = json_from({"show", game, "--step", "9"});
  check_holds(then.at("raid"),
              R"({"troopers": 400, "markers": [4, 14], "objective_destroyed": false, "outcome": null})");
  CHECK(then.at("log").size() < now.at("log").size());
  CHECK_HAS(run({"show", game}).out, now.at("log").back().get<std::string>());
  check_holds(json_from({"show", game, "--step", "0"}), R"({"step": 0, "log": [], "raid": null, "battle": null})");
  check_bad_input({"show", game, "--step", "999"}, "no step 999");
  check_bad_input({"show", game, "--step", "-1"}, "--step");
}

TEST_CASE_FIXTURE(GameOnDisk, "show gives a battle, even while it is being played") {
  play(asset("examples/volley.txt"));
  Session playing = Session::open(game);
  const Json battle = json_from({"show", game}).at("battle");
  check_holds(battle, R"({"sequence": 1, "minutes": 6, "cards_left": 48, "outcome": null})");
  check_holds(battle.at("units").at(8), R"({"name": "1st Line", "side": "black", "figures": 44})");
  CHECK_HAS(run({"play", game}, "next").err, "another Vedette");
  run_script(playing, "declare draw");
  check_holds(json_from({"show", game}).at("battle"), R"({"outcome": "draw"})");
}

TEST_CASE_FIXTURE(GameOnDisk, "report writes the form that its file's name asks for, and never over a game") {
  play("new raid bridge");
  for (const auto& [name, start] : {std::pair{"a.html", "<!DOCTYPE html>"}, {"a.MD", "# "}, {"a.gif", "GIF89a"}}) {
    CHECK(run({"report", game, "-o", (folder / name).string()}).status == 0);
    CHECK(read_file(folder / name).starts_with(start));
  }
  saved(folder / "plain name", "new battle");
  for (const Path& other : {Path(game), folder / "plain name", folder / "new.vedette"})
    check_bad_input({"report", game, "-o", other.string()}, "Give another name");
  check_bad_input({"report", game, "-o", (folder / "absent/a.html").string()}, "no such folder");
  check_bad_input({"report", game, "-o", folder.path().string()}, "a folder");
  check_bad_input({"report", game}, "--output");
}

TEST_CASE_FIXTURE(GameOnDisk, "a game that is missing or is not one is bad input") {
  check_bad_input({"show", game}, game);
  check_bad_input({"report", game, "-o", (folder / "a.html").string()}, game);
  check_bad_input({"play", (folder / "absent/a.vedette").string()}, "no such folder");
  check_bad_input({"play", ""}, "GAME");
  check_bad_input({"play"}, "GAME");
  for (const char* command : {"play", "show"})
    check_bad_input({command, folder.write("list.txt", "Guards").string()}, "not a Vedette game");
}

TEST_CASE_FIXTURE(GameOnDisk, "with no display, the program says so and plays in the terminal where it left off") {
  const Run first = run({}, "new battle\n");
  CHECK(first.status == 0);
  CHECK_HAS(first.err, "no display");
  CHECK(run({}, "next\n").status == 0);
  CHECK(history_in(list_games().at(0).path).head().value == 2);
  CHECK(run({game}, "new raid\n").status == 0);
  CHECK(history_in(game).head().value == 1);
  check_bad_input({"voley"}, R"(Did you mean "volley"?)");
  CHECK_HAS(run({"--help"}).out, "simulate");
  CHECK_HAS(run({"/?"}).out, "simulate");
  CHECK_HAS(run({"--version"}).out, VEDETTE_VERSION);
}

TEST_CASE("a flag's help gives its values and its default") {
  const std::string help = run({"simulate", "--help"}).out;
  for (const char* words : {"--threads 1..256", "--policy plain|best", "by default, pitched", "With --battles:"})
    CHECK_HAS(help, words);
  CHECK_HAS(run({"serve", "--help"}).out, "at first 8815");
}

TEST_CASE_FIXTURE(GameOnDisk, "screenshot hands its flags to the dashboard") {
  WindowOptions window;
  const Dashboard dashboard = [&](const WindowOptions& options) {
    window = options;
    return true;
  };
  const Arguments flags{"screenshot", game,       "--workspace", "replay", "--step", "4",
                        "--size",     "1280x720", "--zoom",      "150",    "-o",     "a.png"};
  CHECK(run(flags, "", dashboard).status == 0);
  CHECK((window.game == game && window.picture == "a.png" && window.workspace == Workspace::replay));
  CHECK((window.step == 4 && window.size == std::array{1280, 720} && window.zoom == Percent{150}));
  CHECK(run(flags).status == 1);
  check_bad_input({"screenshot"}, "--output");
  check_bad_input({"screenshot", "-o", ""}, "--output");
  check_bad_input({"screenshot", "-o", "a.png", "--size", "1280"}, "--size");
  check_bad_input({"screenshot", "-o", "a.png", "--zoom", "10"}, "--zoom");
  check_bad_input({"screenshot", "-o", "a.png", "--workspace", "map"}, "battle, raid, replay or campaign");
}

}  // namespace
}  // namespace vedette::file_tests
