// What an editor works on: a map, and for a field the objectives and the ground where each side comes on.
#pragma once

#include <variant>

#include "engine/field/battle_scenario.hpp"
#include "engine/ground/map_editing.hpp"

namespace vedette {

struct Drawing {
  Map map;
  std::vector<Objective> objectives = {};
  Per<Side, Part> parts = {};
  Degrees red_faces = {};  // a zone's width lies across it

  bool operator==(const Drawing&) const = default;
};

Drawing drawing_of(const BattleScenario& scenario);
BattleScenario with_drawing(BattleScenario scenario, const Drawing& drawing);

// A point of a drawing that can be taken hold of: one of its map's, or a place in `markers_of`.
using Grip = std::variant<Handle, std::size_t>;
// The objectives, the points of their routes, and the middles of the zones.
std::vector<Point*> markers_of(Drawing& drawing);
std::optional<Grip> grip_at(Drawing& drawing, Point point, double reach);
Point& point_under(Drawing& drawing, Grip grip);

// Erases the objective, or else the part of the map, or else the arrival's place, that is there.
void erase_at(Drawing& drawing, Point point, double reach);
// Names whatever site, objective or feature stands just there.
void name_at(Drawing& drawing, Point point, const std::string& name);
// The zone that has these two as opposite corners, or as nearly as its facing allows.
Zone zone_between(Point one, Point other, Degrees facing = {});

}  // namespace vedette
