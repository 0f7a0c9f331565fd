// A battle's positions as shapes, and what the tape would show of them: a shot, a charge, a commander's reach.
#pragma once

#include "engine/battle/commands.hpp"
#include "engine/battle/full/troops.hpp"
#include "engine/field/moving.hpp"
#include "engine/field/sighting.hpp"

namespace vedette {

// Losses come off the rear ranks, so a unit covers the ground that it mustered with.
Footprint footprint_in(const Battle& battle, const BattleRules& rules, UnitRef unit, UnitFormation formation,
                       Stance stance);
// Those of the battle's units that have a place. It refers to the battle and the rules.
Board board_of(const Battle& battle, const BattleRules& rules);
// The unit as it would be at this stance, in its present formation unless another is given.
Block block_at(const Battle& battle, const BattleRules& rules, UnitRef unit, Stance stance,
               std::optional<UnitFormation> formation = std::nullopt);
inline UnitRef unit_of(const Block& block) { return {block.side, block.id}; }
// The unit must be on the board.
const Block& block_of(const Board& board, UnitRef unit);

FiringReach firing_reach(const Troops& troops, Weapon weapon, const BattleRules& rules);

// With the band, the cover, the ranks and the second unit that the positions give. The line may not be clear.
struct MeasuredShot {
  LineOfFire line;
  Fire fire;
};
// With no weapon given, a gun fires whichever round should hit more.
MeasuredShot measured_shot(const Battle& battle, const BattleRules& rules, const Board& board, const Block& firer,
                           const Block& target, std::optional<Weapon> weapon = std::nullopt);
// The melee that a charge would begin, with its flank, cover and slope.
Lock lock_of_charge(const Board& board, const Block& charger, const Block& target, const Onset& onset);

// The nearest of the unit's side who is near enough to be hit with it.
std::optional<CommanderId> commander_near(const Battle& battle, const BattleRules& rules, UnitRef unit);
bool is_within_command(const Battle& battle, const BattleRules& rules, CommanderId commander, UnitRef unit);

}  // namespace vedette
