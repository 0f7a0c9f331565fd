#include "engine/presentation/map_view.hpp"

#include "engine/ground/shapes.hpp"
#include "engine/presentation/map_painter.hpp"
#include "engine/presentation/percent.hpp"

namespace vedette {
namespace {

void paint_waypoints(Canvas& canvas, const Line& waypoints) {
  for (const Point waypoint : waypoints)
    canvas.stroke(shapes::closed(shapes::box(Vec(waypoint), 1.2, 1.2, Vec{1, 1}.unit())), 0.3, map_ink::raiders);
}

// Solid as far as this turn goes and dashed beyond, with a box round each square where it meets the enemy.
void paint_ride(Canvas& canvas, const Raid& raid, const RaidRules& rules, const Route& route, double opacity) {
  const SquareSet met = enemies_along(raid, rules, route);
  constexpr double side = in_units(square_side) - 0.5;
  for (Square square; on_map(square); ++square.number) {
    if (!met.has(square)) continue;
    canvas.stroke(shapes::closed(shapes::box(Vec(centre_of(square)), side, side)), 0.35, map_ink::enemy.faded(opacity));
  }
  const Progress turn = follow(route, rules.speeds[Arm::cavalry], raid.move_left);
  const Line ridden = turn.ridden.line();
  paint_dashes(canvas, turn.rest.line(), 0.25, map_ink::raiders.faded(opacity * 0.7), 0.9, 0.7);
  canvas.stroke(std::vector<Vec>(ridden.begin(), ridden.end()), 0.42, map_ink::raiders.faded(opacity));
  canvas.disc(Vec(ridden.back()), 0.7, map_ink::raiders.faded(opacity));
}

void paint_highlighted_ride(Canvas& canvas, const Raid& raid, const RaidRules& rules) {
  constexpr double faint = 0.4;
  const RaidCommand usual = highlighted(raid, rules).value();
  const Ride* ride = std::get_if<Ride>(&usual);
  if (ride == nullptr) return;
  if (const auto route = route_of(raid, rules, *ride)) paint_ride(canvas, raid, rules, *route, faint);
}

std::string time_in_words(TurnShare cost, TurnShare move_left) {
  if (cost <= move_left) return say("{} of a turn", as_percent(static_cast<double>(cost.value) / whole_turn.value));
  return printable(Counted{turns_for(cost + whole_turn - move_left), "turn"});
}

std::string ride_in_words(const Raid& raid, const RaidRules& rules, const Route& route) {
  const Speeds& speeds = rules.speeds[Arm::cavalry];
  const SquareSet crossed = follow(route, speeds, whole_turn * limits::raid_turns).entered;
  if ((crossed.bits & unrevealed(raid, rules).bits) != 0)
    return say("To square {}, over unknown ground.", square_of(route.end()));
  std::string words = say("{} to square {}: {}.", measured(length_of(route.line()), rules), square_of(route.end()),
                          time_in_words(route.cost(speeds), raid.move_left));
  const SquareSet met = enemies_along(raid, rules, route);
  std::vector<std::string> squares;
  for (Square square; on_map(square); ++square.number) {
    if (met.has(square)) squares.push_back(say("{}", square));
  }
  if (!squares.empty()) words += say(" It meets the enemy in {}.", listed(squares));
  return words;
}

Ride planned_ride(const Raid& raid, const RaidRules& rules, const Entry& entry, std::optional<Point> pointer) {
  if (pointer) return ride_to_point(raid, rules, entry, *pointer);
  Ride ride{entry.waypoints};
  if (const auto square = entry.typed_square()) ride.waypoints.push_back(ride_point_in(raid, rules, *square));
  return ride;
}

}  // namespace

MapShapes ground_shapes(const Raid& raid, const RaidRules& rules, Underlay underlay) {
  MapShapes drawn;
  ShapeRecorder canvas(drawn);
  const Map& map = *raid.scenario.map;
  if (underlay == Underlay::photo) {
    paint_terrain(canvas, Map{map.ways, map.rivers, map.crossings});
  } else {
    paint_terrain(canvas, map);
  }
  paint_grid(canvas);
  paint_fog(canvas, unrevealed(raid, rules));
  return drawn;
}

MapShapes force_shapes(const Raid& before, const Raid& after, double share) {
  MapShapes drawn;
  ShapeRecorder canvas(drawn);
  paint_motion(canvas, before, after, share);
  return drawn;
}

Ride ride_to_point(const Raid& raid, const RaidRules& rules, const Entry& entry, Point point) {
  constexpr double road_pull = 1.0;  // in map units
  Ride ride{entry.waypoints};
  ride.waypoints.push_back(snapped_to_way(*known_terrain(raid, rules), point, road_pull));
  return ride;
}

RidePreview ride_preview(const ShownGame& game, const Entry& entry, std::optional<Point> pointer) {
  const Raid& raid = game.state.raid.value();
  const RaidRules& rules = game.rules().raid;
  RidePreview preview;
  ShapeRecorder canvas(preview.shapes);
  paint_waypoints(canvas, entry.waypoints);
  const Ride ride = planned_ride(raid, rules, entry, pointer);
  if (ride.waypoints.empty()) {
    paint_highlighted_ride(canvas, raid, rules);
  } else if (const auto objection = game.check(ride)) {
    preview.words = objection->reason;
  } else {
    const auto route = route_of(raid, rules, ride);
    paint_ride(canvas, raid, rules, *route, 1);
    preview.words = ride_in_words(raid, rules, *route);
  }
  return preview;
}

}  // namespace vedette
