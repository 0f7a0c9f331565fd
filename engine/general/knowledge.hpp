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

  // The same for a unit throughout a sequence.
  [[nodiscard]] Generator chance(Whim whim, int about = 0) const;
  // Whether he goes by the odds with this unit, and not just for what is nearest.
  [[nodiscard]] bool takes_best(UnitId unit) const;
  [[nodiscard]] bool blunders(UnitId unit) const;

 private:
  Per<Side, std::vector<Troops>> troops_;
};

}  // namespace vedette::generalship
