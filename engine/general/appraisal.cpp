#include "engine/general/appraisal.hpp"

#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/morale.hpp"
#include "engine/fire/odds.hpp"

namespace vedette::generalship {
namespace {

constexpr Harm harm_of_a_failed_test = 0.35;  // it costs the unit its ground and its next activation
constexpr Harm harm_to_the_doomed = 0.01;     // more than none, so that it is still a target when no other is
constexpr std::size_t foes_weighed = 3;

Harm harm_of_losses(const Knowledge& known, UnitRef unit, const Distribution& losses) {
  const int spare = men_to_spare(known, unit).value;
  if (spare <= 0) return harm_to_the_doomed;
  Harm harm = 0;
  for (int lost = 1; lost < count_of(losses); ++lost) harm += losses[lost] * std::min(lost, spare) / spare;
  return harm;
}

double chance_to_fail_test(const Knowledge& known, UnitRef unit, const Distribution& losses) {
  UnitState after = known.battle.state(unit);
  after.strength.figures -= std::min(Figures{static_cast<int>(mean_of(losses))}, after.strength.figures);
  const int needed = die_to_pass(known.battle.unit(unit), after, known.rules.morale);
  return std::min(needed - 1, die_faces) / static_cast<double>(die_faces);
}

double chance_of_more(const Distribution& one, const Distribution& other) {
  double chance = 0;
  double other_is_less = 0;
  for (int count = 0; count < count_of(one); ++count) {
    chance += one[count] * other_is_less;
    if (count < count_of(other)) other_is_less += other[count];
  }
  return chance;
}

Distribution losses_from(const Knowledge& known, const Shot& shot) {
  Throw thrown = throw_for(shot, known.rules);
  thrown.dice = std::min(thrown.dice, limits::firing_dice);
  return casualty_odds(thrown);
}

// Whether the unit would still have its activation, to fire or countercharge with.
bool is_ready_for_charge(const Knowledge& known, UnitRef unit) {
  const UnitState& state = known.battle.state(unit);
  return has_kept_its_activation(state) && state.morale != Morale::fall_back && lock_of(known.battle, unit) == nullptr;
}

Distribution closing_volley(const Knowledge& known, UnitRef charger, UnitRef firer) {
  const Weapon weapon = weapon_at(known.troops(firer), known.rules, {});
  return losses_from(known, shot_from(known.battle, known.rules, firer, charger, weapon, {}));
}

}  // namespace

Figures men_to_spare(const Knowledge& known, UnitRef unit) {
  const Figures retires_at{known.battle.unit(unit).strength.figures.value * known.rules.morale.retire_at.value / 100};
  return known.battle.state(unit).strength.figures - retires_at;
}

bool is_near_breaking(const Knowledge& known, UnitRef unit) {
  constexpr Figures good_volley{6};
  const Figures lost = known.battle.unit(unit).strength.figures - known.battle.state(unit).strength.figures;
  // A battery is within one volley of breaking from the start, so it must also be half-way there.
  return lost.any() && men_to_spare(known, unit) <= std::min(good_volley, lost);
}

Harm harm_of_shot(const Knowledge& known, UnitRef by, UnitRef at, Weapon weapon, Distance gap) {
  return harm_of_losses(known, at, losses_from(known, shot_from(known.battle, known.rules, by, at, weapon, gap)));
}

Percent ChargeProspect::odds() const {
  if (done + taken <= 0) return {};
  return Percent{static_cast<int>(100 * done / (done + taken))};
}

double chance_to_get_home(const Knowledge& known, UnitRef by, UnitRef at) {
  return 1 - chance_to_fail_test(known, by, closing_volley(known, by, at));
}

ChargeProspect prospect_of_charge(const Knowledge& known, UnitRef by, UnitRef at, bool flank) {
  const Battle& battle = known.battle;
  const Troops& target = known.troops(at);
  const bool ready = !flank && is_ready_for_charge(known, at);
  const Lock lock{.attacker = by,
                  .defender = at,
                  .charged = true,
                  .countercharged = ready && target.mounted && !battle.state(at).shaken(),
                  .flank = flank,
                  .cover = battle.standing(at).in_cover};
  const Figures pairs = usual_melee(battle, known.rules, by, at).pairs;
  const Melee melee = melee_of(clash_in(battle, known.rules, lock, pairs), by.side, known.rules.melee);
  const Distribution theirs = melee_odds(melee, Role::defender);
  const Distribution ours = melee_odds(melee, Role::attacker);
  const auto harm_to = [&](UnitRef unit, const Distribution& lost, const Distribution& killed) {
    return harm_of_losses(known, unit, lost) +
           chance_of_more(lost, killed) * chance_to_fail_test(known, unit, lost) * harm_of_a_failed_test;
  };
  ChargeProspect prospect{harm_to(at, theirs, ours), harm_to(by, ours, theirs)};
  if (!ready || !target.fires || lock.countercharged) return prospect;

  const Distribution volley = closing_volley(known, by, at);
  const double gets_home = 1 - chance_to_fail_test(known, by, volley);
  return {prospect.done * gets_home, prospect.taken * gets_home + harm_of_losses(known, by, volley)};
}

bool is_steady_foot(const Knowledge& known, UnitRef unit) {
  return known.troops(unit).formed_foot && !known.battle.state(unit).shaken() && lock_of(known.battle, unit) == nullptr;
}

Harm menace_of(const Knowledge& known, UnitRef unit) {
  const Troops& troops = known.troops(unit);
  Distance shot_reach;
  if (troops.fires) shot_reach = reach_after_moving(troops, known.rules);
  std::vector<UnitRef> foes = known.foes_within(unit, known.spot(unit), std::max(shot_reach, troops.charge));
  foes.resize(std::min(foes.size(), foes_weighed));
  Harm most = 0;
  for (const UnitRef foe : foes) {
    const Distance gap = known.gap(unit, foe);
    if (troops.fires && gap <= shot_reach && lock_of(known.battle, foe) == nullptr) {
      const Distance range = std::max(gap - troops.firing_move, Distance{});
      most = std::max(most, harm_of_shot(known, unit, foe, weapon_at(troops, known.rules, range), range));
    }
    if (troops.charge.any() && gap <= troops.charge) {
      const ChargeProspect charge =
          prospect_of_charge(known, unit, foe, is_on_flank(known.battle, known.spot(unit), foe));
      most = std::max(most, charge.done - charge.taken);
    }
  }
  return most;
}

double fighting_weight(const Knowledge& known, UnitRef unit) {
  constexpr Per<UnitType, double> of_type{{1, 0.6, 0.9, 0.9, 0.6}};
  constexpr Per<Quality, double> of_quality{{0.8, 1, 1.25}};
  const Unit& mustered = known.battle.unit(unit);
  const UnitState& state = known.battle.state(unit);
  const double size =
      static_cast<double>(state.strength.figures.value) / known.rules.establishment[mustered.type].figures.value;
  const double weight = size * of_type[mustered.type] * of_quality[mustered.quality];
  return state.shaken() ? weight / 2 : weight;
}

std::vector<UnitId> highest_first(std::vector<std::pair<double, UnitId>> ranked) {
  std::ranges::stable_sort(ranked, std::greater{}, &std::pair<double, UnitId>::first);
  std::vector<UnitId> ids;
  for (const auto& each : ranked) ids.push_back(each.second);
  return ids;
}

}  // namespace vedette::generalship
