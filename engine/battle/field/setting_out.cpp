// Setting an army and its commanders out on the field in the suggested line, and its arrivals in their zones.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/field/drawing_up.hpp"

namespace vedette::field_steps {
namespace {

Precedence precedence_of(const Battle& battle, UnitRef unit) {
  if (is_in_reserve(battle, unit)) return Precedence::reserve;
  if (battle.unit(unit).type == UnitType::artillery) return Precedence::guns;
  return battle.unit(unit).type == UnitType::cavalry ? Precedence::horse : Precedence::foot;
}

// From Red's left. With no line-up, each arm is spread evenly along the line, and the cavalry are outside them all.
std::vector<UnitId> line_of(const Battle& battle, Side side) {
  const Force& force = battle.forces[side];
  std::vector<UnitId> line = force.in_order();
  std::erase_if(line, [&](UnitId id) { return !battle.state({side, id}).on_field(); });
  if (force.plan && !force.plan->line_up.empty()) return line;
  const std::vector<UnitId> all = line;
  std::ranges::stable_sort(line, {}, [&](UnitId id) {
    const auto is_alike = [&](UnitId other) {
      return precedence_of(battle, {side, other}) == precedence_of(battle, {side, id});
    };
    const auto place = std::ranges::count_if(all, [&](UnitId other) { return other < id && is_alike(other); });
    if (precedence_of(battle, {side, id}) == Precedence::horse) return place % 2 == 0 ? -1.0 : 2.0;
    return (static_cast<double>(place) + 0.5) / static_cast<double>(std::ranges::count_if(all, is_alike));
  });
  return line;
}

// The unit that he is attached to, or else the middle one of his command.
UnitId usual_unit_of(const Battle& battle, Side side, CommanderId commander, const std::vector<UnitId>& line) {
  const std::vector<UnitId>& posts = battle.full.value().sides[side].posts;
  const Army& army = battle.forces[side].army;
  std::optional<UnitId> post = army.commanders[commander.index()].attached_to;
  if (commander.index() < posts.size()) post = posts[commander.index()];
  if (post && std::ranges::count(line, *post) > 0) return *post;
  std::vector<UnitId> his = line;
  std::erase_if(his, [&](UnitId id) { return !commands(army, commander, id); });
  return his.empty() ? line[line.size() / 2] : his[his.size() / 2];
}

// Each objective that the side holds within its own ground gets the nearest infantry that can be spared.
void post_garrisons(Battle& battle, const BattleRules& rules, Side side, std::vector<UnitId> units) {
  const BattleScenario& scenario = scenario_of(battle);
  const Oblong zone(scenario.area_of(side, scenario.part(side).deploy));
  const double near_enough = in_units(rules.field.objective) - 1;
  std::erase_if(units, [&](UnitId id) { return precedence_of(battle, {side, id}) != Precedence::foot; });
  for (const Objective& objective : scenario.objectives) {
    const Vec at(objective.at);
    if (units.empty() || objective.held_by != side || objective.is_convoy() || zone.distance_to(at) > 0) continue;
    const Board board = board_of(battle, rules);
    const auto distance = [&](UnitId id) { return block_of(board, {side, id}).oblong.distance_to(at); };
    const UnitId nearest = std::ranges::min(units, {}, distance);
    std::erase(units, nearest);
    if (distance(nearest) <= near_enough) continue;
    const Block& block = block_of(board, {side, nearest});
    // It stands as far forward as still holds the place, and in a building if there is one.
    const double forward = scenario.ground.is_in_cover(at) ? 1 : near_enough;
    const double to_front = zone.half_depth - zone.local(at).y - block.oblong.half_depth;
    const Stance post = stance_at(at + zone.ahead * std::min(forward, to_front), block.footprint.facing);
    if (const auto stance = room_near(board, block, post, near_enough))
      set_footprint(battle, {side, nearest}, block.footprint.moved_to(*stance));
  }
}

}  // namespace

std::vector<UnitId> set_out(Battle& battle, const BattleRules& rules, Side side, const Zone& zone,
                            std::vector<UnitId> units) {
  if (side == Side::black) std::ranges::reverse(units);
  const UnitFormation formation = zone.column ? UnitFormation::column : UnitFormation::line;
  std::vector<Recruit> recruits;
  for (const UnitId id : units) {
    const UnitRef unit{side, id};
    battle.standing(unit).footprint.reset();
    const bool refused = battle.sequence == 0 && is_refused(battle, side, battle.standing(unit).wing);
    recruits.push_back({block_at(battle, rules, unit, {}, formation), precedence_of(battle, unit),
                        refused ? in_units(std::min(rules.tabletop.reserve_behind, half_of(zone.depth))) : 0});
  }
  Board board = board_of(battle, rules);
  draw_up_in(board, scenario_of(battle).area_of(side, zone), recruits);
  std::erase_if(units, [&](UnitId id) { return board.find(side, id) == nullptr; });
  for (const UnitId id : units) {
    battle.standing({side, id}).formation = formation;
    set_footprint(battle, {side, id}, board.find(side, id)->footprint);
  }
  return units;
}

std::optional<UnitId> draw_up(Battle& battle, const BattleRules& rules, Side side) {
  const std::vector<UnitId> line = line_of(battle, side);
  const std::vector<UnitId> placed = set_out(battle, rules, side, scenario_of(battle).part(side).deploy, line);
  if (battle.positions && !placed.empty()) {
    post_garrisons(battle, rules, side, placed);
    battle.positions->commanders[side].resize(battle.forces[side].army.commanders.size());
    for (CommanderId id; id.index() < battle.forces[side].army.commanders.size(); ++id.number)
      ride_behind(battle, side, id, usual_unit_of(battle, side, id, placed));
  }
  const auto left_off = std::ranges::find_if(line, [&](UnitId id) { return std::ranges::count(placed, id) == 0; });
  return left_off == line.end() ? std::nullopt : std::optional(*left_off);
}

void deploy_side(const BattlePlay& play, Side side) {
  Battle& battle = play.battle;
  draw_up(battle, play.rules, side);
  for (const UnitRef unit : battle.on_field(side)) {
    Standing& standing = battle.standing(unit);
    if (!standing.footprint) {
      battle.state(unit).morale = Morale::gone;
      battle.forces[side].to_come.push_back({unit.id});
    } else if (!battle.is_automatic(side)) {
      standing.wing = wing_at(battle, Vec(standing.footprint->at));
    }
  }
}

}  // namespace vedette::field_steps
