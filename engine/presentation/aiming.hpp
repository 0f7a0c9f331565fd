// What a shot or melee that is being lined up comes to.
#pragma once

#include <string>

#include "engine/presentation/entry.hpp"
#include "engine/presentation/shown_game.hpp"

namespace vedette {

// Whether the aim is between units of a battle, and not on bare numbers.
bool aims_at_roster(const GameState& state, const Aim& aim);
// For these four, both units must have been chosen.
Fire aimed_fire(const Aim& aim);
FightMelee aimed_melee(const Aim& aim);
Charge aimed_charge(const Aim& aim);
Clash aimed_clash(const GameState& state, const Entry& entry, const Aim& aim);

struct AimedCommand {
  std::string label;
  Command command;
  Objection objection;
};
AimedCommand aimed_command(const ShownGame& game, const Entry& entry, const Aim& aim);

}  // namespace vedette
