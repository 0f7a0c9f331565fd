#include "engine/game/prompt.hpp"

#include "engine/battle/morale.hpp"

namespace vedette {
namespace {

Rule rule_behind(const GameState& state, Purpose purpose) {
  using enum Rule;
  if (purpose == Purpose::fire) return rule_of(state.combat.firing.value().shot.weapon);
  constexpr Per<Purpose, Rule> rules{{deployment, army_order, unit_orders, activation, joker,   who_falls, raid_setup,
                                      raid_setup, markers,    contact,     joker,      morale,  musketry,  musketry,
                                      melee,      raid_setup, raid_setup,  markers,    contact, pursuit,   fight}};
  return rules[purpose];
}

Prompt request_prompt(const GameState& state, const Request& request) {
  const bool cut = request.wants_cards() && request.purpose >= Purpose::objective;
  Prompt prompt{.headline = say("{} {}",
                                cut                     ? "Cut"
                                : request.wants_cards() ? "Turn"
                                                        : "Roll",
                                things_wanted(request)),
                .detail = say("For {}.", reason_for(state, request)),
                .rule = rule_behind(state, request.purpose),
                .choices = {{request.wants_cards() ? "Draw for me" : "Roll for me", 0, Next{}}}};
  if (!request.wants_cards()) prompt.side = request.side;
  if (!state.combat.bare && !state.combat.done() && state.battle && state.battle->exchange) {
    prompt.aside = say("{} against {}.", state.battle->label(state.battle->exchange->by),
                       state.battle->label(state.battle->exchange->at));
  }
  if (request.purpose == Purpose::morale) {
    prompt.choices.push_back({"Passed", 'P', GiveMorale{Morale::steady}});
    prompt.choices.push_back({"Holds", 'H', GiveMorale{Morale::hold}});
    prompt.choices.push_back({"Falls back", 'F', GiveMorale{Morale::fall_back}});
  }
  return prompt;
}

std::string morale_reason(const GameState& state) {
  const Battle& battle = state.battle.value();
  const UnitRef unit = battle.testing.at(0);
  return say("the {} of {}, which needs {} or more", battle.state(unit).shaken() ? "rally" : "morale test",
             battle.label(unit), die_to_pass(battle.unit(unit), battle.state(unit), state.rules->morale));
}

std::string still_to_act(const Battle& battle, Side side) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> waiting;
  for (const UnitId id : battle.forces[side].in_order()) {
    if (battle.state({side, id}).waiting()) waiting.push_back(battle.unit({side, id}).name);
  }
  if (waiting.size() > most_named) {
    const std::size_t others = waiting.size() - most_named + 1;
    waiting.resize(most_named);
    waiting.back() = say("{} others", others);
  }
  return waiting.empty() ? say("{} has finished.", side) : say("Still to act for {}: {}.", side, listed(waiting));
}

}  // namespace

std::string things_wanted(const Request& request) {
  if (request.count == 1) return request.wants_cards() ? "a card" : "a die";
  return say("{} {}", request.count, request.wants_cards() ? "cards" : "dice");
}

std::string reason_for(const GameState& state, const Request& request) {
  switch (request.purpose) {
    case Purpose::deployment:
      return say("{}'s line-up, left to right, from the cards that his units hold", request.side);
    case Purpose::army_order: return say("{}'s army order, from one red suit", request.side);
    case Purpose::unit_orders: return say("{}'s unit orders, left to right", request.side);
    case Purpose::activation: return "the next activation";
    case Purpose::joker_side: return "the side that the joker favours";
    case Purpose::who_falls: return "who falls";
    case Purpose::objective: return "the objective's square";
    case Purpose::start: return "the starting square";
    case Purpose::marker: return "where a marker lands";
    case Purpose::force: return "the enemy's force";
    case Purpose::joker_event: return "the special event";
    case Purpose::morale: return morale_reason(state);
    case Purpose::fire:
      return say("the {}, {}", state.combat.firing.value().shot.weapon, state.combat.firing.value().thrown);
    case Purpose::reroll: return "the hits, to see who is hit twice";
    case Purpose::melee:
      return say("the {} in the melee",
                 request.side == state.combat.melee.value().attacker ? Role::attacker : Role::defender);
    case Purpose::main_road: return "the kind of main road";
    case Purpose::troopers: return "the number of troopers";
    case Purpose::patrol: return "the enemy's turn, to see if a marker appears";
    case Purpose::contact: return say("whether the enemy in square {} sees you", state.raid.value().square());
    case Purpose::pursuit: return "the pursuer's move";
    case Purpose::quick_fight:
      return request.side == Side::red ? "the raiders' score in the fight" : "the enemy's score in the fight";
  }
  return {};
}

