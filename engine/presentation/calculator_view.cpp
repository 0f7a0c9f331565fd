#include "engine/presentation/calculator_view.hpp"

#include "engine/battle/field/words.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/troops.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/presentation/percent.hpp"

namespace vedette {
namespace {

Per<Band, Distance> musket_ranges(const GameState& state, const Aim& aim) {
  const std::optional<Battle>& battle = state.battle;
  const BattleRules& rules = *state.rules;
  if (aims_in_full_game(state, aim) && aim.by) return troops_of(*battle, rules, *aim.by).range;
  if (!battle || !battle->full || !rules.periods.contains(battle->full->period)) return rules.musketry.range;
  return rules.periods.at(battle->full->period).range.value_or(rules.musketry.range);
}

// Musketry can be thrown in two ways, so the odds say what the other would give.
std::string mean_by_other_method(Throw thrown, const Target& target) {
  const auto mean_by = [&](Method method) {
    thrown.method = method;
    return mean_of(casualty_odds(thrown, target));
  };
  if (thrown.method == Method::pooled) return say(" (by groups {:.2f})", mean_by(Method::groups));
  return say(" (pooled {:.2f})", mean_by(Method::pooled));
}

// With a pack, it gives the chance of an officer too.
OddsView odds_of_shot(const HouseRules& rules, Throw thrown, const Target& target, const Pack* pack) {
  const Distribution odds = casualty_odds(thrown, target);
  std::string text = say("Exact odds, {}: mean {:.2f}", thrown, mean_of(odds));
  if (thrown.weapon == Weapon::musketry) text += mean_by_other_method(thrown, target);
  if (pack != nullptr)
    text += say(". An officer falls: {}", as_percent(officer_odds(odds, target, *pack, rules.who_falls)));
  return {rule_of(thrown.weapon), text, odds};
}

// In the full game either unit may open a round, so "the defender" alone would not say which it is.
OddsView odds_of_melee(const GameState& state, const Melee& melee, const std::optional<Lock>& units) {
  Per<Role, std::string> names{{"the attacker", "the defender"}};
  if (units) {
    const Battle& battle = state.battle.value();
    names = {{short_label(battle, units->attacker), short_label(battle, units->defender)}};
  }
  const Distribution odds = melee_odds(melee, Role::defender);
  OddsView view{Rule::melee,
                say("Exact odds of {}'s losses: mean {:.2f} ({}'s {:.2f})", names[Role::defender], mean_of(odds),
                    names[Role::attacker], mean_of(melee_odds(melee, Role::attacker))),
                odds};
  if (melee.done) view.result = melee.losses[Role::defender].value;
  return view;
}

}  // namespace

bool aims_in_full_game(const GameState& state, const Aim& aim) {
  return aims_at_roster(state, aim) && state.battle->full;
}

std::vector<std::string> range_labels(const GameState& state, const Aim& aim) {
  std::vector<std::string> labels;
  for (const Distance range : musket_ranges(state, aim).rows)
    labels.push_back(say("to {}", state.battle ? as_measured(*state.battle, *state.rules, range) : inches(range)));
  return labels;
}

OddsView odds_of_aim(const GameState& state, const Entry& entry, const Aim& aim) {
  const HouseRules& rules = *state.rules;
  const bool on_roster = aims_at_roster(state, aim);
  const bool between_units = on_roster && aim.by && aim.at;
  if (aim.melee) {
    const Clash clash = between_units ? aimed_clash(state, entry, aim) : aim.clash;
    std::optional<Lock> units;
    if (between_units && state.battle.value().full) units = lock_for(*state.battle, aimed_melee(aim));
    return odds_of_melee(state, melee_of(clash, Side::red, rules.melee), units);
  }
  if (const auto objection = check_shot(aim.shot, rules)) return {rule_of(aim.shot.weapon), objection->reason};
  Target target{.brigadier = aim.brigadier_attached, .general = aim.general_near};
  if (between_units) target = target_of(state.battle.value(), aimed_fire(aim));
  const Pack pack = on_roster ? state.battle.value().pack : Pack::standard(rules.battle.jokers);
  return odds_of_shot(rules, throw_for(aim.shot, rules), target, &pack);
}

OddsView odds_of_combat(const GameState& state, const std::optional<Lock>& units) {
  if (state.combat.melee) return odds_of_melee(state, *state.combat.melee, units);
  const Firing& firing = state.combat.firing.value();
  if (!firing.done)
    return odds_of_shot(*state.rules, firing.thrown, firing.target, &pack_for(state, {Purpose::who_falls}));
  OddsView view = odds_of_shot(*state.rules, firing.thrown, firing.target, nullptr);
  view.result = total(firing.casualties);
  return view;
}

}  // namespace vedette
