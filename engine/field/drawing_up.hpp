// Setting units out in a zone: from left to right, in as many lines as they need.
#pragma once

#include <span>

#include "engine/field/board.hpp"

namespace vedette {

// A front line that is too long gives up its reserve first, then its horse, and its guns last.
enum class Precedence : std::uint8_t { guns, foot, horse, reserve };

struct Recruit {
  Block block;  // its stance is ignored
  Precedence precedence{};
  double set_back = 0;  // in inches, for a refused wing
};

// Adds each recruit to the board, in the zone or as near to it as there is room, and facing as the zone does. They are
// given from the zone's own left. Returns the first for which there is no room, and then leaves the rest off too.
std::optional<UnitId> draw_up_in(Board& board, const Footprint& zone, std::span<const Recruit> recruits);

// The nearest stance at which the block may stand clear of the enemy, if there is one within `reach` inches.
std::optional<Stance> room_near(const Board& board, const Block& block, Stance wanted, double reach);

}  // namespace vedette
