// The player's own placing of units and commanders, as he deploys or as a correction.
#include <algorithm>
#include <limits>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"

namespace vedette::field_steps {
namespace {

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
