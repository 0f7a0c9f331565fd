// Taking and losing objectives, moving convoys, and the verdict that they give.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"

namespace vedette {
namespace {

struct Presence {
  Per<Side, bool> any, steady;
};

Presence presence_at(const Battle& battle, Point point, Distance within) {
  Presence presence;
  if (!battle.positions) return presence;
  for (const Side side : every<Side>()) {
    for (UnitRef unit{side}; battle.knows(unit); ++unit.id.number) {
      const std::optional<Footprint>& footprint = battle.standing(unit).footprint;
      if (!footprint || !battle.state(unit).on_field()) continue;
      const Distance reach = within + half_of(footprint->width + footprint->depth);
      if (std::abs((footprint->at.x - point.x).value) > reach.value ||
          std::abs((footprint->at.y - point.y).value) > reach.value)
        continue;
      if (Oblong(*footprint).distance_to(Vec(point)) > in_units(within)) continue;
      presence.any[side] = true;
      presence.steady[side] = presence.steady[side] || !battle.state(unit).shaken();
    }
  }
  return presence;
}

// Returns whether it is now safe.
bool move_convoy(const BattlePlay& play, std::size_t index) {
  Battle& battle = play.battle;
  const Objective& convoy = scenario_of(battle).objectives[index];
  const Side owner = convoy.held_by.value();
  Claim& claim = battle.engagement->claims[index];
  if (counts_for(battle, index) == owner) return true;
  if (claim.holder != owner) return false;
  if (presence_at(battle, objective_point(battle, index), play.rules.field.convoy_halts).steady[opponent(owner)]) {
    full_steps::tell(play, Rule::scenarios, Weight::story,
                     {say("The enemy is too near for {} to move.", convoy.name), owner});
    return false;
  }
  claim.travelled += convoy.pace;
  full_steps::tell(play, Rule::scenarios, Weight::detail,
                   {say("Move {} {} on, to {}.", convoy.name, on_tape(convoy.pace, play.rules.field),
                        scenario_of(battle).ground.place_in_words(objective_point(battle, index))),
                    owner, true});
  return counts_for(battle, index) == owner;
}

}  // namespace

namespace field_steps {

void notice_claims(const BattlePlay& play) {
  Battle& battle = play.battle;
  if (battle.sequence == 0) return;
  std::vector<Claim>& claims = battle.engagement.value().claims;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const Presence presence = presence_at(battle, objective_point(battle, i), play.rules.field.objective);
    for (const Side side : every<Side>()) {
      if (claims[i].holder == side || !presence.steady[side] || presence.any[opponent(side)]) continue;
      claims[i].holder = side;
      full_steps::tell(play, Rule::scenarios, Weight::highlight,
                       {say("{} takes {}.", side, scenario_of(battle).objectives[i].name), side});
    }
  }
}

bool ends_by_scenario(const BattlePlay& play) {
  Battle& battle = play.battle;
  const BattleScenario& scenario = scenario_of(battle);
  if (battle.playing_on) return false;
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    const Objective& objective = scenario.objectives[i];
    if (!objective.is_convoy() || !move_convoy(play, i)) continue;
    battle_steps::conclude(play, verdict_for(objective.held_by),
                           say("{} has brought {} through.", objective.held_by.value(), objective.name));
    return true;
  }
  if (battle.sequence < scenario.sequences) return false;
  if (battle.positions || scenario.objectives.empty()) {
    judge_objectives(play, "The last sequence is over.");
  } else {
    battle.phase = BattlePhase::objectives;
  }
  return true;
}

void judge_objectives(const BattlePlay& play, std::string_view cause) {
  const Battle& battle = play.battle;
  const std::vector<Objective>& objectives = scenario_of(battle).objectives;
  std::string reason(trimmed(say("{} {}", cause, claims_in_words(battle))));
  Per<Side, int> score;
  for (std::size_t i = 0; i < objectives.size(); ++i) {
    const std::optional<Side> side = counts_for(battle, i);
    if (side) ++score[*side];
    if (objectives[i].is_convoy() && side != objectives[i].held_by)
      reason += say(" {} did not get through.", capitalised(objectives[i].name));
  }
  std::optional<Side> winner;
  if (score[Side::red] != score[Side::black]) winner = score[Side::red] > score[Side::black] ? Side::red : Side::black;
  battle_steps::conclude(play, verdict_for(winner), std::move(reason));
}

}  // namespace field_steps

namespace full_steps {

Objection check_that(const Battle& battle, const BattleRules&, const HoldObjective& command) {
  if (!battle.engagement || battle.engagement->claims.empty()) return refuse("This battle has no objectives.");
  if (command.objective.index() >= battle.engagement->claims.size())
    return refuse("The objectives are 1 to {}, not {}.", battle.engagement->claims.size(), command.objective);
  return {};
}

void perform(const BattlePlay& play, const HoldObjective& command) {
  play.battle.engagement.value().claims[command.objective.index()].holder = command.side;
  play.log.add(Rule::scenarios, Weight::story, "{} holds {}.", command.side ? printable(*command.side) : "Nobody",
               scenario_of(play.battle).objectives[command.objective.index()].name);
}

}  // namespace full_steps
}  // namespace vedette
