// Where a unit may stand, what a move costs, and how a charge comes to contact. Lengths are in inches.
#pragma once

#include "engine/field/board.hpp"

namespace vedette {

enum class Hindrance : std::uint8_t {
  none,
  too_far,
  off_field,
  on_unit,
  near_enemy,
  through_enemy,
  closed_ground,  // a wood, marsh or building, to horse and guns
  building_full,
  river,
  not_in_column,  // at a bridge or ford
};

// What is in the way, if anything. It points into the board.
struct Obstacle {
  Hindrance what = Hindrance::none;
  const Block* unit = nullptr;
  const Patch* patch = nullptr;

  explicit operator bool() const { return what != Hindrance::none; }
};

// What keeps the block from standing where it is: the ground, or another unit.
Obstacle obstacle_under(const Board& board, const Block& block);

struct Allowance {
  double inches = 0;
  double full_move = 0;        // of which a change of formation or an about-face costs a share
  bool giving_ground = false;  // so that going back costs no more than going forward
  bool reforming = false;
};

// A move goes in a straight line. It is measured by the corner that goes furthest, and the ground under the middle of
// the unit sets its pace.
struct Toll {
  double cost = 0;
  Obstacle obstacle;
  bool awkward = false;  // sideways or back
};
Toll toll_of(const Board& board, const Block& from, const Block& to, const Allowance& allowance);

// The legal move that gets furthest in a direction, veering by up to `veer`, with this facing. It may be no move. It
// never ends on a bridge or ford, where it would block the way.
Stance furthest_along(const Board& board, const Block& block, Degrees direction, Degrees facing,
                      const Allowance& allowance, Degrees veer);

// A charge ends flush against one face of its target.
struct Onset {
  Stance contact;
  Toll toll;
  bool flank = false;
};
Onset onset_of(const Board& board, const Block& charger, const Block& target, double reach);
// Whether a charge from here would strike the target's flank or rear.
bool is_behind_front_of(const Block& target, Vec position);
// Whether a wall or hedge that the target is lining lies between it and this position, or it is in a wood or building.
bool has_cover_from(const Board& board, const Block& target, Vec position);

}  // namespace vedette
