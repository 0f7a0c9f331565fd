// When a game in an old format is migrated, when it is not, and what is left if the migration is cut short.
#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"
#include "tests/engine/store/failing_disk.hpp"
#include "tests/engine/store/playing.hpp"
#include "tests/engine/store/sql.hpp"
#include "tests/support/system.hpp"

namespace vedette::file_tests {
namespace {

struct OldGame {
  ScratchFolder folder;
  std::string bytes = read_file(data_files / "raid-v1.vedette");
  Path path = folder.write("games/old.vedette", bytes);
  History history = history_in(path);

  [[nodiscard]] bool has_copy_as_it_was() const {
    return std::ranges::any_of(copies_of(path), [&](const Path& copy) { return read_file(copy) == bytes; });
  }

  // Starts again with the old game under a new name, which has no earlier copies.
  void start_afresh() { path = folder.write(say("games/{}.vedette", ++games), bytes); }
  int games = 0;
};

TEST_CASE_FIXTURE(OldGame, "looking at an old game never changes its file") {
  SUBCASE("listed") { CHECK(list_games({path}).at(0).readable); }
  SUBCASE("shown") { CHECK(run({"show", path.string(), "--step", "10"}).status == 0); }
  SUBCASE("reported") { CHECK(run({"report", path.string(), "-o", (folder / "report.html").string()}).status == 0); }
  SUBCASE("replayed") { CHECK(run({"report", path.string(), "-o", (folder / "replay.gif").string()}).status == 0); }
  SUBCASE("read-only") {
    std::filesystem::permissions(path, std::filesystem::perms::owner_read);
    CHECK_HAS(Session::open(path).read_only().value().reason, "read-only");
  }
  SUBCASE("open in another Vedette") {
    const WriterLock other(path);
    CHECK_HAS(Session::open(path).read_only().value().reason, "another Vedette");
  }
  CHECK((read_file(path) == bytes));
  CHECK(copies_of(path).empty());
}

TEST_CASE_FIXTURE(OldGame, "an old game is migrated once, as it opens for play, and a copy is kept as it was") {
  CHECK((Session::open(path).history() == history));
  CHECK(format_of(path) == format_version);
  CHECK(has_copy_as_it_was());

  const std::string migrated = read_file(path);
  CHECK((Session::open(path).history() == history));
  CHECK((read_file(path) == migrated));
  CHECK(copies_of(path).size() == 1);
}

TEST_CASE_FIXTURE(OldGame, "the log and notes of a migrated game have checksums") {
  Session::open(path);
  SUBCASE("log") { run_sql(path, "UPDATE log SET text = 'Nothing happens.' WHERE id = 3"); }
  SUBCASE("notes") { run_sql(path, "UPDATE notes SET text = 'No pickets.' WHERE id = 1"); }
  CHECK_HAS(complaint_of<RecoveredGame>([&] { Session::open(path); }), "has been altered");
}

TEST_CASE_FIXTURE(OldGame, "a damaged old game is recovered, and is not migrated") {
  run_sql(path, "DELETE FROM log WHERE id = 3");
  const std::string damaged = read_file(path);
  CHECK_HAS(complaint_of<RecoveredGame>([&] { Session::open(path); }), "line 3 of the log is missing");
  CHECK((read_file(path) == damaged));
  history.log.erase(history.log.begin() + 2);
  CHECK((history_in(folder / "games/old (recovered).vedette") == history));
}

TEST_CASE_FIXTURE(OldGame, "an old game that cannot be copied stays as it is until its first change") {
  folder.write("data", "A file where the data folder should be");
  Session session = Session::open(path);
  CHECK((read_file(path) == bytes));
  run_script(session, "next");
  CHECK(format_of(path) == format_version);
  CHECK((history_in(path) == session.history()));
}

TEST_CASE_FIXTURE(OldGame, "an old game in WAL mode is migrated, and its copy is whole") {
  run_sql(path, "PRAGMA journal_mode = WAL; ANALYZE");
  const Session session = Session::open(path);
  CHECK(format_of(path) == format_version);
  CHECK(format_of(copies_of(path).at(0)) == 1);
  CHECK((history_in(copies_of(path).at(0)) == history));
}

TEST_CASE_FIXTURE(OldGame, "play goes on if the old file is put back over a game that has just been migrated") {
  Session session = Session::open(path);
  folder.write("games/old.vedette", bytes);
  run_script(session, "next");
  CHECK(format_of(path) == format_version);
  CHECK((history_in(path) == session.history()));
}

TEST_CASE_FIXTURE(OldGame, "a migration that the disk refuses leaves the game whole, and is done with the next step") {
  FailingDisk disk;
  for (const FailingDisk::Failure failure : disk_failures) {
    int operation = 0;
    for (;; ++operation) {
      INFO("operation ", operation, ", lasting ", failure.lasting, ", full ", failure.full);
      start_afresh();
      disk.fail_after(operation, failure);
      Session session = Session::open(path);
      if (!disk.mend()) break;
      REQUIRE((session.history() == history));
      // Looking clears up after the failure, so at times that is left for the session to do.
      if (operation % 3 != 0) {
        REQUIRE((history_in(path) == history));
        CHECK((format_of(path) == format_version) == disk.failed_after_commit());
      }
      run_script(session, "next");
      REQUIRE((history_in(path) == session.history()));
      CHECK(format_of(path) == format_version);
      CHECK(has_copy_as_it_was());
    }
    CHECK(operation > 5);
  }
}

int open_until_killed(const std::vector<std::string>& arguments) {
  FailingDisk disk;
  disk.fail_after(whole_number(arguments.at(1)).value(), {.fatal = true});
  Session::open(arguments.at(0));
  return 0;
}

TEST_CASE_FIXTURE(OldGame, "a migration that is killed at any write leaves the game whole") {
  int operation = 0;
  for (;; ++operation) {
    CAPTURE(operation);
    start_afresh();
    const int status = Child(open_until_killed, {path.string(), std::to_string(operation)}).wait();
    if (status == 0) break;
    REQUIRE(status == Child::killed);

    if (operation % 2 == 0) REQUIRE((history_in(path) == history));
    REQUIRE((Session::open(path).history() == history));
    CHECK(format_of(path) == format_version);
    CHECK((history_in(path) == history));
    CHECK(has_copy_as_it_was());
  }
  CHECK(operation > 5);
}

}  // namespace
}  // namespace vedette::file_tests
