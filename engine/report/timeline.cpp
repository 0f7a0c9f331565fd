#include "engine/report/timeline.hpp"

#include "engine/files/state_text.hpp"

namespace vedette {

Step beginning_of(const History& history, Step until) {
  while (until > Step{1} && !begins_a_game(history.steps.at(until.value).command)) until -= Step{1};
  return until;
}

Timeline timeline_of(const History& history) {
  Timeline timeline{beginning_of(history, history.cursor), history.cursor};
  auto& notches = timeline.notches;
  for (const LogEntry& entry : history.log_until(timeline.last)) {
    if (entry.step < timeline.first) continue;
    if (entry.moment.turn > 0) {
      if (notches.empty() || notches.back().number != entry.moment.turn) notches.push_back({{}, entry.moment.turn});
      notches.back().step = entry.step;
    } else if (entry.rule == Rule::sequence) {
      notches.push_back({entry.step, count_of(notches) + 1});
    }
    if (entry.weight == Weight::highlight) timeline.landmarks.push_back({entry.step, entry.rule, entry.text});
  }
  return timeline;
}

}  // namespace vedette
