// The order of play in the full game: whose card it is, and what is to be done next.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"

namespace vedette::full_steps {
namespace {

using battle_steps::await;

constexpr std::size_t most_tidings = 200;

Proximity proximity_of(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const std::optional<UnitRef> enemy = nearest_enemy(battle, rules, unit);
  if (!enemy) return Proximity::far;
  const Distance gap = gap_between(battle, rules, unit, *enemy);
  // Contact changes how he is played, so it needs the tape's word and not a guess.
  const bool measured = battle.positions || (battle.standing(unit).measured_in > 0 &&
                                             battle.standing(*enemy).measured_in == battle.sequence);
  if (lock_of(battle, unit) != nullptr || (measured && gap <= rules.general.stand_within)) return Proximity::contact;
  return gap <= rules.musketry.range[Band::far] ? Proximity::close : Proximity::far;
}

void notice_contact(const BattlePlay& play, Side side) {
  std::optional<Plan>& plan = play.battle.forces[side].plan;
  if (!plan || plan->order != Order::hold || plan->proximity == Proximity::contact) return;
  for (const UnitRef unit : play.battle.on_field(side))
    plan->proximity = std::max(plan->proximity, proximity_of(play.battle, play.rules, unit));
  if (plan->proximity == Proximity::contact)
    play.log.add(Rule::army_order, Weight::story, "{} is in contact: from the next move his units draw orders.", side);
}

// A melee whose round is due because one of its units has just fought another.
const Lock* lock_due(const Battle& battle) {
  for (const Lock& lock : battle.full.value().locks) {
    const bool called =
        battle.state(lock.attacker).mark == Mark::fought || battle.state(lock.defender).mark == Mark::fought;
    if (called && lock.fought_in < battle.sequence) return &lock;
  }
  return nullptr;
}

void offer_melee(Battle& battle, const Lock& lock) {
  battle.charge = Exchange{lock.attacker, lock.defender};
  battle.phase = BattlePhase::melee;
}

// Turns the cards of the units that are to be given orders, or else has the general give them. False if none is.
bool seeks_orders(const BattlePlay& play, Side side) {
  std::vector<UnitId> units = units_to_order(play.battle, side);
  if (units.empty()) return false;
  std::erase_if(units, [&](UnitId id) { return !needs_card(play.battle, play.rules, {side, id}); });
  play.battle.forces[side].plan.value().drawing = units;
  if (units.empty()) {
    deliberate(play, Matter::orders, side);
  } else {
    await(play, Purpose::unit_orders, side, count_of(units));
  }
  return true;
}

void go_on_with_group(const BattlePlay& play) {
  Battle& battle = play.battle;
  const UnitOrder* order = waiting_order(battle);
  if (order == nullptr) {
    if (!seeks_orders(play, battle.side)) battle.phase = BattlePhase::acting;
  } else if (order->kind == OrderKind::fight) {
    offer_melee(battle, *lock_of(battle, unit_under_orders(battle)));
  } else {
    battle.phase = BattlePhase::order;
    if (battle.positions) field_steps::pass_over_idle_order(play);
  }
}

void take_joker(const BattlePlay& play) {
  if (play.rules.tabletop.events) {
    play.log.add(Rule::events, Weight::detail, "A joker: the next card says whom fortune favours.");
    return await(play, Purpose::joker_side, play.battle.side);
  }
  play.log.add(Rule::events, Weight::detail, "A joker: it is spent.");
  go_on(play);
}

void break_off_melee(const BattlePlay& play) {
  Battle& battle = play.battle;
  const Exchange charge = battle.charge.value();
  if (lock_between(battle, charge.by, charge.at)->rounds == 0) {
    tell(play, Rule::close_combat, Weight::story,
         {say("The charge of {} does not strike home: it goes its full distance, or halts {} short.",
              battle.label(charge.by), inches(play.rules.close_combat.halts_short)),
          charge.by.side, true});
  } else {
    play.log.add(Rule::last_word, Weight::story, "{} and {} are parted.", battle.label(charge.by),
                 battle.label(charge.at));
  }
  separate(play, charge.by, charge.at, play.rules.close_combat.halts_short);
  go_on(play);
}

void obey_plain_orders(const BattlePlay& play) {
  if (play.battle.positions) return field_steps::obey_waiting_order(play);
  const Side side = side_under_orders(play.battle);
  const std::vector<UnitOrder>& orders = play.battle.full.value().sides[side].orders;
  while (!orders.empty()) obey_plain_order(play, {side, orders.front().unit});
  go_on(play);
}

}  // namespace

void note(Battle& battle, Tiding tiding) {
  std::vector<Tiding>& tidings = battle.full.value().tidings;
  if (tidings.size() >= most_tidings) tidings.erase(tidings.begin());
  tidings.push_back(std::move(tiding));
}

void tell(const BattlePlay& play, Rule rule, Weight weight, Tiding tiding) {
  play.log.add(rule, weight, "{}", tiding.text);
  note(play.battle, std::move(tiding));
}

void deliberate(const BattlePlay& play, Matter matter, Side side) {
  if (play.battle.sequence > 0 && battle_steps::ends_with_empty_field(play)) return;
  play.battle.full.value().deliberation = Deliberation{matter, side};
  play.battle.phase = BattlePhase::deciding;
}

void forget_departed(Battle& battle, const BattleRules& rules) {
  FullGame& full = battle.full.value();
  if (battle.positions) field_steps::tidy_positions(battle, rules);
  std::erase_if(full.locks, [&](const Lock& lock) {
    const bool is_the_charge = battle.charge && lock.joins(battle.charge->by, battle.charge->at);
    return !battle.state(lock.attacker).on_field() || !battle.state(lock.defender).on_field() ||
           (lock.rounds == 0 && !is_the_charge);
  });
  if (battle.charge && lock_between(battle, battle.charge->by, battle.charge->at) == nullptr) battle.charge.reset();
  if (full.missed && (battle.group.empty() || !battle.state({battle.side, *full.missed}).waiting()))
    full.missed.reset();
  for (const Side side : every<Side>()) {
    std::erase_if(battle.forces[side].marched_off, [&](UnitId id) { return battle.state({side, id}).on_field(); });
    std::erase_if(battle.forces[side].to_come, [&](const Reinforcement& each) {
      return battle.state({side, each.unit}).on_field();
    });
    std::vector<UnitOrder> orders = full.sides[side].orders;
    std::erase_if(orders, [&](const UnitOrder& order) { return check_order(battle, rules, side, order).has_value(); });
    full.sides[side].orders = std::move(orders);
  }
}

void go_on(const BattlePlay& play) {
  Battle& battle = play.battle;
  forget_departed(battle, play.rules);
  battle.news.clear();
  if (battle_steps::ends_with_empty_field(play)) return;
  for (const Side side : every<Side>()) notice_contact(play, side);
  if (battle.charge) {
    battle.phase = BattlePhase::melee;
  } else if (battle.system == System::orders_only) {
    if (!seeks_orders(play, Side::red) && !seeks_orders(play, Side::black)) battle.phase = BattlePhase::moving;
  } else if (const Lock* lock = lock_due(battle)) {
    offer_melee(battle, *lock);
  } else if (!battle.group.empty() && unit_due(battle, battle.side)) {
    go_on_with_group(play);
  } else {
    battle.full.value().leader.reset();
    battle_steps::turn_next_card(play);
  }
}

void resume_at(const BattlePlay& play, BattlePhase phase) {
  Battle& battle = play.battle;
  battle.phase = phase;
  const bool reacting = battle.charge && (phase == BattlePhase::contact || phase == BattlePhase::order);
  if (reacting) battle.full.value().sides[battle.charge->at.side].orders.clear();
  forget_departed(battle, play.rules);
  if (reacting && battle.charge) return offer_reaction(play);
  switch (phase) {
    case BattlePhase::laying_out:
      if (!can_follow(battle, battle.side, battle.full.value().sides[battle.side].mind.plans.back()))
        deliberate(play, Matter::deployment, battle.side);
      return;
    case BattlePhase::acting:
      if (!battle_steps::ends_with_empty_field(play) && !unit_due(battle, battle.side)) go_on(play);
      return;
    case BattlePhase::event_choice: return offer_event(play);
    case BattlePhase::contact:
    case BattlePhase::order:
    case BattlePhase::melee:
    case BattlePhase::moving: return go_on(play);
    default: return;
  }
}

void take_activation(const BattlePlay& play, Card card) {
  Battle& battle = play.battle;
  if (card.rank == Rank::joker) return take_joker(play);
  const Side side = card.colour();
  int& owed = battle.full.value().sides[side].cards_owed;
  // A card that is owed is not paid while this side alone has units left to act.
  const bool pays = owed > 0 && (unit_due(battle, opponent(side)) || !unit_due(battle, side));
  if (pays) {
    --owed;
    play.log.add(Rule::activation, Weight::detail, "{} is spent on a unit of {}'s that has already moved.", card, side);
    return go_on(play);
  }
  if (!unit_due(battle, side)) {
    play.log.add(Rule::activation, Weight::detail, "{} is spent: {} has nobody left to act.", card, side);
    return go_on(play);
  }
  battle.side = side;
  play.log.add(Rule::activation, Weight::detail, "{}: {} acts.", card, side);
  forget_departed(battle, play.rules);
  if (battle.is_automatic(side)) return deliberate(play, Matter::activation, side);
  resume_at(play, BattlePhase::acting);
}

void take_unit_orders(const BattlePlay& play, Side side, const Cards& cards) {
  Plan& plan = play.battle.forces[side].plan.value();
  std::vector<std::string> told;
  for (std::size_t i = 0; i < plan.drawing.size(); ++i)
    told.push_back(
        say("{} is to {}", play.battle.label({side, plan.drawing[i]}), play.rules.enemy.unit_order.of(cards.at(i))));
  if (!told.empty()) play.log.add(Rule::unit_orders, Weight::detail, "{}.", joined(told, "; "));
  give_orders(plan, cards, play.rules.enemy);
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Proceed& command) {
  if (battle.phase == BattlePhase::muster && battle.engagement) return preview_of(battle, rules).objection;
  if (battle.phase == BattlePhase::general_near) return refuse("Say which general is near, or that none is.");
  if (battle.phase == BattlePhase::event_choice) return refuse("Pick the unit to which it happens.");
  if (battle.phase == BattlePhase::order && waiting_order(battle)->needs_tape())
    return refuse("Say which target is in reach, or that none is.");
  return battle_steps::check_that(battle, rules, command);
}

void perform(const BattlePlay& play, const Proceed&) {
  switch (play.battle.phase) {
    case BattlePhase::muster: return begin_deploying(play);
    case BattlePhase::wings: draw_up_armies(play.battle, play.rules); return battle_steps::deploy_next_side(play);
    case BattlePhase::laying_out: return after_laying_out(play);
    case BattlePhase::moving: return close_move(play);
    case BattlePhase::interlude: return review_from(play, Side::red);
    case BattlePhase::contact: return react(play, Reaction::stand);
    case BattlePhase::melee: return break_off_melee(play);
    case BattlePhase::order: return obey_plain_orders(play);
    case BattlePhase::objectives: return field_steps::judge_objectives(play, "The last sequence is over.");
    default: return go_on(play);
  }
}

}  // namespace vedette::full_steps
