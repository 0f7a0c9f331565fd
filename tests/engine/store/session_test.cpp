#include "engine/files/assets.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"
#include "tests/support/system.hpp"

namespace vedette::file_tests {
namespace {

TEST_CASE("a second session on a game is read-only until the first closes") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  {
    Session first = saved(path, "new battle\nnext");
    Session second = Session::open(path);
    for (const char* line : {"next", "undo", "note Mine"}) CHECK_HAS(run_line(second, line).text, "another Vedette");
    CHECK_HAS(delete_game(path).value().reason, "another Vedette");
    run_script(first, "next");
    second.save_as(folder / "copy.vedette");
    run_script(second, "name The copy");
    CHECK((history_in(path) == first.history()));
  }
  CHECK_FALSE(Session::open(path).read_only().has_value());
}

TEST_CASE("a read-only file can be replayed but not changed") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  saved(path, "new raid bridge\nnext\nnext");
  std::filesystem::permissions(path, std::filesystem::perms::owner_read);
  const std::string bytes = read_file(path);
  Session session = Session::open(path);
  CHECK_HAS(run_line(session, "next").text, "read-only");
  CHECK((session.history().state_at(Step{2}) == played("new raid bridge\nnext").state()));
  CHECK((read_file(path) == bytes));
}

TEST_CASE("a new game never overwrites a file") {
  const ScratchFolder folder;
  const Path path = folder.write("letter.vedette", "Dear all");
  CHECK_HAS(complaint_of([&] { saved(path, "new battle"); }), "never overwrites");
  CHECK(read_file(path) == "Dear all");
  CHECK(files_in(folder.path(), ".partial").empty());
}

TEST_CASE("a file that is not a game, or is from a newer version, is refused untouched") {
  const ScratchFolder folder;
  saved(folder / "game.vedette", "new battle");
  const std::string game = read_file(folder / "game.vedette");
  const auto with_byte = [&](std::size_t at, char byte) { return std::string(game).replace(at, 1, 1, byte); };
  const std::vector<std::pair<std::string, std::string>> cases{{"", "not a Vedette game"},
                                                               {"new battle\n", "not a Vedette game"},
                                                               {small_photo(), "not a Vedette game"},
                                                               {with_byte(68, 'X'), "not a Vedette game"},
                                                               {with_byte(63, format_version + 1), "newer Vedette"}};
  for (const auto& each : cases) {
    const Path path = folder.write("other.vedette", each.first);
    CHECK_HAS(complaint_of([&] { Session::open(path); }), each.second);
    CHECK((read_file(path) == each.first));
  }
  CHECK_HAS(complaint_of([&] { Session::open(folder / "absent.vedette"); }), "absent.vedette");
  CHECK_HAS(complaint_of([&] { Session::open(folder.path()); }), folder.path().string());
  std::filesystem::resize_file(folder / "game.vedette", limits::game_bytes + 1);
  CHECK_HAS(complaint_of([&] { Session::open(folder / "game.vedette"); }), "limit is 1024 MiB");
}

TEST_CASE("the three latest closings that changed a game are kept as copies") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  saved(path, "new battle");
  for (int closing = 0; closing < 6; ++closing) {
    Session session = Session::open(path);
    run_script(session, "next");
    session.keep_copy();
    // As on a disk whose clock is coarse, or after the clock has been put back.
    for (const Path& copy : copies_of(path))
      std::filesystem::last_write_time(copy, std::filesystem::last_write_time(copy) + std::chrono::hours(1));
  }
  Session::open(path);
  std::vector<std::string> heads;
  for (const Path& copy : copies_of(path)) heads.push_back(say("{}", history_in(copy).head()));
  CHECK(joined(heads, " ") == "7 6 5");

  CHECK_FALSE(delete_game(path).has_value());
  CHECK((copies_of(path).empty() && !is_present(path)));
}

