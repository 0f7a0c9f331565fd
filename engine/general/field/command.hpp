// The general on the field: who acts, and with what exact order.
#pragma once

#include "engine/general/field/tactics.hpp"

namespace vedette::generalship {

bool is_drilled(const Knowledge& known);
// The most pressing first.
std::vector<UnitId> by_urgency_on_field(const Knowledge& known, const std::vector<UnitRef>& units);
UnitOrder order_on_field(const Knowledge& known, UnitRef unit);
// For a unit of the player's that has a choice, as an average C.O. would make it.
Intention advice_on_field(const Knowledge& known, UnitRef unit);

}  // namespace vedette::generalship
