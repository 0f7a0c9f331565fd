#include <algorithm>

#include "engine/battle/steps.hpp"

namespace vedette::battle_steps {
namespace {

constexpr Minutes longest_battle{100 * 60};

Objection check_automatic(const Battle& battle, Side side) {
  if (!battle.forces[side].plan) return refuse("{} is played by hand, and takes no orders.", side);
  return {};
}

Objection check_known(const Battle& battle, Side side, std::optional<UnitId> id) {
  if (id && !battle.knows({side, *id})) return refuse("{} has no such unit.", side);
  return {};
}

// A strength above the one that the unit began with raises that too, so that no loss is negative.
void correct_strength(const BattlePlay& play, UnitRef ref, const Strength& strength) {
  Unit& unit = play.battle.forces[ref.side].army.units.at(ref.id.index());
  UnitState& state = play.battle.state(ref);
  play.log.add(Rule::last_word, Weight::story, "Corrected: {} has {} and {}, not {} and {}.", unit.name,
               Counted{strength.figures.value, "man", "men"}, Counted{strength.officer_count(), "officer"},
               state.strength.figures, state.strength.officer_count());
  unit.strength.figures = std::max(unit.strength.figures, strength.figures);
  for (const OfficerRank rank : every<OfficerRank>()) {
    unit.strength.officers[rank] = std::max(unit.strength.officers[rank], strength.officers[rank]);
  }
  if (!strength.figures.any()) {
    state.morale = Morale::gone;
  } else if (!state.strength.figures.any()) {
    state.morale = Morale::steady;
  }
  state.strength = strength;
}

void override_order(const BattlePlay& play, UnitRef ref, Order order) {
  Force& force = play.battle.forces[ref.side];
  Plan& plan = force.plan.value();
  plan.of(ref.id).order = order;
  plan.of(ref.id).overridden = true;
  const std::string name = play.battle.called(ref);
  if (plan.order == Order::hold && plan.proximity == Proximity::close && force.army.calibre == Calibre::good) {
    play.log.add(Rule::army_order, Weight::story, "With the enemy close, the good C.O. tells {} to {}.", name, order);
  } else {
    play.log.add(Rule::unit_orders, Weight::story, "Order overridden, as this {} C.O. would: {} is to {}.",
                 force.army.calibre, name, order);
  }
}

// A unit whose order card is awaited no longer needs one once it is told what to do, exempt, shaken or gone.
void excuse_from_drawing(const BattlePlay& play, UnitRef ref) {
  auto& plan = play.battle.forces[ref.side].plan;
  if (!plan || play.battle.phase != BattlePhase::drawing) return;
  const UnitPlan& unit = plan->of(ref.id);
  if (!unit.order && unit.exemption == Exemption::none && play.battle.state(ref).morale == Morale::steady) return;
  const Request awaited{Purpose::unit_orders, count_of(plan->drawing), ref.side};
  if (std::erase(plan->drawing, ref.id) == 0 || play.table.pending != awaited) return;
  if (!plan->drawing.empty()) return await(play, Purpose::unit_orders, ref.side, count_of(plan->drawing));
  play.table.pending.reset();
  take_unit_orders(play, ref.side, {});
}

}  // namespace

Objection check_that(const Battle& battle, const BattleRules&, const DeclareProximity& command) {
  return check_automatic(battle, command.side);
}

void perform(const BattlePlay& play, const DeclareProximity& command) {
  play.battle.forces[command.side].plan.value().proximity = command.proximity;
  const Per<Proximity, std::string_view> state{
      names("is far from the enemy", "is close to the enemy", "is in contact")};
  play.log.add(Rule::army_order, Weight::story, "{} {}.", command.side, state[command.proximity]);
}

Objection check_that(const Battle& battle, const BattleRules&, const CorrectUnit& command) {
  if (auto objection = check_known(battle, command.unit.side, command.unit.id)) return objection;
  if (!command.strength && !command.mark && !command.morale && !command.order && !command.exemption) {
    return refuse("Say what to correct.");
  }
  const Strength strength = command.strength.value_or(battle.state(command.unit).strength);
  if (strength.figures.value < 0 || strength.figures.value > limits::figures) {
    return refuse("A unit has 0 to {} figures, not {}.", limits::figures, strength.figures);
  }
  for (const int officers : strength.officers.rows) {
    if (officers < 0 || officers > limits::officers_of_a_rank) {
      return refuse("A unit has 0 to {} officers of a rank, not {}.", limits::officers_of_a_rank, officers);
    }
  }
  if (command.morale && command.morale != Morale::gone && !strength.figures.any()) {
    return refuse("{} has no men left: give it some first.", battle.unit(command.unit).name);
  }
  if (command.order || command.exemption) return check_automatic(battle, command.unit.side);
  return {};
}

void perform(const BattlePlay& play, const CorrectUnit& command) {
  UnitState& state = play.battle.state(command.unit);
  const std::string name = play.battle.called(command.unit);
  if (command.strength) correct_strength(play, command.unit, *command.strength);
  if (command.mark) {
    state.mark = *command.mark;
    if (state.mark == Mark::none) {
      play.log.add(Rule::last_word, Weight::detail, "Corrected: {} has yet to act.", name);
    } else {
      play.log.add(Rule::last_word, Weight::detail, "Corrected: {} is marked as having {}.", name, state.mark);
    }
  }
  if (command.morale) {
    state.morale = *command.morale;
    state.failed_rallies = 0;
    const Per<Morale, std::string_view> morale{names("is steady", "must hold", "must fall back", "has left the field")};
    play.log.add(Rule::last_word, Weight::story, "Corrected: {} {}.", name, morale[state.morale]);
  }
  if (command.exemption) {
    UnitPlan& plan = play.battle.forces[command.unit.side].plan.value().of(command.unit.id);
    plan.exemption = *command.exemption;
    if (plan.exemption == Exemption::none) {
      play.log.add(Rule::unit_orders, Weight::story, "{} takes orders again.", name);
    } else {
      plan.order.reset();
      play.log.add(Rule::unit_orders, Weight::story, "{} is {}, and draws no orders.", name, plan.exemption);
    }
  }
  if (command.order) override_order(play, command.unit, *command.order);
  excuse_from_drawing(play, command.unit);
  if (!play.table.pending) go_on_at(play, play.battle.phase);
}

Objection check_that(const Battle& battle, const BattleRules&, const CorrectCommander& command) {
  if (command.commander.index() >= battle.forces[command.side].army.commanders.size())
    return refuse("{} has no such commander.", command.side);
  return check_known(battle, command.side, command.attached_to);
}

void perform(const BattlePlay& play, const CorrectCommander& command) {
  Force& force = play.battle.forces[command.side];
  Commander& commander = force.army.commanders.at(command.commander.index());
  if (force.has_fallen(command.commander) && !command.fallen) {
    // A commander who is brought back stops counting against the morale of his unit, or else of any that lost a
    // general.
    auto mourner = std::ranges::find_if(force.units, [](const UnitState& unit) { return unit.generals_lost > 0; });
    if (commander.attached_to && force.units.at(commander.attached_to->index()).generals_lost > 0) {
      mourner = force.units.begin() + commander.attached_to->number - 1;
    }
    if (mourner != force.units.end()) --mourner->generals_lost;
  }
  std::erase(force.fallen, command.commander);
  if (command.fallen) force.fallen.push_back(command.commander);
  commander.attached_to = command.attached_to;
  if (command.fallen) {
    play.log.add(Rule::last_word, Weight::story, "{} has fallen.", commander.name);
  } else if (command.attached_to) {
    const Unit& unit = play.battle.unit({command.side, *command.attached_to});
    play.log.add(Rule::last_word, Weight::story, "{} is attached to {}.", commander.name, unit.name);
  } else {
    play.log.add(Rule::last_word, Weight::story, "{} is on the field, attached to no unit.", commander.name);
  }
}

Objection check_that(const Battle& battle, const BattleRules&, const Support& command) {
  if (auto objection = check_on_field(battle, command.gun)) return objection;
  if (battle.unit(command.gun).type != UnitType::artillery) return refuse("Only guns are attached in support.");
  if (command.unit == command.gun.id) return refuse("A gun cannot support itself.");
  return check_known(battle, command.gun.side, command.unit);
}

void perform(const BattlePlay& play, const Support& command) {
  Unit& gun = play.battle.forces[command.gun.side].army.units.at(command.gun.id.index());
  gun.supports = command.unit;
  const std::string supported = command.unit ? play.battle.unit({command.gun.side, *command.unit}).name : "no unit";
  play.log.add(Rule::unit_orders, Weight::story, "{} supports {}.", gun.name, supported);
}

Objection check_that(const Battle& battle, const BattleRules&, const CorrectArmyOrder& command) {
  return check_automatic(battle, command.side);
}

void perform(const BattlePlay& play, const CorrectArmyOrder& command) {
  Plan& plan = play.battle.forces[command.side].plan.value();
  plan.order = command.order;
  plan.moves = 0;
  play.log.add(Rule::last_word, Weight::story, "Corrected: from the next move, {}'s army is to {}.", command.side,
               command.order);
  if (play.table.pending != Request{Purpose::army_order, 1, command.side}) return;
  play.table.pending.reset();
  settle_army_order(play);
}

Objection check_that(const Battle&, const BattleRules& rules, const CorrectClock& command) {
  if (command.elapsed.value < 0)
    return refuse("The battle began at {}.", clock_face(Minutes{rules.battle.first_hour * 60}));
  if (command.elapsed > longest_battle) return refuse("A battle lasts at most {} hours.", longest_battle.value / 60);
  return {};
}

void perform(const BattlePlay& play, const CorrectClock& command) {
  play.battle.clock_offset += command.elapsed - elapsed(play.battle, play.rules);
  play.log.add(Rule::last_word, Weight::story, "Corrected: the time is {}.",
               clock_face(time_of_day(play.battle, play.rules)));
}

}  // namespace vedette::battle_steps
