// Carrying out an activation on the field, whether it is the player's own or an order of the general's.
#include <algorithm>

#include "engine/battle/field/orders.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::field_steps {
namespace {

Mark mark_of_order(const Battle& battle, UnitRef unit, const UnitOrder& order) {
  if (order.formation) return Mark::formed;
  if (order.move.heading == Heading::back)
    return duty_of(battle, unit) == Duty::fall_back ? Mark::fell_back : Mark::withdrew;
  if (order.move.distance.any()) return Mark::moved;
  if (order.to) return Mark::turned;
  return battle.is_automatic(unit.side) || battle.state(unit).shaken() ? Mark::held : Mark::passed;
}

void charge_home(const BattlePlay& play, UnitRef unit, const UnitOrder& order) {
  const Board board = board_of(play.battle, play.rules);
  const Block& charger = block_of(board, unit);
  const Block& target = block_of(board, {opponent(unit.side), order.targets.at(0)});
  const Onset onset = onset_of(board, charger, target, in_units(troops_of(play.battle, play.rules, unit).charge));
  relocate(play, unit, charger.footprint.moved_to(onset.contact), MotionKind::charge);
  full_steps::begin_charge(play, lock_of_charge(board, charger, target, onset));
}

// `ruling` is the shot as the player says it is, in place of the one that the positions give.
void carry_out_order(const BattlePlay& play, Side side, const UnitOrder& order, std::optional<Fire> ruling = {}) {
  Battle& battle = play.battle;
  const UnitRef unit{side, order.unit};
  if (play.log.wanted()) {
    const bool his = battle.is_automatic(side) && battle.phase == BattlePhase::order;
    play.log.add(his ? Rule::field_general : Rule::field_moves, Weight::detail, "{}",
                 order_in_words(battle, play.rules, side, order));
  }
  battle.phase = BattlePhase::acting;
  if (duty_of(battle, unit) == Duty::gallop) battle.standing(unit).has_galloped = true;
  if (order.charges()) return charge_home(play, unit, order);
  battle.state(unit).mark = mark_of_order(battle, unit, order);
  if (order.to || order.formation) {
    const Footprint footprint = block_after(battle, play.rules, side, order).footprint;
    const bool flight = battle.state(unit).mark == Mark::fell_back;
    if (order.move.heading == Heading::back) full_steps::unlock(battle, unit);
    battle.standing(unit).formation = order.formation.value_or(battle.standing(unit).formation);
    relocate(play, unit, footprint, flight ? MotionKind::flight : MotionKind::move);
  } else if (order.move.distance.any()) {
    full_steps::make_move(play, unit, order.move);
  }
  if (!order.shoots()) return full_steps::go_on(play);
  if (!ruling) {
    const Board board = board_of(battle, play.rules);
    const Block& target = block_of(board, {opponent(side), order.targets.at(0)});
    ruling = measured_shot(battle, play.rules, board, block_of(board, unit), target, order.weapon).fire;
  }
  ruling->moved = order.move.distance.any();
  full_steps::perform(play, *ruling);
}

UnitOrder take_waiting_order(Battle& battle, Side side) {
  std::vector<UnitOrder>& orders = battle.full.value().sides[side].orders;
  UnitOrder order = std::move(orders.front());
  orders.erase(orders.begin());
  return order;
}

// A shot out of turn, or at a unit that is charging home, is taken as given.
bool is_measured(const Battle& battle, bool out_of_turn) { return !out_of_turn && !battle.charge; }

}  // namespace

void obey_waiting_order(const BattlePlay& play) {
  const Side side = side_under_orders(play.battle);
  carry_out_order(play, side, take_waiting_order(play.battle, side));
}

void pass_over_idle_order(const BattlePlay& play) {
  Battle& battle = play.battle;
  const UnitRef unit = unit_under_orders(battle);
  const UnitOrder& order = *waiting_order(battle);
  if (order.kind != OrderKind::hold || order.to || order.formation || battle.is_automatic(opponent(unit.side))) return;
  full_steps::note(battle, {say("{} stands.", battle.label(unit)), unit.side});
  obey_waiting_order(play);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Manoeuvre& command) {
  if (auto objection = full_steps::check_free(battle, command.unit)) return objection;
  return check_manoeuvre(battle, rules, board_of(battle, rules), command);
}

