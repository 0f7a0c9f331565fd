// Dead reckoning for a table that Vedette cannot see. Each unit has a rough spot, from the starting distance and the
// moves made, and whatever the tape shows puts it right. It decides which questions are asked, and never a result.
#pragma once

#include "engine/battle/battle.hpp"

namespace vedette {

// Between two units in melee. It is not 0, so that the reckoning knows which way they will part.
inline constexpr Distance gap_in_contact = whole_units(1);

// Between the nearest points of two units' fronts. On the field it is exact, and between any parts of them.
Distance gap_between(const Battle& battle, const BattleRules& rules, UnitRef one, UnitRef other);
Distance gap_between(Spot one, Spot other, const BattleRules& rules);
// Empty if the other side has no unit on the field.
std::optional<UnitRef> nearest_enemy(const Battle& battle, const BattleRules& rules, UnitRef unit);
// From the front of one army to the front of the other, on this wing.
Distance wing_gap(const Battle& battle, Wing wing);
// How far apart the two are across the table.
Distance offset_between(Spot one, Spot other);
// How far the second spot lies towards the side's enemy from the first. It is negative if it lies behind.
Distance lead_of(Side side, Spot from, Spot to);
// Whether a unit at this spot is level with the target's front, or behind it.
bool is_on_flank(const Battle& battle, Spot spot, UnitRef target);
Distance to_own_edge(const Battle& battle, const BattleRules& rules, UnitRef unit);
// The point beyond one end of the side's line that a flanking move makes for.
Spot beyond_flank(const Battle& battle, const BattleRules& rules, Side side, Heading flank);
// Whether the table ends before that point, which is then on its edge.
bool is_flank_at_edge(const Battle& battle, const BattleRules& rules, Side side, Heading flank);
// How far that point is otherwise from the end of the last unit's front.
Distance flanking_clearance(const BattleRules& rules);
// Where the move would end, having halted short of the enemy and at the table's edge.
Spot spot_after(const Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move);

// The width that each unit and each wing takes up when the armies are set out.
struct Frontages {
  Distance unit, wing;
};
Frontages frontages_of(const Battle& battle, const BattleRules& rules);
// The side's units on this wing, from the player's left.
std::vector<UnitRef> units_on_wing(const Battle& battle, Side side, Wing wing);
// Whether the wing was set out behind the rest of the line, as anyone can see.
bool is_refused(const Battle& battle, Side side, Wing wing);
// Sets both armies out by their wings and line-ups, this far apart.
void draw_up_spots(Battle& battle, const BattleRules& rules, Distance apart);
// How far apart the armies start: as the house rules say, or as the scenario has them.
Distance starting_gap(const Battle& battle, const BattleRules& rules);
// In a scenario: the unit is at this position of its ground, and the wing that a position is on.
void reckon_at(Battle& battle, UnitRef unit, Vec position);
Wing wing_at(const Battle& battle, Vec position);
void reckon_move(Battle& battle, const BattleRules& rules, UnitRef unit, const Movement& move);
// The player says only that his unit has moved. It is taken to have come on, so that no shot goes unasked for.
void reckon_advance(Battle& battle, const BattleRules& rules, UnitRef unit);
// Puts the unit this far from the other, on the side where it is.
void reckon_beside(Battle& battle, UnitRef unit, UnitRef other, Distance gap);
// The tape shows that the two are from `least` to `most` apart.
void reckon_range(Battle& battle, const BattleRules& rules, UnitRef by, UnitRef at, Distance least, Distance most);
// With no place, cavalry go to the wing's outer end and the rest to its inner end.
void reckon_on_wing(Battle& battle, const BattleRules& rules, UnitRef unit, Wing wing, std::optional<Place> place);
void reckon_wing_gap(Battle& battle, Wing wing, Distance gap);

}  // namespace vedette
