// The functions that a battle's source files share. Each command has one `check_that` and one `perform`.
#pragma once

#include <stdexcept>

#include "engine/battle/commands.hpp"

namespace vedette::battle_steps {

// A command that has no `check_that` below is the full game's.
template <class Command>
Objection check_that(const Battle&, const BattleRules&, const Command&) {
  return refuse("That is part of the full game, and this battle is played as the articles have it.");
}
template <class Command>
void perform(const BattlePlay&, const Command&) {
  throw std::logic_error("a command of the full game was carried out in the articles' game");
}

// muster.cpp
Objection check_mustering(const Battle& battle);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetArmy& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetAutomatic& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const SetSystem& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Reposition& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const HoldBack& command);
void perform(const BattlePlay& play, const SetArmy& command);
void perform(const BattlePlay& play, const SetAutomatic& command);
void perform(const BattlePlay& play, const SetSystem& command);
void perform(const BattlePlay& play, const Reposition& command);
void perform(const BattlePlay& play, const HoldBack& command);
void deploy_next_side(const BattlePlay& play);
void take_line_up(const BattlePlay& play, const Cards& cards);
void settle_army_order(const BattlePlay& play);
void take_army_order(const BattlePlay& play, Card card);

// sequence.cpp
Objection check_that(const Battle& battle, const BattleRules& rules, const Proceed& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Act& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const ActivateGroup& command);
void perform(const BattlePlay& play, const Proceed& command);
void perform(const BattlePlay& play, const Act& command);
void perform(const BattlePlay& play, const ActivateGroup& command);
Objection check_on_field(const Battle& battle, UnitRef unit);
Objection check_turn_of(const Battle& battle, UnitRef unit);
// Whether it is this unit's turn to do as it likes.
Objection check_free_to_act(const Battle& battle, UnitRef unit);
// "passes", "falls back".
std::string_view deed(Mark mark);
void await(const BattlePlay& play, Purpose purpose, Side side, int count = 1);
void open_sequence(const BattlePlay& play);
void draw_orders_or_begin(const BattlePlay& play);
void take_unit_orders(const BattlePlay& play, Side side, const Cards& cards);
void next_activation(const BattlePlay& play);
// Asks for the next card, unless every unit has acted or night has fallen.
void turn_next_card(const BattlePlay& play);
// With orders only: the move is over, and the clock goes on by one.
void count_off_move(const BattlePlay& play);
void take_activation(const BattlePlay& play, Card card);
void take_joker_side(const BattlePlay& play, Card card);
void take_joker_event(const BattlePlay& play, Die die);

// exchange.cpp
Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Charge& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const FightMelee& command);
void perform(const BattlePlay& play, const Fire& command);
void perform(const BattlePlay& play, const Charge& command);
void perform(const BattlePlay& play, const FightMelee& command);

// exchange_parts.cpp
// Whether the shot or melee uses no activation.
bool is_free_exchange(const Battle& battle, bool out_of_turn);
Objection check_opponents(const Battle& battle, UnitRef by, UnitRef at);
Objection check_kind_of_shot(const Battle& battle, const Fire& fire);
Objection check_general(const Battle& battle, Side side, std::optional<CommanderId> general);
Objection check_engaged(const Battle& battle, const FightMelee& melee);
void log_fire(const BattlePlay& play, const Fire& fire, bool moved);
void begin_exchange(const BattlePlay& play, const Exchange& exchange);
void take_fire(const BattlePlay& play, const Exchange& exchange, const Casualties& casualties);
void take_melee(const BattlePlay& play, const Exchange& exchange, const Melee& melee);
void remove_if_destroyed(const BattlePlay& play, UnitRef unit);

// morale.cpp
void test_next_unit(const BattlePlay& play);
void end_sequence(const BattlePlay& play);
void take_morale_die(const BattlePlay& play, Die die);

// ending.cpp
Objection check_that(const Battle& battle, const BattleRules& rules, const DeclareVerdict& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const PlayOn& command);
void perform(const BattlePlay& play, const DeclareVerdict& command);
void perform(const BattlePlay& play, const PlayOn& command);
void conclude(const BattlePlay& play, Verdict verdict, std::string reason);
bool ends_at_nightfall(const BattlePlay& play);
bool ends_in_defeat(const BattlePlay& play);
bool ends_with_empty_field(const BattlePlay& play);

// corrections.cpp
Objection check_that(const Battle& battle, const BattleRules& rules, const DeclareProximity& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectUnit& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectCommander& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const Support& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectArmyOrder& command);
Objection check_that(const Battle& battle, const BattleRules& rules, const CorrectClock& command);
void perform(const BattlePlay& play, const DeclareProximity& command);
void perform(const BattlePlay& play, const CorrectUnit& command);
void perform(const BattlePlay& play, const CorrectCommander& command);
void perform(const BattlePlay& play, const Support& command);
void perform(const BattlePlay& play, const CorrectArmyOrder& command);
void perform(const BattlePlay& play, const CorrectClock& command);

// Makes sure that the prompt can still be answered after a correction or a loss.
void go_on_at(const BattlePlay& play, BattlePhase phase);

}  // namespace vedette::battle_steps
