// What the full game asks of the player at each of its phases, and the news that shares the banner.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/events.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/game/prompt.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_units_offered = 5;

// The terminal has no list, so the detail repeats it.
Prompt with_items(Prompt prompt, std::vector<PromptItem> items, std::string summary) {
  std::vector<std::string> lines;
  for (const PromptItem& item : items) lines.push_back(item.text);
  prompt.detail = joined(lines, "\n");
  prompt.items = std::move(items);
  prompt.summary = std::move(summary);
  return prompt;
}

// A list names no period, but it may name a class that is usual only in another.
std::optional<Prompt> prompt_for_another_period(const Battle& battle, const BattleRules& rules) {
  for (const auto& [name, period] : rules.periods) {
    const std::vector<std::string> usual = period.usual_classes.value_or(std::vector<std::string>{});
    const auto belongs = [&](UnitRef unit) {
      return battle.unit(unit).troop_class && std::ranges::count(usual, battle.standing(unit).troop_class) > 0;
    };
    if (battle.full.value().period != usual_period || name == usual_period ||
        std::ranges::none_of(battle.all_units(), belongs))
      continue;
    const std::string title = excerpt(period_title(name, rules), 30);
    return Prompt{"Muster the armies",
                  say("These armies seem meant for another period: {}.", title),
                  "",
                  {},
                  Rule::troop_classes,
                  {{"Deploy", 0, Next{}}, {title, 'P', SetStyle{true, name}}, {"Choose armies", 'A', Form::armies}}};
  }
  return std::nullopt;
}

Prompt wings_prompt(const Battle& battle) {
  std::vector<std::string> wings;
  for (const Wing wing : every<Wing>()) {
    std::vector<std::string> numbers;
    for (const UnitRef unit : units_on_wing(battle, battle.side, wing)) numbers.push_back(short_label(battle, unit));
    if (!numbers.empty()) wings.push_back(say("{}: {}.", capitalised(say("{}", wing)), joined(numbers, ", ")));
  }
  return {"Deploy your army",
          joined(wings, " "),
          battle.engagement ? scenario_of(battle).part(battle.side).briefing
                            : "He will take your units to stand in this order, from your left.",
          battle.side,
          Rule::secret_plan,
          {{"Deployed", 0, Next{}}},
          "To move one, drag it in the line-up or type its number."};
}

std::string starting_line(const Battle& battle, const BattleRules& rules) {
  const Order order = battle.forces[battle.side].plan.value().order.value();
  if (order != Order::withdraw)
    return say("His army is to {}. Set it out {} from yours.", order, inches(starting_gap(battle, rules)));
  return say(
      "His army is to withdraw. Set it out across the middle of the table, and yours {} from it. Break {} before he is "
      "off.",
      inches(rules.tabletop.withdrawal_gap), Counted{units_from_defeat(battle, rules, battle.side), "unit"});
}

Prompt laying_out_prompt(const Battle& battle, const BattleRules& rules) {
  std::vector<PromptItem> items{{starting_line(battle, rules), {}, true}};
  for (std::string& line : deployment_in_words(battle, rules, battle.side)) items.push_back({std::move(line)});
  const Frontages frontages = frontages_of(battle, rules);
  const Rule rule = is_retreating(battle, battle.side) ? Rule::rearguard : Rule::secret_plan;
  return with_items({say("Lay out {}'s army", battle.side),
                     "",
                     say("From your left, {} to a unit, with the middle of each wing {} from the middle of the table. "
                         "A commander keeps just behind his unit.",
                         inches(to_half_inch(frontages.unit)), inches(to_half_inch(frontages.wing))),
                     battle.side,
                     rule,
                     {{"Laid out", 0, Next{}}}},
                    std::move(items), starting_line(battle, rules));
}

// Units that are to do the same thing share a line.
std::vector<PromptItem> orders_as_items(const Battle& battle, const BattleRules& rules, Side side) {
  std::vector<PromptItem> items;
  std::vector<std::pair<std::string, std::vector<std::string>>> deeds;
  for (const UnitOrder& order : battle.full.value().sides[side].orders) {
    if (order.needs_tape()) {
      items.push_back({say("{} {}. {}", battle.label({side, order.unit}), order_in_brief(battle, rules, side, order),
                           targets_in_words(battle, rules, side, order))});
      continue;
    }
    const std::string deed = capitalised(order_in_brief(battle, rules, side, order));
    auto same = std::ranges::find(deeds, deed, &decltype(deeds)::value_type::first);
    if (same == deeds.end()) same = deeds.insert(deeds.end(), {deed, {}});
    same->second.push_back(battle.label({side, order.unit}));
  }
  for (const auto& [deed, units] : deeds) items.push_back({say("{}: {}.", deed, joined(units, ", "))});
  return items;
}

