#include "engine/presentation/roster_view.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/words.hpp"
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

std::string condition_of(const Battle& battle, UnitRef unit) {
  if (reinforcement_of(battle, unit) != nullptr) return arrival_in_words(battle, unit, true);
  if (!battle.state(unit).on_field()) return battle.forces[unit.side].has_marched_off(unit.id) ? "marched off" : "";
  std::vector<std::string> foes;
  for (const UnitRef foe : foes_in_melee(battle, unit)) foes.push_back(short_label(battle, foe));
  if (!foes.empty()) return say("melee: {}", joined(foes, " "));
  const Standing& standing = battle.standing(unit);
  if (standing.out_of_hand) return "out of hand";
  if (standing.formation == UnitFormation::square) return "in square";
  if (standing.formation == UnitFormation::dismounted) return "on foot";
  if (standing.formation == UnitFormation::column) return "in column";
  if (standing.rearguard) return "rearguard";
  return is_in_reserve(battle, unit) ? "reserve" : "";
}

FullRow full_row(const Battle& battle, UnitRef unit) {
  const Standing& standing = battle.standing(unit);
  FullRow row{standing.troop_class, standing.wing, standing.formation, {}, condition_of(battle, unit)};
  for (const UnitRef foe : foes_in_melee(battle, unit)) row.in_melee_with.push_back(battle.unit(foe).number);
  return row;
}

UnitStatus status_in_full_game(const Battle& battle, UnitRef unit, const FullRow& row, const UnitStatus& usual) {
  const UnitState& state = battle.state(unit);
  if (!row.in_melee_with.empty()) return {row.condition, Emphasis::urgent};
  if (state.shaken() && state.mark != Mark::none)
    return {state.morale == Morale::hold ? "✓ shaken" : "✓ running", Emphasis::urgent};
  if (state.shaken() || row.condition.empty()) return usual.text == "no card" ? UnitStatus{} : usual;
  if (!state.on_field()) return {row.condition};
  if (state.mark != Mark::none) return {say("✓ {}", row.condition)};
  return {row.condition, Emphasis::notable};
}

// "7″ ahead", for a unit in a list of moves.
std::string waiting_move(const Battle& battle, Side side, const UnitOrder& order) {
  const Movement& move = order.move;
  if (order.formation)
    return std::string(formation_taken(battle.standing({side, order.unit}).formation, *order.formation));
  if (!move.distance.any()) return "stands";
  if (move.heading == Heading::towards)
    return say("{} to {}", inches(move.distance), short_label(battle, {opponent(side), move.towards.value()}));
  constexpr Per<Heading, std::string_view> way{names("ahead", "back", "", "to left", "to right")};
  return say("{} {}", inches(move.distance), way[move.heading]);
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
  std::optional<FullRow> full;
  if (battle.full) {
    full = full_row(battle, ref);
    status = status_in_full_game(battle, ref, *full, status);
    for (const UnitOrder& order : battle.full->sides[ref.side].orders) {
      if (order.unit == ref.id && !battle.positions && !order.needs_tape() && order.kind != OrderKind::fight)
        status = {waiting_move(battle, ref.side, order), Emphasis::notable};
    }
  }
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
                .emphasis = status.emphasis,
                .full = std::move(full)};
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

RosterView roster_view(const Battle& battle, const BattleRules& rules) {
  RosterView roster = roster_view(battle);
  for (ArmyView& army : roster.rows) {
    for (RosterRow& row : army.units) {
      if (row.full) row.full->card_face_down = needs_card(battle, rules, row.unit);
    }
  }
  return roster;
}

std::string army_title(Side side, const ArmyView& army) {
  if (army.automatic) return say("{} · automatic, {} C.O.", side, *army.automatic);
  return say("{} · by hand", side);
}

RosterFocus roster_focus(const GameState& state, const Entry& entry, const Aim& aim) {
  const std::optional<UnitRef> active = active_unit(state, entry.chosen);
  RosterFocus focus{.acting = active, .watched = active};
  if (entry.form && aim.at) focus.watched = aim.at;
  if (!active && entry.chosen && state.battle.value().full) return {entry.chosen, {}, entry.chosen};
  if (!aims_at_roster(state, aim)) return focus;
  if (!active) focus.acting = aim.by;
  if (aim.fresh) focus.target = aim.at;
  return focus;
}

}  // namespace vedette
