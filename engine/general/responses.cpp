// What the general does when he is charged, and when fortune favours him.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/events.hpp"
#include "engine/general/appraisal.hpp"
#include "engine/general/matters.hpp"
#include "engine/general/schemes.hpp"

namespace vedette::generalship {
namespace {

// 1 for a unit that one more loss would break, and 0 for one that is past saving.
double nearness_to_breaking(const Knowledge& known, UnitRef unit) {
  const Figures spare = men_to_spare(known, unit);
  return spare.any() ? 1.0 / spare.value : 0;
}

double use_of_extra_move(const Knowledge& known, UnitRef unit) {
  const double gap = in_units(known.gap(unit, known.nearest_foe(unit)));
  if (is_retreating(known.battle, known.side)) return -gap;
  // The move is straight at the enemy, which suits only infantry that are coming up.
  const bool suits = known.troops(unit).formed_foot && !is_in_reserve(known.battle, unit);
  const double tempo = static_cast<int>(tempo_of(known, unit));
  return gap + 1000 * static_cast<int>(suits) + 100 * tempo;
}

double use_of_event(const Knowledge& known, EventEffect effect, UnitRef unit) {
  switch (effect) {
    case EventEffect::extra_move: return use_of_extra_move(known, unit);
    case EventEffect::act_again:
    case EventEffect::fresh_volley:
    case EventEffect::lose_turn:
    case EventEffect::go_back: return menace_of(known, unit) + fighting_weight(known, unit) / 100;
    case EventEffect::rally:
    case EventEffect::bolt: return fighting_weight(known, unit);
    case EventEffect::regain_men:
    case EventEffect::regain_officer:
    case EventEffect::lose_men:
    case EventEffect::lose_officer:
    case EventEffect::test_morale: break;
  }
  return nearness_to_breaking(known, unit);
}

}  // namespace

Reaction meet_charge(const Knowledge& known) {
  const Exchange& charge = known.battle.charge.value();
  const auto may = [&](Reaction reaction) { return !check_reaction(known.battle, known.rules, reaction); };
  // Light horse would seldom get away from horse, so they meet it.
  const bool meets_horse = known.troops(charge.by).mounted && may(Reaction::countercharge);
  if (may(Reaction::evade) && !meets_horse) return Reaction::evade;
  if (may(Reaction::countercharge)) return Reaction::countercharge;
  return may(Reaction::fire) ? Reaction::fire : Reaction::stand;
}

UnitRef choose_for_event(const Knowledge& known) {
  const SpecialEvent& event = known.battle.full.value().event.value();
  return std::ranges::max(units_for_event(known.battle, known.rules, event, known.side), {},
                          [&](UnitRef unit) { return use_of_event(known, event.effect.value(), unit); });
}

}  // namespace vedette::generalship
