// A game's file in the hands of cp, mv and SQLite's own tools.
#include <sqlite3.h>

#include "engine/store/copies.hpp"
#include "tests/engine/store/failing_disk.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

Connection after_running(const Path& path, const char* sql) {
  sqlite3* database = nullptr;
  sqlite3_open(path.string().c_str(), &database);
  Connection connection(database, sqlite3_close);
  REQUIRE(sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK);
  return connection;
}

struct OpenGame {
  ScratchFolder folder;
  Path path = folder / "game.vedette";
  Session session = saved(path, "new battle");

  void copy_over(std::string_view bytes) const { folder.write("game.vedette", bytes); }
  void move_over(std::string_view bytes) const { std::filesystem::rename(folder.write("new", bytes), path); }

  void check_refuses_every_change() {
    const std::string bytes = read_file(path);
    const History history = session.history();
    for (const char* line : {"next", "next", "undo", "note Still here"}) {
      const Reply reply = run_line(session, line);
      CHECK((reply.kind == Reply::Kind::failed));
      CHECK_HAS(reply.text, "changed or replaced");
      CHECK_HAS(reply.text, "save it elsewhere");
    }
    CHECK((read_file(path) == bytes));
    CHECK((session.history() == history));

    session.save_as(folder / "elsewhere.vedette");
    run_script(session, "next");
    CHECK((history_in(folder / "elsewhere.vedette") == session.history()));
    CHECK((read_file(path) == bytes));
  }
};

TEST_CASE_FIXTURE(OpenGame, "a file put in place of an open game is left alone, and the game goes on elsewhere") {
  const std::string earlier = read_file(path);
  run_script(session, "next\nnext");
  // As many writes as the open game has had, so that SQLite's own count of changes cannot tell them apart.
  Session twin(empty_game(standard_rules(), 2));
  run_script(twin, "new battle");
  twin.save_as(folder / "other.vedette");
  run_script(twin, "next\nnext");
  const std::string other = read_file(folder / "other.vedette");

  SUBCASE("an earlier copy") { copy_over(earlier); }
  SUBCASE("another game") { copy_over(other); }
  if (!on_windows()) {
    SUBCASE("an earlier copy, moved") { move_over(earlier); }
    SUBCASE("another game, moved") { move_over(other); }
  }
  SUBCASE("a letter") { copy_over("Dear all"); }
  SUBCASE("the game, edited") { after_running(path, "UPDATE game SET step = 1"); }
  check_refuses_every_change();
}

TEST_CASE("trying again after a failed write never overwrites another game") {
  FailingDisk disk;
  OpenGame game;
  saved(game.folder / "other.vedette", "new raid");
  disk.fail_after(0, {.full = true});
  CHECK((run_line(game.session, "next").kind == Reply::Kind::failed));
  game.copy_over(read_file(game.folder / "other.vedette"));
  game.check_refuses_every_change();
}

TEST_CASE_FIXTURE(OpenGame, "a game that was copied over is among its earlier copies once it is closed") {
  const std::string earlier = read_file(path);
  run_script(session, "next\nnext");
  const History history = session.history();
  copy_over(earlier);
  session = played("");
  CHECK((history_in(copies_of(path).at(0)) == history));
}

TEST_CASE_FIXTURE(OpenGame, "a tool that leaves the game the same does not stop play") {
  run_script(session, "next");
  SUBCASE("a backup put back") { copy_over(read_file(path)); }
  if (!on_windows()) {
    SUBCASE("a synchroniser's fresh file") { move_over(read_file(path)); }
  }
  SUBCASE("ANALYZE") { after_running(path, "ANALYZE"); }
  SUBCASE("VACUUM") { after_running(path, "PRAGMA page_size = 8192; VACUUM"); }
  SUBCASE("WAL") { after_running(path, "PRAGMA journal_mode = WAL"); }
  run_script(session, "next\nnext");
  CHECK_HAS(Session::open(path).read_only().value().reason, "another Vedette");
  // The one file holds it all, even while the game is open.
  CHECK((history_in(folder.write("copy.vedette", read_file(path))) == session.history()));
}

TEST_CASE_FIXTURE(OpenGame, "a game that SQLite's tools have worked on opens, plays and is copied whole") {
  session = played("");
  after_running(path, "ANALYZE; PRAGMA journal_mode = WAL");
  session = Session::open(path);
  run_script(session, "next\nnext");
  session.keep_copy();
  CHECK((history_in(copies_of(path).at(0)) == session.history()));
}

TEST_CASE("a note costs the disk no more for the notes before it, wherever it is pinned") {
  FailingDisk disk;
  OpenGame game;
  run_script(game.session, "next\nnext");
  const std::string text(2000, 'x');
  for (int count = 0; count < 200; ++count) game.session.add_note({Step{count % 4}, say("{} {}", count, text)});
  // Writing them all again would be some two hundred pages.
  disk.fail_after(100, {});
  CHECK_NOTHROW(game.session.add_note({Step{}, text}));
  CHECK_NOTHROW(game.session.remove_note(7));
  CHECK_FALSE(disk.mend());
  CHECK((history_in(game.path) == game.session.history()));

  // The notes of steps that are cut away join an earlier step, in their order.
  run_script(game.session, "undo\nundo\nname Another way");
  game.session.remove_note(120);
  CHECK((history_in(game.path) == game.session.history()));
}

}  // namespace
}  // namespace vedette::file_tests
