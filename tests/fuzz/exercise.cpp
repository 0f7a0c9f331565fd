#include "tests/fuzz/exercise.hpp"

#include <cstdio>
#include <cstdlib>

#include "engine/console/describe.hpp"
#include "engine/console/json_output.hpp"
#include "engine/game/prompt.hpp"
#include "engine/report/story.hpp"

namespace vedette::fuzzing {

void require(bool condition, std::string_view what) {
  if (condition) return;
  std::fputs(say("Broken: {}\n", what).c_str(), stderr);
  std::abort();
}

void look_at(const GameState& state) {
  for (const Choice& choice : prompt_for(state).choices) {
    if (const auto* command = std::get_if<Command>(&choice.action)) check(state, *command);
  }
  summary_of(state);
  recap_of(state);
  describe::game(state);
  json_output::game(state, Step{}, {});
}

void tell_story(const History& history) {
  const GameState state = history.state_at(history.cursor);
  if (kind_of(state) == GameKind::calculator) return;
  report_html(history);
  story_markdown(history);
}

void play_on(GameState state, int steps) {
  for (int step = 0; step < steps; ++step) {
    look_at(state);
    Log log;
    if (apply(state, Next{}, log)) return;
    if (const auto objection = check_state(state)) require(false, objection->reason);
  }
}

}  // namespace vedette::fuzzing
