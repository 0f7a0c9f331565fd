// The prompts at which a battle can stand.
#pragma once

#include <cstdint>

#include "engine/core/names.hpp"

namespace vedette {

enum class BattlePhase : std::uint8_t {
  muster,
  repositioning,
  reserve,
  drawing,  // dice or cards are awaited
  moving,   // orders have been given, and the player's own rules run the move
  acting,
  contact,
  melee,
  result,
  event,
  interlude,
  over,
  // Only the full game has these.
  wings,         // the player deploys, and says which units are on which wing
  laying_out,    // he sets out the general's army
  deciding,      // the general's turn to think, which never outlasts a step
  order,         // the general's order waits for what the tape shows
  general_near,  // a joker is among the casualty cards
  event_choice,  // the player picks the unit for an event that favours him
  objectives,    // a scenario without positions is over, and the player says who holds what
};
constexpr auto names_of(BattlePhase) {
  return names("muster", "repositioning", "reserve", "drawing", "moving", "acting", "contact", "melee", "result",
               "event", "interlude", "over", "wings", "laying_out", "deciding", "order", "general_near", "event_choice",
               "objectives");
}

}  // namespace vedette
