#include "engine/presentation/aiming.hpp"

#include "engine/battle/field/positions.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette {
namespace {

// The command as part of the sequence if it can be, and otherwise as the player's own ruling.
template <class Attack>
AimedCommand in_or_out_of_turn(const ShownGame& game, const std::string& verb, Attack attack) {
  if (!game.check(attack)) return {verb, attack, {}};
  attack.out_of_turn = true;
  if (auto objection = game.check(attack)) return {verb, attack, objection};
  return {say("{} out of turn", verb), attack, {}};
}

Command bare_command(const Aim& aim) {
  if (aim.melee) return BareMelee{aim.clash};
  return BareShot{aim.shot, aim.brigadier_attached, aim.general_near};
}

bool is_charging(const GameState& state, const Entry& entry, const Aim& aim) {
  if (!aim.melee) return false;
  if (entry.form) return entry.form == Form::charge;
  return state.battle && aim.by && aim.at && is_ordered_against(*state.battle, *aim.by, *aim.at);
}

// On the field, of those that it could fire on from where it stands.
std::optional<UnitRef> nearest_in_sight(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  if (!battle.positions || !battle.standing(unit).footprint) return std::nullopt;
  const Board board = board_of(battle, rules);
  const Block* firer = board.find(unit.side, unit.id);
  std::optional<UnitRef> nearest;
  double least = std::numeric_limits<double>::infinity();
  for (const Block& target : board.blocks) {
    if (firer == nullptr || target.side == unit.side || !can_be_shot_at(battle, unit_of(target))) continue;
    const LineOfFire line = line_of_fire(board, *firer, target, {0, least});
    if (!line.is_clear()) continue;
    least = line.range;
    nearest = unit_of(target);
  }
  return nearest;
}

// The full game has a target in mind from the start.
std::optional<UnitRef> target_in_mind(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  if (const UnitOrder* order = waiting_order(battle); order != nullptr && battle.phase == BattlePhase::order &&
                                                      order->needs_tape() && unit == unit_under_orders(battle))
    return UnitRef{opponent(unit.side), likeliest_target(battle, rules).value_or(order->targets.front())};
  if (const Lock* lock = lock_of(battle, unit)) return lock->other_than(unit);
  if (const std::optional<UnitRef> target = nearest_in_sight(battle, rules, unit)) return target;
  if (const std::optional<Fire> fire = shot_in_prospect(battle, rules, unit)) return fire->at;
  return nearest_enemy(battle, rules, unit);
}

// After an undo or a change of armies, the aim may name a unit or a general that the battle no longer has.
void forget_the_missing(Aim& aim, const GameState& state) {
  const auto is_missing = [&](const std::optional<UnitRef>& unit) {
    return !state.battle || (unit && !state.battle->knows(*unit));
  };
  if (is_missing(aim.by) || is_missing(aim.at)) aim.by = aim.at = std::nullopt;
  if (aim.beyond && (!aim.at || !state.battle.value().knows({aim.at->side, *aim.beyond}))) aim.beyond.reset();
  if (aim.general &&
      (!aim.at || aim.general->index() >= state.battle.value().forces[aim.at->side].army.commanders.size()))
    aim.general.reset();
}

// The form that a click on a target opens.
Form form_for_aim(const ShownGame& game, const Aim& aim) {
  if (!aim.melee) return Form::fire;
  const bool can_charge = !game.check(Charge{aim.by.value(), aim.at.value()});
  return can_charge ? Form::charge : Form::melee;
}

}  // namespace

bool aims_at_roster(const GameState& state, const Aim& aim) {
  return state.battle && state.battle->sequence > 0 && !aim.bare;
}

Fire aimed_fire(const Aim& aim) {
  return {aim.by.value(), aim.at.value(), aim.shot, aim.moved, aim.general, false, aim.beyond};
}
Charge aimed_charge(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.flank, aim.clash.cover}; }
FightMelee aimed_melee(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.clash.pairs, aim.clash.cover}; }

