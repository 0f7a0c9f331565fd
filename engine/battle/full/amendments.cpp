// The player's corrections to what only the full game keeps: wings, gaps and melees.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

constexpr Distance widest_gap = whole_units(CorrectGap::range.high);
constexpr Distance tape_tolerance = whole_units(2);

}  // namespace

Objection check_that(const Battle& battle, const BattleRules&, const SetWing& command) {
  if (auto objection = battle_steps::check_on_field(battle, command.unit)) return objection;
  const int places = count_of(units_on_wing(battle, command.unit.side, command.wing)) +
                     static_cast<int>(battle.standing(command.unit).wing != command.wing);
  if (command.place && (command.place->number < 1 || command.place->number > places))
    return refuse("That wing has {}, and no place {}.", Counted{places, "place"}, *command.place);
  return {};
}

void perform(const BattlePlay& play, const SetWing& command) {
  if (command.place || play.battle.standing(command.unit).wing != command.wing)
    reckon_on_wing(play.battle, play.rules, command.unit, command.wing, command.place);
  if (play.battle.phase == BattlePhase::wings) draw_up_armies(play.battle, play.rules);
  cancel_waiting_orders(play.battle);
  play.log.add(Rule::reckoning, Weight::detail, "{} is {}{}.", play.battle.label(command.unit), on_wing(command.wing),
               command.place ? say(", in place {} from the left", *command.place) : "");
}

Objection check_that(const Battle& battle, const BattleRules&, const CorrectGap& command) {
  if (battle.sequence == 0 && battle.phase != BattlePhase::laying_out) return refuse("The armies have yet to deploy.");
  if (command.gap < Distance{} || command.gap > widest_gap)
    return refuse("A gap is 0″ to {}, not {}″.", inches(widest_gap), command.gap);
  return {};
}

void perform(const BattlePlay& play, const CorrectGap& command) {
  for (const Wing wing : every<Wing>()) {
    if (command.wing.value_or(wing) == wing) reckon_wing_gap(play.battle, wing, command.gap);
  }
  cancel_waiting_orders(play.battle);
  play.log.add(Rule::reckoning, Weight::detail, "The armies are {} apart {}.", inches(command.gap),
               command.wing ? on_wing(*command.wing) : "all along the line");
}

Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectRange& command) {
  if (auto objection = battle_steps::check_opponents(battle, command.unit, command.enemy)) return objection;
  return check_that(battle, rules, CorrectGap{.gap = command.gap});
}

void perform(const BattlePlay& play, const CorrectRange& command) {
  reckon_range(play.battle, play.rules, command.unit, command.enemy, std::max(command.gap - tape_tolerance, Distance{}),
               command.gap);
  cancel_waiting_orders(play.battle);
  play.log.add(Rule::reckoning, Weight::detail, "{} is within {} of {}.", play.battle.label(command.enemy),
               inches(command.gap), play.battle.label(command.unit));
}

Objection check_that(const Battle& battle, const BattleRules&, const Disengage& command) {
  if (auto objection = battle_steps::check_on_field(battle, command.unit)) return objection;
  if (lock_of(battle, command.unit) != nullptr || battle.standing(command.unit).out_of_hand) return {};
  return refuse("{} is in no melee, and is in hand.", battle.label(command.unit));
}

void perform(const BattlePlay& play, const Disengage& command) {
  for (const UnitRef foe : foes_in_melee(play.battle, command.unit))
    separate(play, command.unit, foe, play.rules.close_combat.recoil);
  play.battle.standing(command.unit).out_of_hand = false;
  play.log.add(Rule::last_word, Weight::story, "Corrected: {} is in no melee, and is in hand.",
               play.battle.label(command.unit));
}

}  // namespace vedette::full_steps
