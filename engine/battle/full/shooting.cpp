// Firing in the full game: a unit's own shot, one that obeys an order, a closing volley, and a ball that passes on.
#include <algorithm>
#include <utility>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"

namespace vedette::full_steps {
namespace {

bool is_closing_volley(const Battle& battle, const Fire& fire) {
  return battle.charge && !fire.out_of_turn &&
         (battle.phase == BattlePhase::contact || battle.phase == BattlePhase::order);
}

Objection check_arms(const Battle& battle, const BattleRules& rules, const Fire& fire) {
  const Troops troops = troops_of(battle, rules, fire.by);
  const std::string name = battle.label(fire.by);
  if (battle.standing(fire.by).formation == UnitFormation::column)
    return refuse("{} is in column, and cannot fire.", name);
  if (troops.gun && !troops.fires) return refuse("{} has too few men to serve a gun.", name);
  if (!troops.fires)
    return refuse("{} charges, and does not fire{}.", name, troops.dismounts ? " from the saddle" : "");
  if (auto objection = battle_steps::check_kind_of_shot(battle, fire)) return objection;
  return check_shot(completed_shot(battle, rules, fire.by, fire.shot), rules);
}

Objection check_beyond(const Battle& battle, const Fire& fire) {
  if (!fire.beyond) return {};
  if (fire.shot.weapon != Weapon::roundshot) return refuse("Only roundshot passes through to a second unit.");
  if (*fire.beyond == fire.at.id) return refuse("The second unit must be another.");
  return battle_steps::check_on_field(battle, {fire.at.side, *fire.beyond});
}

// The commander who is known to be with the unit.
std::optional<CommanderId> general_with(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  if (const auto attached = attached_commander(battle, unit)) return attached;
  if (battle.positions) return commander_near(battle, rules, unit);
  const std::vector<UnitId>& posts = battle.full.value().sides[unit.side].posts;
  for (CommanderId id; id.index() < posts.size(); ++id.number) {
    if (posts[id.index()] == unit.id && !battle.forces[unit.side].has_fallen(id)) return id;
  }
  return std::nullopt;
}

void begin_shot(const BattlePlay& play, Fire fire, std::optional<BattlePhase> resume) {
  Battle& battle = play.battle;
  if (!fire.general) fire.general = general_with(battle, play.rules, fire.at);
  battle_steps::begin_exchange(play, {fire.by, fire.at, attached_brigadier(battle, fire.at), fire.general, resume});
  play.combat.shoot(fire.shot, target_of(battle, fire), fire.by.side, play.rules, play.table);
  if (play.combat.done()) take_shot(play);
}

void reckon_shot(const BattlePlay& play, const Fire& fire) {
  const Troops troops = troops_of(play.battle, play.rules, fire.by);
  const Shot& shot = fire.shot;
  Distance least;
  Distance most = reach_of(troops, shot.weapon, play.rules);
  if (shot.weapon == Weapon::musketry) {
    if (shot.deduction) return;
    most = troops.range[shot.band];
    if (shot.band != Band::close) least = troops.range[shot.band == Band::far ? Band::medium : Band::close];
    play.battle.standing(fire.at).in_cover = shot.cover;
  } else if (shot.weapon == Weapon::roundshot && shot.band == Band::far) {
    least = half_of(most);
  } else if (shot.weapon == Weapon::roundshot) {
    most = half_of(most);
  } else {
    least = gun_rules(shot.weapon, play.rules.artillery).nearest;
  }
  reckon_range(play.battle, play.rules, fire.by, fire.at, std::min(least, most), most);
}

bool must_ask_for_general(const BattlePlay& play) {
  const Firing& firing = play.combat.firing.value();
  const Force& force = play.battle.forces[play.battle.exchange.value().at.side];
  if (play.battle.positions || firing.target.general || force.fallen.size() >= force.army.commanders.size())
    return false;
  return std::ranges::any_of(firing.cards, [&](Card card) {
    return victim_of(card, {.general = true}, play.rules.who_falls) == Victim::general;
  });
}

Tiding shot_in_words(const Battle& battle, UnitRef target, const Casualties& casualties) {
  const std::string name = battle.label(target);
  if (total(casualties) == 0) return {say("{} is unhurt.", name), target.side};
  const UnitState& state = battle.state(target);
  if (!state.on_field()) return {say("{} is destroyed.", name), target.side, true};
  return {say("Remove {} from {}, leaving {}.", casualties, name, Counted{state.strength.figures.value, "man", "men"}),
          target.side, true};
}

void conclude_shot(const BattlePlay& play) {
  Battle& battle = play.battle;
  FullGame& full = battle.full.value();
  const Exchange exchange = battle.exchange.value();
  const Casualties casualties = play.combat.firing.value().casualties;
  const std::vector<CommanderId>& fallen = battle.forces[exchange.at.side].fallen;
  const std::size_t fallen_before = fallen.size();
  battle_steps::take_fire(play, exchange, casualties);
  const bool gunfire = play.combat.firing->shot.weapon != Weapon::musketry;
  const Figures lost{total(casualties) - casualties[Victim::brigadier] - casualties[Victim::general]};
  if (gunfire) full.lost_to_guns += lost;
  if (battle.positions)
    field_steps::record_combat(play, gunfire ? MotionKind::gunfire : MotionKind::volley, exchange, lost, {});
  note(battle, shot_in_words(battle, exchange.at, casualties));
  for (const CommanderId id : std::span(fallen).subspan(fallen_before))
    note(battle,
         {say("{} ({}) has fallen.", battle.called(exchange.at.side, id), exchange.at.side), exchange.at.side, true});
  full.combat_is_news = true;
  if (const std::optional<ShotAt> second = std::exchange(full.passes_on, std::nullopt)) {
    const UnitRef beyond{exchange.at.side, second->target};
    if (battle.state(beyond).on_field()) {
      play.log.add(Rule::batteries, Weight::story, "The shot passes on into {}.", battle.label(beyond));
      return begin_shot(play, {exchange.by, beyond, second->shot}, exchange.resume);
    }
  }
  const bool shakes_charger = std::exchange(full.closing_volley, false) && total(casualties) > 0;
  if (shakes_charger && battle.charge && battle.state(exchange.at).on_field())
    return test_at_once(play, exchange.at, TestCause::closing_volley);
  finish_exchange(play);
}

}  // namespace

void finish_exchange(const BattlePlay& play) {
  if (const std::optional<BattlePhase> resume = play.battle.exchange.value().resume) return resume_at(play, *resume);
  go_on(play);
}

void take_shot(const BattlePlay& play) {
  if (!must_ask_for_general(play)) return conclude_shot(play);
  play.log.add(Rule::who_falls, Weight::detail, "The cards are {}.", play.combat.firing.value().cards);
  play.battle.phase = BattlePhase::general_near;
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Fire& command) {
  if (battle.phase == BattlePhase::general_near) return check_that(battle, rules, Proceed{});
  if (auto objection = battle_steps::check_opponents(battle, command.by, command.at)) return objection;
  if (auto objection = check_arms(battle, rules, command)) return objection;
  if (auto objection = battle_steps::check_general(battle, command.at.side, command.general)) return objection;
  if (auto objection = check_beyond(battle, command)) return objection;
  if (battle_steps::is_free_exchange(battle, command.out_of_turn)) return {};
  if (is_closing_volley(battle, command)) {
    const Exchange& charge = battle.charge.value();
    if (command.by != charge.at || command.at != charge.by || command.beyond)
      return refuse("Only {} may fire now, at {}.", battle.label(charge.at), battle.label(charge.by));
    return check_reaction(battle, rules, Reaction::fire);
  }
  if (lock_of(battle, command.at) != nullptr)
    return refuse("{} is in melee, and nobody fires into one.", battle.label(command.at));
  if (battle.phase != BattlePhase::order) return check_free(battle, command.by);
  if (!waiting_order(battle)->shoots()) return refuse("The order that is waiting is not to fire.");
  return check_as_ordered(battle, command.by, command.at);
}

void perform(const BattlePlay& play, const Fire& command) {
  Battle& battle = play.battle;
  FullGame& full = battle.full.value();
  Fire fire = command;
  fire.shot = completed_shot(battle, play.rules, fire.by, fire.shot);
  std::optional<BattlePhase> resume;
  if (battle_steps::is_free_exchange(battle, fire.out_of_turn)) {
    resume = battle.phase;
  } else {
    full.closing_volley = is_closing_volley(battle, fire);
    if (battle.phase == BattlePhase::order) {
      fire.moved = waiting_order(battle)->move.distance.any();
      obey_against(play, fire.at.id);
    } else if (fire.moved) {
      battle.standing(fire.by).in_cover = false;
      battle.standing(fire.by).measured_in = 0;
    }
    fire.moved = fire.moved && !full.closing_volley;
    battle.state(fire.by).mark = fire.moved ? Mark::moved_and_fired : Mark::fired;
  }
  if (!full.closing_volley && !battle.positions) reckon_shot(play, fire);
  battle.state(fire.by).has_fired = true;
  battle.standing(fire.by).last_shot = ShotAt{fire.at.id, fire.shot};
  if (fire.shot.weapon == Weapon::musketry && full.first_volley_in == 0) full.first_volley_in = battle.sequence;
  if (fire.beyond) {
    full.passes_on = ShotAt{*fire.beyond, fire.shot};
    full.passes_on->shot.count = usual_ranks_of(battle, play.rules, {fire.at.side, *fire.beyond});
  }
  battle_steps::log_fire(play, fire, fire.moved);
  begin_shot(play, fire, resume);
}

Objection check_that(const Battle& battle, const BattleRules&, const GeneralNear& command) {
  if (battle.phase != BattlePhase::general_near) return refuse("No joker has fallen among the casualties.");
  return battle_steps::check_general(battle, battle.exchange.value().at.side, command.general);
}

void perform(const BattlePlay& play, const GeneralNear& command) {
  if (command.general) {
    play.battle.exchange.value().general = command.general;
    Firing& firing = play.combat.firing.value();
    firing.target.general = true;
    firing.victims.clear();
    firing.casualties = {};
    continue_firing(firing, Purpose::who_falls, {.cards = firing.cards}, play.rules, play.table, play.log);
  }
  conclude_shot(play);
}

}  // namespace vedette::full_steps
