#include "engine/presentation/aiming.hpp"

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

void set_target(Aim& aim, const GameState& state, UnitRef unit) {
  aim.at = unit;
  aim.general.reset();
  aim.clash.pairs = usual_melee(state.battle.value(), *state.rules, aim.by.value(), unit).pairs;
}

// After an undo or a change of armies, the aim may name a unit or a general that the battle no longer has.
void forget_the_missing(Aim& aim, const GameState& state) {
  const auto is_missing = [&](const std::optional<UnitRef>& unit) {
    return !state.battle || (unit && !state.battle->knows(*unit));
  };
  if (is_missing(aim.by) || is_missing(aim.at)) aim.by = aim.at = std::nullopt;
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

Fire aimed_fire(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.shot, aim.moved, aim.general}; }
FightMelee aimed_melee(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.clash.pairs, aim.clash.cover}; }

AimedCommand aimed_command(const ShownGame& game, const Entry& entry, const Aim& aim) {
  const bool charge = entry.form == Form::charge && aim.melee;
  std::string verb = "Fire";
  if (aim.melee) verb = charge ? "Charge" : "Fight";
  if (!aims_at_roster(game.state, aim)) return {verb, bare_command(aim), game.check(bare_command(aim))};
  if (!aim.by) return {verb, Next{}, refuse("Pick a unit and its target on the roster first.")};
  if (!aim.at) return {verb, Next{}, refuse("Pick a target on the roster first.")};
  if (charge) return {verb, Charge{*aim.by, *aim.at}, game.check(Charge{*aim.by, *aim.at})};
  if (aim.melee) return in_or_out_of_turn(game, verb, aimed_melee(aim));
  return in_or_out_of_turn(game, verb, aimed_fire(aim));
}

namespace presenting {

void set_attacker(Aim& aim, const GameState& state, UnitRef unit) {
  const Battle& battle = state.battle.value();
  const std::optional<UnitRef> target = aim.at;
  aim = {.melee = battle.unit(unit).type == UnitType::cavalry || battle.phase == BattlePhase::melee,
         .fresh = aim.fresh,
         .by = unit,
         .shot = usual_fire(battle, unit, unit).shot};
  if (target && target->side != unit.side) set_target(aim, state, *target);
}

void reset_aim(Aim& aim, const GameState& state) {
  aim.fresh = false;
  forget_the_missing(aim, state);
  if (!state.battle || (aim.bare && state.combat.bare)) return;
  const Battle& battle = *state.battle;
  if (const auto active = active_unit(state)) {
    aim.at.reset();
    if (const auto& charge = battle.charge) aim.at = *active == charge->by ? charge->at : charge->by;
    aim.fresh = battle.charge.has_value();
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
  if (aim.bare || !aim.by) set_attacker(aim, state, active_unit(state, entry.chosen).value_or(unit));
  if (aim.by.value().side == unit.side) {
    if (active_unit(state, unit) == unit) entry.chosen = unit;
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
  if (weapon == Weapon::musketry && aims_at_roster(state, aim) && aim.by)
    aim.shot.count = state.battle.value().state(*aim.by).strength.figures.value;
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
