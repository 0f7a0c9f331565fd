// The way to a goal: round what a unit cannot enter, and over a river by the best crossing. Lengths are in inches.
#pragma once

#include "engine/field/moving.hpp"

namespace vedette {

// The next leg. It points into the board.
struct Lead {
  Vec waypoint;
  double beyond = 0;               // from there to the goal
  const Span* crossing = nullptr;  // that must yet be crossed
  int queue = 0;                   // the friends that are before it there
  Vec across = {};                 // straight over it

  [[nodiscard]] double remaining_from(Vec position) const { return (waypoint - position).length() + beyond; }
};
Lead lead_to(const Board& board, const Block& block, Vec goal);

// A legal move of up to `length` in this direction, which turns as far towards `facing` as leaves it room to move.
// `block` is the unit as it will be formed. Empty if there is none.
std::optional<Block> step_towards(const Board& board, const Block& from, const Block& block, Degrees direction,
                                  double length, Degrees facing, const Allowance& allowance);

}  // namespace vedette
