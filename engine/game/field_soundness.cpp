// The invariants of a battle's scenario and its positions.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/game/audit.hpp"

namespace vedette::game_steps {
namespace {

bool is_sound(const Battle& battle, Side side, const Reinforcement& awaited) {
  if (!battle.engagement || !battle.knows({side, awaited.unit})) return false;
  const std::vector<Arrival>& arrivals = scenario_of(battle).part(side).arrivals;
  return !awaited.arrival || (awaited.arrival->index() < arrivals.size() &&
                              awaited.place.index() < arrivals[awaited.arrival->index()].places.size());
}

void audit_places(Audit& audit, const Battle& battle, Side side) {
  const Force& force = battle.forces[side];
  const bool deployed = battle.sequence > 0 || !battle.full->sides[side].mind.plans.empty() ||
                        (!battle.is_automatic(side) && battle.phase != BattlePhase::muster);
  for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
    const Standing& standing = battle.standing(unit);
    const std::optional<Footprint>& footprint = standing.footprint;
    audit.holds(battle.positions || (!footprint && standing.formation != UnitFormation::column), "a unit's place");
    audit.holds(!footprint || (deployed && footprint->width.any() && footprint->depth.any()), "a unit's place");
    audit.holds(footprint || !battle.positions || !deployed || !battle.state(unit).on_field(), "a unit's place");
  }
  if (!battle.positions) return;
  const std::vector<Rider>& riders = battle.positions->commanders[side];
  audit.holds(riders.empty() || riders.size() == force.army.commanders.size(), "a commander's place");
  for (const Rider& rider : riders) audit.holds(battle.knows({side, rider.follows}), "a commander's place");
  for (const UnitOrder& order : battle.full->sides[side].orders) {
    const auto is_placed = [&](Side whose, UnitId id) { return battle.standing({whose, id}).footprint.has_value(); };
    const bool needs_goal = order.move.distance.any() && order.move.heading != Heading::back;
    audit.holds(is_placed(side, order.unit) && (order.to || !needs_goal) &&
                    std::ranges::all_of(order.targets, [&](UnitId id) { return is_placed(opponent(side), id); }),
                "an order of the general's");
  }
}

}  // namespace

void audit_field(Audit& audit, const Battle& battle) {
  if (!audit.holds((battle.full || !battle.engagement) && (battle.engagement || !battle.positions), "the scenario"))
    return;
  audit.holds(battle.engagement || battle.phase != BattlePhase::objectives, "the battle's prompt");
  if (battle.engagement) {
    const BattleScenario& scenario = scenario_of(battle);
    if (const auto fault = fault_in_parts(scenario)) audit.passes(refuse("the scenario is wrong: {}", fault->reason));
    audit.holds(battle.engagement->claims.size() == scenario.objectives.size(), "the objectives");
  }
  for (const Side side : every<Side>()) {
    for (const Reinforcement& awaited : battle.forces[side].to_come)
      audit.holds(is_sound(battle, side, awaited), "an arrival");
    if (battle.full) audit_places(audit, battle, side);
  }
  if (!battle.positions) return;
  audit.holds(battle.system == System::card_driven, "the battle's system");
  for (const Motion& motion : battle.positions->motions) audit.holds(battle.knows(motion.unit), "a unit's last move");
}

}  // namespace vedette::game_steps
