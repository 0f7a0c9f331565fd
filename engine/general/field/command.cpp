#include "engine/general/field/command.hpp"

#include <algorithm>
#include <utility>

#include "engine/battle/full/duties.hpp"
#include "engine/general/field/weights.hpp"

namespace vedette::generalship {
namespace {

Calibre calibre_of(const Knowledge& known) {
  return known.battle.is_automatic(known.side) ? known.army().calibre : Calibre::average;
}

bool goes_by_the_odds(const Knowledge& known, Whim whim, int about) {
  return known.comes_up(known.rules.field.takes_best[calibre_of(known)], whim, about);
}

Latitude latitude_of(const Knowledge& known, UnitRef unit) {
  const std::optional<Order> card = known.cards().of(unit.id).order;
  const bool hold = card == Order::hold;
  return {.must_advance = card == Order::advance,
          .must_hold = hold,
          .may_charge = !hold || may_attack_locally(known.battle, unit)};
}

// About the most that the unit could do now, with no thought of what is in the way.
Harm harm_in_hand(const Survey& survey, const Combatant& unit) {
  const Troops& troops = *unit.troops;
  Harm most = 0;
  for (const Combatant& enemy : survey.enemies) {
    if (!troops.gun && !unit.block->oblong.may_be_within(in_units(troops.range[Band::far]) + 1, enemy.block->oblong))
      continue;
    const double gap = rough_gap(unit.block->oblong, enemy.block->oblong);
    double men = 0;
    if (unit.has_muskets())
      men = survey.men_hit_by_volley(unit, std::max(gap - in_units(troops.firing_move) / 2, 0.0), false);
    if (troops.gun) men = survey.men_hit_by_guns(unit, gap, enemy.block->ranks);
    if (men > 0 && !enemy.locked) most = std::max(most, survey.harm_of(men, enemy));
    if (!troops.mounted || gap > in_units(troops.charge)) continue;
    const ChargeProspect charge = survey.usual_prospect(unit, enemy, is_behind_front_of(*enemy.block, unit.centre()));
    most = std::max(most, charge.done - charge.taken);
  }
  return most;
}

double urgency_of_arm(const Troops& troops) {
  if (troops.mounted) return weights::horse_first;
  return troops.gun ? weights::guns_first : 0;
}

}  // namespace

bool is_drilled(const Knowledge& known) {
  return known.battle.positions && known.battle.positions->drill[known.side] && known.battle.is_automatic(known.side);
}

std::vector<UnitId> by_urgency_on_field(const Knowledge& known, const std::vector<UnitRef>& units) {
  std::vector<std::pair<double, UnitId>> ranked;
  std::optional<Survey> survey;
  if (units.size() > 1 && goes_by_the_odds(known, Whim::initiative, count_of(units))) survey.emplace(known);
  for (const UnitRef unit : units) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const UnitRef enemy : known.enemies) nearest = std::min(nearest, in_units(known.gap(unit, enemy)));
    double urgency = 0.01 / (1 + nearest);
    // A melee is fought in this sequence whoever acts, and a duty is the same whenever it is done.
    if (duty_of(known.battle, unit) != Duty::none) {
      urgency = weights::having_a_duty;
    } else if (survey) {
      const Combatant& own = survey->of(unit);
      urgency += weights::harm_in_hand * harm_in_hand(*survey, own) + urgency_of_arm(*own.troops);
      const auto may_charge_it = [&](const Combatant& enemy) {
        return enemy.ready && !enemy.shaken &&
               rough_gap(own.block->oblong, enemy.block->oblong) < in_units(enemy.troops->charge);
      };
      if (own.troops->fires && std::ranges::any_of(survey->enemies, may_charge_it))
        urgency += weights::keeping_its_volley;
    }
    ranked.emplace_back(urgency, unit.id);
  }
  return highest_first(std::move(ranked));
}

UnitOrder order_on_field(const Knowledge& known, UnitRef unit) {
  const Survey survey(known);
  if (std::optional<UnitOrder> forced = forced_order(known.battle, known.rules, survey.board, unit))
    return std::move(*forced);
  const Judgement judgement{goes_by_the_odds(known, Whim::best_option, unit.id.number), known.blunders(unit.id),
                            known.rules.general.charge_odds[known.mind().temper]};
  Intention intention = is_drilled(known)
                            ? drilled_manoeuvre(survey, survey.of(unit), latitude_of(known, unit))
                            : best_manoeuvre(survey, survey.of(unit), latitude_of(known, unit), judgement);
  UnitOrder order = order_for(known.battle, known.rules, survey.board, intention.manoeuvre);
  order.reason = std::move(intention.reason);
  return order;
}

Intention advice_on_field(const Knowledge& known, UnitRef unit) {
  const Survey survey(known);
  return best_manoeuvre(survey, survey.of(unit), {},
                        {goes_by_the_odds(known, Whim::best_option, unit.id.number), false,
                         known.rules.general.charge_odds[Temper::steady]});
}

}  // namespace vedette::generalship
