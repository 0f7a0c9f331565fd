#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

// The same seed makes the same moves, so a session with no file can tell what the killed one had done.
void make_a_move(Session& session, std::mt19937& chance) {
  const auto pick = chance() % 10;
  const char* line = pick < 2 ? "undo" : pick < 3 ? "redo" : pick < 4 ? "note A note" : "next";
  if (!run_line(session, line).ok()) run_script(session, pick % 2 == 0 ? "new raid bridge" : "new battle");
}

[[noreturn]] void play_until_killed(const Path& path, unsigned seed, int acknowledgements) {
  try {
    Session session = Session::open(path);
    std::mt19937 chance(seed);
    do {
      make_a_move(session, chance);
    } while (::write(acknowledgements, "+", 1) == 1);
  } catch (...) {  // the parent sees that it was not killed
  }
  ::_exit(1);
}

// Returns how many moves were acknowledged.
int play_and_kill(const Path& path, unsigned seed, std::mt19937& timing) {
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const pid_t child = ::fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    ::close(ends[0]);
    play_until_killed(path, seed, ends[1]);
  }
  ::close(ends[1]);
  int acknowledged = 0;
  char mark = 0;
  for (auto wait_for = timing() % 6; wait_for > 0 && ::read(ends[0], &mark, 1) == 1; --wait_for) ++acknowledged;
  ::usleep(static_cast<useconds_t>(timing() % 4000));
  ::kill(child, SIGKILL);
  int status = 0;
  ::waitpid(child, &status, 0);
  while (::read(ends[0], &mark, 1) == 1) ++acknowledged;
  ::close(ends[0]);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  return acknowledged;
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
