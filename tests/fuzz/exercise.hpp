// What the fuzz targets share. A target may throw BadInput; any other exception is a finding.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/store/session.hpp"

namespace vedette::fuzzing {

void require(bool condition, std::string_view what);
// Shows a state in every way that a player can ask for.
void look_at(const GameState& state);
void tell_story(const History& history);
// Presses Space, and requires that each state reached is one that a file can hold.
void play_on(GameState state, int steps);

template <class Target>
int run(const std::uint8_t* data, std::size_t size, Target target) {
  try {
    target(std::string_view(reinterpret_cast<const char*>(data), size));
  } catch (const BadInput& error) {
    require(*error.what() != '\0', "a refusal gives its reason");
  }
  return 0;
}

}  // namespace vedette::fuzzing