std::pair<std::string, std::string> combat_result(const GameState& state) {
  const Combat& combat = state.combat;
  if (!combat.done()) return {};
  Per<Role, std::string> parties{{"The attacker", "The defender"}};
  const bool on_roster = !combat.bare && state.battle && state.battle->exchange;
  if (on_roster)
    parties = {{excerpt(state.battle->unit(state.battle->exchange->by).name, 32),
                excerpt(state.battle->unit(state.battle->exchange->at).name, 32)}};
  if (parties[Role::attacker] == parties[Role::defender]) {
    for (const Role role : every<Role>())
      parties[role] = say("{}'s {}", party_in(*state.battle->exchange, role).side, parties[role]);
  }
  if (combat.melee) {
    const Melee& melee = *combat.melee;
    const auto loser = melee.loser();
    if (!loser) return {say("Each side loses {}", melee.losses[Role::attacker]), "A tie: they fight on"};
    const Role winner = loser == Role::attacker ? Role::defender : Role::attacker;
    const bool destroyed =
        on_roster && !state.battle->state(party_in(*state.battle->exchange, *loser)).strength.figures.any();
    return {say("{} loses {}", parties[*loser], melee.losses[*loser]),
            say("and {}. {} loses {}", destroyed ? "is destroyed" : "must test morale", parties[winner],
                melee.losses[winner])};
  }
  const Casualties& casualties = combat.firing.value().casualties;
  const std::string from = on_roster ? say("from {}", parties[Role::defender]) : "";
  if (total(casualties) == 0) return {"Nobody falls", on_roster ? say("{} is unhurt", parties[Role::defender]) : ""};
  const bool one_kind = std::ranges::count(casualties.rows, total(casualties)) == 1;
  if (one_kind) return {say("Remove {}", casualties), from};
  return {say("Remove {} figures", total(casualties)), std::string(trimmed(say("{} {}", casualties, from)))};
}

Prompt prompt_for(const GameState& state, std::optional<UnitRef> chosen) {
  if (state.table.pending) return request_prompt(state, *state.table.pending);
  if (state.battle) return battle_prompt(state, chosen);
  if (state.raid) return raid_prompt(state);
  if (!state.combat.done())
    return {"The calculator is ready", "Work out a shot on bare numbers, or start a battle or a raid."};
  auto [headline, detail] = combat_result(state);
  return {.headline = std::move(headline),
          .detail = std::move(detail),
          .rule = state.combat.melee ? Rule::melee : Rule::who_falls};
}

std::string title_of(const GameState& state) {
  if (!state.title.empty()) return state.title;
  if (state.raid) return state.raid->scenario.name.empty() ? "A cavalry raid" : state.raid->scenario.name;
  if (!state.battle) return "Calculator";
  const std::string& red = state.battle->forces[Side::red].army.name;
  const std::string& black = state.battle->forces[Side::black].army.name;
  return red.empty() || black.empty() ? "A battle" : say("{} against {}", red, black);
}

std::string progress_of(const GameState& state) {
  if (state.raid)
    return state.raid->turn == 0 ? "Setting up"
                                 : say("Turn {} of {}", state.raid->turn, state.raid->turn_limit(state.rules->raid));
  if (!state.battle) return "No game set up";
  const Battle& battle = *state.battle;
  if (battle.sequence == 0) return "Deploying";
  return say("{} {}, {}", battle.system == System::card_driven ? "Sequence" : "Move", battle.sequence,
             clock_face(time_of_day(battle, *state.rules)));
}

std::string outcome_of(const GameState& state) {
  if (!is_over(state)) return {};
  return state.raid ? capitalised(spaced(name_of(state.raid->outcome.value())))
                    : printable(state.battle.value().verdict.value());
}

std::string recap_of(const GameState& state) {
  if (is_over(state)) return say("{}. It is over: {}.", progress_of(state), outcome_of(state));
  if (state.battle && state.battle->between_sequences) return say("{}. Every unit has acted.", progress_of(state));
  if (state.battle && state.battle->sequence > 0 && state.battle->system == System::card_driven) {
    return say("{}. {} {}", progress_of(state), still_to_act(*state.battle, Side::red),
               still_to_act(*state.battle, Side::black));
  }
  if (!state.raid || state.raid->turn == 0) return say("{}.", progress_of(state));
  const Raid& raid = *state.raid;
  return say("{}. {} troopers are in square {}{}, and {} {}.", progress_of(state), raid.troopers, raid.square(),
             raid.pursuer() != nullptr ? ", pursued" : "", raid.objective_name(),
             raid.destroyed ? "is destroyed" : "still stands");
}

std::string dice_sources(const Table& table) {
  if (table.dice[Side::red] == table.dice[Side::black])
    return table.dice[Side::red] == Source::player ? "I roll" : "rolled for me";
  return say("I roll {}'s", table.dice[Side::red] == Source::player ? Side::red : Side::black);
}

std::string card_source(const Table& table) { return table.cards == Source::player ? "I turn them" : "turned for me"; }

}  // namespace vedette
