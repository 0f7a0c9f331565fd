// The shots and melees of the full game, and the answers that the reckoning makes likeliest.
#pragma once

#include "engine/battle/commands.hpp"
#include "engine/battle/full/troops.hpp"

namespace vedette {

// For roundshot, short is within half its range and long is beyond.
Band band_at(const Troops& troops, Weapon weapon, Distance gap);
// The ranks that a ball passes through in this unit, until the player says otherwise.
int usual_ranks_of(const Battle& battle, const BattleRules& rules, UnitRef unit);
// A shot from this far away, with what is remembered of the target's cover and of the last shot at it.
Shot shot_from(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at, Weapon weapon, Distance gap);
// The shot with what the player need not say: the guns, the class's modifier, and the men whom the formation lets fire.
Shot completed_shot(const Battle& battle, const BattleRules& rules, UnitRef by, Shot shot);
Shot completed_shot(const Troops& troops, const BattleRules& rules, Shot shot);
// For each gun that fires canister or shell, until the player says otherwise.
int figures_under_template(Weapon gun, Distance gap, const BattleRules& rules);
// Canister for a gun that is close to its target, and otherwise the unit's usual weapon.
Weapon weapon_at(const Troops& troops, const BattleRules& rules, Distance gap);
Fire likely_fire(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at);
// The unit's last shot once more, if its target is still there to be shot at.
std::optional<Fire> fire_again(const Battle& battle, const BattleRules& rules, UnitRef by);
// The last shot again, or else one at the nearest target that is reckoned to be in range.
std::optional<Fire> shot_in_prospect(const Battle& battle, const BattleRules& rules, UnitRef by);
// What a shot or a charge between these two starts from: the waiting order if it is theirs, and otherwise the
// reckoning.
Fire proposed_fire(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at);
Charge proposed_charge(const Battle& battle, UnitRef by, UnitRef at);
// The shot or charge that carries out the waiting order against this target.
Fire ordered_fire(const Battle& battle, const BattleRules& rules, UnitId target);
Charge ordered_charge(const Battle& battle, UnitId target);
// The first target of the waiting order that is reckoned to be in reach.
std::optional<UnitId> likeliest_target(const Battle& battle, const BattleRules& rules);

// The next round of a melee, or the first of one that is only being thought of.
Clash clash_in(const Battle& battle, const BattleRules& rules, const Lock& lock, Figures pairs);
// The melee that a command asks for, with its attacker and its bonuses as the full game has them.
Lock lock_for(const Battle& battle, const FightMelee& melee);
FightMelee next_round(const Battle& battle, const BattleRules& rules, const Lock& lock);

// offering.cpp has the rest.

// The player's unit that the banner offers: one that must act first, or else one that has something to do.
UnitRef unit_to_offer(const Battle& battle, const BattleRules& rules);
// The acting side's units that "the rest" means.
std::vector<UnitId> rest_of(const Battle& battle);
// The acting side's units that a commander would usually activate together, in either game.
std::vector<UnitId> free_under(const Battle& battle, CommanderId commander);
// Those of them that the field shows to be near enough, if there are positions.
std::vector<UnitId> free_under(const Battle& battle, const BattleRules& rules, CommanderId commander);
// Whether any commander of the acting side has several such units.
bool has_group_in_hand(const Battle& battle, const BattleRules& rules);
BattleCommand likeliest_act(const Battle& battle, const BattleRules& rules, UnitRef unit);
// The full game's highlighted choice.
std::optional<BattleCommand> likeliest_answer(const Battle& battle, const BattleRules& rules);

}  // namespace vedette
