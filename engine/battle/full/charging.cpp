// A charge in the full game, and what the charged unit does about it.
#include <algorithm>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"

namespace vedette::full_steps {
namespace {

// Muskets need nothing from the tape. Canister needs the figures under the template, and so comes as an order.
void fire_on_charger(const BattlePlay& play) {
  Battle& battle = play.battle;
  const Exchange charge = battle.charge.value();
  const Fire fire = likely_fire(battle, play.rules, charge.at, charge.by);
  if (battle.phase == BattlePhase::contact || battle.positions || fire.shot.weapon == Weapon::musketry) {
    battle.phase = BattlePhase::contact;
    if (battle.is_automatic(charge.at.side))
      note(battle, {say("{} fires as the charge comes in.", battle.label(charge.at)), charge.at.side});
    return full_steps::perform(play, fire);
  }
  battle.full.value().sides[charge.at.side].orders = {{.unit = charge.at.id,
                                                       .kind = OrderKind::fire,
                                                       .weapon = fire.shot.weapon,
                                                       .reach = play.rules.artillery.canister.range,
                                                       .targets = {charge.by.id}}};
  battle.phase = BattlePhase::order;
}

}  // namespace

Objection check_that(const Battle& battle, const BattleRules& rules, const Charge& command) {
  if (auto objection = battle_steps::check_opponents(battle, command.by, command.at)) return objection;
  const Troops troops = troops_of(battle, rules, command.by);
  if (!troops.charge.any()) return refuse("{} do not charge.", troops.gun ? "Guns" : "Squares");
  if (battle.phase != BattlePhase::order) {
    if (duty_of(battle, command.by) == Duty::gallop) return battle_steps::check_turn_of(battle, command.by);
    return check_free(battle, command.by);
  }
  const UnitOrder& order = *waiting_order(battle);
  if (!order.charges()) return refuse("The order that is waiting is not to charge.");
  if (!command.flank && std::ranges::count(order.flanks, command.at.id) > 0)
    return refuse("{} is to be charged only in flank or rear.", battle.label(command.at));
  return check_as_ordered(battle, command.by, command.at);
}

void perform(const BattlePlay& play, const Charge& command) {
  Battle& battle = play.battle;
  if (battle.phase == BattlePhase::order) obey_against(play, command.at.id);
  const bool flank = command.flank && battle.standing(command.at).formation != UnitFormation::square;
  reckon_range(battle, play.rules, command.by, command.at, {}, troops_of(battle, play.rules, command.by).charge);
  reckon_beside(battle, command.by, command.at, gap_in_contact);
  begin_charge(
      play, {.attacker = command.by, .defender = command.at, .charged = true, .flank = flank, .cover = command.cover});
}

void begin_charge(const BattlePlay& play, const Lock& lock) {
  Battle& battle = play.battle;
  FullGame& full = battle.full.value();
  battle.state(lock.attacker).mark = Mark::charged;
  Standing& charger = battle.standing(lock.attacker);
  charger.in_cover = false;
  charger.has_galloped = charger.out_of_hand;
  battle.standing(lock.defender).in_cover = lock.cover;
  full.locks.push_back(lock);
  if (full.first_volley_in == 0) full.first_volley_in = battle.sequence;
  battle.charge = Exchange{lock.attacker, lock.defender};
  play.log.add(Rule::close_combat, Weight::story, "{} charges {}{}.", battle.label(lock.attacker),
               battle.label(lock.defender), lock.flank ? " in flank or rear" : "");
  offer_reaction(play);
}

void offer_reaction(const BattlePlay& play) {
  Battle& battle = play.battle;
  const auto allowed = [&](Reaction reaction) {
    return reaction != Reaction::stand && !check_reaction(battle, play.rules, reaction);
  };
  if (std::ranges::none_of(every<Reaction>(), allowed)) return go_on(play);
  const Side side = battle.charge.value().at.side;
  if (battle.is_automatic(side)) return deliberate(play, Matter::reaction, side);
  battle.phase = BattlePhase::contact;
}

void react(const BattlePlay& play, Reaction reaction) {
  Battle& battle = play.battle;
  const Exchange charge = battle.charge.value();
  const std::string name = battle.label(charge.at);
  switch (reaction) {
    case Reaction::fire: return fire_on_charger(play);
    case Reaction::evade:
      battle.state(charge.at).mark = Mark::evaded;
      return battle_steps::await(play, Purpose::evasion, charge.at.side);
    case Reaction::countercharge:
      battle.state(charge.at).mark = Mark::charged;
      lock_to_change(battle, charge.by, charge.at)->countercharged = true;
      lock_to_change(battle, charge.by, charge.at)->cover = false;
      tell(play, Rule::reaction, Weight::story,
           {say("{} countercharges{}.", name, battle.positions ? "" : ": they meet half way"), charge.at.side,
            !battle.positions});
      break;
    case Reaction::stand: play.log.add(Rule::reaction, Weight::story, "{} stands to receive the charge.", name); break;
  }
  go_on(play);
}

void take_evasion(const BattlePlay& play, Die die) {
  Battle& battle = play.battle;
  forget_departed(battle, play.rules);
  if (!battle.charge) return go_on(play);
  const Exchange charge = *battle.charge;
  const std::string name = battle.label(charge.at);
  if (die.pips < die_to_evade(battle, play.rules, charge.by)) {
    Lock& lock = *lock_to_change(battle, charge.by, charge.at);
    lock.flank = true;
    lock.cover = false;
    tell(play, Rule::reaction, Weight::story,
         {say("{} tries to evade, and is caught in the rear.", name), charge.at.side});
    return go_on(play);
  }
  const Movement away{troops_of(battle, play.rules, charge.at).move, Heading::back};
  tell(play, Rule::reaction, Weight::story,
       {say("{} evades {} to the rear. {} halts on the ground that it left.", name,
            as_measured(play.battle, play.rules, away.distance), battle.label(charge.by)),
        charge.at.side, true});
  make_move(play, charge.at, away);
  go_on(play);
}

void after_closing_test(const BattlePlay& play) {
  Battle& battle = play.battle;
  const Exchange& volley = battle.exchange.value();
  const UnitState& state = battle.state(volley.at);
  const std::string name = battle.label(volley.at);
  const Distance gap = play.rules.close_combat.halts_short;
  if (state.morale != Morale::steady) record_feat(battle, FeatKind::broke_charge, volley.by, volley.at);
  if (!state.on_field()) {
    note(battle, {say("{} breaks, and leaves the field.", name), volley.at.side, true});
  } else if (state.shaken()) {
    tell(play, Rule::reaction, Weight::story,
         {say("{} fails its test, and halts {} short.", name, as_measured(play.battle, play.rules, gap)),
          volley.at.side, true});
    separate(play, volley.at, volley.by, gap);
  } else {
    note(battle, {say("{} passes its test, and charges home.", name), volley.at.side});
  }
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const React& command) {
  if (battle.phase != BattlePhase::contact) return refuse("None of your units is being charged just now.");
  return check_reaction(battle, rules, command.reaction);
}

void perform(const BattlePlay& play, const React& command) { react(play, command.reaction); }

}  // namespace vedette::full_steps
