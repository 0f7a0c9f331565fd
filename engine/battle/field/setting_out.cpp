// Setting units and commanders out on the field: in the suggested line, by the player's hand, or as a correction.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/field/words.hpp"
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

bool is_deploying(const Battle& battle) { return battle.phase == BattlePhase::wings; }

Objection check_in_zone(const Battle& battle, const Board& board, const Block& block) {
  if (const Obstacle obstacle = obstacle_under(board, block))
    return Refusal{obstacle_in_words(battle, board, obstacle)};
  const BattleScenario& scenario = scenario_of(battle);
  const Oblong zone(scenario.area_of(block.side, scenario.part(block.side).deploy));
  // A unit that the suggested line had no room for may stay as far out as it is.
  const Vec was(battle.standing(unit_of(block)).footprint.value().at);
  if (zone.distance_to(block.oblong.centre) > zone.distance_to(was))
    return refuse("The middle of {} must be on the ground where {} deploys.", battle.label(unit_of(block)), block.side);
  return {};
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

Objection check_that(const Battle& battle, const BattleRules&, const SetDrill&) {
  return battle_steps::check_mustering(battle);
}

void perform(const BattlePlay& play, const SetDrill& command) {
  play.battle.positions.value().drill[command.side] = command.drill;
  play.log.add(Rule::field_general, Weight::detail, "If automatic, {} is played by {}.", command.side,
               command.drill ? "drill" : "the general");
}

Objection check_that(const Battle& battle, const BattleRules&, const SuggestLine&) {
  if (!is_deploying(battle)) return refuse("Your army is not deploying just now.");
  return {};
}

void perform(const BattlePlay& play, const SuggestLine&) {
  for (const Side side : every<Side>()) {
    if (!play.battle.is_automatic(side)) deploy_side(play, side);
  }
  play.log.add(Rule::field_moves, Weight::detail, "You take the suggested line.");
}

Objection check_that(const Battle& battle, const BattleRules& rules, const PlaceUnit& command) {
  if (auto objection = battle_steps::check_on_field(battle, command.unit)) return objection;
  if (!battle.standing(command.unit).footprint) return refuse("{} has yet to deploy.", battle.label(command.unit));
  if (command.to.facing != wrapped(command.to.facing))
    return refuse("A facing is 0 to 359 degrees, not {}.", command.to.facing);
  if (command.formation && command.formation != battle.standing(command.unit).formation) {
    if (auto objection = check_formation(battle, rules, command.unit, *command.formation)) return objection;
  }
  const Board board = board_of(battle, rules);
  const Block block = block_at(battle, rules, command.unit, command.to, command.formation);
  if (is_deploying(battle)) return check_in_zone(battle, board, block);
  if (!board.ground->size.holds(command.to.at)) return refuse("{} is off the field.", command.to.at);
  for (const Block& other : board.blocks) {
    if (!other.is(block) && overlap(other.oblong, block.oblong))
      return Refusal{obstacle_in_words(battle, board, {Hindrance::on_unit, &other})};
  }
  return {};
}

void perform(const BattlePlay& play, const PlaceUnit& command) {
  Battle& battle = play.battle;
  const UnitRef unit = command.unit;
  const Footprint footprint = block_at(battle, play.rules, unit, command.to, command.formation).footprint;
  Standing& standing = battle.standing(unit);
  standing.formation = command.formation.value_or(standing.formation);
  set_footprint(battle, unit, footprint);
  const std::string place = scenario_of(battle).ground.place_in_words(command.to.at);
  if (is_deploying(battle)) {
    standing.wing = wing_at(battle, Vec(command.to.at));
    return play.log.add(Rule::field_moves, Weight::detail, "{} deploys in {}.", battle.label(unit), place);
  }
  play.log.add(Rule::last_word, Weight::detail, "Corrected: {} is in {}, facing {}.", battle.label(unit), place,
               compass_point(command.to.facing));
  std::erase_if(battle.full.value().locks, [&](const Lock& lock) {
    return lock.has(unit) && gap_between(battle, play.rules, lock.attacker, lock.defender) > play.rules.field.keep_off;
  });
  full_steps::cancel_waiting_orders(battle);
  notice_claims(play);
}

Objection check_that(const Battle& battle, const BattleRules&, const PlaceCommander& command) {
  if (auto objection = battle_steps::check_general(battle, command.side, command.commander)) return objection;
  if (battle.positions.value().commanders[command.side].empty() || battle.on_field(command.side).empty())
    return refuse("{} has no unit on the field for him to be with.", command.side);
  if (!scenario_of(battle).ground->size.holds(command.at)) return refuse("{} is off the field.", command.at);
  return {};
}

void perform(const BattlePlay& play, const PlaceCommander& command) {
  Battle& battle = play.battle;
  const auto distance = [&](UnitRef unit) {
    const std::optional<Footprint>& footprint = battle.standing(unit).footprint;
    return footprint ? Oblong(*footprint).distance_to(Vec(command.at)) : std::numeric_limits<double>::infinity();
  };
  const UnitRef nearest = std::ranges::min(battle.on_field(command.side), {}, distance);
  const bool attached = distance(nearest) == 0;
  std::optional<UnitId>& attached_to =
      battle.forces[command.side].army.commanders[command.commander.index()].attached_to;
  attached_to = attached ? std::optional(nearest.id) : std::nullopt;
  battle.positions.value().commanders[command.side].at(command.commander.index()) = {command.at, nearest.id};
  if (attached) ride_behind(battle, command.side, command.commander, nearest.id);
  play.log.add(Rule::field_moves, Weight::detail, "{} {} {}.", battle.called(command.side, command.commander),
               attached ? "joins" : "rides near", battle.label(nearest));
}

}  // namespace vedette::field_steps