void perform(const BattlePlay& play, const Manoeuvre& command) {
  carry_out_order(play, command.unit.side,
                  order_for(play.battle, play.rules, board_of(play.battle, play.rules), command));
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Proceed& command) {
  if (battle.phase == BattlePhase::order) return {};
  return full_steps::check_that(battle, rules, command);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Act& command) {
  const bool obeys = battle.phase == BattlePhase::order && command.action == Action::as_ordered &&
                     command.unit == unit_under_orders(battle);
  if (obeys) return {};
  if (command.action == Action::change_facing) return refuse("Turn it on the field, so that Vedette knows which way.");
  return full_steps::check_that(battle, rules, command);
}

void perform(const BattlePlay& play, const Act& command) {
  if (play.battle.phase == BattlePhase::order) return obey_waiting_order(play);
  const Duty duty = duty_of(play.battle, command.unit);
  if (duty == Duty::none || duty == Duty::fight) return full_steps::perform(play, command);
  carry_out_order(play, command.unit.side,
                  forced_order(play.battle, play.rules, board_of(play.battle, play.rules), command.unit).value());
}

Objection check_that(const Battle& battle, const BattleRules& rules, const ActivateGroup& command) {
  if (auto objection = full_steps::check_that(battle, rules, command)) return objection;
  for (const UnitId id : command.units) {
    if (is_within_command(battle, rules, command.commander, {battle.side, id})) continue;
    return refuse("{} is more than {} from {}.", battle.label({battle.side, id}),
                  on_tape(rules.battle.command_reach, rules.field), battle.called(battle.side, command.commander));
  }
  return {};
}

Objection check_that(const Battle& battle, const BattleRules& rules, const ChangeFormation& command) {
  return check_that(battle, rules, Manoeuvre{command.unit, {}, command.formation});
}

void perform(const BattlePlay& play, const ChangeFormation& command) {
  perform(play, Manoeuvre{command.unit, {}, command.formation});
}

// The range and the cover are the player's to overrule, but the target must be in the firer's arc and sight.
Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command) {
  if (auto objection = full_steps::check_that(battle, rules, command)) return objection;
  if (!is_measured(battle, command.out_of_turn) || battle.phase == BattlePhase::order) return {};
  const Board board = board_of(battle, rules);
  const LineOfFire line = line_of_fire(board, block_of(board, command.by), block_of(board, command.at), any_range);
  if (line.is_clear()) return {};
  return refuse("{} If the table says otherwise, drag the units to match it.",
                blindness_in_words(battle, rules, board, {line, command}));
}

void perform(const BattlePlay& play, const Fire& command) {
  if (!is_measured(play.battle, command.out_of_turn) || play.battle.phase != BattlePhase::order)
    return full_steps::perform(play, command);
  carry_out_order(play, command.by.side, take_waiting_order(play.battle, command.by.side), command);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Charge& command) {
  if (auto objection = full_steps::check_that(battle, rules, command)) return objection;
  return check_manoeuvre(battle, rules, board_of(battle, rules),
                         {.unit = command.by, .target = command.at.id, .charge = true});
}

void perform(const BattlePlay& play, const Charge& command) {
  if (play.battle.phase == BattlePhase::order) return obey_waiting_order(play);
  perform(play, Manoeuvre{.unit = command.by, .target = command.at.id, .charge = true});
}

Objection check_that(const Battle& battle, const BattleRules& rules, const FightMelee& command) {
  if (auto objection = full_steps::check_that(battle, rules, command)) return objection;
  if (command.out_of_turn || lock_between(battle, command.by, command.at) != nullptr) return {};
  return refuse("{} and {} are not in melee: one must charge.", battle.label(command.by), battle.label(command.at));
}

}  // namespace vedette::field_steps
