#include "engine/general/field/survey.hpp"

#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/likely.hpp"
#include "engine/battle/morale.hpp"
#include "engine/fire/odds.hpp"
#include "engine/general/field/weights.hpp"

namespace vedette::generalship {
namespace {

constexpr double officer_points_a_man = 0.44;  // by the standard pack and rules

double mean_volley(int dice, int deduction, Method method) {
  constexpr int most_dice = 24;  // by when a pooled volley has all but reached its six
  using ByDeduction = std::array<double, die_faces + 1>;
  static const auto pooled = [] {
    std::array<ByDeduction, most_dice + 1> means{};
    for (int count = 1; count <= most_dice; ++count) {
      for (int off = 0; off <= die_faces; ++off)
        means[count][off] = mean_of(casualty_odds({Weapon::musketry, count, off}));
    }
    return means;
  }();
  return method == Method::pooled ? pooled[std::min(dice, most_dice)][deduction] : dice * pooled[1][deduction];
}

double worth_of_arm(const Troops& troops) {
  if (troops.gun) return weights::of_guns;
  return troops.mounted ? weights::of_horse : 1;
}

Combatant combatant_of(const Knowledge& known, const Block& block) {
  const UnitRef unit = unit_of(block);
  const Unit& mustered = known.battle.unit(unit);
  const UnitState& state = known.battle.state(unit);
  const MoraleRules& rules = known.rules.morale;
  Combatant combatant{&block, &known.troops(unit), unit, state.shaken(), lock_of(known.battle, unit) != nullptr};
  combatant.ready = has_kept_its_activation(state) && state.morale != Morale::fall_back && !combatant.locked;
  combatant.test_due = state.must_test || state.shaken();
  combatant.lost = (mustered.strength.figures - state.strength.figures).value;
  combatant.breaks_at = combatant.lost + men_to_spare(known, unit).value;
  combatant.morale = morale_value(mustered, state, rules);
  int points_left = 0;
  int points_lost = 0;
  for (const OfficerRank rank : every<OfficerRank>()) {
    points_left += state.strength.officers[rank] * rules.officer[rank];
    points_lost += (mustered.strength.officers[rank] - state.strength.officers[rank]) * rules.officer[rank];
  }
  combatant.officer_points = std::clamp(rules.most_for_officers - points_lost, 0, points_left);
  if (combatant.shaken || combatant.locked) combatant.menace = 0.3;
  if (combatant.is_doomed() && !state.waiting()) combatant.menace = 0;
  return combatant;
}

}  // namespace

Survey::Survey(const Knowledge& knowledge)
    : known(knowledge),
      battle(known.battle),
      rules(known.rules),
      board(board_of(battle, rules)),
      scenario(scenario_of(battle)),
      forwards(direction_of(scenario.forwards(known.side))) {
  own.reserve(known.own.size());
  enemies.reserve(known.enemies.size());
  for (const Block& block : board.blocks)
    (block.side == known.side ? own : enemies).push_back(combatant_of(known, block));
}

const Combatant& Survey::of(UnitRef unit) const {
  const std::vector<Combatant>& army = unit.side == known.side ? own : enemies;
  return army.at(std::ranges::find(army, unit, &Combatant::unit) - army.begin());
}

bool Survey::is_defending() const {
  return (battle.is_automatic(known.side) ? known.cards().order : scenario.part(known.side).order) == Order::hold;
}

double Survey::chance_to_fail(const Combatant& unit, double men) const {
  const double size = battle.unit(unit.unit).strength.figures.value;
  const double value =
      unit.morale - men * rules.morale.fractions / size - std::min(unit.officer_points, men * officer_points_a_man);
  return std::clamp((rules.morale.pass_above - value) / die_faces, 0.0, 1.0);
}

Harm Survey::harm_of(double men, const Combatant& target) const {
  if (target.is_doomed()) return 0.002 * men;  // more than none, so that it is still a target when no other is
  // The last men to fall count for most, since only a unit that breaks brings the victory nearer.
  const auto worn = [&](double lost) {
    const double share = std::min(lost / target.breaks_at, 1.0);
    return 0.75 * share * (1 - weights::for_the_last_men + weights::for_the_last_men * share);
  };
  const double finishing = std::clamp(men / (target.breaks_at - target.lost) - 0.5, 0.0, 1.0);
  const double already = target.test_due ? chance_to_fail(target, 0) : 0;
  const double shaking = std::max(chance_to_fail(target, men) * std::min(men / 1.3, 1.0) - already, 0.0);
  return worth_of_arm(*target.troops) *
         (worn(target.lost + men) - worn(target.lost) + weights::finishing * finishing + weights::shaking * shaking);
}

double Survey::men_hit(const Shot& shot) const {
  const Throw thrown = throw_for(shot, rules);
  if (shot.weapon == Weapon::musketry) return mean_volley(thrown.dice, thrown.deduction, thrown.method);
  return thrown.dice * static_cast<double>(die_faces - thrown.deduction) / die_faces;
}

double Survey::men_hit_by_volley(const Combatant& firer, double range, bool cover) const {
  const Troops& troops = *firer.troops;
  if (range > in_units(troops.range[Band::far])) return 0;
  return men_hit({.count = troops.firers.value,
                  .grenadiers = battle.unit(firer.unit).type == UnitType::grenadier,
                  .band = band_at(troops, Weapon::musketry, Distance{static_cast<int>(range * hundredths)}),
                  .cover = cover,
                  .first_volley = !battle.state(firer.unit).has_fired,
                  .bonus = troops.fire});
}

double Survey::men_hit_by_guns(const Combatant& battery, double range, int ranks) const {
  const Troops& troops = *battery.troops;
  const Distance gap{static_cast<int>(range * hundredths)};
  const Weapon weapon = weapon_at(troops, rules, gap);
  if (!troops.fires || gap > reach_of(troops, weapon, rules)) return 0;
  const int count = weapon == Weapon::roundshot ? ranks : figures_under_template(weapon, gap, rules);
  return men_hit(
      completed_shot(troops, rules, {.weapon = weapon, .count = count, .band = band_at(troops, weapon, gap)}));
}

ChargeProspect Survey::prospect_of(const Combatant& charger, const Combatant& target, const Lock& charge) const {
  Lock lock = charge;
  const bool ready = target.ready && !lock.flank;
  lock.countercharged = ready && target.troops->mounted && !target.shaken;
  const Figures pairs = usual_melee(battle, rules, charger.unit, target.unit).pairs;
  const Melee melee = melee_of(clash_in(battle, rules, lock, pairs), charger.unit.side, rules.melee);
  Per<Role, double> losses;
  for (int attack = 1; attack <= die_faces; ++attack) {
    for (int defence = 1; defence <= die_faces; ++defence) {
      if (const auto fallen = melee.fallen(Die{attack}, Die{defence})) losses[*fallen] += pairs.value / 36.0;
    }
  }
  const double theirs = losses[Role::defender];
  const double ours = losses[Role::attacker];
  const double wins = std::clamp(0.5 + (theirs - ours) / (2.6 * std::sqrt(theirs + ours + 0.5)), 0.0, 1.0);
  // No officer falls in a melee, and only the loser tests: at once, and at the risk of a rout.
  const auto harm_in_melee = [&](Combatant unit, double men, double loses) {
    unit.officer_points = 0;
    const double routs = loses * chance_to_fail(unit, men);
    unit.morale = std::numeric_limits<int>::max();  // so that `harm_of` counts no second test
    return harm_of(men, unit) + (unit.is_doomed() ? 0 : weights::routing * routs);
  };
  const ChargeProspect prospect{harm_in_melee(target, theirs, wins), harm_in_melee(charger, ours, 1 - wins)};
  if (!ready || !target.troops->fires || lock.countercharged) return prospect;
  const double volley = target.troops->gun ? men_hit_by_guns(target, 0, 1) : men_hit_by_volley(target, 0, false);
  const double gets_home = 1 - chance_to_fail(charger, volley);
  return {prospect.done * gets_home, prospect.taken * gets_home + harm_of(volley, charger)};
}

ChargeProspect Survey::usual_prospect(const Combatant& charger, const Combatant& target, bool flank) const {
  for (const KnownProspect& each : prospects_) {
    if (each.charger == &charger && each.target == &target && each.flank == flank) return each.prospect;
  }
  const Lock lock{.attacker = charger.unit, .defender = target.unit, .charged = true, .flank = flank};
  return prospects_.emplace_back(KnownProspect{&charger, &target, flank, prospect_of(charger, target, lock)}).prospect;
}

}  // namespace vedette::generalship
