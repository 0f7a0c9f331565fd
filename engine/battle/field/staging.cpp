// Choosing a scenario at the muster, beginning it, and bringing on its arrivals.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/reckoning.hpp"

namespace vedette {
namespace {

Engagement engagement_in(const BattleScenario& scenario, std::optional<GroundSize> table) {
  Engagement engagement{Shared<BattleScenario>(scenario), table};
  for (const Objective& objective : scenario.objectives) engagement.claims.push_back({objective.held_by});
  return engagement;
}

// Without positions they come on at the spot that the zone stands for.
std::vector<UnitId> reckon_arrival(Battle& battle, Side side, const Zone& zone, std::vector<UnitId> units) {
  for (const UnitId id : units) reckon_at(battle, {side, id}, Vec(zone.at));
  return units;
}

// The squares that they stand in, if the field has them in several.
std::string place_of_arrival(const Battle& battle, Side side, const Zone& zone, const std::vector<UnitId>& units) {
  Point at = zone.at;
  std::vector<std::string> squares;
  for (const UnitId id : units) {
    const std::optional<Footprint>& footprint = battle.standing({side, id}).footprint;
    if (!footprint) continue;
    at = footprint->at;
    if (std::ranges::count(squares, square_name(at)) == 0) squares.push_back(square_name(at));
  }
  return squares.size() > 1 ? "squares " + listed(squares) : scenario_of(battle).ground.place_in_words(at);
}

void bring_on(const BattlePlay& play, Side side, const Zone& zone, std::vector<UnitId> units) {
  Battle& battle = play.battle;
  if (units.empty()) return;
  units = battle.positions ? field_steps::set_out(battle, play.rules, side, zone, std::move(units))
                           : reckon_arrival(battle, side, zone, std::move(units));
  std::vector<std::string> labels;
  for (const UnitId id : units) {
    const UnitRef unit{side, id};
    std::erase_if(battle.forces[side].to_come, [&](const Reinforcement& each) { return each.unit == id; });
    battle.state(unit).morale = Morale::steady;
    battle.standing(unit).committed = battle.standing(unit).arrived = true;
    battle.standing(unit).wing = wing_at(battle, Vec(zone.at));
    if (const std::optional<Footprint> footprint = battle.standing(unit).footprint)
      field_steps::relocate(play, unit, *footprint, MotionKind::arrival);
    labels.push_back(battle.label(unit));
  }
  if (labels.empty()) return;
  full_steps::tell(play, Rule::scenarios, Weight::highlight,
                   {say("{} {} on in {}{}.", listed(labels), labels.size() == 1 ? "comes" : "come",
                        place_of_arrival(battle, side, zone, units), zone.column ? ", in column" : ""),
                    side, true});
}

}  // namespace

namespace field_steps {

void begin_scenario(const BattlePlay& play) {
  // As with the general's own chance, the game's generator is only read.
  fit_scenario(play.battle, play.rules, stream_of(play.table.generator.state, count_of(every<Side>())).next());
  const BattleScenario& scenario = scenario_of(play.battle);
  if (!scenario.briefing.empty()) play.log.add(Rule::scenarios, Weight::story, "{}", scenario.briefing);
  play.log.add(Rule::scenarios, Weight::detail, "The field is {} by {}. The battle lasts {}, at {} minutes a pack.",
               on_tape(scenario.ground->size.width, play.rules.field),
               on_tape(scenario.ground->size.length, play.rules.field), Counted{scenario.sequences, "sequence"},
               minutes_a_pack(play.battle, play.rules));
}

void bring_on_arrivals(const BattlePlay& play) {
  Battle& battle = play.battle;
  for (const Side side : every<Side>()) {
    const Part& part = scenario_of(battle).part(side);
    const auto awaited = [&](std::optional<ArrivalId> arrival) {
      std::vector<UnitId> units = battle.forces[side].in_order();
      std::erase_if(units, [&](UnitId id) {
        const Reinforcement* reinforcement = reinforcement_of(battle, {side, id});
        return reinforcement == nullptr || reinforcement->arrival != arrival ||
               reinforcement->not_before > battle.sequence;
      });
      return units;
    };
    if (battle.forces[side].to_come.empty()) continue;
    bring_on(play, side, part.deploy, awaited(std::nullopt));
    for (ArrivalId id; id.index() < part.arrivals.size(); ++id.number) {
      const Arrival& arrival = part.arrivals[id.index()];
      const std::vector<UnitId> units = awaited(id);
      if (units.empty() || arrival.sequence > battle.sequence) continue;
      bring_on(play, side, arrival.places.at(reinforcement_of(battle, {side, units.front()})->place.index()), units);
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

Objection check_that(const Battle& battle, const BattleRules&, const SetGround& command) {
  BattleScenario scenario = scenario_of(battle);
  if (command.ground->size != scenario.ground->size) return refuse("The field keeps its size once it is chosen.");
  scenario.ground = command.ground;
  if (const auto fault = fault_in(scenario)) return refuse("{}.", capitalised(fault->reason));
  return {};
}

void perform(const BattlePlay& play, const SetGround& command) {
  BattleScenario scenario = scenario_of(play.battle);
  scenario.ground = command.ground;
  play.battle.engagement.value().scenario = Shared<BattleScenario>(std::move(scenario));
  full_steps::cancel_waiting_orders(play.battle);
  play.log.add(Rule::last_word, Weight::story, "Corrected: the ground is redrawn.");
}

Objection check_that(const Battle&, const BattleRules&, const SetFieldPhoto&) { return {}; }

void perform(const BattlePlay& play, const SetFieldPhoto& command) {
  play.battle.engagement.value().backdrop = command.backdrop;
  play.log.add(Rule::last_word, Weight::detail, "The photo of the table is {} the field.",
               command.backdrop ? "laid beneath" : "taken from");
}

}  // namespace field_steps

namespace full_steps {

Objection check_that(const Battle& battle, const BattleRules&, const SetScenario& command) {
  if (auto objection = battle_steps::check_mustering(battle)) return objection;
  if (!command.scenario) return {};
  if (command.positions && battle.system == System::orders_only)
    return refuse("A battle on the field is run by the cards, not by orders only.");
  if (command.table) {
    if (auto objection = check_size(*command.table)) return objection;
  }
  if (const auto fault = fault_in(*command.scenario)) return refuse("{}: {}.", fault->key, fault->reason);
  return {};
}

void perform(const BattlePlay& play, const SetScenario& command) {
  Battle& battle = play.battle;
  if (!command.scenario || !command.positions) battle.positions.reset();
  battle.engagement.reset();
  if (!command.scenario) return play.log.add(Rule::scenarios, Weight::detail, "The battle has no scenario.");
  battle.engagement = engagement_in(*command.scenario, command.table);
  if (command.positions && !battle.positions) battle.positions.emplace();
  play.log.add(Rule::scenarios, Weight::detail, "The scenario: {}, {}.", command.scenario->name,
               command.positions ? "on the field" : "without positions");
}

Objection check_that(const Battle& battle, const BattleRules&, const ChangeSides&) {
  if (!battle.engagement) return refuse("This battle has no scenario.");
  return battle_steps::check_mustering(battle);
}

void perform(const BattlePlay& play, const ChangeSides&) {
  Engagement& engagement = play.battle.engagement.value();
  std::optional<Backdrop> backdrop = engagement.backdrop;
  if (backdrop) std::ranges::rotate(backdrop->corners, backdrop->corners.begin() + 2);
  engagement = engagement_in(with_sides_changed(*engagement.scenario), engagement.table);
  engagement.backdrop = backdrop;
  play.log.add(Rule::scenarios, Weight::detail, "The sides change parts.");
}

}  // namespace full_steps
}  // namespace vedette
