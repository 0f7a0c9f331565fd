// A unit's order: its duty if it has one, and otherwise what its arm's doctrine makes of its card.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/general/doctrine.hpp"
#include "engine/general/field/command.hpp"
#include "engine/general/matters.hpp"

namespace vedette::generalship {
namespace {

UnitOrder gallop_on(const Knowledge& known, UnitRef unit) {
  const Troops& troops = known.troops(unit);
  const Spot from = known.spot(unit);
  std::vector<UnitRef> foes = known.enemies;
  // Those that it could meet on a straight course come first.
  std::ranges::stable_sort(foes, {}, [&](UnitRef foe) {
    const Distance offset = offset_between(from, known.spot(foe));
    const bool in_its_path =
        offset <= known.rules.tabletop.unit_front && lead_of(unit.side, from, known.spot(foe)).any();
    return std::pair(!in_its_path, known.gap(unit, foe));
  });
  UnitOrder order{.unit = unit.id,
                  .kind = OrderKind::gallop,
                  .reach = std::min(troops.move, troops.charge),
                  .otherwise = {troops.move},
                  .reason = "It is out of hand."};
  for (int i = 0; i < std::min(count_of(foes), most_targets); ++i) order.targets.push_back(foes[i].id);
  return order;
}

UnitOrder withdraw(const Knowledge& known, UnitRef unit) {
  const Troops& troops = known.troops(unit);
  const Movement back{withdrawal_of(known.battle, troops, unit), Heading::back};
  if (!is_retreating(known.battle, unit.side)) return order_to_move(unit, back, "It keeps its face to the enemy.");
  const bool covers =
      known.battle.standing(unit).rearguard && back.distance < to_own_edge(known.battle, known.rules, unit);
  const Weapon weapon = usual_weapon(troops);
  std::optional<UnitOrder> order;
  if (covers) order = order_to_shoot(known, unit, back, weapon, reach_of(troops, weapon, known.rules));
  if (!order) return order_to_move(unit, back, "The army is in retreat.");
  order->kind = OrderKind::withdraw_and_fire;
  order->otherwise = back;
  order->reason = "It covers the retreat.";
  return *order;
}

UnitOrder advance(const Knowledge& known, UnitRef unit) {
  return known.troops(unit).mounted ? horse_advances(known, unit) : foot_advances(known, unit);
}

UnitOrder hold(const Knowledge& known, UnitRef unit) {
  const bool mounted = known.troops(unit).mounted;
  if (may_attack_locally(known.battle, unit)) {
    if (auto order = mounted ? horse_charge(known, unit) : foot_charge(known, unit)) return *order;
  }
  UnitOrder order = mounted ? horse_holds(known, unit) : foot_holds(known, unit);
  if (order.kind == OrderKind::hold && is_in_reserve(known.battle, unit)) order.reason = "It is in reserve.";
  return order;
}

// It draws no card, and keeps its distance behind the infantry of an advancing wing.
UnitOrder follow_in_reserve(const Knowledge& known, UnitRef unit) {
  Distance lag;
  for (const UnitRef other : known.own) {
    if (!known.troops(other).formed_foot || known.battle.standing(other).wing != known.battle.standing(unit).wing)
      continue;
    lag = std::max(lag, lead_of(unit.side, known.spot(unit), known.spot(other)));
  }
  const Distance step = std::min(lag - known.rules.tabletop.reserve_behind, known.troops(unit).move);
  if (known.cards().order != Order::advance || step <= known.rules.general.least_advance) return hold(known, unit);
  return order_to_move(unit, {tidy_advance(known, step)}, "The reserve follows the line.");
}

UnitOrder obey_card(const Knowledge& known, UnitRef unit) {
  const std::optional<Order> card = known.cards().of(unit.id).order;
  const Order told = card.value_or(known.cards().order.value());
  const Troops& troops = known.troops(unit);
  if (told == Order::withdraw) return withdraw(known, unit);
  if (troops.gun) {
    // A gun has a card only by the player's correction, which binds it all the same.
    if (card == Order::advance)
      return order_to_move(unit, {move_at(known, unit, Tempo::full)}, "It is told to advance.");
    UnitOrder order = guns_act(known, unit);
    if (card != Order::hold) return order;
    order.otherwise = {};
    return order.stays_put() ? order : order_to_stand(unit, "It is told to hold.");
  }
  if (!card && is_in_reserve(known.battle, unit)) return follow_in_reserve(known, unit);
  return told == Order::advance ? advance(known, unit) : hold(known, unit);
}

UnitOrder order_to(const Knowledge& known, UnitRef unit) {
  switch (duty_of(known.battle, unit)) {
    case Duty::fall_back:
      return order_to_move(unit, {known.troops(unit).move, Heading::back}, "It failed its morale test.");
    case Duty::hold:
      if (!is_retreating(known.battle, unit.side)) return order_to_stand(unit, "It failed its morale test.");
      return order_to_move(unit, {known.troops(unit).move, Heading::back}, "It is shaken, but the army does not halt.");
    case Duty::fight: return {.unit = unit.id, .kind = OrderKind::fight, .reason = "It is locked in melee."};
    case Duty::gallop: return gallop_on(known, unit);
    case Duty::none: break;
  }
  return obey_card(known, unit);
}

}  // namespace

Orders give_orders(const Knowledge& known) {
  std::vector<UnitId> units = units_to_order(known.battle, known.side);
  if (known.battle.positions) return {{order_on_field(known, {known.side, units.at(0)})}};
  std::ranges::stable_partition(units, [&](UnitId id) { return known.has_missed({known.side, id}); });
  Orders given;
  for (const UnitId id : units) {
    UnitOrder order = order_to(known, {known.side, id});
    const bool comes_alone =
        known.battle.system == System::card_driven && (order.needs_tape() || order.kind == OrderKind::fight);
    if (comes_alone && given.orders.empty()) return {{std::move(order)}};
    if (!comes_alone) given.orders.push_back(std::move(order));
  }
  return given;
}

}  // namespace vedette::generalship
