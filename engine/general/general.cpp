#include "engine/general/general.hpp"

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/general/field/command.hpp"
#include "engine/general/matters.hpp"

namespace vedette {

Decision decide(const Battle& battle, const BattleRules& rules) {
  using namespace generalship;
  const Deliberation asked = battle.full.value().deliberation.value();
  const Knowledge known(battle, rules, asked.side);
  switch (asked.matter) {
    case Matter::deployment: return deploy(known);
    case Matter::review: return review(known);
    case Matter::activation: return choose_who_acts(known);
    case Matter::orders: return give_orders(known);
    case Matter::reaction: return meet_charge(known);
    case Matter::event: break;
  }
  return ChosenUnit{choose_for_event(known)};
}

UnitRef advised_unit(const Battle& battle, const BattleRules& rules) {
  const UnitRef due = unit_due(battle, battle.side).value();
  if (battle.state(due).shaken() || !battle.group.empty()) return due;
  std::vector<UnitRef> waiting = battle.on_field(battle.side);
  std::erase_if(waiting, [&](UnitRef unit) { return !battle.state(unit).waiting(); });
  return {battle.side, generalship::by_urgency_on_field({battle, rules, battle.side}, waiting).front()};
}

Advice advice_for(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  if (duty_of(battle, unit) != Duty::none) return {likeliest_act(battle, rules, unit)};
  generalship::Intention intention = generalship::advice_on_field({battle, rules, unit.side}, unit);
  return {intention.manoeuvre, std::move(intention.reason)};
}

}  // namespace vedette
