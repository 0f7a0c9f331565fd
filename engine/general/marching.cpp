// The orders that need no tape: to move, to stand, or to change formation.
#include <algorithm>

#include "engine/battle/full/reckoning.hpp"
#include "engine/general/doctrine.hpp"

namespace vedette::generalship {
namespace {

// Whether the move would bring the unit from clear ground into the lane of a friend who is level with it or ahead.
bool ends_behind_friend(const Knowledge& known, UnitRef unit, const Movement& move) {
  const Spot there = spot_after(known.battle, known.rules, unit, move);
  const Distance lane = frontages_of(known.battle, known.rules).unit;
  return std::ranges::any_of(known.own, [&](UnitRef other) {
    const Distance offset = offset_between(there, known.spot(other));
    return other != unit && offset * 3 < lane * 2 && offset < offset_between(known.spot(unit), known.spot(other)) &&
           lead_of(unit.side, there, known.spot(other)) + doubt >= Distance{};
  });
}

}  // namespace

Movement move_on(const Knowledge& known, UnitRef unit, UnitRef enemy, Distance distance) {
  const Distance offset = offset_between(known.spot(unit), known.spot(enemy));
  const Distance lead = lead_of(unit.side, known.spot(unit), known.spot(enemy));
  // A line that inclines too soon bunches, so it goes straight on while the enemy is far more ahead than aside.
  const bool shuffle = distance <= known.rules.general.least_advance;
  const bool ahead = lead.any() && (shuffle || offset <= known.rules.tabletop.unit_front || offset * 2 <= lead);
  const Movement slant{distance, Heading::towards, enemy.id};
  if (ahead || (lead > distance && ends_behind_friend(known, unit, slant))) return {distance};
  return slant;
}

Distance tidy_advance(const Knowledge& known, Distance distance) {
  return std::max(to_half_inch(distance), known.rules.general.least_advance);
}

UnitOrder order_to_move(UnitRef unit, const Movement& move, std::string_view reason) {
  const OrderKind kind = move.heading == Heading::back ? OrderKind::withdraw : OrderKind::move;
  return {.unit = unit.id, .kind = kind, .move = move, .reason = std::string(reason)};
}

UnitOrder order_to_stand(UnitRef unit, std::string_view reason) {
  return {.unit = unit.id, .reason = std::string(reason)};
}

UnitOrder order_to_form(const Knowledge& known, UnitRef unit, UnitFormation formation, Order card,
                        std::string_view reason) {
  UnitOrder order = order_to_stand(unit, reason);
  if (card == Order::advance) order = order_to_move(unit, {known.rules.general.least_advance}, reason);
  order.formation = formation;
  return order;
}

}  // namespace vedette::generalship
