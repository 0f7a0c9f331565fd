#include "engine/general/general.hpp"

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

}  // namespace vedette
