// The doctrine of cavalry: seek guns, skirmishers, the shaken and flanks; meet cavalry; keep off steady fronts.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/general/doctrine.hpp"

namespace vedette::generalship {
namespace {

// Cavalry exist to charge, so they accept worse odds than his temper asks of infantry.
constexpr Percent dash_against_horse{20}, dash_against_prey{10};
constexpr Distance room_to_pass = whole_units(8);
constexpr std::size_t foes_considered = 8;

std::string_view reason_for_sabre(const Knowledge& known, UnitRef foe) {
  const Troops& troops = known.troops(foe);
  if (known.battle.state(foe).shaken()) return "The enemy is shaken.";
  if (lock_of(known.battle, foe) != nullptr) return "To turn the melee.";
  if (troops.mounted) return "To meet the enemy's cavalry.";
  if (troops.gun) return "To ride down the gunners.";
  return troops.formed_foot ? "Its flank is open." : "To ride down the skirmishers.";
}

// The enemy as something to charge, if doctrine and the odds allow. Steady foot are charged only in flank.
std::optional<Quarry> as_quarry(const Knowledge& known, UnitRef unit, UnitRef foe) {
  const bool flank = is_on_flank(known.battle, known.spot(unit), foe);
  const bool steady = is_steady_foot(known, foe);
  if ((steady && !flank) || !men_to_spare(known, foe).any()) return std::nullopt;
  const Quarry quarry{foe, steady, prospect_of_charge(known, unit, foe, flank), reason_for_sabre(known, foe)};
  const Percent dash = known.troops(foe).mounted ? dash_against_horse : dash_against_prey;
  if (quarry.prospect.odds() + dash < known.rules.general.charge_odds[known.mind().temper]) return std::nullopt;
  return quarry;
}

// Whether steady foot, having come on so far, could give a volley to their front at whatever stood here.
bool is_before_muskets(const Knowledge& known, Spot spot, Distance come_on = {}) {
  return std::ranges::any_of(known.enemies, [&](UnitRef foe) {
    return is_steady_foot(known, foe) && known.gap(spot, foe) <= known.troops(foe).range[Band::far] + come_on &&
           known.is_to_the_front(foe.side, known.spot(foe), spot);
  });
}

// Horse that have moved cannot countercharge, so they do not ride up to horse that have yet to act.
bool invites_charge(const Knowledge& known, UnitRef unit, Spot spot) {
  return known.takes_best(unit.id) && std::ranges::any_of(known.enemies, [&](UnitRef foe) {
           return known.troops(foe).mounted && known.battle.state(foe).waiting() &&
                  duty_of(known.battle, foe) == Duty::none && known.gap(spot, foe) <= known.troops(foe).charge + doubt;
         });
}

// As much of the move as keeps the unit from in front of the muskets, or as brings its quarry within a charge.
Movement as_far_as_is_wise(const Knowledge& known, UnitRef unit, Movement move, std::optional<UnitRef> quarry) {
  const Distance most = move.distance;
  // Infantry can move and then fire before this unit acts again, and horse that outrun their own foot draw every shot.
  const Distance come_on = known.rules.moves[Pace::infantry] + known.rules.moves[Pace::infantry_firing];
  Distance wise = known.rules.general.least_advance;
  for (move.distance = wise; move.distance < most;) {
    move.distance = std::min(move.distance + whole_units(1), most);
    const Spot there = spot_after(known.battle, known.rules, unit, move);
    if (invites_charge(known, unit, there)) break;
    const bool strikes_next = quarry && known.gap(there, *quarry) + doubt <= known.troops(unit).charge;
    if (strikes_next) return move;
    if (!is_before_muskets(known, there, known.is_behind_own_foot(unit, there) ? Distance{} : come_on))
      wise = move.distance;
  }
  move.distance = wise;
  return move;
}

Movement towards_nearer_flank(const Knowledge& known, UnitRef unit) {
  const auto way_to = [&](Heading flank) {
    return gap_between(known.spot(unit), beyond_flank(known.battle, known.rules, opponent(unit.side), flank),
                       known.rules);
  };
  const bool left = way_to(Heading::left_flank) <= way_to(Heading::right_flank);
  return {move_at(known, unit, Tempo::full), left ? Heading::left_flank : Heading::right_flank};
}

// Whether the table leaves room round that end of the enemy's line, and the unit is not there already.
bool has_way_round(const Knowledge& known, UnitRef unit, Heading flank) {
  const Spot goal = beyond_flank(known.battle, known.rules, opponent(unit.side), flank);
  const std::vector<UnitRef> in_the_way = known.foes_within(unit, goal, room_to_pass);
  return lead_of(unit.side, known.spot(unit), goal).any() &&
         known.foes_within(unit, goal, half_of(room_to_pass)).empty() &&
         std::ranges::none_of(in_the_way, [&](UnitRef foe) { return is_steady_foot(known, foe); });
}

std::optional<UnitRef> quarry_to_stalk(const Knowledge& known, UnitRef unit) {
  const Troops& troops = known.troops(unit);
  std::vector<UnitRef> foes = known.foes_within(unit, known.spot(unit), troops.charge + troops.move * 2);
  foes.resize(std::min(foes.size(), foes_considered));
  const auto found = std::ranges::find_if(foes, [&](UnitRef foe) { return as_quarry(known, unit, foe).has_value(); });
  if (found == foes.end()) return std::nullopt;
  return *found;
}

// Horse that are already under the muskets gain nothing by dawdling there.
Tempo tempo_of_horse(const Knowledge& known, UnitRef unit) {
  return is_before_muskets(known, known.spot(unit)) ? Tempo::full : tempo_of(known, unit);
}

UnitOrder ride_warily(const Knowledge& known, UnitRef unit) {
  const bool exposed = is_before_muskets(known, known.spot(unit));
  const Tempo tempo = tempo_of_horse(known, unit);
  const Distance pace = move_at(known, unit, tempo);
  const Movement round = towards_nearer_flank(known, unit);
  const bool gets_clear = exposed && !is_before_muskets(known, spot_after(known.battle, known.rules, unit, round));
  const bool safe = exposed || !invites_charge(known, unit, spot_after(known.battle, known.rules, unit, round));
  if (tempo >= Tempo::measured && safe && (gets_clear || has_way_round(known, unit, round.heading)))
    return order_to_move(unit, round, exposed ? "To get from under the muskets." : "To look for a flank.");
  const Movement move =
      as_far_as_is_wise(known, unit, move_on(known, unit, known.nearest_foe(unit), pace), std::nullopt);
  if (exposed) return order_to_move(unit, move, "It will not charge a steady front.");
  return order_to_move(unit, move, move.distance < pace ? "It keeps out of harm's way." : "To come up with the enemy.");
}

UnitOrder manoeuvre(const Knowledge& known, UnitRef unit) {
  const Tempo tempo = tempo_of_horse(known, unit);
  const Distance pace = move_at(known, unit, tempo);
  if (tempo == Tempo::creep) return order_to_move(unit, {pace}, reason_to_creep);
  if (const std::optional<UnitRef> quarry = quarry_to_stalk(known, unit)) {
    const Movement move = as_far_as_is_wise(known, unit, move_on(known, unit, *quarry, pace), *quarry);
    const bool baulked = move.distance < pace && known.gap(unit, *quarry) - move.distance > known.troops(unit).charge;
    if (!baulked) return order_to_move(unit, move, "To come within a charge.");
  }
  return ride_warily(known, unit);
}

std::vector<Quarry> quarries_of_horse(const Knowledge& known, UnitRef unit) {
  if (known.blunders(unit.id)) return {};
  std::vector<Quarry> quarries;
  for (const UnitRef foe : known.foes_within(unit, known.spot(unit), known.troops(unit).charge + long_doubt)) {
    if (const std::optional<Quarry> quarry = as_quarry(known, unit, foe)) quarries.push_back(*quarry);
  }
  return quarries;
}

// If the tape says no, the quarry is only just too far. Half a move mends that, unless it ends before steady muskets.
Movement after_missed_charge(const Knowledge& known, UnitRef unit, const UnitOrder& charge) {
  if (!charge.flanks.empty()) return towards_nearer_flank(known, unit);
  const UnitRef quarry{opponent(unit.side), charge.targets.front()};
  const Movement closer = move_on(known, unit, quarry, tidy_advance(known, half_of(known.troops(unit).move)));
  if (!is_before_muskets(known, spot_after(known.battle, known.rules, unit, closer))) return closer;
  return ride_warily(known, unit).move;
}

std::optional<UnitOrder> charge_among(const Knowledge& known, UnitRef unit, const std::vector<Quarry>& quarries) {
  std::optional<UnitOrder> order = order_to_charge(known, unit, quarries);
  if (order) order->otherwise = after_missed_charge(known, unit, *order);
  return order;
}

}  // namespace

std::optional<UnitOrder> horse_charge(const Knowledge& known, UnitRef unit) {
  return charge_among(known, unit, quarries_of_horse(known, unit));
}

UnitOrder horse_advances(const Knowledge& known, UnitRef unit) {
  const std::vector<Quarry> quarries = quarries_of_horse(known, unit);
  if (auto order = charge_among(known, unit, quarries)) return *order;
  if (auto order = advance_firing(known, unit)) return *order;
  UnitOrder ride = manoeuvre(known, unit);
  if (is_out_of_touch(known.battle, known.rules, unit)) return ride;
  // Among the enemy the reckoning is at its worst, so the tape is asked before a charge is let go.
  std::optional<UnitOrder> charge = order_to_charge(known, unit, quarries, long_doubt);
  if (!charge) return ride;
  charge->otherwise = ride.move;
  return *charge;
}

UnitOrder horse_holds(const Knowledge& known, UnitRef unit) {
  const Troops& troops = known.troops(unit);
  const std::vector<UnitRef> near =
      known.foes_within(unit, known.spot(unit), troops.range[Band::far] + known.rules.moves[Pace::infantry]);
  const bool faces_horse = std::ranges::any_of(near, [&](UnitRef foe) { return known.troops(foe).mounted; });
  // A card to hold lasts one move, but an army that holds has time to get off its horses.
  const bool stays = known.cards().order == Order::hold && !is_in_reserve(known.battle, unit);
  if (troops.dismounts && stays && !near.empty() && !faces_horse)
    return order_to_form(known, unit, UnitFormation::dismounted, Order::hold, "It will hold its ground by fire.");
  if (auto order = order_to_shoot(known, unit, {}, Weapon::musketry, troops.range[Band::far])) return *order;
  return order_to_stand(unit, "It is ready to countercharge.");
}

}  // namespace vedette::generalship
