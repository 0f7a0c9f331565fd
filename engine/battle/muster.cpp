#include <algorithm>

#include "engine/battle/full/steps.hpp"
#include "engine/battle/steps.hpp"

namespace vedette::battle_steps {
namespace {

Plan& deploying_plan(Battle& battle) { return battle.forces[battle.side].plan.value(); }

void announce_army_order(const BattlePlay& play, std::string_view cause) {
  Battle& battle = play.battle;
  const Order order = deploying_plan(battle).order.value();
  play.log.add(Rule::army_order, Weight::story, "{}{}'s army is to {}.", cause, battle.side, order);
  if (battle.full) return full_steps::deliberate(play, Matter::deployment, battle.side);
  if (order == Order::advance && reserve_allowance(battle.forces[battle.side].army, play.rules.enemy) > 0) {
    battle.phase = BattlePhase::reserve;
  } else {
    deploy_next_side(play);
  }
}

}  // namespace

Objection check_mustering(const Battle& battle) {
  if (battle.phase == BattlePhase::muster) return {};
  return refuse("The battle has begun. Undo to the muster, or correct a unit on the roster.");
}

Objection check_that(const Battle& battle, const BattleRules&, const SetArmy& command) {
  if (auto objection = check_mustering(battle)) return objection;
  return check_army(command.army);
}

void perform(const BattlePlay& play, const SetArmy& command) {
  Force& force = play.battle.forces[command.side];
  Force fielded = muster(command.army, force.plan.has_value(), play.rules);
  // With only its C.O. or character changed, an army keeps the corrections made to its units.
  if (force.army.units == command.army.units) fielded.units = force.units;
  force = std::move(fielded);
  const std::string name = command.army.name.empty() ? "an army" : command.army.name;
  play.log.add(Rule::deployment, Weight::detail, "{} fields {}: {}.", command.side, name,
               Counted{count_of(command.army.units), "unit"});
}

Objection check_that(const Battle& battle, const BattleRules&, const SetAutomatic&) { return check_mustering(battle); }

void perform(const BattlePlay& play, const SetAutomatic& command) {
  Force& force = play.battle.forces[command.side];
  force.plan = muster(force.army, command.automatic, play.rules).plan;
  const std::string_view how_played = command.automatic ? "automatic" : "played by hand";
  play.log.add(Rule::deployment, Weight::detail, "{} is {}.", command.side, how_played);
}

Objection check_that(const Battle& battle, const BattleRules&, const SetSystem&) { return check_mustering(battle); }

void perform(const BattlePlay& play, const SetSystem& command) {
  play.battle.system = command.system;
  constexpr Per<System, std::string_view> news{
      names("Cards will run the battle.", "Vedette will give orders only: your own rules run each move.")};
  play.log.add(Rule::activation, Weight::detail, "{}", news[command.system]);
}

void deploy_next_side(const BattlePlay& play) {
  for (const Side side : every<Side>()) {
    const auto& plan = play.battle.forces[side].plan;
    if (!plan || !plan->line_up.empty()) continue;
    play.battle.side = side;
    return await(play, Purpose::deployment, side, count_of(plan->units));
  }
  open_sequence(play);
}

void take_line_up(const BattlePlay& play, const Cards& cards) {
  Battle& battle = play.battle;
  Plan& plan = deploying_plan(battle);
  draw_up(plan, cards);
  if (battle.full) {
    play.log.add(Rule::deployment, Weight::detail, "{}'s line-up is drawn.", battle.side);
    return settle_army_order(play);
  }
  std::vector<std::string> line;
  for (const UnitId id : plan.line_up) line.push_back(battle.unit({battle.side, id}).name);
  play.log.add(Rule::deployment, Weight::story, "{} draws up from the left: {}.", battle.side, joined(line, ", "));
  battle.phase = BattlePhase::repositioning;
}

Objection check_that(const Battle& battle, const BattleRules&, const Reposition& command) {
  if (battle.phase != BattlePhase::repositioning)
    return refuse("Units are repositioned just after the line-up is drawn.");
  const Force& force = battle.forces[battle.side];
  const Plan& plan = force.plan.value();
  if (plan.repositions_left < 1) return refuse("This {} C.O. has no repositions left.", force.army.calibre);
  for (const Place place : {command.from, command.to}) {
    if (place.index() >= plan.line_up.size())
      return refuse("The line-up has places 1 to {}, not {}.", plan.line_up.size(), place);
  }
  if (command.from == command.to) return refuse("That unit is already there.");
  return {};
}

void perform(const BattlePlay& play, const Reposition& command) {
  Plan& plan = deploying_plan(play.battle);
  const UnitRef unit{play.battle.side, plan.line_up.at(command.from.index())};
  reposition(plan, {command.from, command.to});
  play.log.add(Rule::deployment, Weight::story, "The C.O. moves {} from place {} to place {}.",
               play.battle.unit(unit).name, command.from, command.to);
}

void settle_army_order(const BattlePlay& play) {
  if (deploying_plan(play.battle).order) return announce_army_order(play, "");
  await(play, Purpose::army_order, play.battle.side);
}

void take_army_order(const BattlePlay& play, Card card) {
  deploying_plan(play.battle).order = play.rules.enemy.army_order.of(card);
  announce_army_order(play, say("{}: ", card));
}

Objection check_that(const Battle& battle, const BattleRules& rules, const HoldBack& command) {
  if (battle.phase != BattlePhase::reserve)
    return refuse("A reserve is chosen just after the army is ordered to advance.");
  if (auto objection = check_on_field(battle, {battle.side, command.unit})) return objection;
  const Force& force = battle.forces[battle.side];
  const Plan& plan = force.plan.value();
  if (plan.of(command.unit).reserve == command.reserve)
    return refuse("That unit is already {}.", command.reserve ? "in reserve" : "advancing");
  const int allowance = reserve_allowance(force.army, rules.enemy);
  if (command.reserve && std::ranges::count(plan.units, true, &UnitPlan::reserve) >= allowance) {
    return refuse("This {} C.O. may hold back only {}.", force.army.calibre, Counted{allowance, "unit"});
  }
  return {};
}

void perform(const BattlePlay& play, const HoldBack& command) {
  deploying_plan(play.battle).of(command.unit).reserve = command.reserve;
  const std::string_view news = command.reserve ? "is held in reserve" : "will advance after all";
  play.log.add(Rule::army_order, Weight::story, "{} {}.", play.battle.unit({play.battle.side, command.unit}).name,
               news);
}

}  // namespace vedette::battle_steps
