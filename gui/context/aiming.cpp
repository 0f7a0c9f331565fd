#include "gui/context/aiming.hpp"

namespace vedette::gui {
namespace {

void set_target(Aim& aim, const GameState& state, UnitRef unit) {
  aim.at = unit;
  aim.general.reset();
  aim.clash.pairs = usual_melee(state.battle.value(), *state.rules, aim.by.value(), unit).pairs;
}

// The command as part of the sequence if it can be, and otherwise as the player's own ruling.
template <class Attack>
AimedCommand in_or_out_of_turn(const PanelContext& context, std::string_view verb, Attack attack) {
  if (!context.check(attack)) return {std::string(verb), attack, {}};
  attack.out_of_turn = true;
  const Objection objection = context.check(attack);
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

void pick_unit(const PanelContext& context, UnitRef unit) {
  Aim& aim = context.view.aim;
  Entry& entry = context.view.entry;
  if (std::exchange(aim.bare, false) || !aim.by) {
    const auto active = active_unit(context.state, entry.chosen);
    set_attacker(aim, context.state, active.value_or(unit));
  }
  if (aim.by.value().side == unit.side) {
    if (active_unit(context.state, unit) == unit) entry.chosen = unit;
    return set_attacker(aim, context.state, unit);
  }
  set_target(aim, context.state, unit);
  aim.fresh = true;
  if (entry.form || context.frozen || context.state.table.pending || context.state.battle.value().sequence == 0) return;
  entry.form = !aim.melee ? Form::fire : context.check(Charge{*aim.by, unit}) ? Form::melee : Form::charge;
}

void cancel_entry(const PanelContext& context) {
  const auto chosen = std::exchange(context.view.entry, {}).chosen;
  reset_aim(context.view, context.state);
  if (chosen && active_unit(context.state, chosen) == chosen) pick_unit(context, *chosen);
}

void open_form(const PanelContext& context, Form form) {
  if (form == Form::armies) return context.send(ShowPanel{"armies"});
  if (form == Form::report) return context.send(ShowPanel{"story"});
  Entry& entry = context.view.entry;
  entry = {.chosen = entry.chosen, .form = form};
  if (form == Form::table_result || form == Form::group) return;
  Aim& aim = context.view.aim;
  const UnitRef active = active_unit(context.state, entry.chosen).value();
  if (aim.by != active || aim.bare) set_attacker(aim, context.state, active);
  aim.melee = form != Form::fire;
  aim.fresh = true;
  context.send(ShowPanel{"casualties"});
}

bool aims_at_roster(const PanelContext& context) {
  return context.state.battle && context.state.battle->sequence > 0 && !context.view.aim.bare;
}

Fire aimed_fire(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.shot, aim.moved, aim.general}; }
FightMelee aimed_melee(const Aim& aim) { return {aim.by.value(), aim.at.value(), aim.clash.pairs, aim.clash.cover}; }

AimedCommand aimed_command(const PanelContext& context) {
  const Aim& aim = context.view.aim;
  const bool charge = context.view.entry.form == Form::charge && aim.melee;
  const std::string verb = charge ? "Charge" : aim.melee ? "Fight" : "Fire";
  if (!aims_at_roster(context)) {
    const Command bare =
        aim.melee ? Command{BareMelee{aim.clash}} : BareShot{aim.shot, aim.brigadier_attached, aim.general_near};
    return {verb, bare, context.check(bare)};
  }
  if (!aim.by || !aim.at)
    return {verb, Next{}, refuse("Pick {} on the roster first.", aim.by ? "a target" : "a unit and its target")};
  if (charge) return {verb, Charge{*aim.by, *aim.at}, context.check(Charge{*aim.by, *aim.at})};
  return aim.melee ? in_or_out_of_turn(context, verb, aimed_melee(aim))
                   : in_or_out_of_turn(context, verb, aimed_fire(aim));
}

}  // namespace vedette::gui
