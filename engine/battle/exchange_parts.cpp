// The parts of a shot or a melee that are the same in both games: who may take part, and what the losses do.
#include <algorithm>

#include "engine/battle/steps.hpp"

namespace vedette::battle_steps {
namespace {

std::string_view what_is_fired(const Shot& shot) {
  if (shot.weapon != Weapon::musketry) return name_of(shot.weapon);
  return shot.first_volley ? "its first volley" : "a volley";
}

}  // namespace

bool is_free_exchange(const Battle& battle, bool out_of_turn) {
  return out_of_turn || battle.system == System::orders_only;
}

Objection check_opponents(const Battle& battle, UnitRef by, UnitRef at) {
  if (battle.sequence == 0) return refuse("The battle has not begun: deploy first, or use bare numbers.");
  if (battle.phase == BattlePhase::over) return refuse("The battle is over.");
  if (auto objection = check_on_field(battle, by)) return objection;
  if (auto objection = check_on_field(battle, at)) return objection;
  if (by.side == at.side) return refuse("{} and {} are on the same side.", battle.called(by), battle.called(at));
  return {};
}

void begin_exchange(const BattlePlay& play, const Exchange& exchange) {
  play.battle.exchange = exchange;
  play.battle.phase = BattlePhase::drawing;
  play.combat.bare = false;
}

void remove_if_destroyed(const BattlePlay& play, UnitRef unit) {
  UnitState& state = play.battle.state(unit);
  if (state.strength.figures.any() || !state.on_field()) return;
  state.morale = Morale::gone;
  play.log.add(Rule::morale, Weight::highlight, "{} is destroyed.", play.battle.called(unit));
}

void take_fire(const BattlePlay& play, const Exchange& exchange, const Casualties& casualties) {
  Force& force = play.battle.forces[exchange.at.side];
  UnitState& state = play.battle.state(exchange.at);
  Target target{state.strength};
  for (const Victim victim : every<Victim>()) {
    for (int lost = 0; lost < casualties[victim]; ++lost) target.lose(victim);
  }
  play.battle.state(exchange.by).inflicted += state.strength.everyone() - target.strength.value().everyone();
  state.strength = target.strength.value();
  state.must_test = state.must_test || total(casualties) > 0;
  const bool officers = total(casualties) > casualties[Victim::soldier];
  const Weight weight = officers ? Weight::highlight : Weight::story;
  play.log.add(Rule::who_falls, weight, "{} loses {}.", play.battle.called(exchange.at), casualties);

  for (const auto& [victim, commander] :
       {std::pair{Victim::brigadier, exchange.brigadier}, {Victim::general, exchange.general}}) {
    if (casualties[victim] == 0 || !commander || force.has_fallen(*commander)) continue;
    force.fallen.push_back(*commander);
    ++state.generals_lost;
    play.log.add(Rule::who_falls, Weight::highlight, "{}{} has fallen.",
                 play.battle.called(exchange.at.side, *commander),
                 play.battle.full ? say(" ({})", exchange.at.side) : "");
  }
  remove_if_destroyed(play, exchange.at);
}

void log_fire(const BattlePlay& play, const Fire& fire, bool moved) {
  const Shot& shot = fire.shot;
  const std::string_view verb = moved ? "moves and fires" : "fires";
  std::string details;
  if (shot.weapon == Weapon::musketry && !shot.deduction) details = say(" at {} range", shot.band);
  if (fire.out_of_turn) details += ", out of turn";
  play.log.add(rule_of(shot.weapon), Weight::story, "{} {} {} at {}{}.", play.battle.called(fire.by), verb,
               what_is_fired(shot), play.battle.called(fire.at), details);
}

void take_melee(const BattlePlay& play, const Exchange& exchange, const Melee& melee) {
  Battle& battle = play.battle;
  const Per<Role, UnitRef> units{{exchange.by, exchange.at}};
  const auto loser = melee.loser();
  const std::string result = loser ? say("{} must test its morale", battle.called(units[*loser])) : "they fight on";
  play.log.add(Rule::melee, Weight::highlight, "{} loses {} and {} loses {}: {}.", battle.called(exchange.by),
               melee.losses[Role::attacker], battle.called(exchange.at), melee.losses[Role::defender], result);
  for (const Role role : every<Role>()) {
    UnitState& state = battle.state(units[role]);
    const Figures lost = std::min(melee.losses[role], state.strength.figures);
    state.strength.figures -= lost;
    battle.state(units[other_role(role)]).inflicted += lost;
    state.must_test = state.must_test || loser == role;
    remove_if_destroyed(play, units[role]);
  }
}

Objection check_kind_of_shot(const Battle& battle, const Fire& fire) {
  const Unit& unit = battle.unit(fire.by);
  const bool gun = unit.type == UnitType::artillery;
  const bool musketry = fire.shot.weapon == Weapon::musketry;
  if (gun && musketry) return refuse("{} is artillery: it fires roundshot, canister or shell.", unit.name);
  if (!gun && !musketry) return refuse("{} has no guns to fire {}.", unit.name, fire.shot.weapon);
  const Figures present = battle.state(fire.by).strength.figures;
  if (musketry && fire.shot.count > present.value) return refuse("{} has only {} men to fire.", unit.name, present);
  return {};
}

Objection check_general(const Battle& battle, Side side, std::optional<CommanderId> general) {
  const Force& force = battle.forces[side];
  if (general && (general->index() >= force.army.commanders.size() || force.has_fallen(*general)))
    return refuse("{} has no such general on the field.", side);
  return {};
}

Objection check_engaged(const Battle& battle, const FightMelee& melee) {
  if (auto objection = check_opponents(battle, melee.by, melee.at)) return objection;
  if (auto objection = check_clash(clash_of(battle, melee))) return objection;
  for (const UnitRef unit : {melee.by, melee.at}) {
    const Figures present = battle.state(unit).strength.figures;
    if (melee.pairs > present) return refuse("{} has only {} figures to engage.", battle.called(unit), present);
  }
  return {};
}

}  // namespace vedette::battle_steps
