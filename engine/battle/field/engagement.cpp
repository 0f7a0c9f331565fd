#include "engine/battle/field/engagement.hpp"

#include <algorithm>

namespace vedette {

const Reinforcement* reinforcement_of(const Battle& battle, UnitRef unit) {
  const std::vector<Reinforcement>& to_come = battle.forces[unit.side].to_come;
  const auto found = std::ranges::find(to_come, unit.id, &Reinforcement::unit);
  return found == to_come.end() ? nullptr : &*found;
}

bool is_told(const Battle& battle, Side side, const Arrival& arrival) {
  return !arrival.secret || !battle.is_automatic(side) || battle.verdict;
}

std::string arrival_in_words(const Battle& battle, UnitRef unit, bool brief) {
  const Reinforcement* awaited = reinforcement_of(battle, unit);
  if (awaited == nullptr) return {};
  if (battle.verdict) return "never came up";
  int due = awaited->not_before.value_or(0);
  if (awaited->arrival) {
    const Arrival& arrival = scenario_of(battle).part(unit.side).arrivals.at(awaited->arrival->index());
    if (!is_told(battle, unit.side, arrival)) return "not yet seen";
    due = std::max(due, arrival.sequence);
  } else if (due <= battle.sequence) {
    return "waits for room";
  }
  return say("{} {}", brief ? "seq." : "due in sequence", std::max(due, battle.sequence + 1));
}

std::optional<UnitRef> unit_holding(const Battle& battle, const BattleRules& rules, std::size_t objective) {
  const std::optional<Side> holder = battle.engagement.value().claims.at(objective).holder;
  if (!holder || !battle.positions) return std::nullopt;
  std::optional<UnitRef> nearest;
  double least = in_units(rules.field.objective);
  for (const UnitRef unit : battle.on_field(*holder)) {
    const std::optional<Footprint>& footprint = battle.standing(unit).footprint;
    if (!footprint || battle.state(unit).shaken()) continue;
    const double distance = Oblong(*footprint).distance_to(Vec(objective_point(battle, objective)));
    if (distance > least) continue;
    least = distance;
    nearest = unit;
  }
  return nearest;
}

Point objective_point(const Battle& battle, std::size_t objective) {
  const BattleScenario& scenario = scenario_of(battle);
  const Objective& own = scenario.objectives.at(objective);
  const Distance travelled = battle.engagement->claims.at(objective).travelled;
  if (!travelled.any()) return own.at;
  const Line journey = own.journey();
  return scenario.ground->size.nearest_point(along(journey, in_units(travelled) / std::max(length_of(journey), 0.01)));
}

std::optional<Side> counts_for(const Battle& battle, std::size_t objective) {
  const Objective& own = scenario_of(battle).objectives.at(objective);
  const Claim& claim = battle.engagement->claims.at(objective);
  if (!own.is_convoy()) return claim.holder;
  const bool safe = claim.travelled >= nearest_distance(length_of(own.journey()));
  return safe ? own.held_by : opponent(own.held_by.value());
}

std::string claims_in_words(const Battle& battle) {
  const std::vector<Objective>& objectives = scenario_of(battle).objectives;
  std::vector<std::string> clauses;
  for (const std::optional<Side> side : {std::optional(Side::red), std::optional(Side::black), std::optional<Side>()}) {
    std::vector<std::string> held;
    for (std::size_t i = 0; i < objectives.size(); ++i) {
      if (battle.engagement->claims.at(i).holder == side) held.push_back(excerpt(objectives[i].name, 40));
    }
    if (!held.empty()) clauses.push_back(say("{} holds {}", side ? printable(*side) : "nobody", listed(held)));
  }
  return clauses.empty() ? "" : capitalised(joined(clauses, "; ")) + '.';
}

}  // namespace vedette
