#include "engine/store/history.hpp"

#include <algorithm>

#include "engine/files/state_text.hpp"

namespace vedette {
namespace {

void lay_step_over(GameState& state, const std::string& text, Step step, bool then_check) {
  try {
    apply_text(state, text);
    if (!then_check) return;
    if (const auto objection = check_state(state)) reject("{}", objection->reason);
  } catch (const BadInput& error) {
    throw DamagedGame(say("at step {}, {}", step, error.what()));
  }
}

}  // namespace

History History::beginning_with(const GameState& empty) { return {.steps = {{.snapshot = state_text(empty)}}}; }

Step History::checked_step(std::optional<int> wanted) const {
  if (wanted && Step{*wanted} > head())
    reject("There is no step {}: the game has {}.", *wanted, Counted{head().value, "step"});
  return wanted ? Step{*wanted} : cursor;
}

GameState History::state_at(Step step) const {
  Step at{step.value - step.value % steps_a_snapshot};
  GameState state;
  lay_step_over(state, steps.at(at.value).snapshot, at, at == step);
  for (at += Step{1}; at <= step; at += Step{1}) lay_step_over(state, steps.at(at.value).change, at, at == step);
  return state;
}

void History::advance(GameState& state, Step to) const { lay_step_over(state, steps.at(to.value).change, to, true); }

std::span<const LogEntry> History::log_until(Step step) const {
  return {log.begin(), std::ranges::upper_bound(log, step, {}, &LogEntry::step)};
}

std::span<const LogEntry> History::log_of(Step step) const {
  return log_until(step).subspan(log_until(step - Step{1}).size());
}

Step History::commanded_at(Step step) const {
  while (step > Step{1} && steps.at(step.value).command == hurried_command) step -= Step{1};
  return step;
}

Step History::end_of_command(Step step) const {
  while (step < head() && steps.at(step.value + 1).command == hurried_command) step += Step{1};
  return step;
}

const std::string* History::picture(std::optional<PictureId> id) const {
  if (!id || id->index() >= pictures.size()) return nullptr;
  return &pictures[id->index()];
}

void History::pin(Note note) {
  const auto place = std::ranges::upper_bound(notes, note.step, {}, &Note::step);
  notes.insert(place, std::move(note));
}

void History::cut_after(Step step) {
  steps.resize(step.value + 1);
  log.resize(log_until(step).size());
  for (Note& note : notes) note.step = std::min(note.step, step);
  cursor = std::min(cursor, step);
}

}  // namespace vedette
