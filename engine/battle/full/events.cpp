#include "engine/battle/full/events.hpp"

#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"

namespace vedette {
namespace {

// On the field an extra move goes straight ahead, which would take a player's own defenders off their ground too.
bool is_holding(const Battle& battle, Side side) {
  if (const std::optional<Plan>& plan = battle.forces[side].plan) return plan->order == Order::hold;
  return battle.positions && scenario_of(battle).part(side).order == Order::hold;
}

bool can_happen_to(const Battle& battle, const BattleRules& rules, const SpecialEvent& event, UnitRef unit) {
  const UnitState& state = battle.state(unit);
  const Strength& mustered = battle.unit(unit).strength;
  const Troops troops = troops_of(battle, rules, unit);
  const bool free = duty_of(battle, unit) == Duty::none;
  const std::optional<Plan>& plan = battle.forces[unit.side].plan;
  const bool going_back = plan && plan->of(unit.id).order == Order::withdraw && !is_retreating(battle, unit.side);
  switch (event.effect.value()) {
    case EventEffect::extra_move: return free && !going_back && !is_holding(battle, unit.side);
    case EventEffect::act_again: return free && !going_back && !state.waiting();
    case EventEffect::rally: return state.shaken();
    case EventEffect::regain_men: return state.strength.figures < mustered.figures;
    case EventEffect::regain_officer: return state.strength.officer_count() < mustered.officer_count();
    case EventEffect::fresh_volley: return state.has_fired && troops.fires && !troops.gun;
    case EventEffect::lose_turn: return free && state.waiting();
    case EventEffect::go_back: return free && state.waiting() && !is_retreating(battle, unit.side);
    case EventEffect::lose_men: return state.strength.figures > event.men.value_or(Figures{1});
    case EventEffect::lose_officer: return state.strength.officer_count() > 0;
    case EventEffect::test_morale: return state.strength != mustered && !state.must_test && !state.shaken();
    case EventEffect::bolt: break;
  }
  return free && troops.mounted;
}

}  // namespace

std::vector<UnitRef> units_for_event(const Battle& battle, const BattleRules& rules, const SpecialEvent& event,
                                     Side favoured) {
  if (!event.effect) return {};
  std::vector<UnitRef> units = battle.on_field(helps(*event.effect) ? favoured : opponent(favoured));
  std::erase_if(units, [&](UnitRef unit) {
    const bool of_its_type = !event.types || std::ranges::count(*event.types, battle.unit(unit).type) > 0;
    return !of_its_type || lock_of(battle, unit) != nullptr || !can_happen_to(battle, rules, event, unit);
  });
  return units;
}

std::vector<SpecialEvent> possible_events(const Battle& battle, const BattleRules& rules, Side favoured) {
  std::vector<SpecialEvent> events;
  for (const auto& [name, event] : rules.events) {
    if (event.used.value_or(true) && (!event.effect || !units_for_event(battle, rules, event, favoured).empty()))
      events.push_back(event);
  }
  for (const std::string& line : rules.battle.events) {
    const auto stands_for_it = [&](const auto& entry) { return entry.second.stands_for == line; };
    if (std::ranges::none_of(rules.events, stands_for_it)) events.push_back({.text = line});
  }
  return events;
}

std::string effect_in_words(const SpecialEvent& event) {
  const Counted men{event.men.value_or(Figures{1}).value, "man", "men"};
  switch (event.effect.value()) {
    case EventEffect::extra_move: return "makes an extra move at once";
    case EventEffect::act_again: return "may act again in this sequence";
    case EventEffect::rally: return "rallies at once";
    case EventEffect::regain_men: return say("regains up to {}", men);
    case EventEffect::regain_officer: return "regains its senior fallen officer";
    case EventEffect::fresh_volley: return "fires its next volley as a first";
    case EventEffect::lose_turn: return "loses its activation";
    case EventEffect::go_back: return "spends its activation on a move to the rear";
    case EventEffect::lose_men: return say("loses {}", men);
    case EventEffect::lose_officer: return "loses its junior officer";
    case EventEffect::test_morale: return "must test its morale at the sequence's end";
    case EventEffect::bolt: break;
  }
  return "gets out of hand";
}

}  // namespace vedette
