#include <algorithm>

#include "engine/battle/full/likely.hpp"
#include "engine/console/verbs.hpp"
#include "engine/game/prompt.hpp"

namespace vedette::verbs {
namespace {

Reply set_style(const Typed& typed) {
  if (typed.words.accept({"articles"})) return typed.submit(SetStyle{.full = false});
  if (!typed.words.accept({"full"})) reject(R"(Say "style full" or "style articles".)");
  return typed.submit(SetStyle{});
}

Reply set_period(const Typed& typed) {
  if (typed.words.done()) {
    std::string listing;
    for (const auto& period : typed.state().rules->periods) listing += say("{}\n", spaced(period.first));
    return {Reply::Kind::done, listing};
  }
  return typed.submit(SetStyle{true, period_key(typed.words.rest())});
}

Wing take_wing(Words& words) { return words.accept({"center"}) ? Wing::centre : words.choice<Wing>(); }

Reply set_wing(const Typed& typed) {
  const UnitRef unit = take_unit(typed, players_side(typed.battle()));
  SetWing command{unit, take_wing(typed.words)};
  if (const std::optional<int> place = typed.words.maybe_number()) command.place = Place{*place};
  return typed.submit(command);
}

Reply correct_gap(const Typed& typed) {
  const std::optional<Wing> wing = typed.words.accept({"center"}) ? Wing::centre : typed.words.maybe<Wing>();
  return typed.submit(CorrectGap{wing, nearest_distance(typed.words.decimal("the gap"))});
}

Reply correct_range(const Typed& typed) {
  const UnitRef unit = take_unit(typed, typed.battle().side);
  const UnitRef enemy = take_unit(typed, opponent(unit.side));
  return typed.submit(CorrectRange{unit, enemy, nearest_distance(typed.words.decimal("the gap"))});
}

Reply rest_act(const Typed& typed) {
  const bool stand = typed.words.accept({"stand", "pass"});
  if (!stand && !typed.words.accept({"move"})) reject(R"(Say "rest move" or "rest stand".)");
  return typed.submit(RestAct{!stand});
}

Reply shoot_again(const Typed& typed) {
  const Battle& battle = typed.battle();
  const UnitRef unit = typed.words.done() ? understood_unit(typed) : take_unit(typed, battle.side);
  const std::optional<Fire> again = battle.full ? fire_again(battle, *typed.state().rules, unit) : std::nullopt;
  if (!again) reject("{} has no shot to repeat.", battle.label(unit));
  return typed.submit(*again);
}

Reply change_formation(const Typed& typed) {
  const bool names_unit = !typed.words.peek(1).empty();
  const UnitRef unit = names_unit ? take_unit(typed, typed.battle().side) : understood_unit(typed);
  if (typed.words.accept({"mounted"})) return typed.submit(ChangeFormation{unit, UnitFormation::line});
  return typed.submit(ChangeFormation{unit, typed.words.choice<UnitFormation>()});
}

Reply name_general_near(const Typed& typed) {
  const Battle& battle = typed.battle();
  if (battle.phase != BattlePhase::general_near) return reply_to(check(typed.state(), GeneralNear{}));
  if (typed.words.accept({"none"})) return typed.submit(GeneralNear{});
  return typed.submit(GeneralNear{take_commander(typed, battle.exchange.value().at.side)});
}

Reply pick_for_event(const Typed& typed) {
  const std::optional<BattleCommand> offered = highlighted(typed.battle(), *typed.state().rules);
  const auto* usual = offered ? std::get_if<PickUnit>(&*offered) : nullptr;
  return typed.submit(PickUnit{take_unit(typed, usual != nullptr ? usual->unit.side : typed.battle().side)});
}

Reply ask_general(const Typed& typed) {
  Words& words = typed.words;
  AskGeneral ask{take_enemy_side(typed)};
  ask.question.likelihood = words.maybe<Likelihood>().value_or(Likelihood::even);
  if (words.accept({"bold"})) ask.question.bold = BoldAnswer::yes;
  if (words.accept({"timid"})) ask.question.bold = BoldAnswer::no;
  ask.question.text = words.verbatim();
  return typed.submit(ask);
}

template <Reaction Chosen>
Reply meet_charge(const Typed& typed) {
  return typed.submit(React{Chosen});
}

constexpr Scope in_full = Scope::full;
constexpr std::array full_game_table{
    Verb{in_full, "style", "style full | articles",
         "At the muster, chooses the full game, or the game as the articles have it.", set_style},
    Verb{in_full, "period", "period [NAME]", "Lists the periods, or at the muster chooses the full game in one.",
         set_period},
    Verb{in_full, "wing", "wing UNIT left | centre | right [PLACE]",
         "Says which wing a unit is on, as you see it, and its place there from the left.", set_wing},
    Verb{in_full, "gap", "gap [left | centre | right] 12", "Says how far apart the tape shows the armies to be.",
         correct_gap},
    Verb{in_full, "tape", "tape UNIT UNIT 12", "Says how far apart two enemy units are. The general thinks again.",
         correct_range},
    Verb{in_full, "rest", "rest move | stand", "All your units that are still free to act move, or stand.", rest_act},
    Verb{in_full, "again", "again [UNIT]", "The unit fires the same shot as last time.", shoot_again},
    Verb{in_full, "form", "form [UNIT] square | line | column | dismounted | mounted",
         "The unit changes its formation.", change_formation},
    Verb{in_full, "none", "none", R"(None of an order's targets is in reach. Give one that is by "fire" or "charge".)",
         give<NoneInReach>},
    Verb{in_full, "detached", "detached", "The unit under orders is too far from its commander to act with him.",
         give<OutOfCommand>},
    Verb{in_full, "overrule", "overrule", "Sets the general's order aside, so that you act for the unit.",
         give<Overrule>},
    Verb{in_full, "countercharge", "countercharge", "Your charged cavalry countercharge.",
         meet_charge<Reaction::countercharge>},
    Verb{in_full, "evade", "evade", "Your charged light troops try to get away.", meet_charge<Reaction::evade>},
    Verb{in_full, "near", "near COMMANDER | none", "Says which general is near a joker among the casualties.",
         name_general_near},
    Verb{in_full, "pick", "pick UNIT", "Picks the unit for an event that favours you.", pick_for_event},
    Verb{in_full, "ask", "ask [SIDE] [very unlikely | unlikely | even | likely | very likely] [bold | timid] QUESTION",
         R"(Asks the general a yes-or-no question. "bold" and "timid" say which course yes would be.)", ask_general},
    Verb{in_full, "peek", "peek [SIDE]", "Shows the general's plan and temper, and logs that you looked.",
         [](const Typed& typed) { return typed.submit(Peek{take_enemy_side(typed)}); }},
    Verb{in_full, "disengage", "disengage UNIT", "Corrects a unit to be in no melee, and in hand.",
         [](const Typed& typed) { return typed.submit(Disengage{take_unit(typed, typed.battle().side)}); }},
};

}  // namespace

std::string period_key(std::string_view typed) {
  std::string key = lower_ascii(typed);
  std::ranges::replace(key, ' ', '_');
  return key;
}

std::span<const Verb> full_game_verbs() { return full_game_table; }

}  // namespace vedette::verbs
