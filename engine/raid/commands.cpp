#include "engine/raid/commands.hpp"

#include "engine/core/variant.hpp"
#include "engine/raid/mission/steps.hpp"

namespace vedette {

Objection check(const Raid& raid, const RaidRules& rules, const RaidCommand& command) {
  if (!std::holds_alternative<SetBackdrop>(command)) {
    if (raid.turn == 0) return refuse("The raid is still being set up.");
    if (raid.phase == RaidPhase::over || (raid.mission && raid.mission->ending)) return refuse("The raid is over.");
    if (raid.phase == RaidPhase::in_battle) return refuse("The raiders are in battle: finish that first.");
  }
  return std::visit([&](const auto& each) { return raid_steps::check_that(raid, rules, each); }, command);
}

void carry_out(const RaidPlay& play, const RaidCommand& command) {
  std::visit([&](const auto& each) { raid_steps::perform(play, each); }, command);
}

bool is_correction(const RaidCommand& command) {
  return holds_any<CorrectMarker, CorrectRaiders, CorrectMission, SetBackdrop>(command);
}

void take_answer(const RaidPlay& play, const Request& request, const Answer& answer) {
  using namespace raid_steps;
  switch (request.purpose) {
    case Purpose::patrol: return take_patrol(play, answer.die());
    case Purpose::marker: return take_marker(play, answer.card());
    case Purpose::contact: return take_contact(play, answer.die());
    case Purpose::force: return take_force(play, answer.cards);
    case Purpose::pursuit: return take_pursuit(play, answer.die());
    case Purpose::quick_fight: return take_quick_die(play, answer.die());
    case Purpose::scouting: return mission_steps::take_scouting(play, answer.cards);
    case Purpose::brush: return mission_steps::take_brushes(play, answer.dice);
    default: return take_set_up(play, request.purpose, answer);
  }
}

}  // namespace vedette
