// The shots, charges and melees of the full game, with the numbers that the player need not give.
#include "engine/battle/full/likely.hpp"

#include <algorithm>

#include "engine/battle/field/positions.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"

namespace vedette {
namespace {

int usual_count(const Battle& battle, const BattleRules& rules, UnitRef at, Weapon gun, Distance gap) {
  if (gun == Weapon::roundshot) return usual_ranks_of(battle, rules, at);
  return figures_under_template(gun, gap, rules);
}

Distance gap_after_order(const Battle& battle, const BattleRules& rules, UnitId target) {
  const UnitOrder& order = *waiting_order(battle);
  const UnitRef unit = unit_under_orders(battle);
  const Spot from = spot_after(battle, rules, unit, order.move);
  return gap_between(from, battle.standing({opponent(unit.side), target}).spot, rules);
}

// On the field, whether or not the line of fire is clear.
Fire fire_from(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at, Stance stance,
               std::optional<Weapon> weapon) {
  const Board board = board_of(battle, rules);
  const auto block = [&](UnitRef unit, Stance where) { return block_at(battle, rules, unit, where); };
  return measured_shot(battle, rules, board, block(by, stance),
                       block(at, battle.standing(at).footprint.value().stance()), weapon)
      .fire;
}

}  // namespace

Band band_at(const Troops& troops, Weapon weapon, Distance gap) {
  if (weapon == Weapon::roundshot) return gap > half_of(troops.gun_range) ? Band::far : Band::close;
  if (weapon != Weapon::musketry || gap <= troops.range[Band::close]) return Band::close;
  return gap <= troops.range[Band::medium] ? Band::medium : Band::far;
}

int usual_ranks_of(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const int ranks = rules.battery.ranks[battle.unit(unit).type];
  return battle.standing(unit).formation == UnitFormation::square ? 2 * ranks : ranks;
}

Shot shot_from(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at, Weapon weapon, Distance gap) {
  const Troops troops = troops_of(battle, rules, by);
  Shot shot{.weapon = weapon, .band = band_at(troops, weapon, gap)};
  if (weapon == Weapon::musketry) {
    shot.count = troops.firers.value;
    shot.cover = battle.standing(at).in_cover;
    shot.grenadiers = battle.unit(by).type == UnitType::grenadier;
    shot.first_volley = !battle.state(by).has_fired;
  } else {
    const std::optional<ShotAt>& last = battle.standing(by).last_shot;
    const bool as_before = last && last->target == at.id && last->shot.weapon == weapon;
    shot.count = as_before ? last->shot.count : usual_count(battle, rules, at, weapon, gap);
  }
  return completed_shot(battle, rules, by, shot);
}

Shot completed_shot(const Battle& battle, const BattleRules& rules, UnitRef by, Shot shot) {
  return completed_shot(troops_of(battle, rules, by), rules, shot);
}

int figures_under_template(Weapon gun, Distance gap, const BattleRules& rules) {
  if (gun == Weapon::shell) return rules.battery.shell;
  const bool close = gap <= half_of(rules.artillery.canister.range);
  return close ? rules.battery.close_canister : rules.battery.long_canister;
}

Shot completed_shot(const Troops& troops, const BattleRules& rules, Shot shot) {
  shot.bonus = troops.fire;
  shot.guns = std::max(troops.guns, 1);
  if (shot.weapon == Weapon::musketry) shot.count = std::min(shot.count, troops.firers.value);
  if (shot.weapon == Weapon::roundshot && shot.band == Band::far) shot.bonus -= rules.battery.long_range;
  return shot;
}

Weapon weapon_at(const Troops& troops, const BattleRules& rules, Distance gap) {
  const Weapon usual = usual_weapon(troops);
  if (!troops.gun) return usual;
  const bool close = gap <= half_of(rules.artillery.canister.range) || gap < gun_rules(usual, rules.artillery).nearest;
  return close ? Weapon::canister : usual;
}

Fire likely_fire(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at) {
  const bool closing = battle.charge && battle.charge->at == by && battle.charge->by == at;
  if (!closing && battle.standing(by).footprint && battle.standing(at).footprint)
    return fire_from(battle, rules, by, at, battle.standing(by).footprint->stance(), std::nullopt);
  const Distance gap = closing ? Distance{} : gap_between(battle, rules, by, at);
  Fire fire{by, at, shot_from(battle, rules, by, at, weapon_at(troops_of(battle, rules, by), rules, gap), gap)};
  if (closing) fire.shot.cover = false;
  return fire;
}

std::optional<Fire> fire_again(const Battle& battle, const BattleRules& rules, UnitRef by) {
  const std::optional<ShotAt>& last = battle.standing(by).last_shot;
  if (!last || !troops_of(battle, rules, by).fires) return std::nullopt;
  const UnitRef at{opponent(by.side), last->target};
  if (!can_be_shot_at(battle, at)) return std::nullopt;
  Fire fire{by, at, completed_shot(battle, rules, by, last->shot)};
  fire.shot.first_volley = fire.shot.weapon == Weapon::musketry && !battle.state(by).has_fired;
  return fire;
}

std::optional<Fire> shot_in_prospect(const Battle& battle, const BattleRules& rules, UnitRef by) {
  const Troops troops = troops_of(battle, rules, by);
  if (!troops.fires) return std::nullopt;
  const auto gap_to = [&](UnitRef at) { return gap_between(battle, rules, by, at); };
  const auto in_range = [&](UnitRef at) { return gap_to(at) <= reach_of(troops, usual_weapon(troops), rules); };
  if (std::optional<Fire> again = fire_again(battle, rules, by); again && in_range(again->at)) {
    // If either has moved into another band, the target is the same and the range is not.
    const Fire now = likely_fire(battle, rules, by, again->at);
    const bool still = gap_to(again->at) <= reach_of(troops, again->shot.weapon, rules) &&
                       band_at(troops, again->shot.weapon, gap_to(again->at)) == again->shot.band;
    const bool charging_home = now.shot.weapon == Weapon::canister && again->shot.weapon != Weapon::canister;
    return still && !charging_home ? again : now;
  }
  std::vector<UnitRef> targets = battle.on_field(opponent(by.side));
  std::erase_if(targets, [&](UnitRef at) { return !can_be_shot_at(battle, at) || !in_range(at); });
  if (targets.empty()) return std::nullopt;
  return likely_fire(battle, rules, by, std::ranges::min(targets, {}, gap_to));
}

Fire proposed_fire(const Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at) {
  if (is_ordered_against(battle, by, at) && waiting_order(battle)->shoots()) return ordered_fire(battle, rules, at.id);
  return likely_fire(battle, rules, by, at);
}

Charge proposed_charge(const Battle& battle, UnitRef by, UnitRef at) {
  if (is_ordered_against(battle, by, at)) return ordered_charge(battle, at.id);
  return {by, at, false, battle.standing(at).in_cover};
}

Fire ordered_fire(const Battle& battle, const BattleRules& rules, UnitId target) {
  const UnitOrder& order = *waiting_order(battle);
  const UnitRef by = unit_under_orders(battle);
  const UnitRef at{opponent(by.side), target};
  if (battle.charge) return likely_fire(battle, rules, by, at);
  if (battle.positions)
    return fire_from(battle, rules, by, at, order.to.value_or(battle.standing(by).footprint.value().stance()),
                     order.weapon);
  const Distance gap = std::min(gap_after_order(battle, rules, target), order.reach);
  return {by, at, shot_from(battle, rules, by, at, order.weapon, gap), order.move.distance.any()};
}

Charge ordered_charge(const Battle& battle, UnitId target) {
  const UnitOrder& order = *waiting_order(battle);
  const UnitRef by = unit_under_orders(battle);
  const UnitRef at{opponent(by.side), target};
  const bool flank = std::ranges::count(order.flanks, target) > 0 || is_on_flank(battle, battle.standing(by).spot, at);
  return {by, at, flank, battle.standing(at).in_cover};
}

std::optional<UnitId> likeliest_target(const Battle& battle, const BattleRules& rules) {
  const UnitOrder& order = *waiting_order(battle);
  const UnitRef by = unit_under_orders(battle);
  if (battle.positions) return order.targets.at(0);
  for (const UnitId target : order.targets) {
    const UnitRef at{opponent(by.side), target};
    if (gap_after_order(battle, rules, target) > order.reach) continue;
    if (std::ranges::count(order.flanks, target) == 0 || is_on_flank(battle, battle.standing(by).spot, at))
      return target;
  }
  if (order.shoots()) return order.targets.at(0);
  return std::nullopt;
}

Clash clash_in(const Battle& battle, const BattleRules& rules, const Lock& lock, Figures pairs) {
  const Per<Role, UnitRef> units{{lock.attacker, lock.defender}};
  const Per<Role, Troops> troops{{troops_of(battle, rules, lock.attacker), troops_of(battle, rules, lock.defender)}};
  const bool square = battle.standing(lock.defender).formation == UnitFormation::square;
  const bool baulked = square && troops[Role::attacker].mounted;
  const bool first = lock.rounds == 0;
  Clash clash{.pairs = pairs,
              .charging = first && lock.charged && !baulked,
              .cover = lock.cover,
              .six_kills = rules.close_combat.six_kills};
  for (const Role role : every<Role>()) {
    const Troops& own = troops[role];
    const Troops& other = troops[other_role(role)];
    clash.fighters[role] = {own.mounted && !baulked, battle.unit(units[role]).quality};
    clash.extra[role] = own.melee;
    if (own.mounted && own.heavy && other.mounted && other.light)
      clash.extra[role] += rules.close_combat.heavy_against_light;
  }
  if (baulked) clash.extra[Role::attacker] = std::min(clash.extra[Role::attacker], 0);
  if (first && lock.flank && !square) clash.extra[Role::attacker] += rules.close_combat.flank;
  // A column is a flank all round, even when it is the one that charges.
  if (first && battle.standing(lock.attacker).formation == UnitFormation::column)
    clash.extra[Role::defender] += rules.close_combat.flank;
  if (lock.uphill) clash.extra[*lock.uphill] += rules.field.hill;
  if (first && lock.countercharged) clash.extra[Role::defender] += rules.melee.charging;
  return clash;
}

Lock lock_for(const Battle& battle, const FightMelee& melee) {
  const Lock* found = lock_between(battle, melee.by, melee.at);
  Lock lock = found != nullptr ? *found : Lock{melee.by, melee.at};
  lock.cover = melee.cover;
  return lock;
}

FightMelee next_round(const Battle& battle, const BattleRules& rules, const Lock& lock) {
  FightMelee melee = usual_melee(battle, rules, lock.attacker, lock.defender);
  melee.cover = lock.cover;
  return melee;
}

}  // namespace vedette