TEST_CASE("closing and reopening after every line of the examples lands on the same prompt") {
  for (const Asset& example : assets_in("examples/")) {
    const ScratchFolder folder;
    const Path path = folder / "game.vedette";
    Session unbroken = played("");
    saved(path, "");
    for (const std::string_view line : split(example.text, '\n')) {
      INFO(std::string(line));
      Session reopened = Session::open(path);
      REQUIRE((reopened.state() == unbroken.state() && reopened.history() == unbroken.history()));
      CHECK(prompt_for(reopened.state()).headline == prompt_for(unbroken.state()).headline);
      run_script(reopened, line);
      run_script(unbroken, line);
    }
  }
}

TEST_CASE("undone steps can be redone after reopening, across a snapshot, until a new step replaces them") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  Session whole = played("new battle\n" + repeated("next\n", steps_a_snapshot) + "note Late");
  Session first(whole.history());
  first.save_as(path);
  run_script(first, "undo\nundo\nundo");
  first = played("");

  Session second = Session::open(path);
  run_script(second, "redo\nredo\nredo");
  CHECK((second.state() == whole.state()));
  run_script(second, "undo\nundo\nname Another way");
  CHECK(second.redo().has_value());
  CHECK(second.history().notes.at(0).step.value == steps_a_snapshot - 1);
  CHECK((history_in(path) == second.history()));
}

TEST_CASE("notes and pictures survive reopening") {
  const ScratchFolder folder;
  Session session = saved(folder / "game.vedette", "new battle\nnote Gone\nnext");
  const Note note{session.step(), "Two\nlines, 日本語", session.add_picture(small_photo())};
  session.add_note(note);
  session.add_note({session.step(), std::string(limits::text_bytes, 'x')});
  session.remove_note(0);
  // Each of these bytes is stored as three.
  CHECK(session.add_note({session.step(), std::string(limits::text_bytes, '\xFF')}).has_value());
  const History history = history_in(session.path());
  CHECK((history == session.history()));
  CHECK((history.notes.at(0) == note));
  CHECK((*history.picture(note.picture) == small_photo()));
}

TEST_CASE("any path will do for a game") {
  const ScratchFolder folder;
  for (const std::string& name : {std::string("two words"), std::string("Eylau à l'été"), std::string("関ヶ原の戦い"),
                                  std::string("file:a?mode=ro#%s{}"), std::string("caf\xE9"), repeated("長", 75)}) {
    CAPTURE(name);
    if (on_windows() && !is_legal_everywhere(name)) continue;
    const Path path = made_folder(folder / name) / (name + ".vedette");
    saved(path, "new battle");
    Session session = Session::open(path);
    run_script(session, "next");
    session.keep_copy();
    CHECK(history_in(path).head().value == 2);
    CHECK(copies_of(path).size() == 1);
  }
}

TEST_CASE("names that look like formats, labels or SQL are kept as they are") {
  const ScratchFolder folder;
  for (const std::string name : {"%s%n%d", "A##b###c", "{} {0} {", R"(The "Buffs" \)", "'); DROP TABLE log; --"}) {
    const Path path = unused_path(made_folder(games_folder()), name, game_extension);
    Session session = saved(path, "");
    NewBattle battle = example_battle(standard_rules());
    battle.armies[Side::black].units.at(0).name = name;
    session.apply(battle);
    run_script(session, say("name {0}\nnote {0}\nnext", name));
    const History history = history_in(path);
    CHECK((history == session.history()));
    CHECK(history.notes.at(0).text == name);
    CHECK_HAS(history.log_of(history.cursor).front().text, name);
    CHECK(GameFile(path).read_summary().title == name);
  }
  folder.write("data/vedette/games/broken.vedette", "?");
  const std::vector<GameListing> games = list_games();
  CHECK(games.size() == 6);
  CHECK(std::ranges::count(games, false, &GameListing::readable) == 1);
}

}  // namespace
}  // namespace vedette::file_tests
