#include "gui/desk/aiming.hpp"

namespace vedette::gui {
namespace {

void set_target(Aim& aim, const GameState& state, UnitRef unit) {
  aim.at = unit;
  aim.general.reset();
  aim.clash.pairs = usual_melee(state.battle.value(), *state.rules, aim.by.value(), unit).pairs;
}

// The command as part of the sequence if it can be, and otherwise as the player's own ruling.
template <class Attack>
AimedCommand in_or_out_of_turn(const Desk& desk, std::string_view verb, Attack attack) {
  if (!desk.check(attack)) return {std::string(verb), attack, {}};
  attack.out_of_turn = true;
  const Objection objection = desk.check(attack);
  return {objection ? std::string(verb) : say("{} out of turn", verb), attack, objection};
}

}  // namespace

void set_attacker(Aim& aim, const GameState& state, UnitRef unit) {
  const Battle& battle = state.battle.value();
  const std::optional<UnitRef> target = aim.at && aim.at->side != unit.side ? aim.at : std::nullopt;
  aim = {.melee = battle.unit(unit).type == UnitType::cavalry || battle.phase == BattlePhase::melee,
         .fresh = aim.fresh,
         .by = unit,
         .shot = usual_fire(battle, unit, unit).shot};
  if (target) set_target(aim, state, *target);
}

void reset_aim(ViewState& view, const GameState& state) {
  Aim& aim = view.aim;
  aim.fresh = false;
  const auto is_gone = [&](const std::optional<UnitRef>& unit) {
    return !state.battle || (unit && !state.battle->knows(*unit));
  };
  if (is_gone(aim.by) || is_gone(aim.at)) aim.by = aim.at = std::nullopt;
  if (aim.general &&
      (!aim.at || aim.general->index() >= state.battle.value().forces[aim.at->side].army.commanders.size()))
    aim.general.reset();
  if (!state.battle || (aim.bare && state.combat.bare)) return;
  const Battle& battle = *state.battle;
  if (const auto active = active_unit(state)) {
    aim.at = battle.charge ? std::optional(*active == battle.charge->by ? battle.charge->at : battle.charge->by)
                           : std::nullopt;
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

void pick_unit(const Desk& desk, UnitRef unit) {
  Aim& aim = desk.view.aim;
  Entry& entry = desk.view.entry;
  if (std::exchange(aim.bare, false) || !aim.by) {
    const auto active = active_unit(desk.state, entry.chosen);
    set_attacker(aim, desk.state, active.value_or(unit));
  }
  if (aim.by.value().side == unit.side) {
    if (active_unit(desk.state, unit) == unit) entry.chosen = unit;
    return set_attacker(aim, desk.state, unit);
  }
  set_target(aim, desk.state, unit);
  aim.fresh = true;
  if (entry.form || desk.frozen || desk.state.table.pending || desk.state.battle.value().sequence == 0) return;
  entry.form = !aim.melee ? Form::fire : desk.check(Charge{*aim.by, unit}) ? Form::melee : Form::charge;
}

void cancel_entry(const Desk& desk) {
  const auto chosen = std::exchange(desk.view.entry, {}).chosen;
  reset_aim(desk.view, desk.state);
  if (chosen && active_unit(desk.state, chosen) == chosen) pick_unit(desk, *chosen);
}

void open_form(const Desk& desk, Form form) {
  if (form == Form::armies) return desk.send(ShowPanel{"armies"});
  if (form == Form::report) return desk.send(ShowPanel{"story"});
  Entry& entry = desk.view.entry;
  entry = {.chosen = entry.chosen, .form = form};
  if (form == Form::table_result || form == Form::group) return;
  Aim& aim = desk.view.aim;
  const UnitRef active = active_unit(desk.state, entry.chosen).value();
  if (aim.by != active || aim.bare) set_attacker(aim, desk.state, active);
  aim.melee = form != Form::fire;
  aim.fresh = true;
  desk.send(ShowPanel{"casualties"});
}

bool aims_at_roster(const Desk& desk) {
  return desk.state.battle && desk.state.battle->sequence > 0 && !desk.view.aim.bare;
}

Fire aimed_fire(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.shot, aim.moved, aim.general}; }
FightMelee aimed_melee(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.clash.pairs, aim.clash.cover}; }

AimedCommand aimed_command(const Desk& desk) {
  const Aim& aim = desk.view.aim;
  const bool charge = desk.view.entry.form == Form::charge && aim.melee;
  const std::string verb = charge ? "Charge" : aim.melee ? "Fight" : "Fire";
  if (!aims_at_roster(desk)) {
    const Command bare =
        aim.melee ? Command{BareMelee{aim.clash}} : BareShot{aim.shot, aim.brigadier_attached, aim.general_near};
    return {verb, bare, desk.check(bare)};
  }
  if (!aim.by || !aim.at)
    return {verb, Next{}, refuse("Pick {} on the roster first.", aim.by ? "a target" : "a unit and its target")};
  if (charge) return {verb, Charge{*aim.by, *aim.at}, desk.check(Charge{*aim.by, *aim.at})};
  return aim.melee ? in_or_out_of_turn(desk, verb, aimed_melee(aim)) : in_or_out_of_turn(desk, verb, aimed_fire(aim));
}

}  // namespace vedette::gui
