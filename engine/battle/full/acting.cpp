// What the player's units do with their activations in the full game, short of firing and fighting.
#include <algorithm>
#include <utility>

#include "engine/battle/field/steps.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/steps.hpp"
#include "engine/battle/full/words.hpp"

namespace vedette::full_steps {
namespace {

void mark_as(const BattlePlay& play, UnitRef unit, Mark mark) {
  play.battle.state(unit).mark = mark;
  play.log.add(Rule::activation, Weight::detail, "{} {}.", play.battle.label(unit), battle_steps::deed(mark));
}

void move_or_stand(const BattlePlay& play, UnitRef unit, bool move) {
  mark_as(play, unit, move ? Mark::moved : Mark::passed);
  if (!move) return;
  const bool retreating = is_retreating(play.battle, unit.side);
  if (!retreating && !play.battle.positions) return reckon_advance(play.battle, play.rules, unit);
  make_move(play, unit, {troops_of(play.battle, play.rules, unit).move, retreating ? Heading::back : Heading::ahead});
}

void do_duty(const BattlePlay& play, UnitRef unit, Duty duty) {
  const Distance move = troops_of(play.battle, play.rules, unit).move;
  if (duty == Duty::fight) {
    play.battle.state(unit).mark = Mark::fought;
  } else if (duty == Duty::hold) {
    mark_as(play, unit, Mark::held);
  } else if (duty == Duty::gallop) {
    mark_as(play, unit, Mark::advanced);
    play.battle.standing(unit).has_galloped = true;
    make_move(play, unit, {move});
  } else {
    mark_as(play, unit, Mark::fell_back);
    make_move(play, unit, {move, Heading::back});
  }
}

const UnitOrder* order_for_unit(const Battle& battle, UnitRef unit) {
  const std::vector<UnitOrder>& orders = battle.full.value().sides[unit.side].orders;
  const auto found = std::ranges::find(orders, unit.id, &UnitOrder::unit);
  return found == orders.end() ? nullptr : &*found;
}

}  // namespace

Objection check_free(const Battle& battle, UnitRef unit) {
  if (battle.phase == BattlePhase::order) return refuse("{}'s order comes first.", side_under_orders(battle));
  if (auto objection = battle_steps::check_free_to_act(battle, unit)) return objection;
  constexpr Per<Duty, std::string_view> bound{
      names("", "is running", "is locked in melee", "is rallying", "is out of hand")};
  const Duty duty = duty_of(battle, unit);
  if (duty != Duty::none) return refuse("{} {}.", battle.label(unit), bound[duty]);
  return {};
}

void make_move(const BattlePlay& play, UnitRef unit, const Movement& move) {
  Battle& battle = play.battle;
  const bool going_back = move.heading == Heading::back && move.distance.any();
  if (going_back) unlock(battle, unit);
  if (battle.positions) {
    if (field_steps::force_move(play, unit, move)) return;
  } else if (!going_back || !is_retreating(battle, unit.side) ||
             move.distance < to_own_edge(battle, play.rules, unit)) {
    return reckon_move(battle, play.rules, unit, move);
  }
  if (std::exchange(battle.state(unit).morale, Morale::gone) == Morale::fall_back)
    return tell(play, Rule::rearguard, Weight::highlight,
                {say("{} flees the table, and is lost.", battle.label(unit)), unit.side, true});
  battle.forces[unit.side].marched_off.push_back(unit.id);
  play.log.add(Rule::rearguard, Weight::story, "{} marches off the table.", battle.label(unit));
}

Objection check_that(const Battle& battle, const BattleRules& rules, const Act& command) {
  if (command.action != Action::as_ordered) {
    if (auto objection = check_free(battle, command.unit)) return objection;
  } else if (battle.phase == BattlePhase::order) {
    const UnitOrder* order = order_for_unit(battle, command.unit);
    if (order == nullptr) return refuse("{}'s order comes first.", side_under_orders(battle));
    return check_that(battle, rules, Proceed{});
  }
  return battle_steps::check_that(battle, rules, command);
}

void perform(const BattlePlay& play, const Act& command) {
  if (play.battle.phase == BattlePhase::order) {
    obey_plain_order(play, command.unit);
  } else if (const Duty duty = duty_of(play.battle, command.unit); duty != Duty::none) {
    do_duty(play, command.unit, duty);
  } else if (command.action == Action::change_facing) {
    mark_as(play, command.unit, Mark::turned);
  } else {
    move_or_stand(play, command.unit, command.action != Action::pass);
  }
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules&, const RestAct&) {
  if (battle.phase == BattlePhase::moving) return {};
  if (battle.phase != BattlePhase::acting) return refuse("No unit is being activated just now.");
  const std::vector<UnitId> rest = rest_of(battle);
  if (rest.empty()) return refuse("None of {}'s units is free to move.", battle.side);
  return check_free(battle, {battle.side, rest.front()});
}

void perform(const BattlePlay& play, const RestAct& command) {
  Battle& battle = play.battle;
  Per<Side, FullSide>& sides = battle.full.value().sides;
  if (battle.phase == BattlePhase::moving) {
    for (FullSide& side : sides.rows) side.stood = !command.move;
    return close_move(play);
  }
  const std::vector<UnitId> rest = rest_of(battle);
  sides[battle.side].stood = !command.move;
  if (battle.group.empty()) sides[battle.side].cards_owed += count_of(rest) - 1;
  for (const UnitId id : rest) move_or_stand(play, {battle.side, id}, command.move);
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const ActivateGroup& command) {
  if (auto objection = battle_steps::check_that(battle, rules, command)) return objection;
  for (const UnitId id : command.units) {
    if (auto objection = check_free(battle, {battle.side, id})) return objection;
  }
  return {};
}

void perform(const BattlePlay& play, const ActivateGroup& command) {
  battle_steps::perform(play, command);
  if (!command.all_move) return;
  for (const UnitId id : command.units) move_or_stand(play, {play.battle.side, id}, true);
  go_on(play);
}

Objection check_that(const Battle& battle, const BattleRules& rules, const ChangeFormation& command) {
  if (auto objection = check_free(battle, command.unit)) return objection;
  return check_formation(battle, rules, command.unit, command.formation);
}

void perform(const BattlePlay& play, const ChangeFormation& command) {
  const UnitFormation before = std::exchange(play.battle.standing(command.unit).formation, command.formation);
  play.battle.state(command.unit).mark = Mark::formed;
  play.log.add(Rule::troop_classes, Weight::story, "{} {}.", play.battle.label(command.unit),
               formation_taken(before, command.formation));
  go_on(play);
}

}  // namespace vedette::full_steps
