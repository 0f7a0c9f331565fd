// What a battle asks of the player at each of its phases.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/game/prompt.hpp"
#include "engine/general/general.hpp"

namespace vedette {
namespace {

std::string move_reminder(const Unit& unit, const BattleRules& rules) {
  const auto& moves = rules.moves;
  if (unit.type == UnitType::artillery) return say("Move {}″, fire, or change facing.", moves[Pace::guns]);
  if (unit.type == UnitType::cavalry) {
    return say("Move {}″ if heavy or {}″ if light, or charge {}″.", moves[Pace::heavy_cavalry],
               moves[Pace::light_cavalry], moves[Pace::cavalry_charge]);
  }
  return say("Move {}″, or {}″ and fire, or charge {}″.", moves[Pace::infantry], moves[Pace::infantry_firing],
             moves[Pace::infantry_charge]);
}

// How far the unit goes when it falls back or withdraws: "7″".
std::string full_move(const Unit& unit, const BattleRules& rules) {
  if (unit.type == UnitType::cavalry)
    return say("{}″ if heavy or {}″ if light", rules.moves[Pace::heavy_cavalry], rules.moves[Pace::light_cavalry]);
  return say("{}″", rules.moves[unit.type == UnitType::artillery ? Pace::guns : Pace::infantry]);
}

std::string source_of_order(const UnitPlan& plan) {
  if (plan.overridden) return "Order overridden.";
  if (plan.card) return say("Order card {}.", *plan.card);
  if (plan.reserve) return "In reserve.";
  return say("The whole army is to {}.", plan.order.value());
}

std::string order_reminder(const Unit& unit, const UnitPlan& plan, const BattleRules& rules) {
  const std::string source = source_of_order(plan);
  const bool horse = unit.type == UnitType::cavalry;
  switch (plan.order.value()) {
    case Order::advance:
      if (horse) return source + " Charge if in reach; otherwise move.";
      return source + " Charge if in reach; otherwise move, and fire if it can.";
    case Order::hold:
      if (horse) return source + " It stands its ground.";
      return source + " Fire at the nearest target in range.";
    case Order::withdraw: break;
  }
  return say("{} One move to the rear: {}.", source, full_move(unit, rules));
}

Prompt acting_prompt(const Battle& battle, const BattleRules& rules, UnitRef ref) {
  const Unit& unit = battle.unit(ref);
  const UnitPlan* plan = battle.plan(ref);
  Prompt prompt{say("{} acts: {}", ref.side, battle.label(ref)), move_reminder(unit, rules), "", ref.side,
                Rule::activation};
  const Act as_ordered{ref, Action::as_ordered};
  if (battle.state(ref).shaken()) {
    if (battle.state(ref).morale == Morale::hold) {
      prompt.headline += " must hold";
      prompt.detail = "It stays where it is.";
      prompt.choices = {{"Held", 0, as_ordered}};
    } else {
      prompt.headline += " falls back";
      prompt.detail = say("A full move to the rear: {}.", full_move(unit, rules));
      prompt.choices = {{"Fell back", 0, as_ordered}};
    }
    prompt.aside = "It failed its morale test, and that is its activation.";
    prompt.rule = Rule::morale;
    return prompt;
  }
  const bool ordered = plan != nullptr && plan->order;
  if (ordered) {
    prompt.headline += say(" {}s", *plan->order);
    prompt.aside = std::exchange(prompt.detail, order_reminder(unit, *plan, rules));
    prompt.rule = Rule::unit_orders;
  } else if (plan != nullptr && plan->exemption != Exemption::none) {
    prompt.aside = say("It is {}, and has no orders.", plan->exemption);
  } else if (unit.supports) {
    prompt.aside = say("It supports {}.", battle.label({ref.side, *unit.supports}));
  } else if (plan != nullptr) {
    prompt.aside = "It is under direct control.";
  } else {
    prompt.by_mouse = "Or pick another unit on the roster.";
  }
  if (!battle.group.empty()) prompt.aside = "The group acts on one card. " + prompt.aside;

  prompt.choices = {{ordered ? "Done as ordered" : "Moved", 0, as_ordered}};
  if (unit.type != UnitType::cavalry) prompt.choices.push_back({"Fire", 'F', Form::fire});
  if (unit.type == UnitType::artillery) {
    prompt.choices.push_back({"Face", 'T', Act{ref, Action::change_facing}});
  } else {
    prompt.choices.push_back({"Charge", 'C', Form::charge});
  }
  prompt.choices.push_back({"Melee", 'M', Form::melee});
  if (could_act_as_group(battle)) prompt.choices.push_back({"Group", 'G', Form::group});
  prompt.choices.push_back({"Pass", 'P', Act{ref, Action::pass}});
  return prompt;
}

Prompt repositioning_prompt(const Battle& battle) {
  const Force& force = battle.forces[battle.side];
  const Plan& plan = force.plan.value();
  Prompt prompt{say("Lay out {}'s line-up", battle.side),
                "The C.O. has no repositions left.",
                "",
                battle.side,
                Rule::deployment,
                {{"Line-up done", 0, Next{}}}};
  if (plan.repositions_left > 0)
    prompt.detail = say("This {} C.O. may still move {}.", force.army.calibre, Counted{plan.repositions_left, "unit"});
  if (plan.repositions_left > 0) prompt.by_mouse = "Drag a card to move it.";
  if (const auto shift = suggested_shift(plan, force.army)) {
    prompt.aside =
        say("Suggested: {} to the {} wing.", battle.label({battle.side, plan.line_up.at(shift->from.index())}),
            shift->to.number == 1 ? "left" : "right");
    prompt.choices.push_back({"Take suggestion", 'S', Reposition{shift->from, shift->to}});
  }
  return prompt;
}

Prompt reserve_prompt(const Battle& battle, const BattleRules& rules) {
  const Force& force = battle.forces[battle.side];
  return {say("{}'s army advances", battle.side),
          say("This {} C.O. may hold back {} for {}.", force.army.calibre,
              Counted{reserve_allowance(force.army, rules.enemy), "unit"}, Counted{rules.enemy.opening_moves, "move"}),
          say("Held back so far: {}.", std::ranges::count(force.plan.value().units, true, &UnitPlan::reserve)),
          battle.side,
          Rule::army_order,
          {{"Begin", 0, Next{}}},
          "Click a card in the line-up to hold it back."};
}

// Between moves, says what each army has been told, and offers to release one that is holding.
Prompt with_army_orders(Prompt prompt, const Battle& battle) {
  for (const Side side : every<Side>()) {
    const auto& plan = battle.forces[side].plan;
    if (!plan || !plan->order) continue;
    if (!prompt.aside.empty()) prompt.aside += ' ';
    prompt.aside += say("{}'s army is to {}", side, *plan->order);
    if (plan->order == Order::hold && plan->proximity != Proximity::contact) {
      constexpr Per<Side, char> keys{{'R', 'K'}};
      prompt.aside += " until contact";
      prompt.choices.push_back({say("{} is in contact", side), keys[side], DeclareProximity{side, Proximity::contact}});
    }
    prompt.aside += '.';
  }
  return prompt;
}

// Lists the battle's news in the prompt: morale results, with the units that leave the table first.
void add_news(Prompt& prompt, const Battle& battle, const BattleRules& rules) {
  const std::vector<UnitRef> units = battle.all_units();
  Per<Morale, int> counts;
  for (const std::string& news : battle.news) {
    PromptItem& item = prompt.items.emplace_back(PromptItem{news});
    // Each piece of news begins with its unit's side and label, which no other unit shares.
    const auto unit = std::ranges::find_if(
        units, [&](UnitRef ref) { return news.starts_with(say("{} {} ", ref.side, battle.label(ref))); });
    if (unit == units.end()) continue;
    const Morale morale = battle.state(*unit).morale;
    ++counts[morale];
    item.side = unit->side;
    item.urgent = morale == Morale::gone;
    if (morale == Morale::fall_back && news.ends_with("fall back."))
      item.text.insert(news.size() - 1, " " + full_move(battle.unit(*unit), rules));
  }
  std::ranges::stable_partition(prompt.items, [](const PromptItem& item) { return item.urgent || !item.side; });

  std::vector<std::string> lines;
  for (const PromptItem& item : prompt.items) lines.push_back(item.text);
  prompt.detail = joined(lines, " ");

  std::vector<std::string> tallies;
  for (const Counted& tally : {Counted{counts[Morale::gone], "leaves the field", "leave the field"},
                               {counts[Morale::fall_back], "falls back", "fall back"},
                               {counts[Morale::hold], "holds", "hold"},
                               {counts[Morale::steady], "rallies", "rally"}}) {
    if (tally.count > 0) tallies.push_back(printable(tally));
  }
  if (!tallies.empty()) prompt.summary = say("Of the units tested, {}.", listed(tallies));
}

Prompt interlude_prompt(const Battle& battle, const BattleRules& rules) {
  Prompt prompt{say("Sequence {} ends", battle.sequence), "", "", {}, Rule::morale, {{"Next sequence", 0, Next{}}}};
  add_news(prompt, battle, rules);
  if (battle.news.empty()) prompt.detail = "No unit fails a morale test.";
  return prompt;
}

Prompt moving_prompt(const Battle& battle) {
  Prompt prompt{say("Move {}: the orders are out", battle.sequence),
                "",
                "Play the move by your own rules.",
                {},
                Rule::unit_orders,
                {{"Next move", 0, Next{}}}};
  for (const Side side : every<Side>()) {
    const auto& plan = battle.forces[side].plan;
    if (!plan) continue;
    std::vector<std::string> counts;
    for (const Order order : {Order::advance, Order::hold, Order::withdraw}) {
      const auto units = std::ranges::count(plan->units, std::optional(order), &UnitPlan::order);
      if (units > 0) counts.push_back(say("{} to {}", units, order));
    }
    prompt.detail += say("{}: {}. ", side, counts.empty() ? "no orders" : listed(counts));
  }
  return prompt;
}

Prompt charge_prompt(const Battle& battle, const BattleRules& rules) {
  const Exchange& charge = battle.charge.value();
  if (battle.phase == BattlePhase::melee) {
    return {say("Melee: {} and {}", battle.label(charge.by), battle.label(charge.at)),
            say("{} a side are engaged, unless you say otherwise.",
                Counted{usual_melee(battle, rules, charge.by, charge.at).pairs.value, "figure"}),
            "",
            charge.by.side,
            Rule::melee,
            {{"Fight", 0, Next{}}, {"Adjust", 'M', Form::melee}, {"Falls short", 'S', Proceed{}}}};
  }
  return {say("{} may fire first", battle.label(charge.at)),
          say("{} is charging it. Firing uses up its activation.", battle.label(charge.by)),
          "",
          charge.at.side,
          Rule::charge,
          {{"Fire at short range", 0, Next{}}, {"Adjust", 'F', Form::fire}, {"Hold fire", 'H', Proceed{}}}};
}

std::string strength_left(const Battle& battle, UnitRef unit) {
  const UnitState& state = battle.state(unit);
  if (!state.on_field()) return say("{} {} is destroyed.", unit.side, battle.label(unit));
  return say("{} {} now has {}.", unit.side, battle.label(unit), Counted{state.strength.figures.value, "man", "men"});
}

Prompt result_prompt(const GameState& state, const Battle& battle) {
  const Exchange& exchange = battle.exchange.value();
  auto [headline, detail] = combat_result(state);
  if (state.combat.bare)
    return {"The losses are on the roster", "", "", exchange.at.side, Rule::who_falls, {{"Go on", 0, Next{}}}};
  Prompt prompt{std::move(headline), std::move(detail), strength_left(battle, exchange.at),
                exchange.at.side,    Rule::who_falls,   {{"Go on", 0, Next{}}}};
  if (!state.combat.melee) return prompt;

  // Both sides lose figures in a melee. The loser comes first, and gives the banner its colour.
  const std::optional<Role> loser = state.combat.melee->loser();
  const UnitRef first = party_in(exchange, loser.value_or(Role::attacker));
  const UnitRef second = first == exchange.by ? exchange.at : exchange.by;
  prompt.aside = say("{} {}", strength_left(battle, first), strength_left(battle, second));
  prompt.side = first.side;
  if (!loser) prompt.side.reset();
  prompt.rule = Rule::melee;
  return prompt;
}

Prompt over_prompt(const GameState& state, const Battle& battle) {
  const Verdict verdict = battle.verdict.value();
  Prompt prompt{
      printable(verdict),
      "",
      say("Red lost {}. Black lost {}.", losses_of(battle.forces[Side::red]), losses_of(battle.forces[Side::black])),
      {},
      Rule::battle_end};
  add_news(prompt, battle, *state.rules);
  for (const Side side : every<Side>()) {
    if (const std::string plan = plan_in_words(battle, side); !plan.empty()) prompt.aside += ' ' + plan;
  }
  prompt.side = winner_of(verdict);
  if (in_episode(state)) {
    prompt.choices.push_back({state.raid ? "Back to the raid" : "Back to the campaign", 0, Next{}});
  } else {
    prompt.choices.push_back({"The story", 0, Form::report});
  }
  prompt.choices.push_back({"Play on", 'P', PlayOn{}});
  return prompt;
}

}  // namespace

std::optional<UnitRef> active_unit(const GameState& state, std::optional<UnitRef> chosen) {
  if (!state.battle) return std::nullopt;
  const Battle& battle = *state.battle;
  if (battle.phase == BattlePhase::contact) return battle.charge.value().at;
  if (battle.phase == BattlePhase::melee) return battle.charge.value().by;
  if (battle.phase == BattlePhase::order) return unit_under_orders(battle);
  if (battle.phase != BattlePhase::acting) return std::nullopt;
  if (chosen && !check(battle, *state.rules, Act{*chosen})) return chosen;
  if (battle.positions) return advised_unit(battle, *state.rules);
  if (battle.full) return unit_to_offer(battle, *state.rules);
  return unit_due(battle, battle.side);
}

Prompt battle_prompt(const GameState& state, std::optional<UnitRef> chosen) {
  const Battle& battle = state.battle.value();
  if (std::optional<Prompt> prompt = full_game_prompt(state, chosen)) return std::move(*prompt);
  switch (battle.phase) {
    case BattlePhase::repositioning: return repositioning_prompt(battle);
    case BattlePhase::reserve: return reserve_prompt(battle, *state.rules);
    case BattlePhase::moving: return with_army_orders(moving_prompt(battle), battle);
    case BattlePhase::acting: return acting_prompt(battle, *state.rules, active_unit(state, chosen).value());
    case BattlePhase::contact:
    case BattlePhase::melee: return charge_prompt(battle, *state.rules);
    case BattlePhase::result: return result_prompt(state, battle);
    case BattlePhase::event:
      return {say("Fortune favours {}", battle.side),
              joined(battle.news, " "),
              "",
              battle.side,
              Rule::joker,
              {{"Go on", 0, Next{}}},
              "Click a unit's dots on the roster to make any correction."};
    case BattlePhase::interlude: return with_army_orders(interlude_prompt(battle, *state.rules), battle);
    case BattlePhase::over: return over_prompt(state, battle);
    default: break;
  }
  return {"Muster the armies", "Keep these two or choose your own, and say which side is automatic.", "", {},
          Rule::deployment,    {{"Deploy", 0, Next{}}, {"Choose armies", 'A', Form::armies}}};
}

}  // namespace vedette