Clash aimed_clash(const GameState& state, const Entry& entry, const Aim& aim) {
  const Battle& battle = state.battle.value();
  const bool charging = is_charging(state, entry, aim);
  if (!battle.full) {
    Clash clash = clash_of(battle, aimed_melee(aim));
    clash.charging = clash.charging || charging;
    return clash;
  }
  Lock lock = lock_for(battle, aimed_melee(aim));
  lock.charged = lock.charged || charging;
  lock.flank = lock.flank || (charging && aim.flank);
  return clash_in(battle, *state.rules, lock, aim.clash.pairs);
}

AimedCommand aimed_command(const ShownGame& game, const Entry& entry, const Aim& aim) {
  const bool charge = is_charging(game.state, entry, aim);
  std::string verb = "Fire";
  if (aim.melee) verb = charge ? "Charge" : "Fight";
  if (!aims_at_roster(game.state, aim)) return {verb, bare_command(aim), game.check(bare_command(aim))};
  if (!aim.by) return {verb, Next{}, refuse("Pick a unit and its target on the roster first.")};
  if (!aim.at) return {verb, Next{}, refuse("Pick a target on the roster first.")};
  if (charge) return {verb, aimed_charge(aim), game.check(aimed_charge(aim))};
  if (aim.melee) return in_or_out_of_turn(game, verb, aimed_melee(aim));
  return in_or_out_of_turn(game, verb, aimed_fire(aim));
}

