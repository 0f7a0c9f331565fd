// Which events can happen in the full game, and to whom.
#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

constexpr bool helps(EventEffect effect) { return effect < EventEffect::lose_turn; }
// The units to which the event could happen, when fortune favours this side.
std::vector<UnitRef> units_for_event(const Battle& battle, const BattleRules& rules, const SpecialEvent& event,
                                     Side favoured);
// Those that have a unit to happen to, and those in plain words.
std::vector<SpecialEvent> possible_events(const Battle& battle, const BattleRules& rules, Side favoured);
// What the event does to its unit, with no subject: "rallies at once".
std::string effect_in_words(const SpecialEvent& event);

}  // namespace vedette
