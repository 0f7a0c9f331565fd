// The moment of a game that a front end is showing, which every view is made from.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/game/command.hpp"

namespace vedette {

// Where a replay stands.
struct Playback {
  bool playing = false;
  bool at_end = false;
};

// It refers to the front end's own state and log, so it is made afresh for each call.
struct ShownGame {
  const GameState& state;
  // Up to the end of `step`. A front end that prints the log itself leaves it out, and the banner then repeats no news.
  std::span<const LogEntry> log = {};
  Step step = {};
  Objection frozen = {};                  // why no command can be given
  std::optional<Playback> playback = {};  // while the player looks back
  bool by_touch = false;                  // on a phone, which has no keys, pointer or panels

  [[nodiscard]] const HouseRules& rules() const { return *state.rules; }
  [[nodiscard]] std::string worded(std::string_view for_keys, std::string_view for_touch) const {
    return std::string(by_touch ? for_touch : for_keys);
  }
  [[nodiscard]] Objection check(const Command& command) const {
    if (frozen) return frozen;
    return vedette::check(state, command);
  }
  [[nodiscard]] std::span<const LogEntry> log_of_step() const {
    return {std::ranges::lower_bound(log, step, {}, &LogEntry::step), log.end()};
  }
};

}  // namespace vedette
