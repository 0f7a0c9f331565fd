// The functions that the full game's source files share. A command with no `check_that` or `perform` here is checked
// or carried out as the articles have it.
#pragma once

#include "engine/battle/full/decision.hpp"
#include "engine/battle/steps.hpp"

namespace vedette::full_steps {

template <class Command>
Objection check_that(const Battle& battle, const BattleRules& rules, const Command& command) {
  return battle_steps::check_that(battle, rules, command);
}
template <class Command>
void perform(const BattlePlay& play, const Command& command) {
  battle_steps::perform(play, command);
}

// flow.cpp
// Shows it in the banner until the player's next move. `tell` logs it too.
void note(Battle& battle, Tiding tiding);
void tell(const BattlePlay& play, Rule rule, Weight weight, Tiding tiding);
void deliberate(const BattlePlay& play, Matter matter, Side side);
// Finds the next thing to be done from the state alone.
void go_on(const BattlePlay& play);
// Goes back to a prompt that was interrupted, if it can still be answered.
void resume_at(const BattlePlay& play, BattlePhase phase);
// Drops the melees, places and waiting orders that no longer hold, as when a unit has left the field.
void forget_departed(Battle& battle, const BattleRules& rules);
void take_activation(const BattlePlay& play, Card card);
void take_unit_orders(const BattlePlay& play, Side side, const Cards& cards);
Objection check_that(const Battle& battle, const BattleRules& rules, const Proceed& command);
void perform(const BattlePlay& play, const Proceed& command);

// between_sequences.cpp
// Gives the orders that need no card. The rest lie face down until their units act.
void open_move(Battle& battle, const BattleRules& rules, Side side);
void test_at_once(const BattlePlay& play, UnitRef unit, TestCause cause);
// Whether cavalry that are out of hand may try to rally now.
bool may_rein_in(const Battle& battle, UnitRef unit);
void after_tests(const BattlePlay& play);
// Has each general look over his army, from this side on, and then opens the next sequence.
void review_from(const BattlePlay& play, std::optional<Side> side);
void close_move(const BattlePlay& play);
void end_battle(const BattlePlay& play);

// deploying.cpp
// Gives every unit its class and its usual wing.
void fit_out(Battle& battle, const BattleRules& rules);
void begin_deploying(const BattlePlay& play);
// Goes on once a general's army has been set out.
void after_laying_out(const BattlePlay& play);
void draw_up_armies(Battle& battle, const BattleRules& rules);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetStyle& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetArmy& command);
void perform(const BattlePlay& play, const SetStyle& command);
void perform(const BattlePlay& play, const SetArmy& command);

// dispositions.cpp
Objection check_dispositions(const Battle& battle, const BattleRules& rules, const Deliberation& asked,
                             const Dispositions& dispositions);
void take_dispositions(const BattlePlay& play, const Deliberation& asked, const Dispositions& dispositions);

// acting.cpp
// Whether it is the unit's turn, and no duty takes the place of its choice.
Objection check_free(const Battle& battle, UnitRef unit);
// A move of the unit's own, or one forced on it. A retreating unit that reaches its edge leaves the table.
void make_move(const BattlePlay& play, UnitRef unit, const Movement& move);
Objection check_that(const Battle& battle, const BattleRules& rules, const Act& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const RestAct& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const ActivateGroup& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const ChangeFormation& command);
void perform(const BattlePlay& play, const Act& command);
void perform(const BattlePlay& play, const RestAct& command);
void perform(const BattlePlay& play, const ActivateGroup& command);
void perform(const BattlePlay& play, const ChangeFormation& command);

