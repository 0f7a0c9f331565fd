#include "tests/engine/store/failing_disk.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

void check_plain(const std::string& message, const Path& path, FailingDisk::Failure failure) {
  CHECK_HAS(message, path.string());
  CHECK_HAS(message, failure.full ? "the disk is full" : "the disk reported an error");
}

void fail_each_operation_of(const std::function<void(Session&)>& change) {
  const ScratchFolder folder;
  FailingDisk disk;
  const History before = played("new battle\nnext\nnext\nnote First\nnext\nundo").history();
  Session after(before);
  change(after);
  REQUIRE((after.history() != before));
  Session(before).save_as(folder / "start.vedette");
  const std::string start = read_file(folder / "start.vedette");
  // No folder can be made here, which spares each round the syncs of an earlier copy.
  folder.write("data", "");

  int games = 0;
  for (const FailingDisk::Failure failure : disk_failures) {
    int operation = 0;
    for (;; ++operation) {
      INFO("operation ", operation, ", lasting ", failure.lasting, ", full ", failure.full);
      const Path path = folder.write(say("{}.vedette", ++games), start);
      Session session = Session::open(path);
      const GameState state = session.state();
      disk.fail_after(operation, failure);
      const std::string message = complaint_of<WriteFailure>([&] { change(session); });
      if (!disk.mend()) break;
      check_plain(message, path, failure);
      REQUIRE((session.state() == state && session.history() == before));
      const History& left = disk.failed_after_commit() ? after.history() : before;
      // Looking clears up after the failure, so at times it is left for the session to do.
      if (operation % 3 != 0) REQUIRE((history_in(path) == left));

      const bool elsewhere = (operation + (failure.lasting ? 1 : 0)) % 2 == 0;
      if (elsewhere) session.save_as(folder / say("{} elsewhere.vedette", games));
      change(session);
      REQUIRE((history_in(session.path()) == after.history()));
      if (elsewhere) REQUIRE((history_in(path) == left));
    }
    CHECK(operation > 5);
  }
}

TEST_CASE("a step that the disk refuses changes nothing") {
  fail_each_operation_of([](Session& session) { session.apply(Rename{"Another name"}); });
}

TEST_CASE("an undo that the disk refuses changes nothing") {
  fail_each_operation_of([](Session& session) { session.undo(); });
}

TEST_CASE("a note that the disk refuses changes nothing") {
  fail_each_operation_of([](Session& session) { session.add_note({session.step(), "Second"}); });
}

TEST_CASE("a picture that the disk refuses changes nothing") {
  fail_each_operation_of([](Session& session) { session.add_picture(repeated(small_photo(), 12)); });
}

TEST_CASE("a game that cannot be created leaves no file, and can be created later") {
  FailingDisk disk;
  const History history = played("new battle\nnext").history();
  for (const FailingDisk::Failure failure : disk_failures) {
    int operation = 0;
    for (;; ++operation) {
      CAPTURE(operation);
      const ScratchFolder folder;
      const Path path = folder / "new.vedette";
      Session session(history);
      disk.fail_after(operation, failure);
      const std::string message = complaint_of<WriteFailure>([&] { session.save_as(path); });
      if (!disk.mend()) break;
      check_plain(message, path, failure);
      CHECK(std::filesystem::is_empty(folder.path()));
      CHECK(session.path().empty());
      session.save_as(path);
      CHECK((history_in(path) == history));
    }
    CHECK(operation > 5);
  }
}

TEST_CASE("a typed line tells a full disk from a refusal") {
  const ScratchFolder folder;
  FailingDisk disk;
  Session session = saved(folder / "game.vedette", "new battle");
  disk.fail_after(0, {.lasting = true, .full = true});
  const Reply reply = run_line(session, "next");
  CHECK((reply.kind == Reply::Kind::failed));
  CHECK_HAS(reply.text, "Everything before it is safe");
}

TEST_CASE("a game whose file is deleted in play says so, and can be saved elsewhere" * doctest::skip(on_windows())) {
  const ScratchFolder folder;
  Session session = saved(folder / "game.vedette", "new battle");
  std::filesystem::remove(session.path());
  CHECK_HAS(complaint_of<WriteFailure>([&] { session.apply(Next{}); }), "moved, deleted");
  session.save_as(folder / "game.vedette");
  run_script(session, "next");
  CHECK(history_in(session.path()).head().value == 2);
}

}  // namespace
}  // namespace vedette::file_tests