std::string label_of_answer(const Battle& battle, const BattleCommand& answer) {
  if (const auto* fire = std::get_if<Fire>(&answer)) return label_of_shot(battle, *fire);
  if (const auto* charge = std::get_if<Charge>(&answer)) return say("It charges {}", short_label(battle, charge->at));
  return std::holds_alternative<NoneInReach>(answer) ? "None in reach" : "Done";
}

// For an order that was given in the belief that no enemy is in reach.
std::optional<CorrectRange> objection_of_the_tape(const Battle& battle, const BattleRules& rules, UnitRef unit,
                                                  const UnitOrder& order) {
  const Troops troops = troops_of(battle, rules, unit);
  const Distance reach = troops.fires ? troops.range[Band::far] : troops.charge;
  const std::optional<UnitRef> enemy = nearest_enemy(battle, rules, unit);
  const bool could_strike =
      !order.needs_tape() && order.kind != OrderKind::withdraw && duty_of(battle, unit) == Duty::none;
  if (!could_strike || troops.gun || !enemy || gap_between(battle, rules, unit, *enemy) <= reach) return std::nullopt;
  return CorrectRange{unit, *enemy, reach};
}

Prompt order_prompt(const Battle& battle, const BattleRules& rules) {
  const Side side = side_under_orders(battle);
  const std::vector<UnitOrder>& orders = battle.full.value().sides[side].orders;
  const UnitOrder& order = orders.front();
  const UnitRef unit{side, order.unit};
  const BattleCommand likeliest = likeliest_answer(battle, rules).value();
  Prompt prompt{
      .side = side, .rule = Rule::general_orders, .choices = {{label_of_answer(battle, likeliest), 0, likeliest}}};
  if (orders.size() > 1) {
    const bool all_stand =
        std::ranges::all_of(orders, [](const UnitOrder& each) { return each.stays_put() && !each.formation; });
    prompt.headline = say("{} of {}'s units {}", orders.size(), side, all_stand ? "stand" : "have their orders");
    prompt.choices.push_back({"Overrule", 'O', Overrule{}});
    prompt.by_mouse = "If you are nearer than he thinks, give the gap in the General panel.";
    return with_items(std::move(prompt), orders_as_items(battle, rules, side),
                      "Their orders are listed below, and on the roster.");
  }
  const std::string brief = order_in_brief(battle, rules, side, order);
  // What follows the move's direction would crowd the headline.
  const std::size_t rider =
      order.needs_tape() ? std::string::npos : std::min(brief.find(", making for"), brief.find(", halting"));
  prompt.headline = say("{} {}", battle.label(unit), brief.substr(0, rider));
  prompt.detail = targets_in_words(battle, rules, side, order);
  if (rider != std::string::npos) prompt.detail = capitalised(brief.substr(rider + 2)) + '.';
  prompt.aside = authority_for(battle, unit) + order.reason;
  prompt.rule = rule_behind(battle, unit);
  if (std::holds_alternative<NoneInReach>(likeliest)) {
    prompt.choices.front().key = 'N';
  } else if (order.needs_tape()) {
    prompt.choices.push_back({"None in reach", 'N', NoneInReach{}});
  }
  if (const std::optional<CorrectRange> nearer = objection_of_the_tape(battle, rules, unit, order)) {
    prompt.choices.push_back({say("I am within {}", inches(nearer->gap)), 'E', *nearer});
    if (prompt.detail.empty()) prompt.detail = say("Unless a unit of yours is within {} of it.", inches(nearer->gap));
  }
  if (!check(battle, rules, OutOfCommand{})) prompt.choices.push_back({"Too far from him", 'T', OutOfCommand{}});
  prompt.choices.push_back({"Overrule", 'O', Overrule{}});
  return prompt;
}

