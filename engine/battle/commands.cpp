#include "engine/battle/commands.hpp"

#include "engine/battle/steps.hpp"
#include "engine/core/variant.hpp"

namespace vedette {

Objection check(const Battle& battle, const BattleRules& rules, const BattleCommand& command) {
  return std::visit([&](const auto& each) { return battle_steps::check_that(battle, rules, each); }, command);
}

void carry_out(const BattlePlay& play, const BattleCommand& command) {
  std::visit([&](const auto& each) { battle_steps::perform(play, each); }, command);
}

bool is_correction(const BattleCommand& command) {
  return holds_any<DeclareProximity, DeclareVerdict, CorrectUnit, CorrectCommander, Support, CorrectArmyOrder,
                   CorrectClock>(command);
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
    default: throw std::logic_error("a battle was given dice or cards that it did not ask for");
  }
}

std::optional<BattleCommand> highlighted(const Battle& battle, const BattleRules& rules) {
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
  if (phase == BattlePhase::acting && !unit_due(battle, battle.side)) next_activation(play);
  if (phase != BattlePhase::contact && phase != BattlePhase::melee) return;
  const Exchange& charge = battle.charge.value();
  if (!battle.state(charge.by).on_field() || !battle.state(charge.at).on_field()) next_activation(play);
}

}  // namespace battle_steps
}  // namespace vedette
