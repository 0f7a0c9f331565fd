// A melee that lasts: its rounds, the loser's test, and the recoil, rout or pursuit that ends it.
#include <algorithm>
#include <utility>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/field/words.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

using battle_steps::await;

Tiding round_in_words(const Battle& battle, const Exchange& exchange, const Melee& melee) {
  const Per<Role, UnitRef> units{{exchange.by, exchange.at}};
  const Role first = melee.loser().value_or(Role::attacker);
  std::vector<std::string> losses;
  for (const Role role : {first, other_role(first)}) {
    if (!melee.losses[role].any()) continue;
    losses.push_back(say("{} from {}, leaving {}", Counted{melee.losses[role].value, "man", "men"},
                         battle.label(units[role]), battle.state(units[role]).strength.figures));
  }
  if (losses.empty()) return {"Nobody falls in the melee."};
  return {say("Remove {}.", joined(losses, ", and ")), units[first].side, true};
}

void fight_on_or_draw_off(const BattlePlay& play, const Exchange& exchange, const std::string& cause) {
  Battle& battle = play.battle;
  const Lock* lock = lock_between(battle, exchange.by, exchange.at);
  if (lock == nullptr) return;
  if (lock->rounds < play.rules.close_combat.rounds) return note(battle, {say("{}: they stay locked.", cause)});
  const Distance recoil = play.rules.close_combat.recoil;
  tell(play, Rule::close_combat, Weight::story,
       {say("After {}, {} and {} each draw off {}.", Counted{lock->rounds, "round"}, battle.label(exchange.by),
            battle.label(exchange.at), as_measured(play.battle, play.rules, recoil)),
        {},
        true});
  separate(play, exchange.by, exchange.at, recoil);
  separate(play, exchange.at, exchange.by, recoil * 2);
}

void rout(const BattlePlay& play, UnitRef loser) {
  Battle& battle = play.battle;
  Standing& standing = battle.standing(loser);
  // On the field it might have no room to spread out, so it runs as it is.
  if (standing.formation == UnitFormation::square && !battle.positions) standing.formation = UnitFormation::line;
  const Movement away{troops_of(battle, play.rules, loser).move, Heading::back};
  tell(play, Rule::close_combat, Weight::highlight,
       {say("{} is routed: it runs {} to the rear.", battle.label(loser),
            as_measured(play.battle, play.rules, away.distance)),
        loser.side, true});
  battle.state(loser).mark = Mark::fell_back;
  make_move(play, loser, away);
}

std::optional<FeatKind> feat_in_melee(const Battle& battle, UnitRef winner, UnitRef loser) {
  const Morale morale = battle.state(loser).morale;
  if (morale == Morale::steady) return std::nullopt;
  const Lock* lock = lock_between(battle, winner, loser);
  if (lock != nullptr && lock->attacker == loser && lock->charged && lock->rounds == 1) return FeatKind::broke_charge;
  if (morale == Morale::hold) return std::nullopt;
  return battle.unit(loser).type == UnitType::artillery ? FeatKind::took_battery : FeatKind::routed;
}

bool may_pursue(const Battle& battle, const BattleRules& rules, UnitRef winner, UnitRef loser) {
  return battle.state(winner).morale == Morale::steady && troops_of(battle, rules, winner).mounted &&
         lock_of(battle, winner) == nullptr && battle.state(loser).strength.figures.any();
}

}  // namespace

Lock* lock_to_change(Battle& battle, UnitRef one, UnitRef other) {
  std::vector<Lock>& locks = battle.full.value().locks;
  const auto found = std::ranges::find_if(locks, [&](const Lock& lock) { return lock.joins(one, other); });
  return found == locks.end() ? nullptr : &*found;
}

void record_feat(Battle& battle, FeatKind kind, UnitRef by, UnitRef against) {
  std::vector<Feat>& feats = battle.full.value().feats;
  if (feats.size() < limits::list_items) feats.push_back({kind, by, against, battle.sequence});
}

void unlock(Battle& battle, UnitRef unit) {
  std::erase_if(battle.full.value().locks, [&](const Lock& lock) { return lock.has(unit); });
}

void separate(const BattlePlay& play, UnitRef unit, UnitRef other, Distance gap) {
  Battle& battle = play.battle;
  std::erase_if(battle.full.value().locks, [&](const Lock& lock) { return lock.joins(unit, other); });
  if (battle.positions) return field_steps::push_back(play, unit, other, gap);
  reckon_beside(battle, unit, other, gap);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const FightMelee& command) {
  if (battle.phase == BattlePhase::general_near) return check_that(battle, rules, Proceed{});
  if (auto objection = battle_steps::check_engaged(battle, command)) return objection;
  if (battle_steps::is_free_exchange(battle, command.out_of_turn)) return {};
  const Lock* lock = lock_between(battle, command.by, command.at);
  if (battle.phase == BattlePhase::melee) {
    const Exchange& charge = battle.charge.value();
    if (lock != nullptr && lock->joins(charge.by, charge.at)) return {};
    return refuse("The melee of {} and {} comes first.", battle.label(charge.by), battle.label(charge.at));
  }
  if (lock == nullptr) return check_free(battle, command.by);
  return battle_steps::check_turn_of(battle, command.by.side == battle.side ? command.by : command.at);
}

