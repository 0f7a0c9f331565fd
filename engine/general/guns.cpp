// The doctrine of guns: canister at what is close; otherwise the supported unit's target, or the nearest to breaking.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/general/doctrine.hpp"

namespace vedette::generalship {
namespace {

// What the supported unit last fired on, if it still could, or else the enemy that it is about to meet.
std::optional<UnitRef> target_of_supported(const Knowledge& known, UnitRef gun) {
  const std::optional<UnitId> supported = known.battle.unit(gun).supports;
  if (!supported || !known.battle.state({gun.side, *supported}).on_field()) return std::nullopt;
  const UnitRef unit{gun.side, *supported};
  if (const std::optional<ShotAt>& last = known.battle.standing(unit).last_shot) {
    const UnitRef target{opponent(gun.side), last->target};
    const Distance reach = reach_after_moving(known.troops(unit), known.rules);
    if (known.battle.state(target).on_field() && known.gap(unit, target) <= reach) return target;
  }
  if (is_out_of_touch(known.battle, known.rules, unit)) return std::nullopt;
  return known.nearest_foe(unit);
}

void put_supported_first(const Knowledge& known, UnitRef gun, UnitOrder& order) {
  const std::optional<UnitRef> target = target_of_supported(known, gun);
  if (!target || !known.takes_best(gun.id) || lock_of(known.battle, *target) != nullptr ||
      !men_to_spare(known, *target).any() || known.battle.state(*target).morale == Morale::fall_back)
    return;
  const Distance gap = known.gap(gun, *target);
  if (gap > order.reach || gap < gun_rules(order.weapon, known.rules.artillery).nearest) return;
  std::erase(order.targets, target->id);
  order.targets.insert(order.targets.begin(), target->id);
  order.targets.resize(std::min(count_of(order.targets), most_targets));
  const UnitRef supported{gun.side, known.battle.unit(gun).supports.value()};
  order.reason = say("To support {}.", short_label(known.battle, supported));
}

std::optional<UnitOrder> canister_within(const Knowledge& known, UnitRef gun, Distance reach) {
  if (known.gap(gun, known.nearest_foe(gun)) > reach) return std::nullopt;
  std::optional<UnitOrder> order = order_to_shoot(known, gun, {}, Weapon::canister, reach);
  if (order) order->reason = "The enemy is close.";
  return order;
}

// Beyond half its range a ball is harder to place. That is worth one move, if it leaves the gunners clear of muskets.
std::optional<Movement> move_to_half_range(const Knowledge& known, UnitRef gun, UnitRef foe) {
  const Troops& troops = known.troops(gun);
  const Distance excess = known.gap(gun, foe) - half_of(troops.gun_range);
  if (!excess.any() || excess > troops.move) return std::nullopt;
  const Movement move = move_on(known, gun, foe, std::min(tidy_advance(known, excess + doubt), troops.move));
  const Spot there = spot_after(known.battle, known.rules, gun, move);
  const auto endangers = [&](UnitRef enemy) {
    const Troops& theirs = known.troops(enemy);
    return theirs.firers.any() && known.gap(there, enemy) <= theirs.range[Band::far] + theirs.firing_move;
  };
  if (std::ranges::any_of(known.enemies, endangers)) return std::nullopt;
  return move;
}

}  // namespace

UnitOrder guns_act(const Knowledge& known, UnitRef unit) {
  const Troops& troops = known.troops(unit);
  if (!troops.fires) return order_to_move(unit, {troops.move, Heading::back}, "It has too few men to serve a gun.");
  const Distance canister = known.rules.artillery.canister.range;
  if (!known.has_missed(unit)) {
    if (std::optional<UnitOrder> order = canister_within(known, unit, half_of(canister))) {
      order->fires_otherwise = has_second_order(known, unit);
      return *order;
    }
  }
  const UnitRef foe = known.nearest_foe(unit);
  const Weapon weapon = usual_weapon(troops);
  const Distance reach = reach_of(troops, weapon, known.rules);
  const bool may_move_up = known.cards().order == Order::advance && troops.move.any();
  const Movement up = may_move_up ? move_on(known, unit, foe, troops.move) : Movement{};
  if (may_move_up && weapon == Weapon::roundshot && tempo_of(known, unit) >= Tempo::measured) {
    if (const std::optional<Movement> move = move_to_half_range(known, unit, foe))
      return order_to_move(unit, *move, "To shorten the range.");
  }
  if (std::optional<UnitOrder> order = order_to_shoot(known, unit, {}, weapon, reach)) {
    put_supported_first(known, unit, *order);
    if (known.gap(unit, foe) > half_of(reach)) order->otherwise = up;
    return *order;
  }
  if (std::optional<UnitOrder> order = canister_within(known, unit, canister)) return *order;
  if (may_move_up && known.gap(unit, foe) > reach) return order_to_move(unit, up, "The enemy is out of range.");
  return order_to_stand(unit, "It has no target.");
}

}  // namespace vedette::generalship
