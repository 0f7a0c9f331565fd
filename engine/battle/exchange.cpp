#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/steps.hpp"

namespace vedette {
namespace {

// What the calculator offers for a gun until the player says otherwise.
constexpr int usual_ranks = 2;
constexpr int usual_under_template = 6;

bool is_gun(const Unit& unit) { return unit.type == UnitType::artillery; }

bool may_fire_before_contact(const Battle& battle, UnitRef unit) {
  const UnitState& state = battle.state(unit);
  return battle.unit(unit).type != UnitType::cavalry && state.morale != Morale::fall_back &&
         has_kept_its_activation(state);
}

// The general that a joker would hit: the one that the player named as near, or else the target's attached brigadier.
std::optional<CommanderId> general_at_risk(const Battle& battle, const Fire& fire) {
  return fire.general ? fire.general : attached_brigadier(battle, fire.at);
}

// Where play goes on after an exchange that uses no activation.
std::optional<BattlePhase> present_prompt(const Battle& battle) {
  return battle.phase == BattlePhase::result ? battle.exchange.value().resume : battle.phase;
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
  if (play.battle.full) return play.combat.firing ? full_steps::take_shot(play) : full_steps::take_round(play);
  const Exchange exchange = play.battle.exchange.value();
  if (play.combat.firing) battle_steps::take_fire(play, exchange, play.combat.firing->casualties);
  if (play.combat.melee) battle_steps::take_melee(play, exchange, *play.combat.melee);
  play.battle.phase = BattlePhase::result;
}

namespace battle_steps {

Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command) {
  if (auto objection = check_opponents(battle, command.by, command.at)) return objection;
  if (battle.unit(command.by).type == UnitType::cavalry)
    return refuse("{} is cavalry: it charges, and does not fire.", battle.unit(command.by).name);
  if (auto objection = check_kind_of_shot(battle, command)) return objection;
  if (auto objection = check_shot(command.shot, rules)) return objection;
  if (auto objection = check_general(battle, command.at.side, command.general)) return objection;
  if (command.beyond) return refuse("A ball passes on to a second unit only in the full game.");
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
  if (auto objection = check_engaged(battle, command)) return objection;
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
