// The exact chances of a shot or a melee. They are computed, never sampled.
#pragma once

#include <vector>

#include "engine/chance/pack.hpp"
#include "engine/fire/firing.hpp"
#include "engine/fire/melee.hpp"

namespace vedette {

// The chance of 0, 1, 2… casualties, up to the most that can fall.
using Distribution = std::vector<double>;

double mean_of(const Distribution& distribution);
Distribution casualty_odds(const Throw& thrown, const Target& target = {});
Distribution melee_odds(const Melee& melee, Role losing);
// The chance that an officer or general is among the fallen, given the cards still in the pack.
double officer_odds(const Distribution& casualties, const Target& target, const Pack& pack, const WhoFallsRules& rules);

}  // namespace vedette
