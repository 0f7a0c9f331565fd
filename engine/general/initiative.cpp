// Who acts when the general's card is turned.
#include <algorithm>
#include <utility>

#include "engine/battle/full/duties.hpp"
#include "engine/general/appraisal.hpp"
#include "engine/general/field/command.hpp"
#include "engine/general/matters.hpp"

namespace vedette::generalship {
namespace {

double urgency_of(const Knowledge& known, UnitRef unit) {
  if (!is_retreating(known.battle, known.side)) return menace_of(known, unit);
  // The frailest get away first. The rearguard waits, since until it acts it can fire on a charge.
  return known.battle.standing(unit).rearguard ? 0 : 1.0 / std::max(men_to_spare(known, unit).value, 1);
}

// The most pressing first: those that can do most harm before they take any, or else simply the nearest.
std::vector<UnitId> by_urgency(const Knowledge& known, const std::vector<UnitRef>& units) {
  const bool by_the_odds =
      known.comes_up(known.rules.general.takes_best[known.army().calibre], Whim::initiative, count_of(units));
  std::vector<std::pair<double, UnitId>> ranked;
  for (const UnitRef unit : units) {
    const double nearness = 1.0 / (1 + known.gap(unit, known.nearest_foe(unit)).value);
    // A melee is fought in this sequence whoever acts, so it can wait.
    const bool can_wait = duty_of(known.battle, unit) == Duty::fight;
    const double urgency = by_the_odds ? urgency_of(known, unit) + nearness : nearness;
    ranked.emplace_back(can_wait ? 0 : urgency, unit.id);
  }
  return highest_first(std::move(ranked));
}

// The most pressing unit, with as many of the others as one commander has within call.
Activation with_its_brigade(const Knowledge& known, const std::vector<UnitId>& pressing) {
  Activation best{{pressing.front()}};
  for (CommanderId id; id.index() < known.army().commanders.size(); ++id.number) {
    const std::vector<UnitId> in_hand = brigade_in_hand(known.battle, known.rules, known.side, id);
    std::vector<UnitId> units = pressing;
    std::erase_if(units, [&](UnitId unit) { return std::ranges::count(in_hand, unit) == 0; });
    if (units.size() > best.units.size() && units.front() == pressing.front()) best = {units, id};
  }
  return best;
}

}  // namespace

Activation choose_who_acts(const Knowledge& known) {
  const Battle& battle = known.battle;
  const bool shaken_first = battle.state(unit_due(battle, known.side).value()).shaken();
  if (is_drilled(known)) return {{unit_due(battle, known.side)->id}};
  std::vector<UnitRef> in_touch;
  Activation quiet;
  for (const UnitRef unit : known.own) {
    if (!battle.state(unit).waiting() || (shaken_first && !battle.state(unit).shaken())) continue;
    if (!battle.positions && is_out_of_touch(battle, known.rules, unit)) {
      quiet.units.push_back(unit.id);
    } else {
      in_touch.push_back(unit);
    }
  }
  if (in_touch.empty()) return quiet;
  return with_its_brigade(known, battle.positions ? by_urgency_on_field(known, in_touch) : by_urgency(known, in_touch));
}

}  // namespace vedette::generalship
