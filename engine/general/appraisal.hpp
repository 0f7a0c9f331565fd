// What a shot or a charge is worth, by the exact odds. Battles are won by breaking units, so harm is counted in those:
// 1 is a unit broken, and the same loss counts for more the nearer its unit is to breaking.
#pragma once

#include <utility>
#include <vector>

#include "engine/general/knowledge.hpp"

namespace vedette::generalship {

using Harm = double;

// The men that the unit can lose before it retires. It is 0 or less for one that will leave at the sequence's end.
Figures men_to_spare(const Knowledge& known, UnitRef unit);
// Whether it is mauled, and one good volley would finish it.
bool is_near_breaking(const Knowledge& known, UnitRef unit);
Harm harm_of_shot(const Knowledge& known, UnitRef by, UnitRef at, Weapon weapon, Distance gap);

struct ChargeProspect {
  Harm done = 0, taken = 0;

  // The share of all the harm that falls on the enemy.
  [[nodiscard]] Percent odds() const;
};
// That the charger passes its test after the target's closing volley.
double chance_to_get_home(const Knowledge& known, UnitRef by, UnitRef at);
ChargeProspect prospect_of_charge(const Knowledge& known, UnitRef by, UnitRef at, bool flank);

// Line or grenadiers in good order, with their hands free.
bool is_steady_foot(const Knowledge& known, UnitRef unit);
// The most that a unit of either side could do to an enemy if it acted now.
Harm menace_of(const Knowledge& known, UnitRef unit);
// For comparing wings: a fresh battalion is about 1.
double fighting_weight(const Knowledge& known, UnitRef unit);

// The units by their scores. Ties keep their order.
std::vector<UnitId> highest_first(std::vector<std::pair<double, UnitId>> ranked);

}  // namespace vedette::generalship
