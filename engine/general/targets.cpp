// Whom a unit shoots at or charges, in the general's order of preference.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/battle/full/words.hpp"
#include "engine/general/doctrine.hpp"

namespace vedette::generalship {
namespace {

constexpr std::size_t targets_weighed = 6;
constexpr double weight_at_point_blank = 4;  // nobody looks past an enemy who is on top of him
constexpr double weight_of_a_threat = 1.5;   // the one that is firing on him, or else is close enough to begin

// Whether a friend of the target's stands squarely in front of it.
bool is_masked(const Knowledge& known, Spot from, UnitRef target, const std::vector<UnitRef>& foes) {
  return std::ranges::any_of(foes, [&](UnitRef other) {
    return offset_between(known.spot(other), known.spot(target)) * 2 < known.rules.tabletop.unit_front &&
           known.gap(from, other) + doubt * 2 < known.gap(from, target);
  });
}

// A volley tells who faces whom more surely than the reckoning does.
bool is_firing_on(const Knowledge& known, UnitRef foe, UnitRef unit) {
  const std::optional<ShotAt>& last = known.battle.standing(foe).last_shot;
  return last && last->target == unit.id && last->shot.weapon == Weapon::musketry;
}

// Up to three that a shot from this spot could reach, in his order of preference.
std::vector<UnitId> targets_to_shoot(const Knowledge& known, UnitRef unit, Spot from, Weapon weapon, Distance reach) {
  const std::vector<UnitRef> foes = known.foes_within(unit, from, reach + long_doubt);
  const Distance least = weapon == Weapon::musketry ? Distance{} : gun_rules(weapon, known.rules.artillery).nearest;
  const bool under_fire = std::ranges::any_of(foes, [&](UnitRef foe) { return is_firing_on(known, foe, unit); });
  std::vector<std::pair<Harm, UnitId>> ranked;
  for (const UnitRef foe : foes) {
    const Distance gap = known.gap(from, foe);
    if (ranked.size() == targets_weighed) break;
    if (lock_of(known.battle, foe) != nullptr || gap < least) continue;
    const bool nearest = ranked.empty();
    if (nearest && gap > reach + doubt) break;
    const bool engaged = is_firing_on(known, foe, unit);
    if (!nearest && !engaged &&
        (is_masked(known, from, foe, foes) || !known.is_to_the_front(unit.side, from, known.spot(foe))))
      continue;
    Harm harm = harm_of_shot(known, unit, foe, weapon, std::min(gap, reach));
    const bool about_to_engage = !under_fire && nearest && gap <= known.rules.artillery.canister.range;
    if (engaged || about_to_engage) harm *= weight_of_a_threat;
    if (nearest && gap <= known.rules.general.stand_within + doubt) harm *= weight_at_point_blank;
    ranked.emplace_back(gap > reach ? 0 : harm, foe.id);
  }
  if (ranked.empty()) return {};
  const UnitId nearest = ranked.front().second;
  if (known.takes_best(unit.id)) std::ranges::stable_sort(ranked, std::greater{}, &std::pair<Harm, UnitId>::first);
  std::vector<UnitId> targets;
  for (int i = 0; i < std::min(count_of(ranked), most_targets); ++i) targets.push_back(ranked[i].second);
  // The nearest is the likeliest to be in reach, so the list never lacks it.
  if (std::ranges::count(targets, nearest) == 0) targets.back() = nearest;
  return targets;
}

std::string reason_to_shoot(const Knowledge& known, UnitRef unit, UnitId target) {
  const UnitRef foe{opponent(unit.side), target};
  const std::string name = short_label(known.battle, foe);
  const UnitState& state = known.battle.state(foe);
  if (known.takes_best(unit.id) && is_near_breaking(known, foe)) return say("{} is near to breaking.", name);
  if (is_firing_on(known, foe, unit)) return say("{} has been firing on it.", name);
  if (foe == known.nearest_foe(unit) || !known.takes_best(unit.id)) return say("{} looks the nearest.", name);
  if (state.must_test) return say("{} is already under fire.", name);
  return say("{} will feel it most.", name);
}

}  // namespace

std::optional<UnitOrder> order_to_shoot(const Knowledge& known, UnitRef unit, const Movement& move, Weapon weapon,
                                        Distance reach) {
  if (!known.troops(unit).fires) return std::nullopt;
  std::vector<UnitId> targets =
      targets_to_shoot(known, unit, spot_after(known.battle, known.rules, unit, move), weapon, reach);
  if (targets.empty()) return std::nullopt;
  std::string reason = reason_to_shoot(known, unit, targets.front());
  return UnitOrder{.unit = unit.id,
                   .kind = move.distance.any() ? OrderKind::move_and_fire : OrderKind::fire,
                   .move = move,
                   .weapon = weapon,
                   .reach = reach,
                   .targets = std::move(targets),
                   .reason = std::move(reason)};
}

bool has_second_order(const Knowledge& known, UnitRef unit) {
  return known.battle.system == System::card_driven && !known.has_missed(unit);
}

std::optional<UnitOrder> order_to_charge(const Knowledge& known, UnitRef unit, std::vector<Quarry> quarries,
                                         Distance leeway) {
  const Distance reach = known.troops(unit).charge;
  if (quarries.empty() || !reach.any() || known.has_missed(unit)) return std::nullopt;
  if (known.takes_best(unit.id))
    std::ranges::stable_sort(quarries, std::greater{},
                             [](const Quarry& each) { return each.prospect.done - each.prospect.taken; });
  const auto in_reach = [&](const Quarry& each) { return known.gap(unit, each.unit) <= reach + leeway; };
  std::ranges::stable_partition(quarries, in_reach);
  if (!in_reach(quarries.front())) return std::nullopt;
  quarries.resize(std::min(count_of(quarries), most_targets));
  UnitOrder order{
      .unit = unit.id, .kind = OrderKind::charge, .reach = reach, .reason = std::string(quarries.front().reason)};
  for (const Quarry& quarry : quarries) {
    order.targets.push_back(quarry.unit.id);
    if (quarry.flank_only) order.flanks.push_back(quarry.unit.id);
  }
  return order;
}

}  // namespace vedette::generalship
