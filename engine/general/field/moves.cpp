#include "engine/general/field/moves.hpp"

#include <algorithm>

#include "engine/battle/full/duties.hpp"

namespace vedette::generalship {

Manoeuvre MoveOption::manoeuvre(const Block& from) const {
  Manoeuvre manoeuvre{.unit = unit_of(from), .formation = formation};
  if (there.footprint.stance() != from.footprint.stance()) manoeuvre.to = there.footprint.stance();
  return manoeuvre;
}

bool Moves::add(MoveOption option) {
  const Block& from = *unit_.block;
  const bool stays = option.there.footprint.at == from.footprint.at;
  if (latitude_.must_hold && !stays) return false;
  if (latitude_.must_advance && !stays &&
      !is_an_advance(survey_.battle, survey_.rules, from, option.there.oblong.centre))
    return false;
  if (latitude_.must_advance && stays && !is_blocked(survey_.board, survey_.rules, from, *unit_.troops)) {
    option.must_fire = true;
    if (!option.may_fire || !may_stand_to_fire(survey_.board, survey_.rules, from)) return false;
  }
  const auto same = std::ranges::find_if(options_, [&](const MoveOption& other) {
    return other.there.footprint == option.there.footprint && other.formation == option.formation;
  });
  if (same == options_.end()) options_.push_back(option);
  return true;
}

bool Moves::add_standing() { return add({*unit_.block, {}, unit_.troops->fires}); }

bool Moves::add_turn(Degrees facing) {
  if (facing == unit_.block->footprint.facing) return false;
  return (unit_.has_muskets() && add_step({}, 0, facing, true)) || add_step({}, 0, facing, false);
}

bool Moves::add_step(Degrees direction, double length, Degrees facing, bool firing,
                     std::optional<UnitFormation> formation) {
  const Block& from = *unit_.block;
  if (latitude_.must_hold && length > 0) return false;
  if (formation && check_formation(survey_.battle, survey_.rules, unit_.unit, *formation)) return false;
  const Block formed =
      formation ? block_at(survey_.battle, survey_.rules, unit_.unit, from.footprint.stance(), formation) : from;
  const Allowance allowance = allowance_of(*unit_.troops, firing, formation.has_value());
  const std::optional<Block> there = step_towards(survey_.board, from, formed, direction, length, facing, allowance);
  return there && add({*there, formation, firing});
}

bool Moves::add_crossing(const Lead& lead) {
  constexpr int furthest_beyond = 9, furthest_before = 9;
  const Block& from = *unit_.block;
  const auto formation = from.shape == Shape::column ? std::nullopt : std::optional(UnitFormation::column);
  if (formation && check_formation(survey_.battle, survey_.rules, unit_.unit, *formation)) return false;
  const Block column =
      block_at(survey_.battle, survey_.rules, unit_.unit, from.footprint.stance(), UnitFormation::column);
  const Allowance allowance = allowance_of(*unit_.troops, false, formation.has_value());
  for (int along = furthest_beyond; along >= -furthest_before; --along) {
    const Block there =
        survey_.board.moved(column, stance_at(lead.crossing->at + lead.across * along, bearing_of(lead.across)));
    if (!toll_of(survey_.board, from, there, allowance).obstacle) return add({there, formation});
  }
  return false;
}

void Moves::add_last_resort() {
  const Block& from = *unit_.block;
  const bool goes_on = latitude_.must_advance && !is_blocked(survey_.board, survey_.rules, from, *unit_.troops);
  const double length = goes_on ? in_units(survey_.rules.general.least_advance) : 0;
  const Stance stance = stance_at(from.oblong.centre + from.oblong.ahead * length, from.footprint.facing);
  options_.push_back({survey_.board.moved(from, stance)});
}

}  // namespace vedette::generalship
