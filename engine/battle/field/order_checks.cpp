// Whether an exact order is within the unit's powers, and obeys its card.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"

namespace vedette {
namespace {

Objection check_charge(const Battle& battle, const Board& board, const Manoeuvre& manoeuvre, const Troops& troops) {
  if (!troops.charge.any()) return refuse("{} do not charge.", troops.gun ? "Guns" : "Squares");
  if (manoeuvre.to || manoeuvre.formation) return refuse("A charge is the unit's whole move.");
  const double reach = in_units(troops.charge);
  const Block& target = block_of(board, {opponent(manoeuvre.unit.side), manoeuvre.target.value()});
  const Toll toll = onset_of(board, block_of(board, manoeuvre.unit), target, reach).toll;
  if (!toll.obstacle) return {};
  return refuse("{} cannot charge {}. {}", battle.label(manoeuvre.unit), battle.label(unit_of(target)),
                toll_in_words(battle, board, toll, reach));
}

Objection check_shot_after(const Battle& battle, const BattleRules& rules, const Board& board, const Block& firer,
                           const Manoeuvre& manoeuvre) {
  const UnitRef target{opponent(firer.side), manoeuvre.target.value()};
  if (!can_be_shot_at(battle, target))
    return refuse("{} is in melee, and nobody fires into one.", battle.label(target));
  const MeasuredShot shot = measured_shot(battle, rules, board, firer, block_of(board, target), manoeuvre.weapon);
  if (!shot.line.is_clear()) return Refusal{blindness_in_words(battle, rules, board, shot)};
  return check_shot(shot.fire.shot, rules);
}

Objection check_may_fire(const Battle& battle, const Manoeuvre& manoeuvre, const Troops& troops, bool moves) {
  const auto name = [&] { return battle.label(manoeuvre.unit); };
  if (battle.standing(manoeuvre.unit).formation == UnitFormation::column)
    return refuse("{} is in column, and cannot fire.", name());
  if (!troops.fires) return refuse("{} cannot fire.", name());
  if (manoeuvre.formation) return refuse("A unit that changes formation does not fire.");
  if (troops.gun && moves) return refuse("A gun moves, turns or fires: it does not do two.");
  const bool suits = !manoeuvre.weapon || manoeuvre.weapon == usual_weapon(troops) ||
                     (troops.gun && manoeuvre.weapon == Weapon::canister);
  if (!suits) return refuse("{} does not fire {}.", name(), *manoeuvre.weapon);
  return {};
}

bool obeys_advance_card(const Battle& battle, const BattleRules& rules, const Board& board, const Block& block,
                        const UnitOrder& order) {
  if (order.charges()) return true;
  if (order.to && is_an_advance(battle, rules, block, Vec(order.to->at))) return true;
  if (order.move.distance.any()) return false;
  return (order.shoots() && may_stand_to_fire(board, rules, block)) ||
         is_blocked(board, rules, block, troops_of(battle, rules, unit_of(block)));
}

bool obeys_its_card(const Battle& battle, const BattleRules& rules, const Board& board, UnitRef unit,
                    const UnitOrder& order) {
  const std::optional<Order> told = battle.plan(unit)->order;
  if (!told) return !needs_card(battle, rules, unit);
  if (told == Order::hold && order.stays_put()) return true;
  if (told == Order::hold && !may_attack_locally(battle, unit)) return false;
  return obeys_advance_card(battle, rules, board, block_of(board, unit), order);
}

bool is_on_board(const Battle& battle, const Board& board, UnitRef unit) {
  return battle.knows(unit) && board.find(unit.side, unit.id) != nullptr;
}

}  // namespace

Objection check_manoeuvre(const Battle& battle, const BattleRules& rules, const Board& board,
                          const Manoeuvre& manoeuvre) {
  const UnitRef unit = manoeuvre.unit;
  if (!is_on_board(battle, board, unit)) return refuse("That unit is not on the field.");
  if (manoeuvre.target && !is_on_board(battle, board, {opponent(unit.side), *manoeuvre.target}))
    return refuse("The target is not on the field.");
  if (manoeuvre.charge && !manoeuvre.target) return refuse("Say whom it charges.");
  if (manoeuvre.to && manoeuvre.to->facing != wrapped(manoeuvre.to->facing))
    return refuse("A facing is 0 to 359 degrees, not {}.", manoeuvre.to->facing);
  const Troops troops = troops_of(battle, rules, unit);
  if (manoeuvre.charge) return check_charge(battle, board, manoeuvre, troops);
  const Block& block = block_of(board, unit);
  const Stance stance = manoeuvre.to.value_or(block.footprint.stance());
  const bool moves = stance != block.footprint.stance();
  if (manoeuvre.formation) {
    if (auto objection = check_formation(battle, rules, unit, *manoeuvre.formation)) return objection;
  }
  if (manoeuvre.target) {
    if (auto objection = check_may_fire(battle, manoeuvre, troops, moves)) return objection;
  }
  const Block there = block_at(battle, rules, unit, stance, manoeuvre.formation);
  if (moves || manoeuvre.formation) {
    const Allowance allowance = allowance_of(troops, manoeuvre.target.has_value(), manoeuvre.formation.has_value());
    const Toll toll = toll_of(board, block, there, allowance);
    if (toll.obstacle)
      return Refusal{toll_in_words(battle, board, toll, allowance.inches, manoeuvre.target.has_value())};
  }
  return manoeuvre.target ? check_shot_after(battle, rules, board, there, manoeuvre) : Objection{};
}

bool is_an_advance(const Battle& battle, const BattleRules& rules, const Block& from, Vec to) {
  constexpr double rounding = 0.02;
  const Vec step = to - from.oblong.centre;
  if (step.length() + rounding < in_units(rules.general.least_advance)) return false;
  return std::max(step.dot(direction_of(scenario_of(battle).forwards(from.side))), step.dot(from.oblong.ahead)) >=
         -rounding;
}

bool may_stand_to_fire(const Board& board, const BattleRules& rules, const Block& block) {
  const double within = in_units(rules.general.stand_within);
  return std::ranges::any_of(board.blocks, [&](const Block& other) {
    return other.side != block.side && block.oblong.may_be_within(within, other.oblong) &&
           gap_between(block.oblong, other.oblong) <= within;
  });
}

bool is_blocked(const Board& board, const BattleRules& rules, const Block& block, const Troops& troops) {
  const Vec ahead = block.oblong.centre + block.oblong.ahead * in_units(rules.general.least_advance);
  const Block there = board.moved(block, stance_at(ahead, block.footprint.facing));
  return static_cast<bool>(toll_of(board, block, there, allowance_of(troops, false, false)).obstacle);
}

Objection check_field_order(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  const UnitRef unit{side, order.unit};
  const Board board = board_of(battle, rules);
  if (!is_on_board(battle, board, unit) || !battle.state(unit).waiting())
    return refuse("That unit is not waiting to act.");
  UnitOrder expected;
  if (std::optional<UnitOrder> forced = forced_order(battle, rules, board, unit)) {
    expected = std::move(*forced);
  } else {
    const bool charge = order.kind == OrderKind::charge;
    Manoeuvre manoeuvre{unit, charge ? std::nullopt : order.to, order.formation, {}, charge};
    if (!order.targets.empty()) manoeuvre.target = order.targets.front();
    if (order.shoots()) manoeuvre.weapon = order.weapon;
    if (auto objection = check_manoeuvre(battle, rules, board, manoeuvre)) return objection;
    if (!obeys_its_card(battle, rules, board, unit, order))
      return refuse("{} may not be told that now.", battle.label(unit));
    expected = order_for(battle, rules, board, manoeuvre);
  }
  expected.reason = order.reason;
  if (expected != order) return refuse("The order to {} is not what the rules make of it.", battle.label(unit));
  return {};
}

}  // namespace vedette
