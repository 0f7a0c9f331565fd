#include "engine/battle/full/decision.hpp"

#include <algorithm>
#include <utility>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/steps.hpp"

namespace vedette {
namespace {

bool answers(const Decision& decision, Matter matter) {
  switch (matter) {
    case Matter::deployment:
    case Matter::review: return std::holds_alternative<Dispositions>(decision);
    case Matter::activation: return std::holds_alternative<Activation>(decision);
    case Matter::orders: return std::holds_alternative<Orders>(decision);
    case Matter::reaction: return std::holds_alternative<Reaction>(decision);
    case Matter::event: break;
  }
  return std::holds_alternative<ChosenUnit>(decision);
}

Objection check_activation(const Battle& battle, const BattleRules& rules, Side side, const Activation& activation) {
  if (activation.units.empty()) return refuse("No unit is activated.");
  std::vector<UnitId> in_hand;
  if (activation.leader) in_hand = brigade_in_hand(battle, rules, side, *activation.leader);
  const bool shaken_first = battle.state(unit_due(battle, side).value()).shaken();
  for (const UnitId id : activation.units) {
    const UnitRef unit{side, id};
    if (!battle.knows(unit) || !battle.state(unit).waiting() || std::ranges::count(activation.units, id) > 1)
      return refuse("That unit is not waiting to act.");
    if (shaken_first && !battle.state(unit).shaken()) return refuse("Units that failed their morale act first.");
    if (activation.leader && std::ranges::count(in_hand, id) == 0)
      return refuse("That unit is not with its commander.");
    if (!activation.leader && activation.units.size() > 1 && !is_out_of_touch(battle, rules, unit))
      return refuse("A unit that is near the enemy needs a card of its own.");
  }
  return {};
}

Objection check_orders(const Battle& battle, const BattleRules& rules, Side side,
                       const std::vector<UnitOrder>& orders) {
  if (orders.empty()) return refuse("No order is given.");
  const std::vector<UnitId> due = units_to_order(battle, side);
  if (battle.positions && orders.size() > 1) return refuse("On the field each order comes alone.");
  const bool as_a_list = orders.size() > 1 && battle.system == System::card_driven;
  for (const UnitOrder& order : orders) {
    if (std::ranges::count(due, order.unit) == 0 || std::ranges::count(orders, order.unit, &UnitOrder::unit) > 1)
      return refuse("That unit is not acting.");
    if (as_a_list && (order.needs_tape() || order.kind == OrderKind::fight))
      return refuse("That order must come alone.");
    if (auto objection = check_order(battle, rules, side, order)) return objection;
  }
  return {};
}

void activate(const BattlePlay& play, Side side, const Activation& activation) {
  Battle& battle = play.battle;
  battle.group = activation.units;
  battle.full.value().leader = activation.leader;
  if (activation.leader) {
    battle_steps::perform(play, ActivateGroup{*activation.leader, activation.units});
  } else {
    battle.full.value().sides[side].cards_owed += count_of(activation.units) - 1;
  }
  full_steps::go_on(play);
}

void issue(const BattlePlay& play, Side side, const std::vector<UnitOrder>& orders) {
  for (const UnitOrder& order : orders) {
    UnitPlan& plan = play.battle.forces[side].plan.value().of(order.unit);
    const bool sent_out =
        plan.order == Order::hold && duty_of(play.battle, {side, order.unit}) == Duty::none && !order.stays_put();
    if (sent_out) {
      plan.order = Order::advance;
      plan.overridden = true;
    }
    play.battle.full.value().sides[side].orders.push_back(order);
  }
  full_steps::go_on(play);
}

}  // namespace

Objection check_decision(const Battle& battle, const BattleRules& rules, const Decision& decision) {
  const Deliberation asked = battle.full.value().deliberation.value();
  if (!answers(decision, asked.matter)) return refuse("That is not what was to be decided.");
  if (const auto* dispositions = std::get_if<Dispositions>(&decision))
    return full_steps::check_dispositions(battle, rules, asked, *dispositions);
  if (const auto* activation = std::get_if<Activation>(&decision))
    return check_activation(battle, rules, asked.side, *activation);
  if (const auto* orders = std::get_if<Orders>(&decision))
    return check_orders(battle, rules, asked.side, orders->orders);
  if (const auto* reaction = std::get_if<Reaction>(&decision)) return check_reaction(battle, rules, *reaction);
  return full_steps::check_event_unit(battle, rules, std::get<ChosenUnit>(decision).unit);
}

void carry_out_decision(const BattlePlay& play, const Decision& decision) {
  const Deliberation asked = std::exchange(play.battle.full.value().deliberation, std::nullopt).value();
  if (const auto* dispositions = std::get_if<Dispositions>(&decision))
    return full_steps::take_dispositions(play, asked, *dispositions);
  if (const auto* activation = std::get_if<Activation>(&decision)) return activate(play, asked.side, *activation);
  if (const auto* orders = std::get_if<Orders>(&decision)) return issue(play, asked.side, orders->orders);
  if (const auto* reaction = std::get_if<Reaction>(&decision)) return full_steps::react(play, *reaction);
  full_steps::apply_event(play, std::get<ChosenUnit>(decision).unit);
}

}  // namespace vedette
