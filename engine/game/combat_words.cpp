// The result of a shot or a melee, in the words of the banner.
#include <algorithm>

#include "engine/game/prompt.hpp"

namespace vedette {
namespace {

using Lines = std::pair<std::string, std::string>;

// Null if the combat was on bare numbers.
const Exchange* exchange_on_roster(const GameState& state) {
  if (state.combat.bare || !state.battle || !state.battle->exchange) return nullptr;
  return &*state.battle->exchange;
}

Per<Role, std::string> party_names(const GameState& state) {
  constexpr std::size_t longest_name = 32;
  const Exchange* exchange = exchange_on_roster(state);
  if (exchange == nullptr) return {{"The attacker", "The defender"}};
  Per<Role, std::string> parties;
  for (const Role role : every<Role>())
    parties[role] = excerpt(state.battle.value().unit(party_in(*exchange, role)).name, longest_name);
  if (parties[Role::attacker] != parties[Role::defender]) return parties;
  for (const Role role : every<Role>()) parties[role] = say("{}'s {}", party_in(*exchange, role).side, parties[role]);
  return parties;
}

Lines melee_result(const GameState& state, const Melee& melee) {
  const std::optional<Role> loser = melee.loser();
  if (!loser) return {say("Each side loses {}", melee.losses[Role::attacker]), "A tie: they fight on"};
  const Role winner = other_role(*loser);
  const Exchange* exchange = exchange_on_roster(state);
  const bool destroyed =
      exchange != nullptr && !state.battle.value().state(party_in(*exchange, *loser)).strength.figures.any();
  const std::string_view fate = destroyed ? "is destroyed" : "must test morale";
  const Per<Role, std::string> parties = party_names(state);
  return {say("{} loses {}", parties[*loser], melee.losses[*loser]),
          say("and {}. {} loses {}", fate, parties[winner], melee.losses[winner])};
}

Lines firing_result(const GameState& state, const Casualties& casualties) {
  std::string from;
  std::string unhurt;
  if (exchange_on_roster(state) != nullptr) {
    const std::string target = party_names(state)[Role::defender];
    from = say("from {}", target);
    unhurt = say("{} is unhurt", target);
  }
  if (total(casualties) == 0) return {"Nobody falls", unhurt};
  const bool one_kind = std::ranges::count(casualties.rows, total(casualties)) == 1;
  if (one_kind) return {say("Remove {}", casualties), from};
  return {say("Remove {} figures", total(casualties)), std::string(trimmed(say("{} {}", casualties, from)))};
}

}  // namespace

std::pair<std::string, std::string> combat_result(const GameState& state) {
  const Combat& combat = state.combat;
  if (!combat.done()) return {};
  if (combat.melee) return melee_result(state, *combat.melee);
  return firing_result(state, combat.firing.value().casualties);
}

}  // namespace vedette