namespace presenting {

void set_target(Aim& aim, const GameState& state, UnitRef unit) {
  const Battle& battle = state.battle.value();
  const UnitRef by = aim.by.value();
  aim.at = unit;
  aim.general.reset();
  aim.beyond.reset();
  aim.clash.pairs = usual_melee(battle, *state.rules, by, unit).pairs;
  if (!battle.full) return;
  const Fire fire = proposed_fire(battle, *state.rules, by, unit);
  aim.shot = fire.shot;
  aim.moved = aim.moved || fire.moved;
  const Charge charge = proposed_charge(battle, by, unit);
  const Lock* lock = lock_between(battle, by, unit);
  aim.flank = charge.flank;
  aim.clash.cover = lock != nullptr ? lock->cover : charge.cover;
  if (is_ordered_against(battle, by, unit)) aim.melee = waiting_order(battle)->charges();
}

Aim aim_for_order(const GameState& state, Aim aim) {
  const Battle& battle = state.battle.value();
  const UnitOrder& order = *waiting_order(battle);
  const bool answers = !aim.bare && aim.by && aim.at && is_ordered_against(battle, *aim.by, *aim.at) &&
                       aim.melee == order.charges() && (aim.melee || aim.shot.weapon == order.weapon);
  if (answers) return aim;
  aim.at.reset();
  set_attacker(aim, state, active_unit(state).value());
  return aim;
}

void complete_aim(Aim& aim, const GameState& state) {
  if (aim.shot.weapon != Weapon::roundshot) aim.beyond.reset();
  if (aims_at_roster(state, aim) && state.battle->full && aim.by && aim.fresh) {
    aim.shot = completed_shot(*state.battle, *state.rules, *aim.by, aim.shot);
  } else if (!aims_at_roster(state, aim)) {
    aim.shot.guns = 1;
    aim.shot.bonus = 0;
  }
}

void set_attacker(Aim& aim, const GameState& state, UnitRef unit) {
  const Battle& battle = state.battle.value();
  std::optional<UnitRef> target = aim.at;
  aim = {.melee = battle.unit(unit).type == UnitType::cavalry || battle.phase == BattlePhase::melee,
         .fresh = aim.fresh,
         .by = unit,
         .shot = usual_fire(battle, unit, unit).shot,
         .by_faces = aim.by_faces};
  if (battle.full) {
    aim.melee = battle.phase == BattlePhase::melee ||
                (battle.phase != BattlePhase::contact && lock_of(battle, unit) != nullptr) ||
                (aim.melee && !troops_of(battle, *state.rules, unit).fires);
    if (!target || target->side == unit.side) target = target_in_mind(battle, *state.rules, unit);
  }
  if (target && target->side != unit.side) set_target(aim, state, *target);
}

void reset_aim(Aim& aim, const GameState& state) {
  aim.fresh = false;
  forget_the_missing(aim, state);
  complete_aim(aim, state);
  if (!state.battle || (aim.bare && state.combat.bare)) return;
  const Battle& battle = *state.battle;
  if (const auto active = active_unit(state)) {
    aim.at.reset();
    if (const auto& charge = battle.charge) aim.at = *active == charge->by ? charge->at : charge->by;
    // In the full game the last shot's working stays in view, beside its news.
    const bool needs_tape = battle.phase == BattlePhase::order && waiting_order(battle)->needs_tape();
    aim.fresh = (battle.charge || needs_tape) && !(battle.full && battle.full->combat_is_news);
    set_attacker(aim, state, *active);
  } else if (battle.exchange && !state.combat.bare && (battle.phase == BattlePhase::result || !state.combat.done())) {
    aim.by = battle.exchange->by;
    aim.at = battle.exchange->at;
    aim.melee = state.combat.melee.has_value();
    if (state.combat.firing) aim.shot = state.combat.firing->shot;
    if (state.combat.melee) aim.clash = state.combat.melee->clash;
  }
}

void pick_unit(Handling& handling, UnitRef unit) {
  const GameState& state = handling.game.state;
  Aim& aim = handling.aim;
  Entry& entry = handling.entry;
  entry.draft.reset();
  if (take_picked_unit(handling, unit)) return;
  if (aim.bare || !aim.by) set_attacker(aim, state, active_unit(state, entry.chosen).value_or(unit));
  if (aim.by.value().side == unit.side) {
    if (active_unit(state, unit) == unit) entry.chosen = unit;
    if (state.battle.value().full && !state.battle->charge) aim.at.reset();
    return set_attacker(aim, state, unit);
  }
  set_target(aim, state, unit);
  aim.fresh = true;
  if (entry.form || handling.game.frozen || state.table.pending || state.battle.value().sequence == 0) return;
  entry.form = form_for_aim(handling.game, aim);
}

void choose_attack(Aim& aim, const GameState& state, std::optional<Weapon> weapon) {
  const bool melee = !weapon;
  aim.fresh = aim.fresh || aim.melee != melee;
  aim.melee = melee;
  if (melee || aim.shot.weapon == weapon) return;
  constexpr Per<Weapon, int> usual_count{{36, 2, 6, 6}};  // firers, ranks, and figures under a template
  aim.shot = {*weapon, usual_count[*weapon]};
  aim.fresh = true;
  if (aims_at_roster(state, aim) && state.battle->full && aim.by && aim.at) {
    const Battle& battle = *state.battle;
    aim.shot =
        shot_from(battle, *state.rules, *aim.by, *aim.at, *weapon, gap_between(battle, *state.rules, *aim.by, *aim.at));
  } else if (weapon == Weapon::musketry && aims_at_roster(state, aim) && aim.by) {
    aim.shot.count = state.battle.value().state(*aim.by).strength.figures.value;
  }
}

void adjust_aim(Aim& aim, const GameState& state, const Aim& wanted) {
  aim.moved = wanted.moved;  // first, as it changes no odds
  const Aim before = aim;
  aim.shot = wanted.shot;
  aim.clash = wanted.clash;
  aim.general = wanted.general;
  aim.brigadier_attached = wanted.brigadier_attached;
  aim.general_near = wanted.general_near;
  forget_the_missing(aim, state);
  aim.fresh = aim.fresh || aim != before;
}

}  // namespace presenting
}  // namespace vedette
