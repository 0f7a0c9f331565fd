// Carrying out the general's orders, once the player has said what the tape shows.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

// A gun that is reckoned to be further inside its range than this has lost sight of its target, not its range.
constexpr Distance worst_error_in_gun_range = whole_units(8);

UnitOrder take_order(const BattlePlay& play, UnitRef unit) {
  std::vector<UnitOrder>& orders = play.battle.full.value().sides[unit.side].orders;
  const auto found = std::ranges::find(orders, unit.id, &UnitOrder::unit);
  UnitOrder order = std::move(*found);
  orders.erase(found);
  if (play.log.wanted())
    play.log.add(Rule::general_orders, Weight::detail, "{}", order_in_words(play.battle, play.rules, unit.side, order));
  if (order.kind == OrderKind::gallop) play.battle.standing(unit).has_galloped = true;
  return order;
}

void reckon_out_of_reach(const BattlePlay& play, UnitRef unit, const UnitOrder& order, UnitId target) {
  // These may be near enough, and only at the wrong angle.
  if (order.kind == OrderKind::gallop || std::ranges::count(order.flanks, target) > 0) return;
  const UnitRef enemy{opponent(unit.side), target};
  const Distance least =
      order.move.heading == Heading::back ? order.reach - order.move.distance : order.reach + order.move.distance;
  const bool long_shot = order.shoots() && (order.weapon == Weapon::roundshot || order.weapon == Weapon::shell);
  if (long_shot && gap_between(play.battle, play.rules, unit, enemy) + worst_error_in_gun_range < least) return;
  reckon_range(play.battle, play.rules, unit, enemy, least, whole_units(reckoned_range.high));
}

Mark mark_for_move(const Battle& battle, UnitRef unit, const Movement& move) {
  if (!move.distance.any()) return Mark::held;
  if (move.heading != Heading::back) return Mark::advanced;
  return duty_of(battle, unit) == Duty::fall_back ? Mark::fell_back : Mark::withdrew;
}

void move_as_told(const BattlePlay& play, UnitRef unit, const Movement& move) {
  play.battle.state(unit).mark = mark_for_move(play.battle, unit, move);
  make_move(play, unit, move);
}

Objection check_order_waits(const Battle& battle) {
  if (battle.phase != BattlePhase::order) return refuse("No order is waiting.");
  return {};
}

}  // namespace

Objection check_as_ordered(const Battle& battle, UnitRef by, UnitRef at) {
  const UnitRef unit = unit_under_orders(battle);
  if (by != unit) return refuse("The order to {} comes first.", battle.label(unit));
  if (is_ordered_against(battle, by, at)) return {};
  return refuse("{} is not among its targets. Overrule the order to choose for yourself.", battle.label(at));
}

void obey_against(const BattlePlay& play, UnitId target) {
  const UnitRef unit = unit_under_orders(play.battle);
  const UnitOrder order = take_order(play, unit);
  for (const UnitId earlier : order.targets) {
    if (earlier == target) break;
    reckon_out_of_reach(play, unit, order, earlier);
  }
  reckon_move(play.battle, play.rules, unit, order.move);
}

void obey_plain_order(const BattlePlay& play, UnitRef unit) {
  const UnitOrder order = take_order(play, unit);
  move_as_told(play, unit, order.move);
  if (!order.formation) return;
  play.battle.standing(unit).formation = *order.formation;
  play.battle.state(unit).mark = Mark::formed;
}

void cancel_waiting_orders(Battle& battle) {
  for (FullSide& side : battle.full.value().sides.rows) side.orders.clear();
}

void reckon_orders(const BattlePlay& play, Side side) {
  Battle& battle = play.battle;
  const std::vector<UnitOrder>& orders = battle.full.value().sides[side].orders;
  while (!orders.empty()) {
    const UnitRef unit{side, orders.front().unit};
    if (!orders.front().needs_tape()) {
      obey_plain_order(play, unit);
      continue;
    }
    const std::optional<UnitId> target = likeliest_target(battle, play.rules);
    const UnitOrder order = take_order(play, unit);
    if (target && order.charges()) {
      reckon_beside(battle, unit, {opponent(side), *target}, play.rules.close_combat.halts_short);
    } else {
      make_move(play, unit, target ? order.move : order.otherwise);
    }
    int& first_volley_in = battle.full.value().first_volley_in;
    if (target && first_volley_in == 0 && order.weapon == Weapon::musketry) first_volley_in = battle.sequence;
  }
}

Objection check_that(const Battle& battle, const BattleRules&, const NoneInReach&) {
  if (auto objection = check_order_waits(battle)) return objection;
  if (!waiting_order(battle)->needs_tape()) return refuse("The order has no targets.");
  return {};
}

void perform(const BattlePlay& play, const NoneInReach&) {
  Battle& battle = play.battle;
  const UnitRef unit = unit_under_orders(battle);
  const UnitOrder order = take_order(play, unit);
  if (battle.charge) {
    play.log.add(Rule::reaction, Weight::story, "{} cannot bring its guns to bear.", battle.label(unit));
    return go_on(play);
  }
  for (const UnitId target : order.targets) reckon_out_of_reach(play, unit, order, target);
  if (order.fires_otherwise) {
    play.log.add(Rule::general_orders, Weight::detail, "None is in reach.");
    battle.full.value().missed = unit.id;
    return go_on(play);
  }
  const std::string deed = move_in_words(battle, play.rules, unit, order.otherwise);
  tell(play, Rule::general_orders, Weight::detail,
       {say("With none in reach, {} {}.", battle.label(unit), deed), unit.side, order.otherwise.distance.any()});
  move_as_told(play, unit, order.otherwise);
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules&, const OutOfCommand&) {
  if (auto objection = check_order_waits(battle)) return objection;
  const FullGame& full = battle.full.value();
  if (!full.leader || battle.charge) return refuse("The unit is not acting with a brigade.");
  const UnitRef unit = unit_under_orders(battle);
  if (full.sides[unit.side].posts.at(full.leader->index()) == unit.id) return refuse("Its commander is with it.");
  return {};
}

void perform(const BattlePlay& play, const OutOfCommand&) {
  Battle& battle = play.battle;
  FullGame& full = battle.full.value();
  const UnitRef unit = unit_under_orders(battle);
  std::erase(battle.group, unit.id);
  // The card has been seen, so the unit will draw another.
  if (UnitPlan& plan = battle.forces[unit.side].plan.value().of(unit.id); plan.card) {
    plan.card.reset();
    plan.order.reset();
  }
  full.sides[unit.side].orders.erase(full.sides[unit.side].orders.begin());
  const UnitRef post{unit.side, full.sides[unit.side].posts.at(full.leader.value().index())};
  reckon_beside(battle, unit, post, play.rules.battle.command_reach + play.rules.tabletop.unit_front);
  play.log.add(Rule::group, Weight::detail, "{} is too far from its commander, and waits.", battle.label(unit));
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules&, const Overrule&) { return check_order_waits(battle); }

void perform(const BattlePlay& play, const Overrule&) {
  Battle& battle = play.battle;
  const UnitRef unit = unit_under_orders(battle);
  play.log.add(Rule::last_word, Weight::story, "You overrule the order to {}.", battle.label(unit));
  battle.full.value().sides[unit.side].orders.clear();
  battle.phase = battle.charge ? BattlePhase::contact : BattlePhase::acting;
  if (battle.charge) return;
  const auto place = std::ranges::find(battle.group, unit.id);
  if (place != battle.group.end()) std::rotate(battle.group.begin(), place, place + 1);
}

}  // namespace vedette::full_steps
