#include "engine/battle/field/words.hpp"

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette {
namespace {

constexpr Degrees dead_ahead{8};

std::string turn_in_words(Degrees from, Degrees to) {
  const Degrees turn = turn_between(from, to);
  if (std::abs(turn.value) > 160) return "faces about";
  return say("turns {}° to its {}", std::abs(turn.value), turn.any() ? "right" : "left");
}

std::string_view verb_for_move(const Battle& battle, UnitRef unit, const UnitOrder& order) {
  const Duty duty = duty_of(battle, unit);
  if (order.move.heading == Heading::back) return duty == Duty::fall_back ? "falls back" : "withdraws";
  if (duty == Duty::gallop) return "gallops on";
  const Footprint& from = battle.standing(unit).footprint.value();
  const Vec step = Vec(order.to.value().at) - Vec(from.at);
  return step.dot(direction_of(from.facing)) > step.length() / 2 ? "advances" : "moves";
}

// Empty if it neither moves nor turns.
std::string movement_in_words(const Battle& battle, const BattleRules& rules, UnitRef unit, const UnitOrder& order) {
  if (order.move.distance.any()) {
    const std::string how_far = order.to ? on_tape(order.move.distance, rules.field) : "off the table";
    return say("{} {}", verb_for_move(battle, unit, order), how_far);
  }
  const Degrees facing = battle.standing(unit).footprint.value().facing;
  if (order.to && order.to->facing != facing) return turn_in_words(facing, order.to->facing);
  return order.move.heading == Heading::back ? "can go back no further" : "";
}

std::string course_in_words(const Battle& battle, const Footprint& from, const UnitOrder& order) {
  if (!order.to || !order.move.distance.any()) return {};
  const Degrees course = bearing_of(Vec(order.to->at) - Vec(from.at));
  const bool straight = std::abs(turn_between(from.facing, course).value) <= dead_ahead.value;
  std::string words = say("{}, to {}", straight ? "Straight ahead" : capitalised(std::string(compass_point(course))),
                          scenario_of(battle).ground.place_in_words(order.to->at));
  const bool wheels = std::abs(turn_between(from.facing, order.to->facing).value) > dead_ahead.value;
  if (wheels && !order.charges()) words += say("; it {}", turn_in_words(from.facing, order.to->facing));
  return words + ".";
}

std::string range_in_words(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  const Board board = board_of(battle, rules);
  const Block& target = block_of(board, {opponent(side), order.targets.at(0)});
  if (order.charges())
    return is_behind_front_of(target, block_of(board, {side, order.unit}).oblong.centre)
               ? "It strikes the flank or rear."
               : "";
  const MeasuredShot shot =
      measured_shot(battle, rules, board, block_after(battle, rules, side, order), target, order.weapon);
  std::string words = say("The range is {}", at_most_on_tape(shot.line.range, rules.field));
  if (shot.fire.shot.cover) words += ", and they are in cover";
  if (order.weapon == Weapon::roundshot) words += say(", through {}", Counted{shot.fire.shot.count, "rank"});
  if (shot.fire.beyond) words += say(" and on into {}", short_label(battle, {target.side, *shot.fire.beyond}));
  return words + ".";
}

}  // namespace

std::string as_measured(const Battle& battle, const BattleRules& rules, Distance distance) {
  return battle.positions ? on_tape(distance, rules.field) : inches(distance);
}

std::string obstacle_in_words(const Battle& battle, const Board& board, const Obstacle& obstacle) {
  const std::string unit = obstacle.unit != nullptr ? battle.label(unit_of(*obstacle.unit)) : "";
  const std::string patch = obstacle.patch != nullptr ? board.ground.name_of(*obstacle.patch) : "";
  switch (obstacle.what) {
    case Hindrance::off_field: return "Part of it would be off the field.";
    case Hindrance::on_unit: return say("It would end on top of {}.", unit);
    case Hindrance::near_enemy:
      return say("It must stay {} from {} unless it charges.", on_tape(board.rules.keep_off, board.rules), unit);
    case Hindrance::through_enemy: return say("{} is in the way.", unit);
    case Hindrance::closed_ground: return say("Horse and guns cannot enter {}, except in column on a way.", patch);
    case Hindrance::building_full: return say("There is no room for another unit in {}.", patch);
    case Hindrance::river: return "The river is crossed only at a bridge or ford.";
    case Hindrance::not_in_column: return "A unit must be in column to cross a bridge or ford.";
    case Hindrance::too_far: return "That is too far.";
    case Hindrance::none: break;
  }
  return {};
}

std::string toll_in_words(const Battle& battle, const Board& board, const Toll& toll, double allowed, bool firing) {
  if (toll.obstacle.what != Hindrance::too_far) return obstacle_in_words(battle, board, toll.obstacle);
  return say("That costs {}{}, and it has {}{}.", at_most_on_tape(toll.cost, board.rules),
             toll.awkward ? ", since it goes sideways or back" : "", on_tape(nearest_distance(allowed), board.rules),
             firing ? " if it is to fire" : "");
}

std::string blindness_in_words(const Battle& battle, const BattleRules& rules, const Board& board,
                               const MeasuredShot& shot) {
  const std::string target = battle.label(shot.fire.at);
  const Weapon weapon = shot.fire.shot.weapon;
  const FiringReach reach = firing_reach(troops_of(battle, rules, shot.fire.by), weapon, rules);
  const std::string range = at_most_on_tape(shot.line.range, rules.field);
  switch (shot.line.blind) {
    case Blind::out_of_range:
      return say("{} is {} away, and {} reaches {}.", target, range, weapon, at_most_on_tape(reach.most, rules.field));
    case Blind::too_close:
      return say("{} is {} away, and {} needs {}.", target, range, weapon, at_most_on_tape(reach.least, rules.field));
    case Blind::out_of_arc:
      if (reach.straight_ahead) return say("Canister goes straight ahead, and {} is not there.", target);
      return say("{} is not within {}° of its front.", target, rules.field.arc);
    case Blind::ground: return say("{} hides {}.", capitalised(board.ground.name_of(*shot.line.patch)), target);
    case Blind::unit: return say("{} masks {}.", battle.label(unit_of(*shot.line.unit)), target);
    case Blind::none: break;
  }
  return {};
}

std::string field_order_in_brief(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  const UnitRef unit{side, order.unit};
  const auto target = [&] { return battle.label({opponent(side), order.targets.at(0)}); };
  if (order.kind == OrderKind::fight) return "fights on";
  if (order.charges() && !order.move.distance.any()) return say("falls on {}", target());
  if (order.charges()) return say("charges {} at {}", on_tape(order.move.distance, rules.field), target());
  std::vector<std::string> deeds;
  if (order.formation) deeds.emplace_back(formation_taken(battle.standing(unit).formation, *order.formation));
  if (std::string movement = movement_in_words(battle, rules, unit, order); !movement.empty())
    deeds.push_back(std::move(movement));
  if (order.shoots()) deeds.push_back(say("{} on {}", what_it_fires(order.weapon), target()));
  if (deeds.empty()) return duty_of(battle, unit) == Duty::hold ? "must hold" : "stands";
  return listed(deeds);
}

std::string field_order_in_detail(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  std::string words = course_in_words(battle, battle.standing({side, order.unit}).footprint.value(), order);
  if (order.needs_tape()) words += " " + range_in_words(battle, rules, side, order);
  return std::string(trimmed(words));
}

std::string stance_in_words(const Battle& battle, const BattleRules& rules, Stance stance) {
  const GroundSize size = scenario_of(battle).ground->size;
  const bool west = stance.at.x <= half_of(size.width);
  const bool north = stance.at.y <= half_of(size.length);
  return say("{} from the {} edge and {} from the {}, facing {}",
             on_tape(west ? stance.at.x : size.width - stance.at.x, rules.field), west ? "west" : "east",
             on_tape(north ? stance.at.y : size.length - stance.at.y, rules.field), north ? "north" : "south",
             compass_point(stance.facing));
}

}  // namespace vedette
