// What the general knows: as much as a player across the table would, and his own mind.
#pragma once

#include "engine/battle/full/troops.hpp"

namespace vedette::generalship {

// What he leaves to chance. Each has its own stream, so that one choice never disturbs another.
enum class Whim : std::uint8_t { temper, plans, best_option, blunder, initiative };

// Every decision is made from this alone. It is given no dice, and drops the packs and the other general's secrets.
class Knowledge {
 public:
  Knowledge(const Battle& whole, const BattleRules& house_rules, Side whose);

  const Battle battle;
  const BattleRules& rules;
  const Side side;
  const std::vector<UnitRef> own, enemies;  // on the field, from the player's left

  [[nodiscard]] const Army& army() const { return battle.forces[side].army; }
  [[nodiscard]] const Plan& cards() const { return battle.forces[side].plan.value(); }
  [[nodiscard]] const Mind& mind() const { return battle.full.value().sides[side].mind; }
  [[nodiscard]] const Troops& troops(UnitRef unit) const { return troops_[unit.side].at(unit.id.index()); }
  [[nodiscard]] Spot spot(UnitRef unit) const { return battle.standing(unit).spot; }
  [[nodiscard]] Distance gap(UnitRef one, UnitRef other) const;
  [[nodiscard]] Distance gap(Spot from, UnitRef other) const;
  // The other side's units that are this near the spot, the nearest first.
  [[nodiscard]] std::vector<UnitRef> foes_within(UnitRef unit, Spot from, Distance reach) const;
  // Both sides have a unit on the field whenever he gives an order.
  [[nodiscard]] UnitRef nearest_foe(UnitRef unit) const;
  // Within 45 degrees of straight ahead, from either end of the front of a unit of that side.
  [[nodiscard]] bool is_to_the_front(Side whose, Spot from, Spot target) const;
  // Whether the spot is at least this far behind some formed foot of the unit's wing.
  [[nodiscard]] bool is_behind_own_foot(UnitRef unit, Spot at, Distance by = {}) const;
  // Whether the unit found its first targets out of reach, and is now being given its second order.
  [[nodiscard]] bool has_missed(UnitRef unit) const { return battle.full.value().missed == unit.id; }

  // Throughout a sequence, the same whim about the same thing gives the same numbers.
  [[nodiscard]] Generator chance(Whim whim, int about = 0) const;
  [[nodiscard]] bool comes_up(Percent likelihood, Whim whim, int about) const;
  // Whether he goes by the odds with this unit, and not just for what is nearest.
  [[nodiscard]] bool takes_best(UnitId unit) const;
  [[nodiscard]] bool blunders(UnitId unit) const;

 private:
  Per<Side, std::vector<Troops>> troops_;
};

}  // namespace vedette::generalship
