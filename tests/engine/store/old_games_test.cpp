#include "engine/game/prompt.hpp"
#include "engine/report/story.hpp"
#include "tests/engine/store/playing.hpp"

// These games were made by the first version from the typed games beside them. They are never made again.
namespace vedette::file_tests {
namespace {

Session copy_of_old_game(const ScratchFolder& folder, std::string_view name) {
  return Session::open(folder.write(name, read_file(data_files / name)));
}

// Returns the state at each step.
std::vector<GameState> replay(const History& history) {
  std::vector<GameState> states{history.state_at(Step{})};
  for (Step step{1}; step <= history.head(); step += Step{1}) {
    states.push_back(states.back());
    history.advance(states.back(), step);
    CHECK((states.back() == history.state_at(step)));
    CHECK_FALSE(prompt_for(states.back()).headline.empty());
  }
  return states;
}

TEST_CASE("a raid in format 1 replays and plays on") {
  const ScratchFolder folder;
  Session session = copy_of_old_game(folder, "raid-v1.vedette");
  const History& history = session.history();
  CHECK(std::ranges::any_of(replay(history), [](const GameState& state) { return state.raid && state.battle; }));
  CHECK(session.state().raid.value().objective.value() == Square{4});
  CHECK_FALSE(session.state().battle.has_value());
  CHECK(history.notes.at(0).text == "Pickets at the farm, by the café.");
  CHECK(decode_picture(*history.picture(history.notes.at(1).picture)).width == 16);
  CHECK_HAS(report_html(history), "Pickets at the farm");
  play_to_the_end(session);
  CHECK((history_in(session.path()) == history));
}

TEST_CASE("a battle in format 1 goes on from the middle of a volley") {
  const ScratchFolder folder;
  Session session = copy_of_old_game(folder, "volley-v1.vedette");
  CHECK(replay(session.history()).back().table.pending.value().count == 8);
  run_script(session, "dice 6 6 4 3 3 1 5 5\ncards 2d 5s 7h 8c Jd");
  CHECK(combat_result(session.state()).first == "Remove 5 figures");
  CHECK_HAS(combat_result(session.state()).second, "4 men and a minor officer");
  run_script(session, "dice auto\ncards auto\n" + repeated("next\n", 10));
  CHECK((history_in(session.path()) == session.history()));
}

}  // namespace
}  // namespace vedette::file_tests
