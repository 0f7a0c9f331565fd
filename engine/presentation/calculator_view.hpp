// What the casualty calculator says of a shot or a melee: the ranges to choose from, and the exact odds.
#pragma once

#include "engine/fire/odds.hpp"
#include "engine/presentation/aiming.hpp"

namespace vedette {

// Whether the aim is between units of a battle in the full game.
bool aims_in_full_game(const GameState& state, const Aim& aim);
// "to 6″", and so on for each band.
std::vector<std::string> range_labels(const GameState& state, const Aim& aim);

struct OddsView {
  Rule rule{};
  std::string caption;
  Distribution shares;             // empty if the shot cannot be made, and then the caption says why
  std::optional<int> result = {};  // the casualties that there were
};

// Of the shot or melee that is being lined up.
OddsView odds_of_aim(const GameState& state, const Entry& entry, const Aim& aim);
// Of the one that is in hand or just over, which there must be. `units` names a melee's two sides.
OddsView odds_of_combat(const GameState& state, const std::optional<Lock>& units);

}  // namespace vedette
