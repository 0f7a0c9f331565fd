// What an exact order comes to, and the orders that leave no choice.
#include "engine/battle/field/orders.hpp"

#include <algorithm>
#include <limits>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"

namespace vedette {
namespace {

constexpr Degrees widest_swerve{60};

const Block* nearest_enemy_block(const Board& board, const Block& block) {
  const Block* nearest = nullptr;
  for (const Block& other : board.blocks) {
    const auto distance = [&](const Block& to) { return to.oblong.distance_to(block.oblong.centre); };
    if (other.side != block.side && (nearest == nullptr || distance(other) < distance(*nearest))) nearest = &other;
  }
  return nearest;
}

Distance distance_gone(const Block& block, Stance to) { return nearest_distance(apart(block.footprint.at, to.at)); }

UnitOrder order_back(const Battle& battle, const Board& board, const Block& block, Distance distance,
                     std::string_view reason) {
  UnitOrder order{.unit = block.id, .kind = OrderKind::withdraw, .move = {distance, Heading::back}};
  order.reason = reason;
  if (would_leave_table(battle, block, distance)) return order;
  order.to = stance_going_back(battle, board, block, distance);
  order.move.distance = distance_gone(block, *order.to);
  return order;
}

UnitOrder order_to_gallop(const Board& board, const Block& block, const Troops& troops) {
  UnitOrder order{.unit = block.id, .kind = OrderKind::move, .reason = "It is out of hand."};
  constexpr Degrees swerve{20};
  order.to = stance_going_on(board, block, troops.move, swerve);
  double nearest = in_units(std::min(troops.move, troops.charge));
  for (const Block& other : board.blocks) {
    const Vec offset = block.oblong.local(other.oblong.nearest_to(block.oblong.front()));
    if (other.side == block.side || offset.y < 0 || std::abs(offset.x) > block.oblong.half_width) continue;
    const double gap = offset.y - block.oblong.half_depth;
    if (gap > nearest) continue;
    const Onset onset = onset_of(board, block, other, in_units(troops.charge));
    if (onset.toll.obstacle) continue;
    nearest = gap;
    order.kind = OrderKind::gallop;
    order.targets = {other.id};
    order.to = onset.contact;
  }
  order.move.distance = distance_gone(block, *order.to);
  return order;
}

// The rearguard of a withdrawing army goes at half speed, and fires on the nearest enemy that it then can.
UnitOrder order_to_withdraw(const Battle& battle, const BattleRules& rules, const Board& board, const Block& block) {
  const UnitRef unit = unit_of(block);
  const Troops troops = troops_of(battle, rules, unit);
  const bool retreat = is_retreating(battle, unit.side);
  UnitOrder order = order_back(battle, board, block, withdrawal_of(battle, troops, unit),
                               retreat ? "The army is in retreat." : "It keeps its face to the enemy.");
  if (!retreat || !battle.standing(unit).rearguard || !order.to || !troops.firers.any()) return order;
  const Block there = board.moved(block, *order.to);
  double nearest = std::numeric_limits<double>::infinity();
  for (const Block& other : board.blocks) {
    if (other.side == block.side || !can_be_shot_at(battle, unit_of(other))) continue;
    const LineOfFire line = line_of_fire(board, there, other, firing_reach(troops, Weapon::musketry, rules));
    if (!line.is_clear() || line.range >= nearest) continue;
    nearest = line.range;
    order.kind = OrderKind::withdraw_and_fire;
    order.targets = {other.id};
    order.reason = "It covers the retreat.";
  }
  return order;
}

}  // namespace

Allowance allowance_of(const Troops& troops, bool firing, bool reforming) {
  return {in_units(firing ? troops.firing_move : troops.move), in_units(troops.move), false, reforming};
}

Block block_after(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  const UnitRef unit{side, order.unit};
  return block_at(battle, rules, unit, order.to.value_or(battle.standing(unit).footprint.value().stance()),
                  order.formation);
}

UnitOrder order_for(const Battle& battle, const BattleRules& rules, const Board& board, const Manoeuvre& manoeuvre) {
  const Block& block = block_of(board, manoeuvre.unit);
  UnitOrder order{.unit = block.id, .formation = manoeuvre.formation, .to = manoeuvre.to};
  if (manoeuvre.target) order.targets = {*manoeuvre.target};
  const Block* target = manoeuvre.target ? &block_of(board, {opponent(block.side), *manoeuvre.target}) : nullptr;
  const bool charge = target != nullptr && manoeuvre.charge;
  if (charge)
    order.to = onset_of(board, block, *target, in_units(troops_of(battle, rules, manoeuvre.unit).charge)).contact;
  if (order.to == block.footprint.stance()) order.to.reset();
  if (order.to) order.move.distance = distance_gone(block, *order.to);
  const bool moves = order.move.distance.any();
  if (charge) {
    order.kind = OrderKind::charge;
  } else if (target != nullptr) {
    order.kind = moves ? OrderKind::move_and_fire : OrderKind::fire;
    const Block firer = block_after(battle, rules, block.side, order);
    order.weapon = measured_shot(battle, rules, board, firer, *target, manoeuvre.weapon).fire.shot.weapon;
  } else {
    order.kind = moves ? OrderKind::move : OrderKind::hold;
  }
  return order;
}

Stance stance_going_back(const Battle& battle, const Board& board, const Block& block, Distance distance) {
  const Allowance allowance{in_units(distance), in_units(distance), true};
  const Degrees facing = block.footprint.facing;
  const Degrees home = scenario_of(battle).forwards(opponent(block.side));
  const Block* enemy = nearest_enemy_block(board, block);
  const Vec away = enemy != nullptr ? block.oblong.centre - enemy->oblong.nearest_to(block.oblong.centre) : Vec{};
  constexpr double close = 8;
  const bool cut_off = away.length() < close && away.dot(direction_of(home)) < -away.length() / 2;
  if (!cut_off) return furthest_along(board, block, home, facing, allowance, widest_swerve);
  // With an enemy close behind it, it slips past him: between half sideways and sideways, and never forwards.
  constexpr Degrees half_sideways{45};
  const Degrees off = turn_between(home, bearing_of(away));
  const Degrees aside = std::max(Degrees{std::abs(off.value)} - quarter_turn, half_sideways);
  const Degrees course = off.any() ? home + aside : home - aside;
  return furthest_along(board, block, course, facing, allowance, quarter_turn - aside);
}

Stance stance_going_on(const Board& board, const Block& block, Distance distance, Degrees swerve) {
  const Allowance allowance{in_units(distance), in_units(distance)};
  return furthest_along(board, block, block.footprint.facing, block.footprint.facing, allowance, swerve);
}

bool would_leave_table(const Battle& battle, const Block& block, Distance distance) {
  if (!is_retreating(battle, block.side)) return false;
  const BattleScenario& scenario = scenario_of(battle);
  const Segment path{block.oblong.centre,
                     block.oblong.centre - direction_of(scenario.forwards(block.side)) * in_units(distance)};
  return !scenario.ground->size.holds(rounded_point(path.to)) && scenario.ground.rivers_crossed(path) == 0;
}

std::optional<UnitOrder> forced_order(const Battle& battle, const BattleRules& rules, const Board& board,
                                      UnitRef unit) {
  const Block& block = block_of(board, unit);
  const auto full_move_back = [&](std::string_view reason) {
    return order_back(battle, board, block, troops_of(battle, rules, unit).move, reason);
  };
  switch (duty_of(battle, unit)) {
    case Duty::fall_back: return full_move_back("It failed its morale test.");
    case Duty::hold:
      if (is_retreating(battle, unit.side)) return full_move_back("It is shaken, but the army does not halt.");
      return UnitOrder{.unit = unit.id, .reason = "It failed its morale test."};
    case Duty::fight: return UnitOrder{.unit = unit.id, .kind = OrderKind::fight, .reason = "It is locked in melee."};
    case Duty::gallop: return order_to_gallop(board, block, troops_of(battle, rules, unit));
    case Duty::none: break;
  }
  const UnitPlan* plan = battle.plan(unit);
  if (plan != nullptr && plan->order == Order::withdraw) return order_to_withdraw(battle, rules, board, block);
  return std::nullopt;
}

}  // namespace vedette
