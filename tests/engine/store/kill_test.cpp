#include <random>
#include <thread>

#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"
#include "tests/support/system.hpp"

namespace vedette::file_tests {
namespace {

// The same seed makes the same moves, so a session with no file can tell what the killed one had done.
void make_a_move(Session& session, std::mt19937& chance) {
  const auto pick = chance() % 10;
  const char* line = pick < 2 ? "undo" : pick < 3 ? "redo" : pick < 4 ? "note A note" : "next";
  if (!run_line(session, line).ok()) run_script(session, pick % 2 == 0 ? "new raid bridge" : "new battle");
}

// It tells its parent that it has started, and then of each move that it has made.
int play_until_killed(const std::vector<std::string>& arguments) {
  Child::tell_parent();
  Session session = Session::open(arguments.at(0));
  std::mt19937 chance(whole_number(arguments.at(1)).value());
  while (true) {
    make_a_move(session, chance);
    Child::tell_parent();
  }
}

// Returns how many moves were acknowledged.
int play_and_kill(const Path& path, int seed, std::mt19937& timing) {
  Child child(play_until_killed, {path.string(), std::to_string(seed)});
  REQUIRE(child.hear());
  int acknowledged = 0;
  for (auto wait_for = timing() % 6; wait_for > 0 && child.hear(); --wait_for) ++acknowledged;
  std::this_thread::sleep_for(std::chrono::microseconds(timing() % 4000));
  child.kill();
  REQUIRE(child.wait() == Child::killed);
  while (child.hear()) ++acknowledged;
  return acknowledged;
}

int hold_open(const std::vector<std::string>& arguments) {
  Session session = Session::open(arguments.at(0));
  run_script(session, "next");
  Child::tell_parent();
  std::this_thread::sleep_for(std::chrono::minutes(5));
  return 0;
}

TEST_CASE("a game that another process is writing is read-only, until that process dies") {
  const ScratchFolder folder;
  const Path path = folder / "game.vedette";
  saved(path, "new battle");
  Child writer(hold_open, {path.string()});
  REQUIRE(writer.hear());
  {
    Session second = Session::open(path);
    CHECK(second.step().value == 2);
    CHECK_HAS(run_line(second, "next").text, "another Vedette");
    CHECK_HAS(delete_game(path).value().reason, "another Vedette");
  }
  writer.kill();
  REQUIRE(writer.wait() == Child::killed);
  Session third = Session::open(path);
  run_script(third, "next");
  CHECK(history_in(path).head().value == 3);
}

TEST_CASE("a game that is killed at any moment opens with every acknowledged step") {
  const char* asked = std::getenv("VEDETTE_KILLS");
  const int kills = asked != nullptr ? whole_number(asked).value() : 25;
  constexpr int kills_a_game = 100;
  const ScratchFolder folder;
  std::mt19937 timing(1);
  int mid_write = 0;
  for (int kill = 0; kill < kills; ++kill) {
    CAPTURE(kill);
    const Path path = folder / say("{}.vedette", kill / kills_a_game);
    if (!is_present(path)) saved(path, kill / kills_a_game % 2 == 0 ? "new battle" : "new raid");
    Session expected(history_in(path));
    const int acknowledged = play_and_kill(path, kill, timing);
    mid_write += is_present(path.string() + "-journal") ? 1 : 0;

    const Session reopened = Session::open(path, kill % 2 == 0 ? Session::Use::play : Session::Use::look);
    std::mt19937 chance(kill);
    for (int move = 0; move < acknowledged; ++move) make_a_move(expected, chance);
    if (reopened.history() != expected.history()) make_a_move(expected, chance);  // written, but not acknowledged
    REQUIRE((reopened.history() == expected.history()));
    REQUIRE((reopened.state() == expected.state()));
    REQUIRE(reopened.read_only().has_value() == (kill % 2 != 0));
  }
  if (asked != nullptr) MESSAGE(mid_write, " of ", kills, " kills left a journal behind");
}

}  // namespace
}  // namespace vedette::file_tests
