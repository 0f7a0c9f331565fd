// Whether an order of the general's is within the unit's powers, and obeys its card.
#include <algorithm>

#include "engine/battle/field/orders.hpp"
#include "engine/battle/full/duties.hpp"

namespace vedette {
namespace {

bool goes_forward(const Movement& move, const GeneralRules& rules) {
  return move.heading != Heading::back && move.distance >= rules.least_advance;
}

bool goes_back(const Movement& move, Distance distance) {
  return move.heading == Heading::back && move.distance == distance;
}

Objection check_targets(const Battle& battle, Side side, const UnitOrder& order) {
  const auto is_there = [&](UnitId id) {
    const UnitRef enemy{opponent(side), id};
    return battle.knows(enemy) && battle.state(enemy).on_field();
  };
  if (count_of(order.targets) > most_targets || (order.needs_tape() && order.targets.empty()))
    return refuse("An order to fire or charge names 1 to {} targets.", most_targets);
  for (const UnitId id : order.targets) {
    if (!is_there(id) || std::ranges::count(order.targets, id) > 1) return refuse("A target is not on the field.");
    if (order.shoots() && lock_of(battle, {opponent(side), id}) != nullptr) return refuse("Nobody fires into a melee.");
  }
  for (const Movement& move : {order.move, order.otherwise}) {
    if (move.heading == Heading::towards && (!move.towards || !is_there(*move.towards)))
      return refuse("The move is towards a unit that is not on the field.");
  }
  return {};
}

Objection check_powers(const Troops& troops, const BattleRules& rules, const UnitOrder& order) {
  const Distance most =
      std::max(order.kind == OrderKind::move_and_fire ? troops.firing_move : troops.move, rules.general.least_advance);
  if (order.move.distance > most || order.otherwise.distance > std::max(troops.move, most))
    return refuse("The unit cannot move so far.");
  if (order.kind == OrderKind::charge && order.reach > troops.charge) return refuse("The unit cannot charge so far.");
  if (order.kind == OrderKind::charge && !troops.charge.any()) return refuse("The unit cannot charge.");
  if (order.formation && (order.needs_tape() || order.move.distance > rules.general.least_advance))
    return refuse("A change of formation takes the whole activation.");
  if (!order.shoots()) return {};
  if (!troops.fires || troops.gun == (order.weapon == Weapon::musketry)) return refuse("The unit has no such weapon.");
  if (troops.gun && order.kind == OrderKind::move_and_fire) return refuse("A gun moves or fires.");
  if (order.kind == OrderKind::fire && order.move.distance.any()) return refuse("The unit is to stand and fire.");
  if (order.reach > reach_of(troops, order.weapon, rules)) return refuse("The unit cannot shoot so far.");
  return {};
}

bool obeys_advance(const UnitOrder& order, const GeneralRules& rules) {
  if (order.needs_tape() && !order.fires_otherwise && !goes_forward(order.otherwise, rules)) return false;
  if (order.kind == OrderKind::fire) return order.reach <= rules.stand_within;
  if (order.kind == OrderKind::move || order.kind == OrderKind::move_and_fire) return goes_forward(order.move, rules);
  return order.kind == OrderKind::charge;
}

bool obeys_withdraw(const Battle& battle, const Troops& troops, UnitRef unit, const UnitOrder& order) {
  const Distance distance = withdrawal_of(battle, troops, unit);
  if (order.kind == OrderKind::withdraw) return goes_back(order.move, distance);
  return order.kind == OrderKind::withdraw_and_fire && battle.standing(unit).rearguard &&
         goes_back(order.move, distance) && goes_back(order.otherwise, distance);
}

bool obeys_card(const Battle& battle, const BattleRules& rules, UnitRef unit, const UnitOrder& order) {
  if (order.kind == OrderKind::fight || order.kind == OrderKind::gallop) return false;
  const std::optional<Order> told = battle.forces[unit.side].plan.value().of(unit.id).order;
  if (!told) return !needs_card(battle, rules, unit);
  switch (*told) {
    case Order::advance: return obeys_advance(order, rules.general);
    case Order::hold:
      return order.stays_put() || (may_attack_locally(battle, unit) && obeys_advance(order, rules.general));
    case Order::withdraw: break;
  }
  return obeys_withdraw(battle, troops_of(battle, rules, unit), unit, order);
}

bool does_its_duty(const Battle& battle, const BattleRules& rules, UnitRef unit, const UnitOrder& order) {
  const auto makes_full_move_back = [&] {
    return order.kind == OrderKind::withdraw && goes_back(order.move, troops_of(battle, rules, unit).move);
  };
  switch (duty_of(battle, unit)) {
    case Duty::fall_back: return makes_full_move_back();
    case Duty::fight: return order.kind == OrderKind::fight;
    case Duty::hold:
      if (is_retreating(battle, unit.side)) return makes_full_move_back();
      return order.kind == OrderKind::hold && order.stays_put() && !order.formation;
    case Duty::gallop: return order.kind == OrderKind::gallop;
    case Duty::none: break;
  }
  return obeys_card(battle, rules, unit, order);
}

}  // namespace

Objection check_order(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  if (battle.positions) return check_field_order(battle, rules, side, order);
  const UnitRef unit{side, order.unit};
  if (!battle.knows(unit) || !battle.state(unit).waiting()) return refuse("That unit is not waiting to act.");
  if (auto objection = check_targets(battle, side, order)) return objection;
  if (auto objection = check_powers(troops_of(battle, rules, unit), rules, order)) return objection;
  if (order.formation) {
    if (auto objection = check_formation(battle, rules, unit, *order.formation)) return objection;
  }
  if (battle.full.value().missed == order.unit && (order.fires_otherwise || order.kind == OrderKind::charge))
    return refuse("A second order is the last.");
  if (!does_its_duty(battle, rules, unit, order)) return refuse("{} may not be told that now.", battle.label(unit));
  return {};
}

}  // namespace vedette
