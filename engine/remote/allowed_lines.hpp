// The typed commands that a phone may give.
#pragma once

#include "engine/game/state.hpp"

namespace vedette::remote {

// A line that is no command at all is let through, for the game to refuse in its own words.
Objection check_allowed(const GameState& state, std::string_view line);

}  // namespace vedette::remote
