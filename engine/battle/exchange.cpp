#include <algorithm>

#include "engine/battle/steps.hpp"

namespace vedette {
namespace {

// What the calculator offers for a gun until the player says otherwise.
constexpr int usual_ranks = 2;
constexpr int usual_under_template = 6;

bool is_gun(const Unit& unit) { return unit.type == UnitType::artillery; }

bool may_fire_before_contact(const Battle& battle, UnitRef unit) {
  const UnitState& state = battle.state(unit);
  const bool passed = state.mark == Mark::passed || (state.mark == Mark::held && !state.shaken());
  return battle.unit(unit).type != UnitType::cavalry && state.morale != Morale::fall_back &&
         (state.waiting() || passed);
}

bool is_free_exchange(const Battle& battle, bool out_of_turn) {
  return out_of_turn || battle.system == System::orders_only;
}

Objection check_opponents(const Battle& battle, UnitRef by, UnitRef at) {
  if (battle.sequence == 0) return refuse("The battle has not begun: deploy first, or use bare numbers.");
  if (battle.phase == BattlePhase::over) return refuse("The battle is over.");
  if (auto objection = battle_steps::check_on_field(battle, by)) return objection;
  if (auto objection = battle_steps::check_on_field(battle, at)) return objection;
  if (by.side == at.side) return refuse("{} and {} are on the same side.", battle.unit(by).name, battle.unit(at).name);
  return {};
}

Objection check_weapon(const Battle& battle, const Fire& fire) {
  const Unit& unit = battle.unit(fire.by);
  const bool musketry = fire.shot.weapon == Weapon::musketry;
  if (unit.type == UnitType::cavalry) return refuse("{} is cavalry: it charges, and does not fire.", unit.name);
  if (is_gun(unit) && musketry) return refuse("{} is artillery: it fires roundshot, canister or shell.", unit.name);
  if (!is_gun(unit) && !musketry) return refuse("{} has no guns to fire {}.", unit.name, fire.shot.weapon);
  const Figures present = battle.state(fire.by).strength.figures;
  if (musketry && fire.shot.count > present.value) return refuse("{} has only {} men to fire.", unit.name, present);
  return {};
}

// The general that a joker would hit: the one that the player named as near, or else the target's attached brigadier.
std::optional<CommanderId> general_at_risk(const Battle& battle, const Fire& fire) {
  return fire.general ? fire.general : attached_brigadier(battle, fire.at);
}

// Where play goes on after an exchange that uses no activation.
std::optional<BattlePhase> present_prompt(const Battle& battle) {
  return battle.phase == BattlePhase::result ? battle.exchange.value().resume : battle.phase;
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
  play.log.add(Rule::morale, Weight::highlight, "{} is destroyed.", play.battle.unit(unit).name);
}

void take_fire(const BattlePlay& play, const Exchange& exchange, const Casualties& casualties) {
  Force& force = play.battle.forces[exchange.at.side];
  UnitState& state = play.battle.state(exchange.at);
  Target target{state.strength};
  for (const Victim victim : every<Victim>()) {
    for (int lost = 0; lost < casualties[victim]; ++lost) target.lose(victim);
  }
  state.strength = target.strength.value();
  state.must_test = state.must_test || total(casualties) > 0;
  const bool officers = total(casualties) > casualties[Victim::soldier];
  const Weight weight = officers ? Weight::highlight : Weight::story;
  play.log.add(Rule::who_falls, weight, "{} loses {}.", play.battle.unit(exchange.at).name, casualties);

  for (const auto& [victim, commander] :
       {std::pair{Victim::brigadier, exchange.brigadier}, {Victim::general, exchange.general}}) {
    if (casualties[victim] == 0 || !commander || force.has_fallen(*commander)) continue;
    force.fallen.push_back(*commander);
    ++state.generals_lost;
    play.log.add(Rule::who_falls, Weight::highlight, "{} has fallen.",
                 force.army.commanders.at(commander->index()).name);
  }
  remove_if_destroyed(play, exchange.at);
}

std::string_view what_is_fired(const Shot& shot) {
  if (shot.weapon != Weapon::musketry) return name_of(shot.weapon);
  return shot.first_volley ? "its first volley" : "a volley";
}

void log_fire(const BattlePlay& play, const Fire& fire, bool moved) {
  const Shot& shot = fire.shot;
  const std::string_view verb = moved ? "moves and fires" : "fires";
  std::string details;
  if (shot.weapon == Weapon::musketry && !shot.deduction) details = say(" at {} range", shot.band);
  if (fire.out_of_turn) details += ", out of turn";
  play.log.add(rule_of(shot.weapon), Weight::story, "{} {} {} at {}{}.", play.battle.unit(fire.by).name, verb,
               what_is_fired(shot), play.battle.unit(fire.at).name, details);
}

void take_melee(const BattlePlay& play, const Exchange& exchange, const Melee& melee) {
  Battle& battle = play.battle;
  const Per<Role, UnitRef> units{{exchange.by, exchange.at}};
  const auto loser = melee.loser();
  const std::string result = loser ? say("{} must test its morale", battle.unit(units[*loser]).name) : "they fight on";
  play.log.add(Rule::melee, Weight::highlight, "{} loses {} and {} loses {}: {}.", battle.unit(exchange.by).name,
               melee.losses[Role::attacker], battle.unit(exchange.at).name, melee.losses[Role::defender], result);
  for (const Role role : every<Role>()) {
    UnitState& state = battle.state(units[role]);
    state.strength.figures -= std::min(melee.losses[role], state.strength.figures);
    state.must_test = state.must_test || loser == role;
    remove_if_destroyed(play, units[role]);
  }
}

}  // namespace

Fire usual_fire(const Battle& battle, UnitRef by, UnitRef at) {
  const Unit& unit = battle.unit(by);
  const UnitState& state = battle.state(by);
  Fire fire{.by = by, .at = at};
  if (!is_gun(unit)) {
    fire.shot = {.count = state.strength.figures.value,
                 .grenadiers = unit.type == UnitType::grenadier,
                 .first_volley = !state.has_fired};
  } else if (battle.phase == BattlePhase::contact) {
    fire.shot = {Weapon::canister, usual_under_template};
  } else {
    fire.shot = {Weapon::roundshot, usual_ranks};
  }
  return fire;
}

FightMelee usual_melee(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at) {
  return {by, at,
          std::min({battle.state(by).strength.figures, battle.state(at).strength.figures, rules.melee.usual_pairs})};
}

Target target_of(const Battle& battle, const Fire& fire) {
  const auto brigadier = attached_brigadier(battle, fire.at);
  const auto general = general_at_risk(battle, fire);
  return {battle.state(fire.at).strength, brigadier.has_value(), general.has_value(),
          brigadier && brigadier == general};
}

Clash clash_of(const Battle& battle, const FightMelee& melee) {
  const auto fighter = [&](UnitRef ref) {
    return Fighter{battle.unit(ref).type == UnitType::cavalry, battle.unit(ref).quality};
  };
  return {melee.pairs,
          {{fighter(melee.by), fighter(melee.at)}},
          battle.charge && battle.charge->by == melee.by,
          melee.cover};
}

void take_losses(const BattlePlay& play) {
  const Exchange exchange = play.battle.exchange.value();
  if (play.combat.firing) take_fire(play, exchange, play.combat.firing->casualties);
  if (play.combat.melee) take_melee(play, exchange, *play.combat.melee);
  play.battle.phase = BattlePhase::result;
}

namespace battle_steps {

Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command) {
  if (auto objection = check_opponents(battle, command.by, command.at)) return objection;
  if (auto objection = check_weapon(battle, command)) return objection;
  if (auto objection = check_shot(command.shot, rules)) return objection;
  const Force& enemy = battle.forces[command.at.side];
  if (command.general &&
      (command.general->index() >= enemy.army.commanders.size() || enemy.has_fallen(*command.general))) {
    return refuse("{} has no such general on the field.", command.at.side);
  }
  if (is_free_exchange(battle, command.out_of_turn)) return {};
  if (battle.phase != BattlePhase::contact) return check_free_to_act(battle, command.by);
  const Exchange& charge = battle.charge.value();
  if (command.by == charge.at && command.at == charge.by) return {};
  return refuse("Only {} may fire now, at {}.", battle.unit(charge.at).name, battle.unit(charge.by).name);
}

void perform(const BattlePlay& play, const Fire& command) {
  Battle& battle = play.battle;
  Exchange exchange{command.by, command.at, attached_brigadier(battle, command.at), general_at_risk(battle, command)};
  UnitState& firer = battle.state(command.by);
  const bool before_contact = battle.phase == BattlePhase::contact && !command.out_of_turn;
  const bool moved = command.moved && !before_contact;
  if (is_free_exchange(battle, command.out_of_turn)) {
    exchange.resume = present_prompt(battle);
  } else {
    firer.mark = moved ? Mark::moved_and_fired : Mark::fired;
    if (before_contact) exchange.resume = BattlePhase::melee;
  }
  firer.has_fired = true;

  log_fire(play, command, moved);
  begin_exchange(play, exchange);
  play.combat.shoot(command.shot, target_of(battle, command), command.by.side, play.rules, play.table);
  if (play.combat.done()) take_losses(play);
}

Objection check_that(const Battle& battle, const BattleRules&, const Charge& command) {
  if (auto objection = check_opponents(battle, command.by, command.at)) return objection;
  if (is_gun(battle.unit(command.by))) return refuse("Guns do not charge.");
  return check_free_to_act(battle, command.by);
}

void perform(const BattlePlay& play, const Charge& command) {
  Battle& battle = play.battle;
  battle.state(command.by).mark = Mark::charged;
  battle.charge = Exchange{command.by, command.at};
  battle.phase = may_fire_before_contact(battle, command.at) ? BattlePhase::contact : BattlePhase::melee;
  play.log.add(Rule::charge, Weight::story, "{} charges {}.", battle.unit(command.by).name,
               battle.unit(command.at).name);
}

Objection check_that(const Battle& battle, const BattleRules&, const FightMelee& command) {
  if (auto objection = check_opponents(battle, command.by, command.at)) return objection;
  if (auto objection = check_clash(clash_of(battle, command))) return objection;
  for (const UnitRef unit : {command.by, command.at}) {
    const Figures present = battle.state(unit).strength.figures;
    if (command.pairs > present) return refuse("{} has only {} figures to engage.", battle.unit(unit).name, present);
  }
  if (is_free_exchange(battle, command.out_of_turn)) return {};
  if (battle.phase != BattlePhase::melee) return check_free_to_act(battle, command.by);
  const Exchange& charge = battle.charge.value();
  if (command.by == charge.by && command.at == charge.at) return {};
  return refuse("The melee of {} and {} comes first.", battle.unit(charge.by).name, battle.unit(charge.at).name);
}

void perform(const BattlePlay& play, const FightMelee& command) {
  Battle& battle = play.battle;
  Exchange exchange{command.by, command.at};
  if (is_free_exchange(battle, command.out_of_turn)) {
    exchange.resume = present_prompt(battle);
  } else if (battle.phase == BattlePhase::acting) {
    battle.state(command.by).mark = Mark::fought;
  }
  play.log.add(Rule::melee, Weight::story, "{} and {} fight hand to hand, {} a side.", battle.unit(command.by).name,
               battle.unit(command.at).name, Counted{command.pairs.value, "figure"});
  begin_exchange(play, exchange);
  play.combat.fight(clash_of(battle, command), command.by.side, play.rules, play.table);
}

}  // namespace battle_steps
}  // namespace vedette
