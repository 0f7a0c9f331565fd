// What is said while dice or cards are awaited.
#include <fmt/format.h>

#include <array>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/morale.hpp"
#include "engine/game/clauses.hpp"
#include "engine/game/prompt.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette {
namespace {

// What fills the blanks of a purpose's `reason`, in order.
using Blanks = std::array<std::string, 3>;

Blanks morale_blanks(const GameState& state) {
  const Battle& battle = state.battle.value();
  const UnitRef unit = battle.testing.at(0);
  return {is_rallying(battle, unit) ? "rally" : "morale test", battle.label(unit),
          say("{}", die_needed(battle, *state.rules, unit))};
}

Blanks evasion_blanks(const GameState& state) {
  const Battle& battle = state.battle.value();
  return {battle.label(battle.charge.value().at),
          say("{}", die_to_evade(battle, *state.rules, battle.charge.value().by))};
}

Blanks blanks_in_reason(const GameState& state, const Request& request) {
  const Combat& combat = state.combat;
  switch (request.purpose) {
    case Purpose::morale: return morale_blanks(state);
    case Purpose::evasion: return evasion_blanks(state);
    case Purpose::cavalry_pursuit:
    case Purpose::pursuit_losses:
      return {state.battle.value().label(state.battle.value().full.value().pursuit.value().attacker)};
    case Purpose::fire: return {say("{}", combat.firing.value().shot.weapon), say("{}", combat.firing.value().thrown)};
    case Purpose::melee: return {request.side == combat.melee.value().attacker ? "attacker" : "defender"};
    case Purpose::contact: return {say("{}", state.raid.value().square())};
    case Purpose::scouting: return {squares_in_words(state.raid.value().mission.value().scouting)};
    case Purpose::quick_fight: return {request.side == Side::red ? "the raiders'" : "the enemy's"};
    default: return {say("{}", request.side)};
  }
}

std::string order_cards_wanted(const Battle& battle, Side side) {
  std::vector<std::string> labels;
  for (const UnitId id : battle.forces[side].plan.value().drawing) labels.push_back(battle.label({side, id}));
  return say("For the orders of {}.", listed(labels));
}

std::string_view verb_for(const Request& request) {
  if (request.is_cut()) return "Cut";
  return request.wants_cards() ? "Turn" : "Roll";
}

}  // namespace

std::string things_wanted(const Request& request) {
  if (request.wants_cards()) return request.count == 1 ? "a card" : say("{} cards", request.count);
  return request.count == 1 ? "a die" : say("{} dice", request.count);
}

std::string reason_for(const GameState& state, const Request& request) {
  const Blanks blanks = blanks_in_reason(state, request);
  // The format is the table's own. A player's names reach only the blanks.
  return fmt::format(fmt::runtime(row_of(request.purpose).reason), blanks[0], blanks[1], blanks[2]);
}

Prompt request_prompt(const GameState& state, const Request& request) {
  Prompt prompt{.headline = say("{} {}", verb_for(request), things_wanted(request)),
                .detail = say("For {}.", reason_for(state, request)),
                .rule = row_of(request.purpose).rule,
                .choices = {{request.wants_cards() ? "Draw for me" : "Roll for me", 0, Next{}}}};
  if (!request.wants_cards()) prompt.side = request.side;
  if (!state.combat.bare && !state.combat.done() && state.battle && state.battle->exchange) {
    prompt.aside = say("{} against {}.", state.battle->label(state.battle->exchange->by),
                       state.battle->label(state.battle->exchange->at));
  }
  if (request.purpose == Purpose::unit_orders && state.battle.value().full)
    prompt.detail = order_cards_wanted(*state.battle, request.side);
  if (request.purpose == Purpose::contact && state.raid.value().mission) {
    prompt.aside = say("He sees you on {}.", wording_rules::faces_of(seen_on(*state.raid, state.rules->raid)));
    prompt.rule = Rule::being_seen;
  }
  if (request.purpose == Purpose::fire) prompt.rule = rule_of(state.combat.firing.value().shot.weapon);
  if (request.purpose == Purpose::morale) {
    prompt.choices.push_back({"Passed", 'P', GiveMorale{Morale::steady}});
    prompt.choices.push_back({"Holds", 'H', GiveMorale{Morale::hold}});
    prompt.choices.push_back({"Falls back", 'F', GiveMorale{Morale::fall_back}});
  }
  return prompt;
}

}  // namespace vedette
