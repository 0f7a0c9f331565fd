// The doctrine of infantry. Line and grenadiers fire while that pays; light troops screen, and keep their distance.
#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/reckoning.hpp"
#include "engine/general/doctrine.hpp"

namespace vedette::generalship {
namespace {

constexpr Percent even_odds{50};
constexpr Percent hopeless_odds{30};  // even a blunderer sees this
constexpr Distance inside_the_band = whole_units(1);

Distance musket_reach(const Knowledge& known, UnitRef unit) { return known.troops(unit).range[Band::far]; }

std::optional<std::string_view> reason_for_bayonet(const Knowledge& known, UnitRef unit, const Quarry& quarry) {
  const Troops& troops = known.troops(unit);
  const Troops& target = known.troops(quarry.unit);
  const bool shaken = known.battle.state(quarry.unit).shaken();
  const bool in_melee = lock_of(known.battle, quarry.unit) != nullptr;
  const Percent odds = quarry.prospect.odds();
  if (!men_to_spare(known, quarry.unit).any() || (target.mounted && !shaken && !in_melee)) return std::nullopt;
  if (!troops.formed_foot && target.formed_foot && !shaken) return std::nullopt;
  if (shaken && odds >= even_odds) return "The enemy is shaken.";
  if (odds < known.rules.general.charge_odds[known.mind().temper]) return std::nullopt;
  if (in_melee) return "To turn the melee.";
  const Distance range = std::max(known.gap(unit, quarry.unit) - troops.firing_move, Distance{});
  const bool fire_pays = known.mind().temper != Temper::rash && troops.fires &&
                         harm_of_shot(known, unit, quarry.unit, Weapon::musketry, range) > quarry.prospect.done;
  // Skirmishers would only slip away.
  if (fire_pays || (target.light && has_kept_its_activation(known.battle.state(quarry.unit)))) return std::nullopt;
  return "The odds favour the bayonet.";
}

std::vector<Quarry> quarries_of_foot(const Knowledge& known, UnitRef unit) {
  std::vector<Quarry> sound;
  std::vector<Quarry> rash;
  for (const UnitRef foe : known.foes_within(unit, known.spot(unit), known.troops(unit).charge + doubt)) {
    Quarry quarry{foe, false, prospect_of_charge(known, unit, foe, is_on_flank(known.battle, known.spot(unit), foe))};
    const std::optional<std::string_view> reason = reason_for_bayonet(known, unit, quarry);
    quarry.reason = reason.value_or("The C.O. has lost his head.");
    if (reason) {
      sound.push_back(quarry);
    } else if (known.troops(unit).formed_foot && known.troops(foe).formed_foot &&
               quarry.prospect.odds() >= hopeless_odds) {
      rash.push_back(quarry);
    }
  }
  if (!known.blunders(unit.id)) return sound;
  // He lets a good chance go by, or else presses a bad one.
  return sound.empty() ? rash : std::vector<Quarry>{};
}

bool any_foe_within(const Knowledge& known, UnitRef unit, Distance reach, auto&& counts) {
  return std::ranges::any_of(known.foes_within(unit, known.spot(unit), reach),
                             [&](UnitRef foe) { return !known.battle.state(foe).shaken() && counts(foe); });
}

// A square is safe from horse and helpless against muskets, so it is formed only against horse on a flank.
std::optional<UnitOrder> change_of_formation(const Knowledge& known, UnitRef unit, Order card) {
  if (known.has_missed(unit)) return std::nullopt;
  const Distance charge = known.rules.moves[Pace::cavalry_charge];
  const auto is_horse = [&](UnitRef foe) { return known.troops(foe).mounted && lock_of(known.battle, foe) == nullptr; };
  const bool under_musketry = any_foe_within(known, unit, known.rules.musketry.range[Band::medium],
                                             [&](UnitRef foe) { return known.troops(foe).formed_foot; });
  switch (known.battle.standing(unit).formation) {
    case UnitFormation::column:
    case UnitFormation::line: {
      const auto outflanks = [&](UnitRef foe) {
        return is_horse(foe) && is_on_flank(known.battle, known.spot(foe), unit);
      };
      if (!known.troops(unit).squares || under_musketry || !any_foe_within(known, unit, charge, outflanks)) break;
      return order_to_form(known, unit, UnitFormation::square, card, "Cavalry are on its flank.");
    }
    case UnitFormation::square:
      if (!under_musketry && any_foe_within(known, unit, charge + doubt, is_horse)) break;
      return order_to_form(known, unit, UnitFormation::line, card, "It needs its muskets more than its square.");
    case UnitFormation::dismounted:
      if (card != Order::advance ||
          known.gap(unit, known.nearest_foe(unit)) <= musket_reach(known, unit) + known.troops(unit).move)
        break;
      return order_to_form(known, unit, UnitFormation::line, card, "The fight has moved on.");
  }
  return std::nullopt;
}

// How far to go so as to end just inside the band in which these troops like to fight.
Distance step_towards(const Knowledge& known, UnitRef unit, UnitRef foe, Distance most) {
  const Troops& troops = known.troops(unit);
  const Distance wanted = troops.range[troops.formed_foot ? Band::close : Band::medium] - inside_the_band;
  const Distance pace = move_at(known, unit, tempo_of(known, unit));
  return tidy_advance(known, std::min({known.gap(unit, foe) - wanted, pace, most}));
}

Movement approach_march(const Knowledge& known, UnitRef unit) {
  const UnitRef foe = known.nearest_foe(unit);
  return move_on(known, unit, foe, step_towards(known, unit, foe, known.troops(unit).move));
}

}  // namespace

std::optional<UnitOrder> foot_charge(const Knowledge& known, UnitRef unit) {
  std::optional<UnitOrder> order = order_to_charge(known, unit, quarries_of_foot(known, unit));
  if (!order) return std::nullopt;
  order->fires_otherwise = has_second_order(known, unit) && advance_firing(known, unit);
  if (!order->fires_otherwise)
    order->otherwise =
        move_on(known, unit, {opponent(unit.side), order->targets.front()}, move_at(known, unit, Tempo::full));
  return order;
}

std::optional<UnitOrder> advance_firing(const Knowledge& known, UnitRef unit) {
  const UnitRef foe = known.nearest_foe(unit);
  const Distance point_blank = std::min(known.rules.general.stand_within, musket_reach(known, unit));
  if (has_second_order(known, unit) && known.gap(unit, foe) <= point_blank) {
    if (std::optional<UnitOrder> order = order_to_shoot(known, unit, {}, Weapon::musketry, point_blank)) {
      order->fires_otherwise = true;
      return order;
    }
  }
  const Movement move = move_on(known, unit, foe, step_towards(known, unit, foe, known.troops(unit).firing_move));
  std::optional<UnitOrder> order = order_to_shoot(known, unit, move, Weapon::musketry, musket_reach(known, unit));
  if (!order) return std::nullopt;
  order->kind = OrderKind::move_and_fire;
  if (move.towards) order->move = move_on(known, unit, {opponent(unit.side), order->targets.front()}, move.distance);
  order->otherwise = move_on(known, unit, foe, move_at(known, unit, tempo_of(known, unit)));
  return order;
}

UnitOrder foot_advances(const Knowledge& known, UnitRef unit) {
  if (auto order = change_of_formation(known, unit, Order::advance)) return *order;
  if (auto order = foot_charge(known, unit)) return *order;
  if (auto order = advance_firing(known, unit)) return *order;
  if (tempo_of(known, unit) == Tempo::creep) return order_to_move(unit, approach_march(known, unit), reason_to_creep);
  const bool in_range = known.gap(unit, known.nearest_foe(unit)) <= musket_reach(known, unit);
  return order_to_move(unit, approach_march(known, unit),
                       in_range ? "It has no clear shot." : "The enemy is out of range.");
}

UnitOrder foot_holds(const Knowledge& known, UnitRef unit) {
  if (auto order = change_of_formation(known, unit, Order::hold)) return *order;
  if (auto order = order_to_shoot(known, unit, {}, Weapon::musketry, musket_reach(known, unit))) return *order;
  return order_to_stand(unit, "It has no target.");
}

}  // namespace vedette::generalship
