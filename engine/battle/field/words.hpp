// Exact orders and their refusals in words, so that each can be followed with a tape.
#pragma once

#include "engine/battle/field/positions.hpp"

namespace vedette {

// A distance in inches, or on the field in centimetres if the house rules say so.
std::string as_measured(const Battle& battle, const BattleRules& rules, Distance distance);

// Why a move cannot be made, as a sentence.
std::string toll_in_words(const Battle& battle, const Board& board, const Toll& toll, double allowed,
                          bool firing = false);
std::string obstacle_in_words(const Battle& battle, const Board& board, const Obstacle& obstacle);
// Why a shot cannot be fired, as a sentence.
std::string blindness_in_words(const Battle& battle, const BattleRules& rules, const Board& board,
                               const MeasuredShot& shot);

// With no subject: "advances 4½″ and fires on R3 Militia".
std::string field_order_in_brief(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);
// Which way, to where, and at what range: "Straight ahead, to halt in D2, 9″ from them."
std::string field_order_in_detail(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order);
// "24″ from the west edge and 6″ from the south, facing north".
std::string stance_in_words(const Battle& battle, const BattleRules& rules, Stance stance);

}  // namespace vedette
