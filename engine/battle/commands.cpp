#include "engine/battle/commands.hpp"

#include <stdexcept>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/steps.hpp"
#include "engine/core/variant.hpp"

namespace vedette {
namespace {

bool is_for_full_game(const Battle& battle, const BattleCommand& command) {
  return battle.full || std::holds_alternative<SetStyle>(command);
}

Objection check_positions(const Battle& battle, const BattleCommand& command) {
  if (!battle.positions &&
      holds_any<SetGround, SetFieldPhoto, SetDrill, SuggestLine, Manoeuvre, PlaceUnit, PlaceCommander>(command))
    return refuse("That is for a battle on the field, and this one has no positions.");
  if (!battle.positions) return {};
  if (holds_any<NoneInReach, OutOfCommand, SetWing, CorrectGap, CorrectRange>(command))
    return refuse("On the field Vedette measures for itself. If the table differs, drag the units to match it.");
  if (const auto* system = std::get_if<SetSystem>(&command); system != nullptr && system->system == System::orders_only)
    return refuse("A battle on the field is run by the cards, not by orders only.");
  return {};
}

}  // namespace

Objection check(const Battle& battle, const BattleRules& rules, const BattleCommand& command) {
  if (auto objection = check_positions(battle, command)) return objection;
  if (battle.positions)
    return std::visit([&](const auto& each) { return field_steps::check_that(battle, rules, each); }, command);
  if (is_for_full_game(battle, command))
    return std::visit([&](const auto& each) { return full_steps::check_that(battle, rules, each); }, command);
  return std::visit([&](const auto& each) { return battle_steps::check_that(battle, rules, each); }, command);
}

void carry_out(const BattlePlay& play, const BattleCommand& command) {
  Battle& battle = play.battle;
  if (!is_for_full_game(battle, command))
    return std::visit([&](const auto& each) { battle_steps::perform(play, each); }, command);
  if (battle.full && !is_correction(command) && !std::holds_alternative<AskGeneral>(command)) {
    battle.full->tidings.clear();
    battle.full->combat_is_news = false;
    if (battle.positions) battle.positions->motions.clear();
  }
  if (battle.full && holds_any<AskGeneral, Peek>(command)) {
    // They are still in view, but must not read as a second call to take figures off.
    for (Tiding& tiding : battle.full->tidings) tiding.urgent = false;
  }
  if (battle.positions) {
    std::visit([&](const auto& each) { field_steps::perform(play, each); }, command);
  } else {
    std::visit([&](const auto& each) { full_steps::perform(play, each); }, command);
  }
  if (battle.positions) field_steps::tidy_positions(battle, play.rules);
  if (is_correction(command) && !play.table.pending && !std::holds_alternative<Peek>(command))
    full_steps::resume_at(play, battle.phase);
}

bool is_correction(const BattleCommand& command) {
  return holds_any<DeclareProximity, DeclareVerdict, CorrectUnit, CorrectCommander, Support, CorrectArmyOrder,
                   CorrectClock, Peek, SetWing, CorrectGap, CorrectRange, Disengage, HoldObjective, SetGround,
                   SetFieldPhoto, PlaceUnit, PlaceCommander>(command);
}

void take_answer(const BattlePlay& play, const Request& request, const Answer& answer) {
  using namespace battle_steps;
  switch (request.purpose) {
    case Purpose::deployment: return take_line_up(play, answer.cards);
    case Purpose::army_order: return take_army_order(play, answer.card());
    case Purpose::unit_orders: return take_unit_orders(play, request.side, answer.cards);
    case Purpose::activation: return take_activation(play, answer.card());
    case Purpose::joker_side: return take_joker_side(play, answer.card());
    case Purpose::joker_event: return take_joker_event(play, answer.die());
    case Purpose::morale: return take_morale_die(play, answer.die());
    case Purpose::evasion: return full_steps::take_evasion(play, answer.die());
    case Purpose::cavalry_pursuit: return full_steps::take_pursuit(play, answer.die());
    case Purpose::pursuit_losses: return full_steps::take_pursuit_losses(play, answer.die());
    case Purpose::event: return full_steps::take_event_dice(play, answer.dice);
    case Purpose::question: return full_steps::take_question_die(play, request.side, answer.die());
    default: throw std::logic_error("a battle was given dice or cards that it did not ask for");
  }
}

void take_new_rules(const BattlePlay& play) {
  Battle& battle = play.battle;
  for (const UnitRef unit : battle.all_units())
    battle.standing(unit).troop_class = class_for(battle.unit(unit), battle.full.value().period, play.rules);
  if (!play.table.pending) full_steps::resume_at(play, battle.phase);
}

std::optional<BattleCommand> highlighted(const Battle& battle, const BattleRules& rules) {
  if (battle.full) return likeliest_answer(battle, rules);
  switch (battle.phase) {
    case BattlePhase::drawing:
    case BattlePhase::over: return std::nullopt;
    case BattlePhase::acting: return Act{unit_due(battle, battle.side).value(), Action::as_ordered};
    case BattlePhase::contact: {
      const Fire volley = usual_fire(battle, battle.charge.value().at, battle.charge.value().by);
      const bool may_fire = !check(battle, rules, volley);
      if (may_fire) return volley;
      return Proceed{};
    }
    case BattlePhase::melee: return usual_melee(battle, rules, battle.charge.value().by, battle.charge.value().at);
    default: return Proceed{};
  }
}

namespace battle_steps {

void go_on_at(const BattlePlay& play, BattlePhase phase) {
  Battle& battle = play.battle;
  battle.phase = phase;
  if (battle.full) return;  // `carry_out` sees to it, after every correction
  if (phase == BattlePhase::acting && !unit_due(battle, battle.side)) next_activation(play);
  if (phase != BattlePhase::contact && phase != BattlePhase::melee) return;
  const Exchange& charge = battle.charge.value();
  if (!battle.state(charge.by).on_field() || !battle.state(charge.at).on_field()) next_activation(play);
}

}  // namespace battle_steps
}  // namespace vedette
