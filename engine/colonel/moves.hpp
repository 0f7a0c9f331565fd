// The best of all the rides that the raiders could make this turn.
#pragma once

#include "engine/colonel/prospects.hpp"

namespace vedette::colonel {

struct Move {
  float chance = -1;
  Ride ride;  // with no stages, the raiders stand
  const Destination* destination = nullptr;
  Point end;
  SquareSet squares;   // entered in this move and the next
  bool spurs = false;  // it needs the spur first
};

// `tiredness` is the horses' after this turn, and `allowance` is in turns.
Move best_move(const Prospects& prospects, float allowance, int tiredness);

}  // namespace vedette::colonel
