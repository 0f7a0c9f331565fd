// An exact order, the player's own or the general's: what it comes to, and whether the rules allow it.
#pragma once

#include "engine/battle/field/positions.hpp"

namespace vedette {

// What a unit may spend on a move. To fire as well it has less.
Allowance allowance_of(const Troops& troops, bool firing, bool reforming);

// The manoeuvre's unit and target are on the board.
UnitOrder order_for(const Battle& battle, const BattleRules& rules, const Board& board, const Manoeuvre& manoeuvre);
// The unit as it will stand once it has carried the order out.
Block block_after(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);

// Where a unit ends that gives ground by up to this much. It goes round what it can.
Stance stance_going_back(const Battle& battle, const Board& board, const Block& block, Distance distance);
// The same for one that goes on, straight ahead unless it may swerve.
Stance stance_going_on(const Board& board, const Block& block, Distance distance, Degrees swerve = {});
// Whether that much ground would take a unit of a withdrawing army off the table.
bool would_leave_table(const Battle& battle, const Block& block, Distance distance);

// The order that a duty or a card to withdraw leaves no choice about. Empty for a unit that has a choice.
std::optional<UnitOrder> forced_order(const Battle& battle, const BattleRules& rules, const Board& board, UnitRef unit);

// Whether the move, and then the shot or the charge, are within the unit's powers. It says why not.
Objection check_manoeuvre(const Battle& battle, const BattleRules& rules, const Board& board,
                          const Manoeuvre& manoeuvre);
// Whether a move is one that a card to advance allows: far enough, and not a retreat.
bool is_an_advance(const Battle& battle, const BattleRules& rules, const Block& from, Vec to);
// Whether a unit with a card to advance may stay where it is to fire.
bool may_stand_to_fire(const Board& board, const BattleRules& rules, const Block& block);
// Whether it may stay where it is because it cannot go on.
bool is_blocked(const Board& board, const BattleRules& rules, const Block& block, const Troops& troops);
// As `check_order`, on the field.
Objection check_field_order(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);

}  // namespace vedette
