// The one drawing of a raid on its map, for every kind of canvas.
#pragma once

#include "engine/ground/terrain_painter.hpp"
#include "engine/raid/raid.hpp"

namespace vedette {

namespace map_ink {
inline constexpr Rgba raiders = rgb(0xB7241C);
inline constexpr Rgba enemy = rgb(0x2C4A7A);
inline constexpr Rgba objective = rgb(0x94690A);
inline constexpr Rgba homeward = rgb(0x1F6B3A);
inline constexpr Rgba white = rgb(0xFFFFFF);
}  // namespace map_ink

void paint_paper(Canvas& canvas);
// The squares whose terrain is hidden: with the house rule `hidden_terrain`, those not yet entered, until the raid is
// over.
SquareSet unrevealed(const Raid& raid, const RaidRules& rules);
void paint_fog(Canvas& canvas, SquareSet hidden);
void paint_grid(Canvas& canvas);
// Paper, terrain and grid.
void paint_ground(Canvas& canvas, const Map& map);
// The terrain with its names. A mission's woods and hills are drawn just where they are. Over a photo, which shows its
// own, there are at most their edges.
void paint_country(Canvas& canvas, const Scenario& scenario, bool over_photo = false);
void paint_objective(Canvas& canvas, Point at, bool destroyed);

// The objective, trail, markers and forces. Without rules, these two draw as the standard ones have it.
void paint_play(Canvas& canvas, const Raid& raid);
void paint_play(Canvas& canvas, const Raid& raid, const RaidRules& rules);
// Whether any force rode between two moments of a raid.
bool has_motion(const Raid& before, const Raid& after);
// Paints the play a share of the way from one moment to the next, with the forces on their routes.
void paint_motion(Canvas& canvas, const Raid& before, const Raid& after, double share);
void paint_motion(Canvas& canvas, const Raid& before, const Raid& after, double share, const RaidRules& rules);

// Where a square's markers are drawn.
Vec marker_place(const Raid& raid, Square square);

}  // namespace vedette
