// The muster of the full game, and the player's own deployment.
#include <algorithm>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/troops.hpp"

namespace vedette::full_steps {
namespace {

Objection check_classes(const Army& army, const BattleRules& rules) {
  for (const Unit& unit : army.units) {
    if (auto objection = check_class(unit, rules)) return objection;
  }
  return {};
}

// Cavalry go to each wing in turn. Each other arm is spread from left to right, as its units come on the roster.
Wing usual_wing(const Army& army, UnitId id) {
  const auto arm_of = [](const Unit& unit) { return unit.type == UnitType::grenadier ? UnitType::line : unit.type; };
  const UnitType arm = arm_of(army.units.at(id.index()));
  const auto place = std::ranges::count(army.units.begin(), army.units.begin() + id.number - 1, arm, arm_of);
  if (arm == UnitType::cavalry) return place % 2 == 0 ? Wing::left : Wing::right;
  const auto wings = count_of(every<Wing>());
  return every<Wing>().at(wings * (2 * place + 1) / (2 * std::ranges::count(army.units, arm, arm_of)));
}

// A general who has been scouted deploys before the player does.
bool deploys_first(const Battle& battle, Side side) {
  return battle.full.value().circumstances_of(side).scouted && battle.is_automatic(side) &&
         !battle.is_automatic(opponent(side));
}

void fit_out(Battle& battle, const BattleRules& rules, Side side) {
  const Army& army = battle.forces[side].army;
  FullGame& full = battle.full.value();
  full.sides[side] = {};
  for (UnitId id; id.index() < army.units.size(); ++id.number) {
    const Unit& unit = army.units[id.index()];
    Standing standing{class_for(unit, full.period, rules), usual_wing(army, id)};
    // So that they are drawn up outside the rest of their wing.
    if (unit.type == UnitType::cavalry) standing.spot.across = whole_units(standing.wing == Wing::left ? -1 : 1);
    full.sides[side].units.push_back(std::move(standing));
  }
}

}  // namespace

void fit_out(Battle& battle, const BattleRules& rules) {
  for (const Side side : every<Side>()) fit_out(battle, rules, side);
}

void draw_up_armies(Battle& battle, const BattleRules& rules) {
  if (battle.positions) return;
  const bool pursuit = is_retreating(battle, Side::red) != is_retreating(battle, Side::black);
  draw_up_spots(battle, rules, pursuit ? rules.tabletop.withdrawal_gap : starting_gap(battle, rules));
}

void begin_deploying(const BattlePlay& play) {
  Battle& battle = play.battle;
  // The game's generator is only read, so his choices use up none of the dice.
  for (const Side side : every<Side>())
    battle.full.value().sides[side].mind.seed =
        stream_of(play.table.generator.state, static_cast<std::uint64_t>(side)).next();
  if (battle.engagement) field_steps::begin_scenario(play);
  draw_up_armies(battle, play.rules);
  int by_hand = 0;
  for (const Side side : every<Side>()) {
    if (battle.is_automatic(side)) continue;
    ++by_hand;
    if (battle.positions) field_steps::deploy_side(play, side);
  }
  // Wings are asked for only so that the general may know them.
  if (by_hand == 0 || (by_hand == 2 && !battle.positions)) return battle_steps::deploy_next_side(play);
  battle.side = battle.is_automatic(Side::red) ? Side::black : Side::red;
  battle.phase = BattlePhase::wings;
  if (deploys_first(battle, opponent(battle.side))) battle_steps::deploy_next_side(play);
}

void after_laying_out(const BattlePlay& play) {
  Battle& battle = play.battle;
  if (!deploys_first(battle, battle.side)) return battle_steps::deploy_next_side(play);
  battle.side = opponent(battle.side);
  battle.phase = BattlePhase::wings;
}

Objection check_that(const Battle& battle, const BattleRules& rules, const SetStyle& command) {
  if (auto objection = battle_steps::check_mustering(battle)) return objection;
  if (!command.full) return {};
  for (const Force& force : battle.forces.rows) {
    if (auto objection = check_classes(force.army, rules)) return objection;
  }
  return check_period(command.period, rules);
}

void perform(const BattlePlay& play, const SetStyle& command) {
  play.battle.full.reset();
  if (!command.full) {
    play.battle.engagement.reset();
    play.battle.positions.reset();
    return play.log.add(Rule::activation, Weight::detail, "The battle is played as the articles have it.");
  }
  play.battle.full = FullGame{command.period};
  fit_out(play.battle, play.rules);
  play.log.add(Rule::troop_classes, Weight::detail, "The full game. The period: {}.",
               period_title(command.period, play.rules));
}

Objection check_that(const Battle& battle, const BattleRules& rules, const SetArmy& command) {
  if (auto objection = battle_steps::check_that(battle, rules, command)) return objection;
  return check_classes(command.army, rules);
}

void perform(const BattlePlay& play, const SetArmy& command) {
  const bool same_units = play.battle.forces[command.side].army.units == command.army.units;
  battle_steps::perform(play, command);
  if (!same_units) fit_out(play.battle, play.rules, command.side);
}

}  // namespace vedette::full_steps
