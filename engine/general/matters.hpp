// One function for each matter that the general decides.
#pragma once

#include "engine/battle/full/decision.hpp"
#include "engine/general/knowledge.hpp"

namespace vedette::generalship {

// postings.cpp
Dispositions deploy(const Knowledge& known);
Dispositions review(const Knowledge& known);

// initiative.cpp
Activation choose_who_acts(const Knowledge& known);

// orders.cpp
Orders give_orders(const Knowledge& known);

// responses.cpp
Reaction meet_charge(const Knowledge& known);
UnitRef choose_for_event(const Knowledge& known);

}  // namespace vedette::generalship