Prompt orders_only_prompt(const Battle& battle, const BattleRules& rules) {
  Prompt prompt{say("Move {}: the orders are out", battle.sequence),
                "",
                "Play the move by your own rules.",
                {},
                Rule::general_orders,
                {{"Next move", 0, Next{}}}};
  std::vector<PromptItem> items;
  for (const Side side : every<Side>()) {
    for (PromptItem& item : orders_as_items(battle, rules, side)) items.push_back(std::move(item));
  }
  if (battle.is_automatic(Side::red) != battle.is_automatic(Side::black)) {
    const bool stood = battle.full.value().sides[battle.is_automatic(Side::red) ? Side::black : Side::red].stood;
    prompt.choices = {{"Next: mine came on", 'R', RestAct{true}}, {"Next: mine stood", 'S', RestAct{false}}};
    if (stood) std::ranges::reverse(prompt.choices);
  }
  return with_items(std::move(prompt), std::move(items), "His orders are listed below.");
}

Prompt reaction_prompt(const Battle& battle, const BattleRules& rules) {
  const Exchange& charge = battle.charge.value();
  const Troops troops = troops_of(battle, rules, charge.at);
  const auto may = [&](Reaction reaction) { return !check_reaction(battle, rules, reaction); };
  Prompt prompt{say("{} is charged", battle.label(charge.at)), say("{} is coming at it.", battle.label(charge.by)),
                "To do more than stand uses its activation.", charge.at.side, Rule::reaction};
  if (may(Reaction::countercharge)) prompt.choices.push_back({"Countercharge", 'C', React{Reaction::countercharge}});
  if (may(Reaction::evade)) {
    prompt.detail += say(" It can evade {} on a die of {} or more.", as_measured(battle, rules, troops.move),
                         die_to_evade(battle, rules, charge.by));
    prompt.choices.push_back({"Evade", 'E', React{Reaction::evade}});
  }
  if (may(Reaction::fire)) {
    const Shot shot = likely_fire(battle, rules, charge.at, charge.by).shot;
    prompt.choices.push_back({say("Fire: {}", shot_in_brief(shot)), 'F', React{Reaction::fire}});
    if (troops.gun) prompt.choices.push_back({"Adjust", 'K', Form::fire});
  }
  prompt.choices.push_back({"Stand", 'S', React{Reaction::stand}});
  return prompt;
}

Prompt melee_prompt(const Battle& battle, const BattleRules& rules) {
  const Lock& lock = *lock_between(battle, battle.charge.value().by, battle.charge.value().at);
  const Figures pairs = next_round(battle, rules, lock).pairs;
  const Melee melee = melee_of(clash_in(battle, rules, lock, pairs), lock.attacker.side, rules.melee);
  return {say("Melee: {} and {}", battle.label(lock.attacker), battle.label(lock.defender)),
          say("{} a side are engaged, unless you say otherwise.", Counted{pairs.value, "figure"}),
          say("Round {} of {}. {} adds {} to each die, and {} {}.", lock.rounds + 1,
              std::max(rules.close_combat.rounds, lock.rounds + 1), short_label(battle, lock.attacker),
              with_sign(melee.bonus[Role::attacker]), short_label(battle, lock.defender),
              with_sign(melee.bonus[Role::defender])),
          lock.attacker.side,
          Rule::close_combat,
          {{"Fight", 0, Next{}},
           {"Adjust", 'M', Form::melee},
           {lock.rounds == 0 ? "Falls short" : "They part", 'S', Proceed{}}}};
}

Prompt general_near_prompt(const Battle& battle, const BattleRules& rules) {
  const UnitRef target = battle.exchange.value().at;
  const Force& force = battle.forces[target.side];
  Prompt prompt{say("Is a general within {} of {}?", inches(rules.who_falls.general_within), battle.label(target)),
                "A joker is among the casualty cards.",
                posts_in_words(battle, target.side),
                target.side,
                Rule::who_falls,
                {{"None is", 0, Next{}}}};
  for (CommanderId id; id.index() < force.army.commanders.size(); ++id.number) {
    const char key = id.number <= 9 ? static_cast<char>('0' + id.number) : char{0};
    if (!force.has_fallen(id))
      prompt.choices.push_back({excerpt(force.army.commanders[id.index()].name, 24), key, GeneralNear{id}});
  }
  return prompt;
}

