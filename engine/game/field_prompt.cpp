// What a scenario, and a battle on the field, ask of the player where they differ from the full game.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/game/prompt.hpp"
#include "engine/general/general.hpp"

namespace vedette {
namespace {

Prompt scenario_prompt(const GameState& state, const Battle& battle) {
  const BattleScenario& scenario = scenario_of(battle);
  Prompt prompt{
      excerpt(scenario.name, 80),
      scenario.briefing.empty() ? "You are Red. Check the armies, and deploy." : scenario.briefing,
      scenario.part(players_side(battle)).briefing,
      {},
      Rule::scenarios,
      {{"Deploy", 0, Next{}}, {"Take the other side", 'O', ChangeSides{}}, {"Choose armies", 'A', Form::armies}}};
  if (!state.campaign) return prompt;
  prompt.detail += ' ' + std::exchange(prompt.aside, muster_news(state));
  prompt.choices = {prompt.choices.front(), {"Settle it at once", 'Q', PlayEpisode{EpisodeWay::at_once}}};
  return prompt;
}

Prompt deploying_prompt(const Battle& battle) {
  const BattleScenario& scenario = scenario_of(battle);
  const std::string& briefing = scenario.part(battle.side).briefing;
  return {"Deploy your army",
          briefing.empty() ? scenario.briefing : briefing,
          "",
          battle.side,
          Rule::scenarios,
          {{"Deployed", 0, Next{}}, {"Suggested line", 'L', SuggestLine{}}},
          "Drag a unit within the shaded ground, or type its number and use the arrow keys."};
}

Prompt his_line_prompt(const Battle& battle) {
  const Force& force = battle.forces[battle.side];
  std::string detail = say("It is to {}.", force.plan.value().order.value());
  if (!force.to_come.empty())
    detail += say(" {} not yet on the field.", Counted{count_of(force.to_come), "unit is", "units are"});
  return {say("{}'s army is drawn up", battle.side),
          detail,
          "",
          battle.side,
          Rule::field_general,
          {{"Begin", 0, Next{}}},
          "If you have figures on the table, set his out as the field shows."};
}

Prompt objectives_prompt(const Battle& battle) {
  Prompt prompt{"Who holds the objectives?",
                claims_in_words(battle),
                "Each belongs to the last side to have had a steady unit by it, and no enemy.",
                {},
                Rule::scenarios,
                {{"That is right", 0, Next{}}}};
  const std::vector<Objective>& objectives = scenario_of(battle).objectives;
  for (Id<Objective> id; id.index() < objectives.size(); ++id.number) {
    // Each press hands it on: to Red, to Black, and to nobody.
    const std::optional<Side> holder = battle.engagement->claims[id.index()].holder;
    std::optional<Side> next;
    if (holder != Side::black) next = holder ? Side::black : Side::red;
    prompt.choices.push_back(
        {say("{}: {}", capitalised(excerpt(objectives[id.index()].name, 20)), next ? printable(*next) : "nobody"),
         static_cast<char>('0' + id.number), HoldObjective{id, next}});
  }
  return prompt;
}

Prompt exact_order_prompt(const Battle& battle, const BattleRules& rules) {
  const UnitOrder& order = *waiting_order(battle);
  const UnitRef unit = unit_under_orders(battle);
  Prompt prompt{say("{} {}", battle.label(unit), order_in_brief(battle, rules, unit.side, order)),
                targets_in_words(battle, rules, unit.side, order),
                authority_for(battle, unit) + order.reason,
                unit.side,
                duty_of(battle, unit) == Duty::none ? Rule::field_general : rule_behind(battle, unit),
                {{"Do it", 0, Next{}}}};
  if (prompt.detail.empty()) prompt.detail = std::exchange(prompt.aside, {});
  if (order.shoots()) prompt.choices.push_back({"Another range", 'F', Form::fire});
  if (duty_of(battle, unit) == Duty::none) prompt.choices.push_back({"Overrule", 'O', Overrule{}});
  return prompt;
}

Prompt forced_move_prompt(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const UnitOrder order = forced_order(battle, rules, board_of(battle, rules), unit).value();
  return {say("{} {}", battle.label(unit), order_in_brief(battle, rules, unit.side, order)),
          std::string(trimmed(say("{} {}", order.reason, targets_in_words(battle, rules, unit.side, order)))),
          "",
          unit.side,
          rule_behind(battle, unit),
          {{"Do it", 0, Act{unit, Action::as_ordered}}}};
}

Prompt manoeuvre_prompt(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const Duty duty = duty_of(battle, unit);
  if (duty == Duty::fight) return full_acting_prompt(battle, rules, unit);
  if (duty != Duty::none) return forced_move_prompt(battle, rules, unit);
  const Advice advice = advice_for(battle, rules, unit);
  const UnitOrder order = order_for(battle, rules, board_of(battle, rules), std::get<Manoeuvre>(advice.command));
  Prompt prompt{say("{} acts: {}", unit.side, battle.label(unit)),
                std::string(trimmed(say("Advice: it {}. {}", order_in_brief(battle, rules, unit.side, order),
                                        targets_in_words(battle, rules, unit.side, order)))),
                "",
                unit.side,
                Rule::field_moves,
                {{"As advised", 0, advice.command}, {"Move", 'M', Form::manoeuvre}, {"Pass", 'P', Manoeuvre{unit}}},
                "Or drag any unit, or click an enemy. T aims, and C charges."};
  if (troops_of(battle, rules, unit).fires) prompt.choices.push_back({"Fire", 'F', Form::fire});
  if (battle.group.size() > 1) prompt.aside = "The group acts on one card.";
  if (!battle.group.empty()) prompt.by_mouse = "Or drag it, or click an enemy. T aims, and C charges.";
  if (could_act_as_group(battle) && has_group_in_hand(battle, rules))
    prompt.choices.push_back({"Group", 'G', Form::group});
  if (count_of(rest_of(battle)) > 1) {
    prompt.choices.push_back({"The rest move", 'R', RestAct{true}});
    prompt.choices.push_back({"The rest stand", 'S', RestAct{false}});
  }
  return prompt;
}

}  // namespace

std::optional<Prompt> field_prompt(const GameState& state, std::optional<UnitRef> chosen) {
  const Battle& battle = state.battle.value();
  if (!battle.engagement) return std::nullopt;
  if (battle.phase == BattlePhase::muster) return scenario_prompt(state, battle);
  if (battle.phase == BattlePhase::objectives) return objectives_prompt(battle);
  if (!battle.positions) return std::nullopt;
  switch (battle.phase) {
    case BattlePhase::wings: return deploying_prompt(battle);
    case BattlePhase::laying_out: return his_line_prompt(battle);
    case BattlePhase::order: return exact_order_prompt(battle, *state.rules);
    case BattlePhase::acting: return manoeuvre_prompt(battle, *state.rules, active_unit(state, chosen).value());
    default: return std::nullopt;
  }
}

}  // namespace vedette
