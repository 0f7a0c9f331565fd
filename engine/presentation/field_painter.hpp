// The one drawing of a battle on its field, for every kind of canvas. Lengths are in inches.
#pragma once

#include "engine/battle/battle.hpp"
#include "engine/presentation/map_painter.hpp"
#include "engine/presentation/map_view.hpp"

namespace vedette {

namespace map_ink {
inline constexpr Rgba gold = rgb(0xC8900A);
constexpr Rgba of(Side side) { return side == Side::red ? raiders : enemy; }
}  // namespace map_ink

// The height of lettering that can be read when the whole field is in view.
double lettering_for(GroundSize size);

// The terrain, the foot squares and the names, without the paper.
void paint_field(Canvas& canvas, const FieldMap& map, Underlay underlay = Underlay::paper);
void paint_zone(Canvas& canvas, const Footprint& zone, Side side, std::string_view caption, double lettering);
// Where each side deploys and arrives. With a battle, its secrets are left out; without, all of them are.
void paint_zones(Canvas& canvas, const BattleScenario& scenario, const Battle* battle, double lettering);
// With a battle, where they now are and whose; without, as they begin.
void paint_objectives(Canvas& canvas, const BattleScenario& scenario, const Battle* battle, double lettering);
// Paper, field, zones and objectives: a scenario at a glance.
void paint_scenario(Canvas& canvas, const BattleScenario& scenario);

// Where the two sides of a raid's fight form up, and which way each faces.
void paint_approaches(Canvas& canvas, const BattleScenario& scenario);

// An outline of a unit where it would be.
void paint_ghost(Canvas& canvas, const Footprint& footprint, Rgba colour);
// Words on a dark ground, kept on the field.
void paint_tag(Canvas& canvas, GroundSize size, Vec centre, double lettering, std::string_view text, Rgba colour);
double width_of_tag(std::string_view text, double lettering);
void paint_arrow(Canvas& canvas, Vec from, Vec to, double width, Rgba colour);

// The objectives, units and commanders.
void paint_armies(Canvas& canvas, const Battle& battle, double lettering);
// The motions that are in `after` and not in `before`.
std::span<const Motion> motions_between(const Battle& before, const Battle& after);
// The armies a share of the way from one moment to the next. At the end, what has just happened leaves its traces.
void paint_action(Canvas& canvas, const Battle& before, const Battle& after, double share, double lettering);
// An arrow for each unit that is somewhere else in `after`.
void paint_marches(Canvas& canvas, const Battle& before, const Battle& after);
// One of the general's plans, from where his wings stand in `battle`.
void paint_plan(Canvas& canvas, const Battle& battle, Side side, const BattlePlan& plan, double lettering);

}  // namespace vedette
