#include "engine/battle/full/duties.hpp"

#include <algorithm>

#include "engine/battle/field/positions.hpp"
#include "engine/battle/full/reckoning.hpp"

namespace vedette {
namespace {

constexpr int units_to_a_local_attack = 4;

}  // namespace

bool has_kept_its_activation(const UnitState& state) {
  return state.waiting() || state.mark == Mark::passed || (state.mark == Mark::held && !state.shaken());
}

bool can_follow(const Battle& battle, Side side, const BattlePlan& plan) {
  const Force& force = battle.forces[side];
  return order_for(plan.scheme) == force.plan.value().order &&
         (plan.scheme != Scheme::local_attacks || force.army.calibre == Calibre::good);
}

Duty duty_of(const Battle& battle, UnitRef unit) {
  const UnitPlan* plan = battle.plan(unit);
  const Exemption exemption = plan != nullptr ? plan->exemption : Exemption::none;
  const Morale morale = battle.state(unit).morale;
  if (morale == Morale::fall_back || exemption == Exemption::running) return Duty::fall_back;
  if (lock_of(battle, unit) != nullptr) return Duty::fight;
  if (morale == Morale::hold || exemption == Exemption::rallying) return Duty::hold;
  if (battle.standing(unit).out_of_hand || exemption == Exemption::uncontrolled) return Duty::gallop;
  return Duty::none;
}

const Lock* lock_of(const Battle& battle, UnitRef unit) {
  const std::vector<Lock>& locks = battle.full.value().locks;
  const auto found = std::ranges::find_if(locks, [&](const Lock& lock) { return lock.has(unit); });
  return found == locks.end() ? nullptr : &*found;
}

const Lock* lock_between(const Battle& battle, UnitRef one, UnitRef other) {
  const std::vector<Lock>& locks = battle.full.value().locks;
  const auto found = std::ranges::find_if(locks, [&](const Lock& lock) { return lock.joins(one, other); });
  return found == locks.end() ? nullptr : &*found;
}

std::vector<UnitRef> foes_in_melee(const Battle& battle, UnitRef unit) {
  std::vector<UnitRef> foes;
  for (const Lock& lock : battle.full.value().locks) {
    if (lock.has(unit)) foes.push_back(lock.other_than(unit));
  }
  return foes;
}

bool can_be_shot_at(const Battle& battle, UnitRef unit) {
  return battle.state(unit).on_field() && lock_of(battle, unit) == nullptr;
}

bool is_in_reserve(const Battle& battle, UnitRef unit) {
  const UnitPlan* plan = battle.plan(unit);
  return plan != nullptr && plan->reserve;
}

bool needs_card(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const UnitPlan* plan = battle.plan(unit);
  if (plan == nullptr || plan->order || plan->reserve || battle.sequence == 0 || battle.between_sequences) return false;
  return battle.state(unit).waiting() && battle.unit(unit).type != UnitType::artillery &&
         duty_of(battle, unit) == Duty::none && draws_unit_orders(battle.forces[unit.side].plan.value(), rules.enemy);
}

bool is_out_of_touch(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const std::optional<UnitRef> enemy = nearest_enemy(battle, rules, unit);
  if (!enemy || (duty_of(battle, unit) == Duty::hold && !is_retreating(battle, unit.side))) return true;
  const Troops troops = troops_of(battle, rules, unit);
  Distance reach = troops.charge;
  if (troops.fires) reach = std::max(reach, reach_after_moving(troops, rules));
  // A unit that cannot strike still matters to an enemy who can charge it.
  if (duty_of(battle, unit) != Duty::none || (is_retreating(battle, unit.side) && !battle.standing(unit).rearguard))
    reach = rules.moves[Pace::cavalry_charge];
  return gap_between(battle, rules, unit, *enemy) > reach;
}

bool may_attack_locally(const Battle& battle, UnitRef unit) {
  const Force& force = battle.forces[unit.side];
  const Plan& plan = force.plan.value();
  const std::vector<BattlePlan>& plans = battle.full.value().sides[unit.side].mind.plans;
  if (plans.empty() || plans.back().scheme != Scheme::local_attacks) return false;
  const UnitPlan& own = plan.of(unit.id);
  const auto sent = std::ranges::count(plan.units, true, &UnitPlan::overridden);
  return plan.order == Order::hold && plan.proximity == Proximity::close && !own.card && !own.overridden &&
         !own.reserve && sent < std::max(1, count_of(force.units) / units_to_a_local_attack);
}

Distance withdrawal_of(const Battle& battle, const Troops& troops, UnitRef unit) {
  const bool covering = battle.standing(unit).rearguard && is_retreating(battle, unit.side);
  return covering ? half_of(troops.move) : troops.move;
}

int most_in_reserve(const Army& army, const BattleRules& rules) {
  const bool at_least_one =
      rules.enemy.reserve[army.calibre].any() && count_of(army.units) >= rules.general.reserve_from_units;
  return std::max(reserve_allowance(army, rules.enemy), static_cast<int>(at_least_one));
}

int rearguard_size(int units, const BattleRules& rules) { return (units * rules.tabletop.rearguard.value + 99) / 100; }

std::vector<UnitId> brigade_in_hand(const Battle& battle, const BattleRules& rules, Side side, CommanderId commander) {
  const std::vector<UnitId>& posts = battle.full.value().sides[side].posts;
  if (commander.index() >= posts.size() || battle.forces[side].has_fallen(commander)) return {};
  const UnitRef post{side, posts[commander.index()]};
  if (!battle.state(post).on_field()) return {};
  std::vector<UnitId> ids = waiting_under(battle, side, commander);
  std::erase_if(ids, [&](UnitId id) {
    return duty_of(battle, {side, id}) != Duty::none ||
           (battle.positions ? !is_within_command(battle, rules, commander, {side, id})
                             : gap_between(battle, rules, post, {side, id}) > rules.battle.command_reach);
  });
  return ids;
}

std::vector<UnitId> units_to_order(const Battle& battle, Side side) {
  const bool all_at_once = battle.system == System::orders_only;
  if (!battle.is_automatic(side) || (!all_at_once && side != battle.side)) return {};
  const std::vector<UnitOrder>& given = battle.full.value().sides[side].orders;
  std::vector<UnitId> ids = all_at_once ? battle.forces[side].in_order() : battle.group;
  std::erase_if(ids, [&](UnitId id) {
    return !battle.state({side, id}).waiting() || std::ranges::count(given, id, &UnitOrder::unit) > 0;
  });
  return ids;
}

Side side_under_orders(const Battle& battle) {
  return battle.full.value().sides[Side::red].orders.empty() ? Side::black : Side::red;
}

const UnitOrder* waiting_order(const Battle& battle) {
  if (!battle.full) return nullptr;
  const std::vector<UnitOrder>& orders = battle.full->sides[side_under_orders(battle)].orders;
  return orders.empty() ? nullptr : &orders.front();
}

UnitRef unit_under_orders(const Battle& battle) { return {side_under_orders(battle), waiting_order(battle)->unit}; }

bool is_ordered_against(const Battle& battle, UnitRef by, UnitRef at) {
  if (battle.phase != BattlePhase::order || by != unit_under_orders(battle) || at.side == by.side) return false;
  const UnitOrder* order = waiting_order(battle);
  if (std::ranges::count(order->targets, at.id) > 0) return true;
  // His list comes from the reckoning, which may have missed an enemy that the tape finds.
  if (battle.charge || battle.positions || !battle.state(at).on_field()) return false;
  return order->kind == OrderKind::gallop || (order->shoots() && can_be_shot_at(battle, at));
}

int die_to_evade(const Battle& battle, const BattleRules& rules, UnitRef charger) {
  return troops_of(battle, rules, charger).mounted ? rules.close_combat.evade_horse_on
                                                   : rules.close_combat.evade_foot_on;
}

Objection check_formation(const Battle& battle, const BattleRules& rules, UnitRef unit, UnitFormation formation) {
  const Troops troops = troops_of(battle, rules, unit);
  const std::string name = battle.label(unit);
  if (formation == battle.standing(unit).formation) return refuse("{} is already so formed.", name);
  if (formation == UnitFormation::square && !troops.squares) {
    if (troops.formed_foot) return refuse("Nobody forms square in this period.");
    return refuse("{} cannot form square: only line and grenadiers do.", name);
  }
  if (formation == UnitFormation::dismounted && !troops.dismounts) return refuse("{} cannot dismount.", name);
  if (formation == UnitFormation::column && !battle.positions) return refuse("A column is formed only on the field.");
  return {};
}

Objection check_reaction(const Battle& battle, const BattleRules& rules, Reaction reaction) {
  if (reaction == Reaction::stand) return {};
  const Exchange& charge = battle.charge.value();
  const UnitState& state = battle.state(charge.at);
  const Troops troops = troops_of(battle, rules, charge.at);
  const std::string name = battle.label(charge.at);
  if (count_of(foes_in_melee(battle, charge.at)) > 1) return refuse("{} is already in melee.", name);
  if (state.morale == Morale::fall_back) return refuse("{} is falling back.", name);
  if (!has_kept_its_activation(state)) return refuse("{} has used its activation.", name);
  if (reaction == Reaction::evade) {
    if (troops.light && !battle.standing(charge.at).out_of_hand) return {};
    return refuse("Only light troops who are in hand evade.");
  }
  if (const Lock* lock = lock_between(battle, charge.by, charge.at); lock != nullptr && lock->flank)
    return refuse("{} is taken in flank or rear.", name);
  if (reaction == Reaction::fire && !troops.fires) return refuse("{} cannot fire.", name);
  if (reaction == Reaction::countercharge && (!troops.mounted || state.shaken()))
    return refuse("Only steady cavalry countercharge.");
  return {};
}

}  // namespace vedette
