// What a unit must do, and what it may do, in the full game.
#pragma once

#include "engine/battle/full/commands.hpp"
#include "engine/battle/full/troops.hpp"

namespace vedette {

// What takes the place of a unit's own choice, and of its order card.
enum class Duty : std::uint8_t { none, fall_back, fight, hold, gallop };
constexpr auto names_of(Duty) { return names("none", "fall_back", "fight", "hold", "gallop"); }

Duty duty_of(const Battle& battle, UnitRef unit);
// Whether the unit has yet to act, or only stood, and so may answer a charge.
bool has_kept_its_activation(const UnitState& state);
// Whether the plan carries out the army's order, and is open to a C.O. of this calibre.
bool can_follow(const Battle& battle, Side side, const BattlePlan& plan);
// The first of the unit's melees, or null.
const Lock* lock_of(const Battle& battle, UnitRef unit);
const Lock* lock_between(const Battle& battle, UnitRef one, UnitRef other);
std::vector<UnitRef> foes_in_melee(const Battle& battle, UnitRef unit);
// It is on the field, and in no melee.
bool can_be_shot_at(const Battle& battle, UnitRef unit);
bool is_in_reserve(const Battle& battle, UnitRef unit);
// Whether the unit's order card is still face down.
bool needs_card(const Battle& battle, const BattleRules& rules, UnitRef unit);
// Whether, by the reckoning, it can neither shoot nor charge in this move.
bool is_out_of_touch(const Battle& battle, const BattleRules& rules, UnitRef unit);
// Whether a holding army's C.O. may send this unit forward before contact.
bool may_attack_locally(const Battle& battle, UnitRef unit);
// How far a unit goes when it is told to withdraw.
Distance withdrawal_of(const Battle& battle, const Troops& troops, UnitRef unit);
int most_in_reserve(const Army& army, const BattleRules& rules);
int rearguard_size(int units, const BattleRules& rules);
// The general's units that a commander of his has near enough to act together, by the reckoning.
std::vector<UnitId> brigade_in_hand(const Battle& battle, const BattleRules& rules, Side side, CommanderId commander);
// Those of the general's units that are to be given orders now.
std::vector<UnitId> units_to_order(const Battle& battle, Side side);
// The first order that waits to be carried out, or null.
const UnitOrder* waiting_order(const Battle& battle);
// Whose that order is. There must be one.
Side side_under_orders(const Battle& battle);
UnitRef unit_under_orders(const Battle& battle);
// Whether that order is being asked about, is this unit's, and allows this target.
bool is_ordered_against(const Battle& battle, UnitRef by, UnitRef at);
int die_to_evade(const Battle& battle, const BattleRules& rules, UnitRef charger);

Objection check_formation(const Battle& battle, const BattleRules& rules, UnitRef unit, UnitFormation formation);
// Whether the unit that is being charged may do this.
Objection check_reaction(const Battle& battle, const BattleRules& rules, Reaction reaction);
// Whether the order is within the unit's powers, and obeys its card.
Objection check_order(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);

}  // namespace vedette
