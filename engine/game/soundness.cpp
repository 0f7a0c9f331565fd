// The invariants of a game's state, which hold after every step and are checked in every state read from a file.
#include <algorithm>

#include "engine/game/audit.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

using game_steps::Audit;

template <class Items>
Items sorted(Items items) {
  std::ranges::sort(items);
  return items;
}

bool is_sound(const Pack& pack) { return pack.turned < pack.size() && pack.recent.size() <= 16; }
bool has_cards(const Pack& pack, const Cards& cards) { return is_sound(pack) && sorted(pack.cards) == sorted(cards); }
bool is_standard(const Pack& pack, bool jokers) { return has_cards(pack, Pack::standard(jokers).cards); }

bool are_distinct_units(const std::vector<UnitId>& ids, std::size_t units) {
  const std::vector<UnitId> in_order = sorted(ids);
  return std::ranges::adjacent_find(in_order) == in_order.end() && (ids.empty() || in_order.back().index() < units);
}

void audit_plan(Audit& audit, const Plan& plan, std::size_t units) {
  Cards dealt;
  for (const UnitPlan& unit : plan.units) dealt.push_back(unit.dealt);
  audit.holds(plan.units.size() == units && are_distinct_units(plan.drawing, units), "the enemy's plan");
  audit.holds(are_distinct_units(plan.line_up, units) && (plan.line_up.empty() || plan.line_up.size() == units),
              "the line-up");
  audit.holds(has_cards(plan.deployment_pack, dealt) && is_sound(plan.army_pack) && is_sound(plan.order_pack),
              "one of the enemy's packs");
}

void audit_force(Audit& audit, const Force& force) {
  audit.passes(check_army(force.army));
  audit.holds(
      force.units.size() == force.army.units.size() && are_distinct_units(force.marched_off, force.units.size()),
      "the roster");
  for (const CommanderId id : force.fallen) audit.holds(id.index() < force.army.commanders.size(), "a fallen general");
  for (const UnitState& unit : force.units)
    audit.holds(unit.strength.figures.any() || !unit.on_field(), "a unit's strength");
  if (force.plan) audit_plan(audit, *force.plan, force.units.size());
}

bool is_sound(const Battle& battle, const std::optional<Exchange>& exchange) {
  if (!exchange) return true;
  const std::size_t commanders = battle.forces[exchange->at.side].army.commanders.size();
  const auto known = [&](std::optional<CommanderId> id) { return !id || id->index() < commanders; };
  return battle.knows(exchange->by) && battle.knows(exchange->at) && known(exchange->brigadier) &&
         known(exchange->general);
}

bool can_stand_at(const Battle& battle, BattlePhase phase) {
  const auto& plan = battle.forces[battle.side].plan;
  switch (phase) {
    case BattlePhase::repositioning:
    case BattlePhase::reserve: return plan && !plan->line_up.empty();
    case BattlePhase::contact:
    case BattlePhase::melee: return battle.charge.has_value();
    default: return phase <= BattlePhase::over || battle.full;
  }
}

void audit_battle(Audit& audit, const GameState& state, const Battle& battle) {
  for (const Force& force : battle.forces.rows) audit_force(audit, force);
  audit.holds(is_standard(battle.pack, state.rules->battle.jokers), "the battle pack");
  audit.holds(are_distinct_units(battle.group, battle.forces[battle.side].units.size()), "the group that is acting");
  audit.holds(is_sound(battle, battle.exchange) && is_sound(battle, battle.charge), "the exchange of fire");
  for (const UnitRef unit : battle.testing) audit.holds(battle.knows(unit), "a morale test");
  if (audit.objection()) return;

  if (battle.full) game_steps::audit_full_game(audit, state, battle);
  if (!audit.objection()) game_steps::audit_field(audit, battle);
  const BattlePhase phase = battle.phase;
  audit.holds(can_stand_at(battle, phase) && (phase == BattlePhase::over) == battle.verdict.has_value() &&
                  (phase != BattlePhase::drawing || state.table.pending) &&
                  (phase != BattlePhase::acting || unit_due(battle, battle.side)),
              "the battle's prompt");
  if (phase == BattlePhase::result && audit.holds(battle.exchange.has_value(), "the result")) {
    const auto resume = battle.exchange->resume;
    audit.holds(
        !resume || (can_stand_at(battle, *resume) && resume != BattlePhase::drawing && resume != BattlePhase::over),
        "the result");
  }
}