// obeying.cpp
// Whether the waiting order is this unit's, and allows this target.
Objection check_as_ordered(const Battle& battle, UnitRef by, UnitRef at);
// Takes the waiting order off the list, makes its move, and notes that the targets before this one were out of reach.
void obey_against(const BattlePlay& play, UnitId target);
void obey_plain_order(const BattlePlay& play, UnitRef unit);
// After a correction to the positions or the ground for which they were given, so that the general thinks again.
void cancel_waiting_orders(Battle& battle);
// With orders only: takes every order to have been carried out as the reckoning suggests.
void reckon_orders(const BattlePlay& play, Side side);
Objection check_that(const Battle& battle, const BattleRules& rules, const NoneInReach& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const OutOfCommand& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Overrule& command);
void perform(const BattlePlay& play, const NoneInReach& command);
void perform(const BattlePlay& play, const OutOfCommand& command);
void perform(const BattlePlay& play, const Overrule& command);

// shooting.cpp
void take_shot(const BattlePlay& play);
// Goes on after a shot or a melee, from where it interrupted play if it was out of turn.
void finish_exchange(const BattlePlay& play);
Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const GeneralNear& command);
void perform(const BattlePlay& play, const Fire& command);
void perform(const BattlePlay& play, const GeneralNear& command);

// charging.cpp
// The charger is in contact.
void begin_charge(const BattlePlay& play, const Lock& lock);
void offer_reaction(const BattlePlay& play);
void react(const BattlePlay& play, Reaction reaction);
void take_evasion(const BattlePlay& play, Die die);
void after_closing_test(const BattlePlay& play);
Objection check_that(const Battle& battle, const BattleRules& rules, const Charge& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const React& command);
void perform(const BattlePlay& play, const Charge& command);
void perform(const BattlePlay& play, const React& command);

// fighting.cpp
Lock* lock_to_change(Battle& battle, UnitRef one, UnitRef other);
void record_feat(Battle& battle, FeatKind kind, UnitRef by, UnitRef against);
// Ends every melee that the unit is in.
void unlock(Battle& battle, UnitRef unit);
// Ends the melee of these two, and puts the first this far from the second.
void separate(const BattlePlay& play, UnitRef unit, UnitRef other, Distance gap);
void take_round(const BattlePlay& play);
void after_round(const BattlePlay& play);
void take_pursuit(const BattlePlay& play, Die die);
void take_pursuit_losses(const BattlePlay& play, Die die);
Objection check_that(const Battle& battle, const BattleRules& rules, const FightMelee& command);
void perform(const BattlePlay& play, const FightMelee& command);

// fortune.cpp
void begin_event(const BattlePlay& play);
void take_event_dice(const BattlePlay& play, const Dice& dice);
void offer_event(const BattlePlay& play);
Objection check_event_unit(const Battle& battle, const BattleRules& rules, UnitRef unit);
void apply_event(const BattlePlay& play, UnitRef unit);
Objection check_that(const Battle& battle, const BattleRules& rules, const PickUnit& command);
void perform(const BattlePlay& play, const PickUnit& command);

// asking.cpp
void take_question_die(const BattlePlay& play, Side side, Die die);
Objection check_that(const Battle& battle, const BattleRules& rules, const AskGeneral& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Peek& command);
void perform(const BattlePlay& play, const AskGeneral& command);
void perform(const BattlePlay& play, const Peek& command);

// In battle/field: staging.cpp and objectives.cpp, which serve a battle without positions too.
Objection check_that(const Battle& battle, const BattleRules& rules, const SetScenario& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const HoldObjective& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const ChangeSides& command);
void perform(const BattlePlay& play, const SetScenario& command);
void perform(const BattlePlay& play, const ChangeSides& command);
void perform(const BattlePlay& play, const HoldObjective& command);

// amendments.cpp
Objection check_that(const Battle& battle, const BattleRules& rules, const SetWing& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectGap& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectRange& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Disengage& command);
void perform(const BattlePlay& play, const SetWing& command);
void perform(const BattlePlay& play, const CorrectGap& command);
void perform(const BattlePlay& play, const CorrectRange& command);
void perform(const BattlePlay& play, const Disengage& command);

}  // namespace vedette::full_steps