void perform(const BattlePlay& play, const FightMelee& command) {
  Battle& battle = play.battle;
  Lock lock = lock_for(battle, command);
  const Clash clash = clash_in(battle, play.rules, lock, command.pairs);
  Exchange exchange{lock.attacker, lock.defender};
  if (battle_steps::is_free_exchange(battle, command.out_of_turn)) {
    exchange.resume = battle.phase;
  } else {
    ++lock.rounds;
    lock.fought_in = battle.sequence;
    if (Lock* known = lock_to_change(battle, lock.attacker, lock.defender)) {
      *known = lock;
    } else {
      battle.full.value().locks.push_back(lock);
      reckon_beside(battle, lock.attacker, lock.defender, gap_in_contact);
    }
    for (const UnitRef unit : {lock.attacker, lock.defender}) {
      if (battle.state(unit).waiting()) battle.state(unit).mark = Mark::fought;
    }
    battle.charge.reset();
  }
  play.log.add(Rule::close_combat, Weight::story, "{} and {} fight hand to hand, {} a side.",
               battle.label(lock.attacker), battle.label(lock.defender), Counted{command.pairs.value, "figure"});
  battle_steps::begin_exchange(play, exchange);
  play.combat.fight(clash, lock.attacker.side, play.rules, play.table);
}

void take_round(const BattlePlay& play) {
  Battle& battle = play.battle;
  const Exchange exchange = battle.exchange.value();
  const Melee& melee = play.combat.melee.value();
  battle_steps::take_melee(play, exchange, melee);
  if (battle.positions)
    field_steps::record_combat(play, MotionKind::melee, exchange, melee.losses[Role::defender],
                               melee.losses[Role::attacker]);
  note(battle, round_in_words(battle, exchange, melee));
  battle.full.value().combat_is_news = true;
  if (exchange.resume) return finish_exchange(play);
  if (const std::optional<Role> loser = melee.loser())
    return test_at_once(play, *loser == Role::attacker ? exchange.by : exchange.at, TestCause::lost_melee);
  forget_departed(battle, play.rules);
  fight_on_or_draw_off(play, exchange, "A tie");
  go_on(play);
}

void after_round(const BattlePlay& play) {
  Battle& battle = play.battle;
  const Exchange exchange = battle.exchange.value();
  const bool attacker_lost = play.combat.melee.value().loser() == Role::attacker;
  const UnitRef loser = attacker_lost ? exchange.by : exchange.at;
  const UnitRef winner = attacker_lost ? exchange.at : exchange.by;
  const std::string name = battle.label(loser);
  if (const auto feat = feat_in_melee(battle, winner, loser)) record_feat(battle, *feat, winner, loser);
  forget_departed(battle, play.rules);
  switch (battle.state(loser).morale) {
    case Morale::steady: fight_on_or_draw_off(play, exchange, say("{} passes its test", name)); return go_on(play);
    case Morale::hold:
      tell(play, Rule::close_combat, Weight::story,
           {say("{} gives way, and recoils {} away from {}.", name,
                as_measured(play.battle, play.rules, play.rules.close_combat.recoil), short_label(battle, winner)),
            loser.side, true});
      unlock(battle, loser);
      separate(play, loser, winner, play.rules.close_combat.recoil);
      return go_on(play);
    case Morale::fall_back: rout(play, loser); break;
    case Morale::gone: note(battle, {say("{} breaks, and leaves the field.", name), loser.side, true}); break;
  }
  if (!may_pursue(battle, play.rules, winner, loser)) return go_on(play);
  battle.full.value().pursuit = Lock{winner, loser};
  await(play, Purpose::cavalry_pursuit, winner.side);
}

void take_pursuit(const BattlePlay& play, Die die) {
  std::optional<Lock>& pursuit = play.battle.full.value().pursuit;
  const UnitRef winner = pursuit.value().attacker;
  if (play.rules.close_combat.pursue_on.at(die.index())) return await(play, Purpose::pursuit_losses, winner.side);
  pursuit.reset();
  tell(play, Rule::cavalry_pursuit, Weight::story,
       {say("{} keeps its order, and does not pursue.", play.battle.label(winner)), winner.side});
  go_on(play);
}

void take_pursuit_losses(const BattlePlay& play, Die die) {
  Battle& battle = play.battle;
  const Lock pursuit = std::exchange(battle.full.value().pursuit, std::nullopt).value();
  Figures& fleeing = battle.state(pursuit.defender).strength.figures;
  const Figures lost = std::min(Figures{die.pips}, fleeing);
  fleeing -= lost;
  battle.state(pursuit.attacker).inflicted += lost;
  battle.standing(pursuit.attacker).out_of_hand = true;
  battle.standing(pursuit.attacker).has_galloped = false;
  tell(play, Rule::cavalry_pursuit, Weight::highlight,
       {say("{} pursues, cuts down {} more of {}, and is out of hand.", battle.label(pursuit.attacker), lost,
            battle.label(pursuit.defender)),
        pursuit.attacker.side, true});
  battle_steps::remove_if_destroyed(play, pursuit.defender);
  go_on(play);
}

}  // namespace vedette::full_steps
