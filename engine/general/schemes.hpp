// The general's plan: which he picks, when he thinks again, and how fast it has each unit go.
#pragma once

#include "engine/battle/full/decision.hpp"
#include "engine/general/knowledge.hpp"

namespace vedette::generalship {

// The best against the enemy's line of as many random plans as his calibre lets him weigh.
BattlePlan first_plan(const Knowledge& known, const std::vector<Posting>& postings);
// Whether it is time that he answered the beating of a wing, his own or the enemy's.
bool must_rethink(const Knowledge& known);
// The plan for the next sequence: the same, unless he must rethink or his army's order has changed.
BattlePlan next_plan(const Knowledge& known, const std::vector<Posting>& postings);

// `creep` only just obeys a card to advance, and `measured` is the pace at which infantry can fire.
enum class Tempo : std::uint8_t { creep, slow, measured, full };
Tempo tempo_of(const Knowledge& known, UnitRef unit);
Distance move_at(const Knowledge& known, UnitRef unit, Tempo tempo);

}  // namespace vedette::generalship
