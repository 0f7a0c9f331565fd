#include "engine/presentation/roster_view.hpp"

#include "engine/presentation/aiming.hpp"

namespace vedette {
namespace {

struct UnitStatus {
  std::string text;
  Emphasis emphasis = Emphasis::quiet;
};

UnitStatus status_of_plan(const UnitPlan& plan, bool deploying) {
  if (deploying && plan.reserve) return {"Reserve", Emphasis::notable};
  if (deploying) return {};
  if (plan.order) {
    constexpr Per<Order, Emphasis> emphasis{{Emphasis::urgent, Emphasis::good, Emphasis::notable}};
    if (plan.reserve && !plan.overridden) return {"Reserve", emphasis[*plan.order]};
    return {capitalised(say("{}", *plan.order)), emphasis[*plan.order]};
  }
  if (plan.exemption != Exemption::none) return {say("{}", plan.exemption)};
  return {"no card"};
}

UnitStatus status_of_unit(const Battle& battle, UnitRef ref) {
  const UnitState& state = battle.state(ref);
  if (!state.strength.figures.any()) return {"destroyed", Emphasis::urgent};
  if (!state.on_field()) return {"left the field", Emphasis::urgent};
  if (state.mark != Mark::none) {
    const Mark shown = state.mark == Mark::moved_and_fired ? Mark::fired : state.mark;
    return {say("✓ {}", shown), state.shaken() ? Emphasis::urgent : Emphasis::quiet};
  }
  if (state.shaken()) return {say("must {}", state.morale), Emphasis::urgent};
  if (const UnitPlan* plan = battle.plan(ref)) return status_of_plan(*plan, battle.sequence == 0);
  return {};
}

RosterRow roster_row(const Battle& battle, UnitRef ref) {
  const Unit& unit = battle.unit(ref);
  const UnitState& state = battle.state(ref);
  UnitStatus status = status_of_unit(battle, ref);
  RosterRow row{.unit = ref,
                .number = unit.number,
                .name = unit.name,
                .label = battle.label(ref),
                .type = unit.type,
                .quality = unit.quality,
                .strength = state.strength,
                .mustered = unit.strength,
                .on_field = state.on_field(),
                .waiting = state.waiting(),
                .mark = state.mark,
                .morale = state.morale,
                .status = std::move(status.text),
                .emphasis = status.emphasis};
  if (const UnitPlan* plan = battle.plan(ref)) {
    row.order = plan->order;
    row.order_card = plan->card;
  }
  return row;
}

}  // namespace

RosterView roster_view(const Battle& battle) {
  RosterView roster;
  for (const Side side : every<Side>()) {
    const Force& force = battle.forces[side];
    roster[side].name = force.army.name;
    if (force.plan) roster[side].automatic = force.army.calibre;
    for (const UnitId id : force.in_order()) roster[side].units.push_back(roster_row(battle, {side, id}));
  }
  return roster;
}

RosterFocus roster_focus(const GameState& state, const Entry& entry, const Aim& aim) {
  const std::optional<UnitRef> active = active_unit(state, entry.chosen);
  RosterFocus focus{.acting = active, .watched = active};
  if (entry.form && aim.at) focus.watched = aim.at;
  if (!aims_at_roster(state, aim)) return focus;
  if (!active) focus.acting = aim.by;
  if (aim.fresh) focus.target = aim.at;
  return focus;
}

}  // namespace vedette