void audit_raid(Audit& audit, const GameState& state, const Raid& raid) {
  audit.passes(check_parts(*raid.scenario.map));
  audit.holds(is_standard(raid.pack, false), "the raid pack");
  audit.holds(raid.turn == 0 || (raid.position && raid.objective), "the raid's set-up");
  audit.holds(raid.turn > 0 || (raid.phase == RaidPhase::drawing && raid.part == TurnPart::setup), "the raid's set-up");
  audit.holds(tasks_are_sound(raid), "the list of tasks");
  game_steps::audit_mission(audit, raid);
  audit.holds(count_of(raid.markers) <= limits::markers + limits::raid_turns && raid.enemies.size() <= limits::markers,
              "the markers");
  audit.holds(std::ranges::count(raid.enemies, true, &Enemy::pursuing) <= 1, "the pursuit");
  const bool cutting = state.table.pending && state.table.pending->purpose == Purpose::force;
  const bool ending = raid.mission && raid.mission->ending;
  for (const Enemy& enemy : raid.enemies) {
    audit.holds(!enemy.bodies.empty() || (&enemy == &raid.foe() && (cutting || raid.outcome || ending)),
                "an enemy force");
  }
  const bool has_foe = !raid.enemies.empty();
  audit.holds((raid.phase == RaidPhase::over) == raid.outcome.has_value() &&
                  (raid.phase != RaidPhase::drawing || state.table.pending) &&
                  (raid.phase != RaidPhase::facing || has_foe) &&
                  (raid.phase == RaidPhase::in_battle) == in_raids_fight(state) && (!in_raids_fight(state) || has_foe),
              "the raid's prompt");
}

bool has_combatants(const GameState& state) { return state.combat.bare || (state.battle && state.battle->exchange); }

bool awaits_in_melee(const Melee& melee, const Request& request) {
  const Dice& first = melee.dice[Role::attacker];
  return !melee.done && (first.empty() || count_of(first) == request.count);
}

// These two say what else must hold for a purpose's answer to be taken safely. Most purposes need nothing more.

bool awaits_in_battle(const Battle& battle, const Request& request) {
  const auto& plan = battle.forces[request.side].plan;
  switch (request.purpose) {
    case Purpose::deployment:
      return plan && request.side == battle.side && request.count == plan->deployment_pack.size() &&
             plan->deployment_pack.turned == 0;
    case Purpose::army_order: return plan && request.side == battle.side && !plan->line_up.empty();
    case Purpose::unit_orders: return plan && request.count == count_of(plan->drawing);
    case Purpose::morale: return !battle.testing.empty();
    default: return true;
  }
}

bool awaits_in_raid(const Raid& raid, const Request& request) {
  if (raid.mission && raid.mission->ending) return request.purpose == Purpose::brush;
  switch (request.purpose) {
    case Purpose::main_road: return raid.map_seed.has_value();
    case Purpose::pursuit: return raid.pursuer() != nullptr;
    case Purpose::force: return raid.meeting == Meeting::none ? raid.pursuer() != nullptr : !raid.enemies.empty();
    case Purpose::quick_fight: return !raid.enemies.empty();
    case Purpose::scouting:
    case Purpose::brush: return raid.mission.has_value();
    default: return true;
  }
}

bool battle_is_drawing(const GameState& state) {
  return kind_in_play(state) == GameKind::battle && state.battle.value().phase == BattlePhase::drawing;
}

bool raid_is_drawing(const GameState& state) {
  return kind_in_play(state) == GameKind::raid && state.raid.value().phase == RaidPhase::drawing;
}

bool is_awaited(const GameState& state, const Request& request) {
  const Combat& combat = state.combat;
  switch (request.asker()) {
    case Asker::firing: return has_combatants(state) && combat.firing && !combat.firing->done;
    case Asker::melee: return has_combatants(state) && combat.melee && awaits_in_melee(*combat.melee, request);
    case Asker::battle:
      return battle_is_drawing(state) && awaits_in_battle(*state.battle, request) &&
             game_steps::awaits_in_full_game(state, request);
    case Asker::raid_set_up:
      return raid_is_drawing(state) && state.raid->turn == 0 && awaits_in_raid(*state.raid, request);
    case Asker::raid_turn:
      return raid_is_drawing(state) && state.raid->turn > 0 && awaits_in_raid(*state.raid, request);
  }
  return false;
}

void audit_episodes(Audit& audit, const GameState& state) {
  GameKind outer = state.kind;
  for (const GameKind episode : state.episodes) {
    audit.holds(can_hold(outer, episode), "the game's episode");
    outer = episode;
  }
}

}  // namespace

Objection check_state(const GameState& state) {
  if (const auto fault = fault_in(*state.rules))
    return refuse("the house rule {} is wrong: {}", fault->key, fault->reason);
  Audit audit;
  audit_episodes(audit, state);
  const Combat& combat = state.combat;
  audit.holds(is_standard(combat.spare_pack, state.rules->battle.jokers), "the calculator's pack");
  audit.holds(!(combat.firing && combat.melee), "the calculator's working");
  audit.holds(!combat.firing || (combat.firing->victims.size() == combat.firing->cards.size() &&
                                 count_of(combat.firing->dice) <= limits::firing_dice),
              "the calculator's working");
  if (state.battle) audit_battle(audit, state, *state.battle);
  if (state.raid) audit_raid(audit, state, *state.raid);
  if (state.campaign) game_steps::audit_campaign(audit, state, *state.campaign);
  if (state.table.pending) audit.holds(is_awaited(state, *state.table.pending), "the request for dice or cards");
  return audit.objection();
}

}  // namespace vedette
