// Drill, the baseline that the general is measured against. Each unit goes for the nearest enemy by the shortest way.
#include <algorithm>

#include "engine/general/field/moves.hpp"
#include "engine/general/field/outlook.hpp"

namespace vedette::generalship {
namespace {

constexpr std::string_view by_drill = "It goes by the drill book.";

// The first of the moves from which it can fire, on the nearest enemy that it can.
std::optional<Manoeuvre> first_with_shot(const Moves& moves, const Outlook& outlook, const Block& from) {
  for (const MoveOption& option : moves.all()) {
    const Combatant* target = option.may_fire ? outlook.best_shot(option.there).target : nullptr;
    if (target == nullptr) continue;
    Manoeuvre manoeuvre = option.manoeuvre(from);
    manoeuvre.target = target->unit.id;
    return manoeuvre;
  }
  return std::nullopt;
}

// It swerves no more than it must, and takes the longest step that is free.
void add_advance(Moves& moves, Degrees way, double length, bool firing, std::optional<UnitFormation> formation = {}) {
  for (const int off : {0, -25, 25, -50, 50, -80, 80}) {
    for (const double share : {1.0, 0.6, 0.3}) {
      const Degrees direction = way + Degrees{off};
      if (moves.add_step(direction, std::max(length * share, 1.05), std::abs(off) < 45 ? way : direction, firing,
                         formation))
        return;
    }
  }
}

Manoeuvre advance_by_drill(const Survey& survey, const Combatant& unit, const Combatant& enemy, const Outlook& outlook,
                           Latitude latitude) {
  const Block& block = *unit.block;
  const Troops& troops = *unit.troops;
  if (troops.charge.any() && !onset_of(survey.board, block, *enemy.block, in_units(troops.charge)).toll.obstacle)
    return {.unit = unit.unit, .target = enemy.unit.id, .charge = true};
  const Lead lead = lead_to(survey.board, block, enemy.block->oblong.nearest_to(unit.centre()));
  const Degrees way = bearing_of(lead.waypoint - unit.centre());
  if (unit.has_muskets()) {
    Moves firing(survey, unit, latitude);
    add_advance(firing, way, in_units(troops.firing_move), true);
    firing.add_step(block.footprint.facing, 1.05, block.footprint.facing, true);
    firing.add_standing();
    if (const std::optional<Manoeuvre> shot = first_with_shot(firing, outlook, block)) return *shot;
  }
  Moves moves(survey, unit, latitude);
  const bool crossing = lead.crossing != nullptr && (lead.crossing->at - unit.centre()).length() < 10;
  if (crossing) moves.add_crossing(lead);
  if (!crossing && block.shape == Shape::column)
    add_advance(moves, way, in_units(troops.move) / 2, false, UnitFormation::line);
  if (moves.all().empty()) add_advance(moves, way, in_units(troops.move), false);
  moves.add_last_resort();
  return moves.all().front().manoeuvre(block);
}

}  // namespace

Intention drilled_manoeuvre(const Survey& survey, const Combatant& unit, Latitude latitude) {
  const Block& block = *unit.block;
  const Combatant& enemy = *std::ranges::min_element(
      survey.enemies, {}, [&](const Combatant& each) { return rough_gap(block.oblong, each.block->oblong); });
  const Outlook outlook(survey, unit, false);
  if (latitude.must_advance || (!latitude.must_hold && !unit.troops->gun))
    return {advance_by_drill(survey, unit, enemy, outlook, latitude), std::string(by_drill)};
  const Degrees facing = bearing_of(enemy.centre() - unit.centre());
  Moves moves(survey, unit, latitude);
  if (block.shape == Shape::column) moves.add_step(facing, 0, facing, false, UnitFormation::line);
  moves.add_turn(facing);
  Moves standing(survey, unit, latitude);
  standing.add_standing();
  std::optional<Manoeuvre> shot = first_with_shot(standing, outlook, block);
  if (!shot) shot = first_with_shot(moves, outlook, block);
  moves.add_last_resort();
  return {shot.value_or(moves.all().front().manoeuvre(block)), std::string(by_drill)};
}

}  // namespace vedette::generalship
