// Which unit the banner offers in the full game, and which answer it highlights.
#include <algorithm>

#include "engine/battle/field/positions.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/events.hpp"
#include "engine/battle/full/likely.hpp"

namespace vedette {
namespace {

bool has_something_to_do(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  return duty_of(battle, unit) != Duty::none || shot_in_prospect(battle, rules, unit).has_value();
}

std::vector<UnitId> units_that_may_act(const Battle& battle) {
  std::vector<UnitId> ids = battle.group.empty() ? battle.forces[battle.side].in_order() : battle.group;
  std::erase_if(ids, [&](UnitId id) { return !battle.state({battle.side, id}).waiting(); });
  return ids;
}

BattleCommand likeliest_obedience(const Battle& battle, const BattleRules& rules) {
  const UnitOrder& order = *waiting_order(battle);
  if (!order.needs_tape() || battle.positions) return Proceed{};
  const std::optional<UnitId> target = likeliest_target(battle, rules);
  if (!target) return NoneInReach{};
  if (order.shoots()) return ordered_fire(battle, rules, *target);
  return ordered_charge(battle, *target);
}

BattleCommand likeliest_reaction(const Battle& battle, const BattleRules& rules) {
  for (const Reaction reaction : {Reaction::countercharge, Reaction::evade, Reaction::fire}) {
    if (!check_reaction(battle, rules, reaction)) return React{reaction};
  }
  return React{Reaction::stand};
}

}  // namespace

UnitRef unit_to_offer(const Battle& battle, const BattleRules& rules) {
  const UnitRef due = unit_due(battle, battle.side).value();
  if (battle.state(due).shaken() || !battle.group.empty() || battle.positions) return due;
  for (const UnitId id : units_that_may_act(battle)) {
    if (has_something_to_do(battle, rules, {battle.side, id})) return {battle.side, id};
  }
  return due;
}

std::vector<UnitId> rest_of(const Battle& battle) {
  std::vector<UnitId> ids = units_that_may_act(battle);
  std::erase_if(ids, [&](UnitId id) { return duty_of(battle, {battle.side, id}) != Duty::none; });
  return ids;
}

std::vector<UnitId> free_under(const Battle& battle, CommanderId commander) {
  std::vector<UnitId> ids = waiting_under(battle, battle.side, commander);
  std::erase_if(ids, [&](UnitId id) { return battle.full && duty_of(battle, {battle.side, id}) != Duty::none; });
  return ids;
}

std::vector<UnitId> free_under(const Battle& battle, const BattleRules& rules, CommanderId commander) {
  std::vector<UnitId> ids = free_under(battle, commander);
  std::erase_if(ids, [&](UnitId id) {
    return battle.positions && !is_within_command(battle, rules, commander, {battle.side, id});
  });
  return ids;
}

bool has_group_in_hand(const Battle& battle, const BattleRules& rules) {
  for (CommanderId id; id.index() < battle.forces[battle.side].army.commanders.size(); ++id.number) {
    if (free_under(battle, rules, id).size() > 1) return true;
  }
  return false;
}

BattleCommand likeliest_act(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const Duty duty = duty_of(battle, unit);
  if (duty == Duty::fight) return next_round(battle, rules, *lock_of(battle, unit));
  if (duty != Duty::none) return Act{unit, Action::as_ordered};
  if (battle.positions) return Manoeuvre{unit};  // the general has better advice: see `advised_command`
  if (const std::optional<Fire> fire = shot_in_prospect(battle, rules, unit)) return *fire;
  const std::vector<UnitId> rest = rest_of(battle);
  const bool stood = battle.full.value().sides[battle.side].stood;
  const auto busy = [&](UnitId id) { return has_something_to_do(battle, rules, {battle.side, id}); };
  if (count_of(rest) > 1 && unit == unit_to_offer(battle, rules) && std::ranges::none_of(rest, busy))
    return RestAct{!stood};
  return Act{unit, stood ? Action::pass : Action::move};
}

std::optional<BattleCommand> likeliest_answer(const Battle& battle, const BattleRules& rules) {
  switch (battle.phase) {
    case BattlePhase::drawing:
    case BattlePhase::deciding:
    case BattlePhase::over: return std::nullopt;
    case BattlePhase::acting: return likeliest_act(battle, rules, unit_to_offer(battle, rules));
    case BattlePhase::order: return likeliest_obedience(battle, rules);
    case BattlePhase::contact: return likeliest_reaction(battle, rules);
    case BattlePhase::melee:
      return next_round(battle, rules, *lock_between(battle, battle.charge.value().by, battle.charge.value().at));
    case BattlePhase::general_near: return GeneralNear{};
    case BattlePhase::event_choice:
      return PickUnit{units_for_event(battle, rules, battle.full.value().event.value(), battle.side).at(0)};
    default: return Proceed{};
  }
}

}  // namespace vedette
