// The engine on Windows, and games that pass between Windows and Linux.
#include "engine/console/typed.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/picture.hpp"
#include "engine/store/library.hpp"
#include "tests/wine/wine.hpp"

namespace vedette::wine {
namespace {

// The typed game that takes every highlighted choice, to the end.
std::string whole_game(const std::string& beginning, std::uint64_t seed) {
  Session session(empty_game(standard_rules(), seed));
  run_script(session, beginning);
  std::string script = beginning + '\n';
  for (; !is_over(session.state()); script += "next\n") run_script(session, "next");
  return script;
}

TEST_CASE("the engine's tests pass on Windows") {
  const Path log = windows().profile() / "log";
  const auto half = [&](const char* option) {
    return std::vector<std::string>{
        "sh", "-c",
        say("exec wine '{}' '{}=*/engine/rules/*,*/engine/game/*,*/engine/field/*,*/engine/mission/*' >>'{}' 2>&1",
            (built / "engine_tests.exe").string(), option, log.string())};
  };
  desktop::Process rules(half("--source-file"));
  desktop::Process files(half("--source-file-exclude"));
  CHECK(rules.wait() == 0);
  CHECK(files.wait() == 0);
  MESSAGE(read_file(log, limits::game_bytes));
}

TEST_CASE("a seed gives the same game on both systems, and each plays on in the other's file") {
  const ScratchFolder folder;
  std::uint64_t seed = 0;
  for (const std::string beginning :
       {"new raid bridge", "new raid", "new mission 11\nadvice take\nadvice take\nadvice take",
        "new battle\nauto red on", "new battle field 7\nauto red on"}) {
    CAPTURE(beginning);
    const std::string script = "name Höchstädt 関ヶ原 🐎\n" + whole_game(beginning, ++seed);
    const Path ours = folder / say("linux {}.vedette", seed);
    const Path theirs = folder / say("Höchstädt 関ヶ原 🐎 {}.vedette", seed);
    const std::string flag = say("--seed={}", seed);
    const Output on_linux = piped({VEDETTE_PROGRAM, "play", ours.string(), flag}, script);
    const Output on_windows = piped({"wine", program.string(), "play", windows().as_seen(theirs), flag}, script);
    REQUIRE(on_linux.status == 0);
    REQUIRE_MESSAGE(on_windows.status == 0, on_windows.err);
    CHECK((on_windows.out == on_linux.out));
    CHECK((history_in(theirs) == history_in(ours)));
    CHECK(is_over(Session::open(theirs).state()));

    const std::string more = "undo\nundo\nnext\nnote Passed over\n";
    CHECK(piped({VEDETTE_PROGRAM, "play", theirs.string()}, more).status == 0);
    CHECK(piped({"wine", program.string(), "play", windows().as_seen(ours)}, more).status == 0);
    CHECK((history_in(theirs) == history_in(ours)));
    CHECK(history_in(ours).notes.size() == 1);
  }
}

TEST_CASE("sub-commands print the same bytes on both systems") {
  std::vector<std::vector<std::string>> commands{
      {"--version"},
      {"odds", "volley", "--firers=48", "--range=9"},
      {"simulate", "--raids=3000", "--seed=5", "--json"},
      {"simulate", "--battles=60", "--scenario=generated", "--red=good", "--seed=5", "--json"},
      {"army", VEDETTE_SOURCE_DIR "/tests/engine/lists/data/army.xlsx", "--json"},
      {"volley", "/?"},
      {"volley", "--firers=many"}};
  const ScratchFolder folder;
  for (const Path& kept : files_in(Path(VEDETTE_SOURCE_DIR) / "tests/data", game_extension))
    commands.push_back({"show", folder.write(kept.filename().string(), read_file(kept)).string(), "--json"});
  for (std::vector<std::string> words : commands) {
    CAPTURE(joined(words, " "));
    words.insert(words.begin(), VEDETTE_PROGRAM);
    const Output on_linux = piped(words);
    words.front() = program.string();
    words.insert(words.begin(), "wine");
    const Output on_windows = piped(words);
    CHECK_FALSE((on_linux.out + on_linux.err).empty());
    CHECK(on_windows.status == on_linux.status);
    CHECK((on_windows.out == on_linux.out));
    CHECK(on_windows.err == on_linux.err);
  }
}

TEST_CASE("the replay is written with the program's own font") {
  const ScratchFolder folder;
  const Path game = folder.write("raid.vedette", read_file(Path(VEDETTE_SOURCE_DIR) / "tests/data/raid-v1.vedette"));
  REQUIRE(piped({"wine", program.string(), "report", game.string(), "-o", (folder / "набег.gif").string()}).status ==
          0);
  CHECK(read_file(folder / "набег.gif", limits::picture_bytes).starts_with("GIF89a"));
}

TEST_CASE("vedette.com plays in a console, in any language") {
  const ScratchFolder folder;
  const Path game = folder / "game.vedette";
  // `script` gives Wine a terminal, of which it makes a console.
  const std::string typist = R"sh(for line in 'new raid bridge' 'name Höchstädt 関ヶ原' '' quit; do
    count=$((count + 1))
    until [ "$(grep -ac '>' "$0")" -ge $count ]; do sleep 0.1; done
    printf '%s\r' "$line"
  done | timeout 60 script -qefc "wine '$1' play '$2'" /dev/null >"$0")sh";
  const Path screen = folder.write("screen", "");
  CHECK(desktop::Process(
            {"timeout", "60", "sh", "-c", typist, screen.string(), (built / "vedette.com").string(), game.string()})
            .wait() == 0);
  const Session session = Session::open(game);
  CHECK(session.state().title == "Höchstädt 関ヶ原");
  CHECK(session.step().value == 3);
  CHECK_HAS(read_file(screen), "Höchstädt");

  const Output refused = piped({"wine", (built / "vedette.com").string(), "play", game.string() + "2"}, "関\n");
  CHECK(refused.status == 2);
  CHECK_HAS(refused.err, "関");
}

}  // namespace
}  // namespace vedette::wine
