#include "engine/report/timeline.hpp"

#include <algorithm>

#include "engine/files/state_text.hpp"

namespace vedette {

Step beginning_of(const History& history, Step until) {
  while (until > Step{1} && !begins_a_game(history.steps.at(until.value).command)) until -= Step{1};
  return until;
}

double Timeline::place_of(Step step) const {
  int in_fights = 0;
  for (const auto& [from, to] : fights) in_fights += (to - from).value;
  const double others = (last - first).value - in_fights;
  const double a_turn = std::max(others / std::max(count_of(notches), 1), 1.0);
  double place = (step - first).value;
  double whole = (last - first).value;
  for (const auto& [from, to] : fights) {
    const double steps = (to - from).value;
    if (steps <= a_turn) continue;
    place -= std::clamp((step - from).value, 0, (to - from).value) * (1 - a_turn / steps);
    whole -= steps - a_turn;
  }
  return whole > 0 ? place / whole : 0;
}

Step Timeline::step_at(double place) const {
  Step low = first;
  Step high = last;
  while ((high - low).value > 1) {
    const Step middle{(low + high).value / 2};
    if (place_of(middle) <= place) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return place - place_of(low) <= place_of(high) - place ? low : high;
}

Stretch whole_game(const History& history) { return {beginning_of(history, history.cursor), history.cursor}; }

std::span<const LogEntry> log_in(const History& history, Stretch steps) {
  return history.log_until(steps.last).subspan(history.log_until(std::min(steps.first - Step{1}, steps.last)).size());
}

std::string episode_title(const LogEntry& opening) { return opening.text.substr(0, opening.text.rfind('.')); }

// The log has a line under Rule::episodes as each begins, and a highlight as it is carried back.
std::vector<Episode> episodes_of(const History& history) {
  const Stretch game = whole_game(history);
  std::vector<Episode> episodes;
  for (const LogEntry& entry : log_in(history, {game.first + Step{1}, game.last})) {
    if (entry.rule != Rule::episodes) continue;
    if (entry.weight != Weight::highlight) {
      episodes.push_back({{entry.step, game.last}, episode_title(entry)});
    } else if (!episodes.empty()) {
      episodes.back().steps.last = std::max(episodes.back().steps.first, entry.step - Step{1});
    }
  }
  return episodes;
}

const Episode* episode_at(const std::vector<Episode>& episodes, Step step) {
  const auto found = std::ranges::find_if(episodes, [&](const Episode& episode) { return episode.steps.holds(step); });
  return found == episodes.end() ? nullptr : &*found;
}

Timeline timeline_of(const History& history) {
  const Stretch game = whole_game(history);
  Timeline timeline{.first = game.first, .last = game.last, .episodes = episodes_of(history)};
  if (timeline.episodes.empty()) return timeline_of(history, game);
  for (const Episode& episode : timeline.episodes) {
    timeline.notches.push_back({episode.steps.first, count_of(timeline.notches) + 1});
    timeline.fights.emplace_back(episode.steps.first, episode.steps.last);
  }
  for (const LogEntry& entry : log_in(history, game)) {
    if (is_of_campaign(entry.rule) && entry.weight == Weight::highlight)
      timeline.landmarks.push_back({entry.step, entry.rule, entry.text});
  }
  return timeline;
}

Timeline timeline_of(const History& history, Stretch steps) {
  Timeline timeline{steps.first, steps.last};
  auto& notches = timeline.notches;
  bool was_in_fight = false;
  for (const LogEntry& entry : log_in(history, steps)) {
    const bool in_fight = entry.moment.turn > 0 && entry.moment.clock;
    if (in_fight && !was_in_fight) timeline.fights.emplace_back(entry.step, entry.step);
    if (in_fight) timeline.fights.back().second = entry.step;
    was_in_fight = in_fight;
    if (entry.moment.turn > 0) {
      if (notches.empty() || notches.back().number != entry.moment.turn) notches.push_back({{}, entry.moment.turn});
      notches.back().step = entry.step;
    } else if (entry.rule == Rule::sequence) {
      notches.push_back({entry.step, count_of(notches) + 1});
    }
    // A fight's own highlights would not fit in its width.
    if (entry.weight == Weight::highlight && (!in_fight || entry.rule == Rule::battle_end))
      timeline.landmarks.push_back({entry.step, entry.rule, entry.text});
  }
  // In a long battle the lesser ones would run together.
  constexpr std::size_t most_landmarks = 30;
  for (const Rule lesser : {Rule::who_falls, Rule::events, Rule::melee}) {
    if (timeline.landmarks.size() > most_landmarks)
      std::erase_if(timeline.landmarks, [&](const Timeline::Landmark& landmark) { return landmark.rule == lesser; });
  }
  return timeline;
}

}  // namespace vedette
