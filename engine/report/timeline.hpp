// The turns and highlights of a game, as the replay's slider marks them.
#pragma once

#include "engine/store/history.hpp"

namespace vedette {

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

  // How far along a slider a step is, from 0 to 1, and the step that is nearest a place on it. A fight of hundreds of
  // steps takes only the width of a usual turn.
  [[nodiscard]] double place_of(Step step) const;
  [[nodiscard]] Step step_at(double place) const;
};

// The step at which the battle or raid in progress at `until` began.
Step beginning_of(const History& history, Step until);
Timeline timeline_of(const History& history);

}  // namespace vedette
