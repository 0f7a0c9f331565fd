// What a unit can see and shoot at, and what a roundshot passes through. Lengths are in inches.
#pragma once

#include "engine/field/board.hpp"

namespace vedette {

// A unit this near to a firer on the flat is in his way even if the target is on a hill.
inline constexpr double masks_a_hill_within = 6;

struct FiringReach {
  double least = 0, most = 0;
  bool straight_ahead = false;  // as canister is
};
// For asking only what can be seen.
inline constexpr FiringReach any_range{0, 2 * ground_sides.high};

// Why there is no shot.
enum class Blind : std::uint8_t { none, out_of_range, too_close, out_of_arc, ground, unit };

// From the middle of the firer's front to the nearest point of the target that it can see. It points into the board.
struct LineOfFire {
  Segment path;
  double range = 0;
  Blind blind = Blind::none;
  const Block* unit = nullptr;  // whichever is in the way
  const Patch* patch = nullptr;

  [[nodiscard]] bool is_clear() const { return blind == Blind::none; }
};
LineOfFire line_of_fire(const Board& board, const Block& firer, const Block& target, const FiringReach& reach);

// The ranks that a ball on this path passes through, within `spread` of where it strikes.
int ranks_passed(const Block& target, const Segment& path, double spread);
// Another of the target's side that the ball reaches within `spread`, or null.
const Block* unit_beyond(const Board& board, const Block& target, const Segment& path, double spread);

}  // namespace vedette
