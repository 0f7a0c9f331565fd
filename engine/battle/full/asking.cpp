// Ask the general, and Peek.
#include <utility>

#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

Objection check_has_general(const Battle& battle, Side side) {
  if (!battle.is_automatic(side)) return refuse("{} is played by hand.", side);
  if (battle.full.value().sides[side].mind.plans.empty()) return refuse("{}'s general has yet to deploy.", side);
  return {};
}

}  // namespace

Objection check_that(const Battle& battle, const BattleRules& rules, const AskGeneral& command) {
  if (auto objection = check_has_general(battle, command.side)) return objection;
  if (battle.phase == BattlePhase::over || battle.phase == BattlePhase::general_near)
    return check_that(battle, rules, Proceed{});
  if (trimmed(command.question.text).empty()) return refuse("Give a question that can be answered yes or no.");
  if (command.question.text.size() > limits::name_bytes)
    return refuse("That question is too long: the limit is {} bytes.", limits::name_bytes);
  return {};
}

void perform(const BattlePlay& play, const AskGeneral& command) {
  FullGame& full = play.battle.full.value();
  full.question = command.question;
  full.asked_at = play.battle.phase;
  battle_steps::await(play, Purpose::question, command.side);
}

void take_question_die(const BattlePlay& play, Side side, Die die) {
  FullGame& full = play.battle.full.value();
  const Question question = std::exchange(full.question, std::nullopt).value();
  constexpr Per<BoldAnswer, int> sign{{0, 1, -1}};
  const int score = die.pips + sign[question.bold] * play.rules.general.boldness[full.sides[side].mind.temper];
  // The working is left out, since it would tell his temper.
  const bool yes = score >= play.rules.general.yes_on[question.likelihood];
  tell(play, Rule::ask_general, Weight::story,
       {say("“{}” {}'s general says {}.", trimmed(question.text), side, yes ? "yes" : "no"), side});
  resume_at(play, full.asked_at);
}

Objection check_that(const Battle& battle, const BattleRules&, const Peek& command) {
  return check_has_general(battle, command.side);
}

void perform(const BattlePlay& play, const Peek& command) {
  Mind& mind = play.battle.full.value().sides[command.side].mind;
  mind.plans_told = count_of(mind.plans);
  tell(play, Rule::secret_plan, Weight::story,
       {say("You peek. {}", plan_in_words(play.battle, command.side)), command.side});
}

}  // namespace vedette::full_steps
