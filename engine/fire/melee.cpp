#include "engine/fire/melee.hpp"

namespace vedette {

std::optional<Role> Melee::fallen(Die attack, Die defence) const {
  if (clash.six_kills && attack.pips == die_faces && defence.pips == 1) return Role::defender;
  if (clash.six_kills && defence.pips == die_faces && attack.pips == 1) return Role::attacker;
  const int lead = attack.pips + bonus[Role::attacker] - defence.pips - bonus[Role::defender];
  if (lead >= lead_to_kill) return Role::defender;
  if (-lead >= lead_to_kill) return Role::attacker;
  return std::nullopt;
}

std::optional<Role> Melee::loser() const {
  if (losses[Role::attacker] == losses[Role::defender]) return std::nullopt;
  return losses[Role::attacker] > losses[Role::defender] ? Role::attacker : Role::defender;
}

Objection check_clash(const Clash& clash) {
  if (clash.pairs.any() && clash.pairs.value <= limits::firing_dice) return {};
  return refuse("The pairs engaged must be 1 to {}, not {}.", limits::firing_dice, clash.pairs);
}

Melee melee_of(const Clash& clash, Side attacker, const MeleeRules& rules) {
  Melee melee{.clash = clash, .attacker = attacker, .lead_to_kill = rules.lead_to_kill};
  const bool horse_against_foot = clash.fighters[Role::attacker].cavalry != clash.fighters[Role::defender].cavalry;
  for (const Role role : every<Role>()) {
    const Fighter& fighter = clash.fighters[role];
    melee.bonus[role] = rules.quality[fighter.quality] + clash.extra[role];
    if (fighter.cavalry && horse_against_foot) melee.bonus[role] += rules.cavalry_against_foot;
  }
  if (clash.charging) melee.bonus[Role::attacker] += rules.charging;
  if (clash.cover) melee.bonus[Role::defender] += rules.cover;
  return melee;
}

void continue_melee(Melee& melee, const Dice& dice, Table& table, Log& log) {
  const Role role = melee.dice[Role::attacker].empty() ? Role::attacker : Role::defender;
  melee.dice[role] = dice;
  log.add(Rule::melee, Weight::detail, "The {} rolls {}, at {:+}.", role, dice, melee.bonus[role]);
  if (role == Role::attacker) {
    table.ask(Purpose::melee, opponent(melee.attacker), count_of(dice));
    return;
  }
  for (std::size_t pair = 0; pair < dice.size(); ++pair) {
    if (const auto fallen = melee.fallen(melee.dice[Role::attacker].at(pair), dice[pair]))
      melee.losses[*fallen] += Figures{1};
  }
  melee.done = true;
}

}  // namespace vedette