Prompt event_choice_prompt(const Battle& battle, const BattleRules& rules) {
  const SpecialEvent& event = battle.full.value().event.value();
  const std::vector<UnitRef> units = units_for_event(battle, rules, event, battle.side);
  Prompt prompt{
      say("Fortune favours {}", battle.side),
      say("{} Pick the unit of {}'s that {}.", event.text.value_or(""), units.at(0).side, effect_in_words(event)),
      "",
      battle.side,
      Rule::events,
      {},
      battle.positions ? "Click it, or type its number." : "Click it on the roster, or type its number."};
  for (std::size_t i = 0; i < std::min(units.size(), most_units_offered); ++i)
    prompt.choices.push_back({battle.label(units[i]), 0, PickUnit{units[i]}});
  return prompt;
}

Prompt sequence_end_prompt(const Battle& battle) {
  return {say("Sequence {} ends", battle.sequence),
          "Units that failed their tests act first in the next.",
          "",
          {},
          Rule::morale,
          {{"Next sequence", 0, Next{}}}};
}

}  // namespace

std::string authority_for(const Battle& battle, UnitRef unit) {
  const FullGame& full = battle.full.value();
  const UnitPlan& plan = *battle.plan(unit);
  std::string words;
  if (plan.card && plan.order && !plan.overridden) words = say("Card {}: {}. ", *plan.card, *plan.order);
  if (full.leader && !battle.charge) words += say("It acts with {}. ", battle.called(unit.side, *full.leader));
  return words;
}

Rule rule_behind(const Battle& battle, UnitRef unit) {
  const Duty duty = duty_of(battle, unit);
  if (duty == Duty::gallop) return Rule::cavalry_pursuit;
  if (is_retreating(battle, unit.side)) return Rule::rearguard;
  return duty == Duty::hold || duty == Duty::fall_back ? Rule::morale : Rule::general_orders;
}

std::optional<Prompt> full_game_prompt(const GameState& state, std::optional<UnitRef> chosen) {
  const Battle& battle = state.battle.value();
  const BattleRules& rules = *state.rules;
  if (!battle.full) return std::nullopt;
  if (battle.phase == BattlePhase::muster) {
    if (std::optional<Prompt> prompt = prompt_for_another_period(battle, rules)) return prompt;
  }
  if (std::optional<Prompt> prompt = field_prompt(state, chosen)) return prompt;
  switch (battle.phase) {
    case BattlePhase::wings: return wings_prompt(battle);
    case BattlePhase::laying_out: return laying_out_prompt(battle, rules);
    case BattlePhase::acting: return full_acting_prompt(battle, rules, active_unit(state, chosen).value());
    case BattlePhase::order: return order_prompt(battle, rules);
    case BattlePhase::moving: return orders_only_prompt(battle, rules);
    case BattlePhase::contact: return reaction_prompt(battle, rules);
    case BattlePhase::melee: return melee_prompt(battle, rules);
    case BattlePhase::general_near: return general_near_prompt(battle, rules);
    case BattlePhase::event_choice: return event_choice_prompt(battle, rules);
    case BattlePhase::interlude: return sequence_end_prompt(battle);
    default: return std::nullopt;
  }
}

void add_tidings(Prompt& prompt, const Battle& battle, const BattleRules& rules) {
  for (const Tiding& tiding : battle.full.value().tidings)
    prompt.news.push_back({tiding.text, tiding.side, tiding.urgent});
  if (battle.sequence == 0 || battle.verdict || battle.playing_on) return;
  const int judged_after = battle.between_sequences ? battle.sequence + 1 : battle.sequence;
  std::vector<std::string> warnings;
  for (const Side side : every<Side>()) {
    const int left = units_from_defeat(battle, rules, side);
    if (left == 1 && battle.forces[side].units_lost() > 0) warnings.push_back(say("{} is one unit from defeat.", side));
    if (left < 1) warnings.push_back(say("{} is beaten when sequence {} ends.", side, judged_after));
  }
  if (battle.engagement && battle.engagement->scenario->sequences == battle.sequence && !battle.between_sequences)
    warnings.emplace_back("This is the last sequence.");
  prompt.warning = joined(warnings, " ");
}

}  // namespace vedette
