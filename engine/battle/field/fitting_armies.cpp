// Fitting the armies to their parts in a scenario as the muster ends: who is left out, and who comes late.
#include <algorithm>
#include <functional>
#include <span>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/positions.hpp"
#include "engine/battle/field/steps.hpp"

namespace vedette {
namespace {

int share_of(int units, Percent share) { return (units * share.value + 50) / 100; }

// The units in an order of which any first part has each arm in about its proportion.
std::vector<UnitId> evenly_by_arm(const Army& army, std::vector<UnitId> units) {
  const std::vector<UnitId> all = units;
  std::ranges::stable_sort(units, {}, [&](UnitId id) {
    const auto is_alike = [&](UnitId other) { return army.units[other.index()].type == army.units[id.index()].type; };
    const auto later = std::ranges::count_if(all, [&](UnitId other) { return other > id && is_alike(other); });
    return (static_cast<double>(later) + 0.5) / static_cast<double>(std::ranges::count_if(all, is_alike));
  });
  return units;
}

std::vector<UnitId> roster_of(const Force& force) {
  std::vector<UnitId> ids;
  for (UnitId id; id.index() < force.units.size(); ++id.number) ids.push_back(id);
  return ids;
}

void cut_to_share(Battle& battle, const BattleRules& rules, Side side) {
  Force& force = battle.forces[side];
  const int kept = std::max(1, share_of(count_of(force.units), scenario_of(battle).part(side).share));
  if (kept == count_of(force.units)) return;
  std::vector<UnitId> left_out = evenly_by_arm(force.army, roster_of(force));
  left_out.resize(count_of(force.units) - kept);
  std::ranges::sort(left_out, std::greater{});
  std::vector<Standing>& standings = battle.full.value().sides[side].units;
  for (const UnitId id : left_out) {
    remove_unit(force.army, id);
    force.units.erase(force.units.begin() + id.number - 1);
    standings.erase(standings.begin() + id.number - 1);
  }
  if (force.plan) force.plan = make_plan(force.army, rules.enemy);
}

void hold_back_arrivals(Battle& battle, Side side, Generator& chance) {
  Force& force = battle.forces[side];
  std::vector<UnitId> present = roster_of(force);
  std::erase_if(present, [&](UnitId id) { return !battle.state({side, id}).on_field(); });
  const std::vector<Arrival>& arrivals = scenario_of(battle).part(side).arrivals;
  for (ArrivalId id; id.index() < arrivals.size(); ++id.number) {
    const Arrival& arrival = arrivals[id.index()];
    std::vector<UnitId> units = evenly_by_arm(force.army, present);
    std::ranges::stable_sort(units, {}, [&](UnitId unit) {
      return std::ranges::find(arrival.prefers, battle.unit({side, unit}).type) - arrival.prefers.begin();
    });
    const int wanted = std::max(1, share_of(count_of(force.units), arrival.share));
    units.resize(std::clamp(count_of(present) - 1, 0, wanted));
    const ZoneId place = ZoneId::at(chance.below(count_of(arrival.places)));
    for (const UnitId unit : units) {
      std::erase(present, unit);
      battle.state({side, unit}).morale = Morale::gone;
      force.to_come.push_back({unit, id, place});
    }
  }
}

// One unit always stays, so that the side has not left the field before it begins.
void delay(Battle& battle, UnitRef unit, int sequences) {
  std::vector<Reinforcement>& to_come = battle.forces[unit.side].to_come;
  const auto awaited = std::ranges::find(to_come, unit.id, &Reinforcement::unit);
  if (awaited != to_come.end()) {
    awaited->not_before =
        scenario_of(battle).part(unit.side).arrivals.at(awaited->arrival.value().index()).sequence + sequences;
  } else if (battle.state(unit).on_field() && battle.on_field(unit.side).size() > 1) {
    battle.state(unit).morale = Morale::gone;
    to_come.push_back({.unit = unit.id, .not_before = 1 + sequences});
  }
}

void hold_back_latecomers(Battle& battle, Side side) {
  const Circumstances circumstances = battle.full.value().circumstances_of(side);
  std::vector<UnitId> foot;
  for (const UnitId id : roster_of(battle.forces[side])) {
    const UnitType type = battle.unit({side, id}).type;
    if (type == UnitType::artillery && circumstances.guns_late_by > 0)
      delay(battle, {side, id}, circumstances.guns_late_by);
    if (type != UnitType::artillery && type != UnitType::cavalry) foot.push_back(id);
  }
  if (foot.empty() || !circumstances.foot_late.any() || circumstances.foot_late_by == 0) return;
  const int late = std::max(1, share_of(count_of(foot), circumstances.foot_late));
  for (const UnitId id : std::span(foot).last(late)) delay(battle, {side, id}, circumstances.foot_late_by);
}

}  // namespace

GroundSize size_of_field(const Battle& battle, const BattleRules& rules) {
  const Engagement& engagement = battle.engagement.value();
  if (battle.phase != BattlePhase::muster) return engagement.scenario->ground->size;
  const int units = std::max(count_of(battle.forces[Side::red].units), count_of(battle.forces[Side::black].units));
  return engagement.table.value_or(size_for(*engagement.scenario, units, rules.field.usual_army));
}

void fit_scenario(Battle& battle, const BattleRules& rules, std::uint64_t seed) {
  Engagement& engagement = battle.engagement.value();
  const GroundSize size = size_of_field(battle, rules);
  if (size != engagement.scenario->ground->size)
    engagement.scenario = Shared<BattleScenario>(resized(*engagement.scenario, size));
  Generator chance{seed};
  for (const Side side : every<Side>()) {
    cut_to_share(battle, rules, side);
    hold_back_arrivals(battle, side, chance);
    hold_back_latecomers(battle, side);
    std::optional<Order> fixed = scenario_of(battle).part(side).order;
    // An army that holds no objective could only lose by waiting.
    if (!engagement.claims.empty() && std::ranges::count(engagement.claims, side, &Claim::holder) == 0)
      fixed = fixed.value_or(Order::advance);
    if (std::optional<Plan>& plan = battle.forces[side].plan; plan && !plan->order) plan->order = fixed;
  }
}

Preview preview_of(const Battle& mustering, const BattleRules& rules) {
  Preview preview{mustering};
  Battle& battle = preview.battle;
  fit_scenario(battle, rules, 0);
  if (const auto fault = fault_in_parts(scenario_of(battle))) {
    preview.objection = refuse("At that size the scenario makes no sense: {}.", fault->reason);
    return preview;
  }
  for (const Side side : every<Side>()) {
    const std::optional<UnitId> left_off = field_steps::draw_up(battle, rules, side);
    if (!left_off || !battle.positions) continue;
    const Zone& zone = scenario_of(battle).part(side).deploy;
    const Footprint size = footprint_in(battle, rules, {side, *left_off}, UnitFormation::line, {});
    preview.objection = refuse(
        "{}'s army cannot fit: there is no room for {}, which is {} wide, in or near its {} by {} of ground. Use a "
        "larger field, a smaller army or closer basing.",
        side, battle.label({side, *left_off}), on_tape(size.width, rules.field), on_tape(zone.width, rules.field),
        on_tape(zone.depth, rules.field));
    break;
  }
  return preview;
}

}  // namespace vedette
