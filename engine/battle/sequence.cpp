#include <algorithm>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/steps.hpp"

namespace vedette::battle_steps {
namespace {

Mark mark_for(const Battle& battle, const Act& act) {
  const UnitState& state = battle.state(act.unit);
  if (state.shaken()) return state.morale == Morale::hold ? Mark::held : Mark::fell_back;
  if (act.action == Action::pass) return Mark::passed;
  if (act.action == Action::change_facing) return Mark::turned;
  const UnitPlan* plan = battle.plan(act.unit);
  if (act.action == Action::move || plan == nullptr || !plan->order) return Mark::moved;
  return Per<Order, Mark>{{Mark::withdrew, Mark::advanced, Mark::held}}[*plan->order];
}

void close_move(const BattlePlay& play) {
  count_off_move(play);
  if (!ends_in_defeat(play) && !ends_at_nightfall(play)) open_sequence(play);
}

}  // namespace

Objection check_turn_of(const Battle& battle, UnitRef unit) {
  if (battle.phase != BattlePhase::acting) return refuse("No unit is being activated just now.");
  if (auto objection = check_on_field(battle, unit)) return objection;
  const std::string name = battle.called(unit);
  if (unit.side != battle.side) return refuse("The card is {}'s, and {} is {}'s.", battle.side, name, unit.side);
  if (!battle.state(unit).waiting()) return refuse("{} has already acted in this sequence.", name);
  if (!battle.group.empty() && std::ranges::count(battle.group, unit.id) == 0) {
    return refuse("{} is not in the group that is acting.", name);
  }
  const UnitRef due = unit_due(battle, unit.side).value();
  if (battle.state(due).shaken() && !battle.state(unit).shaken()) {
    return refuse("{} failed its morale test, so it acts first.", battle.unit(due).name);
  }
  return {};
}

std::string_view deed(Mark mark) {
  switch (mark) {
    case Mark::passed: return "passes";
    case Mark::turned: return "changes its facing";
    case Mark::advanced: return "advances";
    case Mark::held: return "holds";
    case Mark::withdrew: return "withdraws";
    case Mark::fell_back: return "falls back";
    default: return "moves";
  }
}

void await(const BattlePlay& play, Purpose purpose, Side side, int count) {
  play.battle.phase = BattlePhase::drawing;
  play.table.ask(purpose, side, count);
}

Objection check_on_field(const Battle& battle, UnitRef unit) {
  if (!battle.knows(unit)) return refuse("{} has no such unit.", unit.side);
  if (!battle.state(unit).on_field()) return refuse("{} has left the field.", battle.unit(unit).name);
  return {};
}

Objection check_free_to_act(const Battle& battle, UnitRef unit) {
  if (auto objection = check_turn_of(battle, unit)) return objection;
  if (!battle.state(unit).shaken()) return {};
  return refuse("{} failed its morale test: all it can do is {}.", battle.unit(unit).name, battle.state(unit).morale);
}

void draw_orders_or_begin(const BattlePlay& play) {
  if (play.battle.full) return full_steps::go_on(play);
  for (const Side side : every<Side>()) {
    const auto& plan = play.battle.forces[side].plan;
    if (plan && !plan->drawing.empty()) return await(play, Purpose::unit_orders, side, count_of(plan->drawing));
  }
  if (play.battle.system == System::card_driven) return next_activation(play);
  play.battle.phase = BattlePhase::moving;
}

void open_sequence(const BattlePlay& play) {
  Battle& battle = play.battle;
  ++battle.sequence;
  battle.between_sequences = false;
  battle.news.clear();
  battle.group.clear();
  const std::string_view round = battle.system == System::card_driven ? "Sequence" : "Move";
  play.log.add(Rule::sequence, Weight::detail, "{} {} begins.", round, battle.sequence);
  if (battle.engagement) field_steps::bring_on_arrivals(play);
  for (const Side side : every<Side>()) {
    Force& force = battle.forces[side];
    const bool surprised = battle.surprise && side == Side::black && battle.sequence == 1;
    if (surprised)
      play.log.add(Rule::fight, Weight::story, "{} is surprised, and spends the sequence deploying.", side);
    std::vector<UnitId> steady;
    for (const UnitId id : force.in_order()) {
      UnitState& state = battle.state({side, id});
      state.mark = surprised ? Mark::turned : Mark::none;
      if (state.morale == Morale::steady) steady.push_back(id);
    }
    if (!force.plan || surprised) continue;
    if (battle.full) {
      full_steps::open_move(battle, play.rules, side);
    } else {
      open_move(*force.plan, force.army, steady, play.rules.enemy);
    }
  }
  draw_orders_or_begin(play);
}

void take_unit_orders(const BattlePlay& play, Side side, const Cards& cards) {
  if (play.battle.full) return full_steps::take_unit_orders(play, side, cards);
  Plan& plan = play.battle.forces[side].plan.value();
  Per<Order, std::vector<std::string>> told;
  for (std::size_t i = 0; i < plan.drawing.size(); ++i) {
    told[play.rules.enemy.unit_order.of(cards.at(i))].push_back(play.battle.unit({side, plan.drawing[i]}).name);
  }
  std::vector<std::string> clauses;
  for (const Order order : {Order::hold, Order::withdraw}) {
    if (!told[order].empty()) clauses.push_back(say("{} to {}", listed(told[order]), order));
  }
  if (!told[Order::advance].empty()) clauses.emplace_back(clauses.empty() ? "all to advance" : "the rest to advance");
  if (!clauses.empty()) play.log.add(Rule::unit_orders, Weight::story, "{}'s orders: {}.", side, joined(clauses, "; "));
  give_orders(plan, cards, play.rules.enemy);
  draw_orders_or_begin(play);
}

void next_activation(const BattlePlay& play) {
  Battle& battle = play.battle;
  battle.charge.reset();
  battle.news.clear();
  if (!battle.group.empty() && unit_due(battle, battle.side)) {
    battle.phase = BattlePhase::acting;
    return;
  }
  turn_next_card(play);
}

void turn_next_card(const BattlePlay& play) {
  Battle& battle = play.battle;
  battle.group.clear();
  if (!unit_due(battle, Side::red) && !unit_due(battle, Side::black)) return end_sequence(play);
  if (!ends_at_nightfall(play)) await(play, Purpose::activation, battle.side);
}

void count_off_move(const BattlePlay& play) {
  play.battle.between_sequences = true;
  play.battle.clock_offset += play.rules.battle.minutes_a_move;
  play.log.set_clock(time_of_day(play.battle, play.rules));
}

void take_activation(const BattlePlay& play, Card card) {
  if (play.battle.full) return full_steps::take_activation(play, card);
  if (card.rank == Rank::joker) {
    if (play.rules.battle.joker_events) {
      play.log.add(Rule::joker, Weight::detail, "A joker: the next card says whom fortune favours.");
      return await(play, Purpose::joker_side, play.battle.side);
    }
    play.log.add(Rule::joker, Weight::detail, "A joker: it is spent.");
    return next_activation(play);
  }
  if (!unit_due(play.battle, card.colour())) {
    play.log.add(Rule::activation, Weight::detail, "{} is spent: {} has nobody left to act.", card, card.colour());
    return next_activation(play);
  }
  play.battle.side = card.colour();
  play.battle.phase = BattlePhase::acting;
  play.log.add(Rule::activation, Weight::detail, "{}: {} acts.", card, card.colour());
}

void take_joker_side(const BattlePlay& play, Card card) {
  if (card.rank == Rank::joker) {
    play.log.add(Rule::joker, Weight::detail, "The other joker: it is spent.");
    return await(play, Purpose::joker_side, play.battle.side);
  }
  play.battle.side = card.colour();
  play.log.add(Rule::joker, Weight::detail, "{}: fortune favours {}.", card, card.colour());
  if (play.battle.full) return full_steps::begin_event(play);
  await(play, Purpose::joker_event, card.colour());
}

void take_joker_event(const BattlePlay& play, Die die) {
  const std::string& event = play.rules.battle.events.at(die.index());
  play.battle.news = {event};
  play.battle.phase = BattlePhase::event;
  play.log.add(Rule::joker, Weight::highlight, "Fortune favours {}. {}", play.battle.side, event);
}

Objection check_that(const Battle& battle, const BattleRules&, const Proceed&) {
  if (battle.phase == BattlePhase::acting) return refuse("{} must act first.", battle.side);
  if (battle.phase == BattlePhase::over) return refuse("The battle is over.");
  return {};
}

void perform(const BattlePlay& play, const Proceed&) {
  Battle& battle = play.battle;
  switch (battle.phase) {
    case BattlePhase::muster:
    case BattlePhase::reserve: return deploy_next_side(play);
    case BattlePhase::repositioning: return settle_army_order(play);
    case BattlePhase::moving: return close_move(play);
    case BattlePhase::interlude: return open_sequence(play);
    case BattlePhase::contact:
      play.log.add(Rule::charge, Weight::story, "{} holds its fire.", battle.unit(battle.charge.value().at).name);
      return go_on_at(play, BattlePhase::melee);
    case BattlePhase::melee:
      play.log.add(Rule::charge, Weight::story, "The charge does not strike home.");
      return next_activation(play);
    case BattlePhase::result:
      if (const auto resume = battle.exchange.value().resume) return go_on_at(play, *resume);
      return next_activation(play);
    default: return next_activation(play);
  }
}

Objection check_that(const Battle& battle, const BattleRules&, const Act& command) {
  if (command.action == Action::as_ordered) return check_turn_of(battle, command.unit);
  if (auto objection = check_free_to_act(battle, command.unit)) return objection;
  if (command.action == Action::change_facing && battle.unit(command.unit).type != UnitType::artillery) {
    return refuse("Only a gun spends its activation on a change of facing.");
  }
  return {};
}

void perform(const BattlePlay& play, const Act& command) {
  const Mark mark = mark_for(play.battle, command);
  play.battle.state(command.unit).mark = mark;
  play.log.add(Rule::activation, Weight::detail, "{} {}.", play.battle.unit(command.unit).name, deed(mark));
  next_activation(play);
}

Objection check_that(const Battle& battle, const BattleRules&, const ActivateGroup& command) {
  if (battle.phase != BattlePhase::acting) return refuse("No unit is being activated just now.");
  if (!battle.group.empty()) return refuse("A group is already acting on this card.");
  const Force& force = battle.forces[battle.side];
  if (command.commander.index() >= force.army.commanders.size())
    return refuse("{} has no such commander.", battle.side);
  const std::string& name = force.army.commanders[command.commander.index()].name;
  if (force.has_fallen(command.commander)) return refuse("{} has fallen.", name);
  if (command.units.empty()) return refuse("None of the units of {} is ticked and still to act.", name);
  for (const UnitId id : command.units) {
    const UnitRef unit{battle.side, id};
    if (auto objection = check_free_to_act(battle, unit)) return objection;
    if (!commands(force.army, command.commander, id))
      return refuse("{} is not under {}.", battle.unit(unit).name, name);
    if (std::ranges::count(command.units, id) > 1) return refuse("{} is named twice.", battle.unit(unit).name);
  }
  return {};
}

void perform(const BattlePlay& play, const ActivateGroup& command) {
  Battle& battle = play.battle;
  battle.group = command.units;
  std::vector<std::string> members;
  for (const UnitId id : command.units) members.push_back(battle.called({battle.side, id}));
  play.log.add(Rule::group, Weight::story, "{} activates {}.", battle.called(battle.side, command.commander),
               listed(members));
}

}  // namespace vedette::battle_steps
