#include "engine/battle/full/words.hpp"

#include <algorithm>

#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"

namespace vedette {
namespace {

std::string direction_of(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move) {
  switch (move.heading) {
    case Heading::towards: return say("towards {}", battle.label({opponent(unit.side), move.towards.value()}));
    case Heading::left_flank:
    case Heading::right_flank: {
      const std::string goal = is_flank_at_edge(battle, rules, opponent(unit.side), move.heading)
                                   ? "the table's edge, level with"
                                   : say("a point {} beyond", inches(flanking_clearance(rules)));
      return say("towards your {}, making for {} that end of your line",
                 move.heading == Heading::left_flank ? "left" : "right", goal);
    }
    default: return "straight ahead";
  }
}

std::string target_list(const Battle& battle, Side side, const UnitOrder& order) {
  std::vector<std::string> parts;
  for (const UnitId id : order.targets) {
    parts.push_back(battle.label({opponent(side), id}));
    if (std::ranges::count(order.flanks, id) > 0) parts.back() += " (flank or rear only)";
  }
  return joined(parts, ", ");
}

bool has_targets_unnamed(const Battle& battle, Side side, const UnitOrder& order) {
  return std::ranges::any_of(battle.on_field(opponent(side)), [&](UnitRef foe) {
    return can_be_shot_at(battle, foe) && std::ranges::count(order.targets, foe.id) == 0;
  });
}

std::string fallback_of(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  if (order.fires_otherwise && order.weapon == Weapon::canister) return "fires at longer range";
  if (order.fires_otherwise) return order.shoots() ? "closes the range" : "fires instead";
  if (order.kind == OrderKind::withdraw_and_fire) return "only withdraws";
  return move_in_words(battle, rules, {side, order.unit}, order.otherwise);
}

}  // namespace

std::string scheme_in_words(const BattlePlan& plan) {
  const std::string_view wing = wing_in_words(plan.wing);
  const std::string_view other = wing_in_words(other_wing(plan.wing));
  switch (plan.scheme) {
    case Scheme::attack_wing: return say("attack {} and hang back on {}", wing, other);
    case Scheme::break_centre: return "break the centre";
    case Scheme::both_wings: return "attack on both wings";
    case Scheme::feint: return say("feint at {} and then attack {}", other, wing);
    case Scheme::stand_firm: return "stand firm";
    case Scheme::refuse_wing: return say("hold, and refuse the wing on {}", wing);
    case Scheme::local_attacks: return "hold, and strike out with odd units at close quarters";
    case Scheme::fighting_retreat: break;
  }
  return "make a fighting retreat";
}

std::string short_label(const Battle& battle, UnitRef unit) {
  return lettered_number(unit.side, battle.unit(unit).number);
}

std::string_view wing_in_words(Wing wing) {
  return Per<Wing, std::string_view>{names("your left", "the centre", "your right")}[wing];
}

std::string_view on_wing(Wing wing) {
  return Per<Wing, std::string_view>{names("on your left", "in the centre", "on your right")}[wing];
}

std::string posts_in_words(const Battle& battle, Side side) {
  const Force& force = battle.forces[side];
  const std::vector<UnitId>& posts = battle.full.value().sides[side].posts;
  std::vector<std::string> commanders;
  for (CommanderId id; id.index() < posts.size(); ++id.number) {
    if (force.has_fallen(id)) continue;
    const bool attached = force.army.commanders.at(id.index()).attached_to.has_value();
    commanders.push_back(say("{} {} {}", battle.called(side, id), attached ? "is with" : "rides behind",
                             short_label(battle, {side, posts[id.index()]})));
  }
  return commanders.empty() ? "" : joined(commanders, "; ") + ".";
}

std::vector<std::string> deployment_in_words(const Battle& battle, const BattleRules& rules, Side side) {
  const std::vector<UnitRef> units = battle.on_field(side);
  const std::string behind = inches(rules.tabletop.reserve_behind);
  std::vector<std::string> lines;
  const auto add_line = [&](std::string_view heading, auto&& belongs) {
    std::vector<std::string> labels;
    for (const UnitRef unit : units) {
      if (!belongs(unit)) continue;
      labels.push_back(battle.label(unit));
      if (!is_in_reserve(battle, unit)) continue;
      const bool is_placed = battle.positions || is_refused(battle, side, battle.standing(unit).wing);
      labels.back() += is_placed ? " (in reserve)" : say(" (in reserve, {} back)", behind);
    }
    if (!labels.empty()) lines.push_back(say("{}: {}.", capitalised(std::string(heading)), joined(labels, ", ")));
  };
  for (const Wing wing : every<Wing>()) {
    add_line(is_refused(battle, side, wing) ? say("{}, {} back", on_wing(wing), behind) : std::string(on_wing(wing)),
             [&](UnitRef unit) { return battle.standing(unit).wing == wing; });
  }
  add_line("The rearguard", [&](UnitRef unit) { return battle.standing(unit).rearguard; });
  if (std::string posts = posts_in_words(battle, side); !posts.empty()) lines.push_back(std::move(posts));
  return lines;
}

std::string_view what_it_fires(Weapon weapon) {
  return Per<Weapon, std::string_view>{names("fires", "fires roundshot", "fires canister", "fires shell")}[weapon];
}

std::string_view formation_taken(UnitFormation from, UnitFormation to) {
  if (to == UnitFormation::square) return "forms square";
  if (to == UnitFormation::dismounted) return "dismounts";
  if (to == UnitFormation::column) return "forms column";
  return from == UnitFormation::dismounted ? "mounts" : "forms line";
}

std::string move_in_words(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move) {
  if (!move.distance.any()) return "stands";
  if (move.heading == Heading::back) {
    const std::string_view verb = duty_of(battle, unit) == Duty::fall_back ? "falls back" : "withdraws";
    if (is_retreating(battle, unit.side) && move.distance >= to_own_edge(battle, rules, unit))
      return say("{} off the table", verb);
    return say("{} {}{}", verb, inches(move.distance),
               is_retreating(battle, unit.side) ? "" : ", or to the table's edge");
  }
  std::string words = say("advances {} {}", inches(move.distance), direction_of(battle, rules, unit, move));
  const Distance halt = rules.general.halt_short;
  const std::optional<UnitRef> enemy = nearest_enemy(battle, rules, unit);
  if (enemy && gap_between(battle, rules, unit, *enemy) < move.distance + halt)
    words += say(", halting {} from the enemy", inches(halt));
  return words;
}

std::string order_in_brief(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  if (battle.positions) return field_order_in_brief(battle, rules, side, order);
  const UnitRef unit{side, order.unit};
  const std::string_view fires = what_it_fires(order.weapon);
  if (order.formation) {
    const std::string_view change = formation_taken(battle.standing(unit).formation, *order.formation);
    if (!order.move.distance.any()) return std::string(change);
    return say("{} and {}", change, move_in_words(battle, rules, unit, order.move));
  }
  switch (order.kind) {
    case OrderKind::hold: return duty_of(battle, unit) == Duty::hold ? "must hold" : "stands";
    case OrderKind::fire: return std::string(fires);
    case OrderKind::move_and_fire:
      if (order.move.heading == Heading::ahead) return say("advances {} and {}", inches(order.move.distance), fires);
      return say("advances {} {} and {}", inches(order.move.distance), direction_of(battle, rules, unit, order.move),
                 fires);
    case OrderKind::withdraw_and_fire: return say("{} and {}", move_in_words(battle, rules, unit, order.move), fires);
    case OrderKind::charge: return "charges";
    case OrderKind::fight: return "fights on";
    case OrderKind::gallop: return "gallops on";
    case OrderKind::move:
    case OrderKind::withdraw: break;
  }
  return move_in_words(battle, rules, unit, order.move);
}

std::string targets_in_words(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  if (battle.positions) return field_order_in_detail(battle, rules, side, order);
  if (!order.needs_tape()) return {};
  const std::string targets = target_list(battle, side, order);
  if (battle.charge) return say("At {}, as it charges in.", targets);
  std::string reach = say("within {}", inches(order.reach));
  if (order.weapon == Weapon::shell && order.shoots())
    reach = say("between {} and {}", inches(rules.artillery.shell.nearest), inches(order.reach));
  const std::string fallback = fallback_of(battle, rules, side, order);
  if (order.kind == OrderKind::gallop)
    return say("It charges the first unit that it meets {} straight ahead. If none, it {}.", reach, fallback);
  reach = "in sight " + reach;
  if (order.shoots() && has_targets_unnamed(battle, side, order))
    return say("At the first of these {}: {}, or else the nearest. If none, it {}.", reach, targets, fallback);
  if (order.targets.size() == 1) return say("At {}, if {}. If not, it {}.", targets, reach, fallback);
  return say("At the first of these {}: {}. If none, it {}.", reach, targets, fallback);
}

std::string order_in_words(const Battle& battle, const BattleRules& rules, Side side, const UnitOrder& order) {
  std::string words = say("{} {}.", battle.label({side, order.unit}), order_in_brief(battle, rules, side, order));
  for (const std::string& part : {targets_in_words(battle, rules, side, order), order.reason}) {
    if (!part.empty()) words += " " + part;
  }
  return words;
}

std::string plan_in_words(const Battle& battle, Side side) {
  if (!battle.full) return {};
  const Mind& mind = battle.full->sides[side].mind;
  if (mind.plans_told == 0) return {};
  const auto tense = [&](int told) { return battle.verdict || told + 1 < mind.plans_told ? "was" : "is"; };
  std::string words = say("{}'s {} C.O. {} {}. His plan {} to {}.", side, battle.forces[side].army.calibre,
                          battle.verdict ? "was" : "is", mind.temper, tense(0), scheme_in_words(mind.plans.at(0)));
  for (int told = 1; told < mind.plans_told; ++told) {
    const BattlePlan& plan = mind.plans.at(told);
    words += say(" From sequence {} it {} to {}.", plan.from_sequence, tense(told), scheme_in_words(plan));
  }
  return words;
}

}  // namespace vedette
