// What a damaged game holds that its recovered copy does not, so that the player can be told.
#pragma once

#include "engine/files/disk.hpp"
#include "engine/store/history.hpp"

namespace vedette {

// Each is as much as the damaged file can still tell.
struct Unrecovered {
  bool later_steps = true;
  int log_lines = 0;  // counted only if every step was recovered
  int notes = 0;
};

Unrecovered unrecovered_from(const Path& damaged, const History& recovered);

}  // namespace vedette
