// The invariants of the part of a battle that only the full game has.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/events.hpp"
#include "engine/game/audit.hpp"

namespace vedette::game_steps {
namespace {

bool are_known(const Battle& battle, Side side, const std::vector<UnitId>& ids) {
  return std::ranges::all_of(ids, [&](UnitId id) { return battle.knows({side, id}); });
}

bool is_sound(const Battle& battle, Side side, const UnitOrder& order) {
  const auto has_its_goal = [&](const Movement& move) {
    return move.heading != Heading::towards || (move.towards && battle.knows({opponent(side), *move.towards}));
  };
  return battle.is_automatic(side) && battle.knows({side, order.unit}) &&
         are_known(battle, opponent(side), order.targets) && (!order.needs_tape() || !order.targets.empty()) &&
         has_its_goal(order.move) && has_its_goal(order.otherwise);
}

bool is_sound(const Battle& battle, const Lock& lock) {
  return battle.knows(lock.attacker) && battle.knows(lock.defender) && lock.attacker.side != lock.defender.side;
}

bool has_deployed(const Battle& battle, Side side) { return !battle.full.value().sides[side].mind.plans.empty(); }

void audit_side(Audit& audit, const Battle& battle, Side side) {
  const FullSide& own = battle.full.value().sides[side];
  const Force& force = battle.forces[side];
  audit.holds(own.units.size() == force.units.size(), "the roster");
  for (const Standing& unit : own.units)
    audit.holds(!unit.last_shot || battle.knows({opponent(side), unit.last_shot->target}), "a unit's last shot");
  for (const UnitOrder& order : own.orders) audit.holds(is_sound(battle, side, order), "an order of the general's");
  audit.holds(own.mind.plans_told <= count_of(own.mind.plans) && are_known(battle, side, own.posts),
              "the general's plan");
  if (has_deployed(battle, side)) {
    audit.holds(force.plan && force.plan->order && !force.plan->line_up.empty() &&
                    own.posts.size() == force.army.commanders.size(),
                "the general's deployment");
  } else {
    const bool begun = force.plan && (battle.sequence > 0 || (!force.plan->line_up.empty() && battle.side != side));
    audit.holds(own.posts.empty() && !begun, "the general's deployment");
  }
}

// Whether play can come back to this prompt after an interruption. `resume_at` makes the rest good.
bool can_resume_at(const Battle& battle, BattlePhase phase) {
  const std::optional<SpecialEvent>& event = battle.full.value().event;
  switch (phase) {
    case BattlePhase::muster:
    case BattlePhase::wings: return battle.sequence == 0;
    case BattlePhase::laying_out: return has_deployed(battle, battle.side);
    case BattlePhase::event_choice: return battle.sequence > 0 && event && event->effect;
    case BattlePhase::moving:
    case BattlePhase::acting:
    case BattlePhase::contact:
    case BattlePhase::melee:
    case BattlePhase::event:
    case BattlePhase::interlude:
    case BattlePhase::objectives:
    case BattlePhase::order: return battle.sequence > 0;
    default: return false;
  }
}

bool has_what_its_prompt_needs(const GameState& state, const Battle& battle) {
  switch (battle.phase) {
    case BattlePhase::drawing: return true;
    case BattlePhase::over: return battle.sequence > 0;
    case BattlePhase::general_near: return battle.exchange && state.combat.firing && state.combat.firing->done;
    default: break;
  }
  if (!can_resume_at(battle, battle.phase)) return false;
  switch (battle.phase) {
    case BattlePhase::order: return waiting_order(battle) != nullptr;
    case BattlePhase::contact:
    case BattlePhase::melee: return battle.charge.has_value();
    case BattlePhase::event_choice:
      return !units_for_event(battle, *state.rules, battle.full.value().event.value(), battle.side).empty();
    default: return true;
  }
}

}  // namespace

void audit_full_game(Audit& audit, const GameState& state, const Battle& battle) {
  const FullGame& full = battle.full.value();
  for (const Side side : every<Side>()) audit_side(audit, battle, side);
  for (const Lock& lock : full.locks) audit.holds(is_sound(battle, lock), "a melee");
  for (const Feat& feat : full.feats) audit.holds(battle.knows(feat.by) && battle.knows(feat.against), "a feat");
  audit.holds(!full.pursuit || is_sound(battle, *full.pursuit), "the pursuit");
  if (audit.objection()) return;
  const bool at_melee = battle.phase == BattlePhase::melee || battle.phase == BattlePhase::contact;
  audit.holds(!battle.charge || battle.charge->by.side != battle.charge->at.side, "the charge");
  audit.holds(!at_melee || !battle.charge || lock_between(battle, battle.charge->by, battle.charge->at) != nullptr,
              "the charge");
  audit.holds(!full.leader || full.leader->index() < full.sides[battle.side].posts.size(), "the group that is acting");
  audit.holds(!full.missed || battle.knows({battle.side, *full.missed}), "the group that is acting");
  audit.holds(!full.passes_on || (battle.exchange && battle.knows({battle.exchange->at.side, full.passes_on->target})),
              "the exchange of fire");
  const bool in_combat = battle.phase == BattlePhase::general_near ||
                         (state.table.pending && state.table.pending->is_for_combat() && !state.combat.bare);
  if (in_combat && battle.exchange && battle.exchange->resume)
    audit.holds(can_resume_at(battle, *battle.exchange->resume), "the exchange of fire");
  audit.holds(!full.deliberation && has_what_its_prompt_needs(state, battle), "the battle's prompt");
}

bool awaits_in_full_game(const GameState& state, const Request& request) {
  const Battle& battle = state.battle.value();
  const std::optional<FullGame>& full = battle.full;
  const bool under_way = full && battle.sequence > 0;
  switch (request.purpose) {
    case Purpose::evasion: return under_way && battle.charge;
    case Purpose::cavalry_pursuit:
    case Purpose::pursuit_losses: return under_way && full->pursuit;
    case Purpose::event: return under_way && request.count == 2;
    case Purpose::question: return full && full->question && can_resume_at(battle, full->asked_at);
    case Purpose::morale:
      if (!full || full->test_cause == TestCause::sequence_end) return !full || under_way;
      return under_way && battle.exchange && (full->test_cause == TestCause::closing_volley || state.combat.melee);
    case Purpose::joker_event: return !full;
    case Purpose::deployment:
    case Purpose::army_order: return true;
    default: return !full || under_way;
  }
}

}  // namespace vedette::game_steps
