// The functions that the source files of scenarios and the field share. A command with no `check_that` or `perform`
// here is checked or carried out as in the full game.
#pragma once

#include "engine/battle/field/positions.hpp"
#include "engine/battle/full/steps.hpp"

namespace vedette::field_steps {

template <class Command>
Objection check_that(const Battle& battle, const BattleRules& rules, const Command& command) {
  return full_steps::check_that(battle, rules, command);
}
template <class Command>
void perform(const BattlePlay& play, const Command& command) {
  full_steps::perform(play, command);
}

// staging.cpp
void begin_scenario(const BattlePlay& play);
void bring_on_arrivals(const BattlePlay& play);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetDrill& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetGround& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetFieldPhoto& command);
void perform(const BattlePlay& play, const SetDrill& command);
void perform(const BattlePlay& play, const SetGround& command);
void perform(const BattlePlay& play, const SetFieldPhoto& command);

// objectives.cpp
void notice_claims(const BattlePlay& play);
// As a sequence ends: moves the convoys, and says whether one has got through or the last sequence is over.
bool ends_by_scenario(const BattlePlay& play);
// Ends the battle in favour of the side with more objectives.
void judge_objectives(const BattlePlay& play, std::string_view cause);

// setting_out.cpp
// Puts the side's army in its suggested line. Returns the first unit that finds no room, if one does not.
std::optional<UnitId> draw_up(Battle& battle, const BattleRules& rules, Side side);
// The same, but units that find no room wait to come on.
void deploy_side(const BattlePlay& play, Side side);
// Sets these units out in the zone, and returns those that found room.
std::vector<UnitId> set_out(Battle& battle, const BattleRules& rules, Side side, const Zone& zone,
                            std::vector<UnitId> units);

// placing.cpp
Objection check_that(const Battle& battle, const BattleRules& rules, const SuggestLine& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const PlaceUnit& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const PlaceCommander& command);
void perform(const BattlePlay& play, const SuggestLine& command);
void perform(const BattlePlay& play, const PlaceUnit& command);
void perform(const BattlePlay& play, const PlaceCommander& command);

// relocating.cpp
// Every footprint is set through this, which keeps the reckoning and the commanders in step with it.
void set_footprint(Battle& battle, UnitRef unit, const Footprint& footprint);
void relocate(const BattlePlay& play, UnitRef unit, const Footprint& footprint, MotionKind kind);
void ride_behind(Battle& battle, Side side, CommanderId commander, UnitId unit);
void record_combat(const BattlePlay& play, MotionKind kind, const Exchange& exchange, Figures inflicted,
                   Figures suffered);
// Takes away the footprints of units that have left, and finds a place for any that a correction has brought back.
void tidy_positions(Battle& battle, const BattleRules& rules);
// A move that the rules make for a unit. Returns false, and does nothing, if it would take the unit off the table.
bool force_move(const BattlePlay& play, UnitRef unit, const Movement& move);
// The unit gives ground until it is this far from the other, as nearly as it can.
void push_back(const BattlePlay& play, UnitRef unit, UnitRef other, Distance gap);

// manoeuvring.cpp
void obey_waiting_order(const BattlePlay& play);
// Carries out the waiting order at once if it leaves the player nothing to copy or to roll.
void pass_over_idle_order(const BattlePlay& play);
Objection check_that(const Battle& battle, const BattleRules& rules, const Manoeuvre& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Proceed& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Act& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const ActivateGroup& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const ChangeFormation& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Charge& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const FightMelee& command);
void perform(const BattlePlay& play, const Manoeuvre& command);
void perform(const BattlePlay& play, const Act& command);
void perform(const BattlePlay& play, const ChangeFormation& command);
void perform(const BattlePlay& play, const Fire& command);
void perform(const BattlePlay& play, const Charge& command);

}  // namespace vedette::field_steps
