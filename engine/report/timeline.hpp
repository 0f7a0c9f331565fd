// The turns and highlights of a game, as the replay's slider marks them.
#pragma once

#include <span>

#include "engine/store/history.hpp"

namespace vedette {

// A run of steps, with both ends included.
struct Stretch {
  Step first, last;

  [[nodiscard]] bool holds(Step step) const { return step >= first && step <= last; }
  bool operator==(const Stretch&) const = default;
};

// The steps for which a campaign's raid or battle is in hand.
struct Episode {
  Stretch steps;
  std::string title;  // "The battle of Lindau, settled at once"
};

// The landmarks of a game, for stepping through it.
struct Timeline {
  struct Notch {
    Step step;  // the last of a raid's turn, or the first of a battle's sequence
    int number;
  };
  struct Landmark {
    Step step;
    Rule rule;
    std::string text;
  };

  Step first, last;
  std::vector<Notch> notches;
  std::vector<Landmark> landmarks;
  std::vector<std::pair<Step, Step>> fights = {};  // the first and last step of each that a raid played as a battle
  std::vector<Episode> episodes = {};  // of a campaign, each of which has a notch, and is narrowed as a fight is

  // How far along a slider a step is, from 0 to 1, and the step that is nearest a place on it. A fight of hundreds of
  // steps takes only the width of a usual turn.
  [[nodiscard]] double place_of(Step step) const;
  [[nodiscard]] Step step_at(double place) const;
};

// The step at which the battle or raid in progress at `until` began.
Step beginning_of(const History& history, Step until);
// From there to where the game stands.
Stretch whole_game(const History& history);
std::span<const LogEntry> log_in(const History& history, Stretch steps);
std::vector<Episode> episodes_of(const History& history);
// From the line of the log with which the episode begins.
std::string episode_title(const LogEntry& opening);
// Null between episodes.
const Episode* episode_at(const std::vector<Episode>& episodes, Step step);
Timeline timeline_of(const History& history);
// For one of a campaign's episodes.
Timeline timeline_of(const History& history, Stretch steps);

}  // namespace vedette
