#include "engine/field/drawing.hpp"

#include <algorithm>

namespace vedette {
namespace {

// Returns whether there was one.
bool erase_arrival_place(Drawing& drawing, Side side, Point point) {
  Part& part = drawing.parts[side];
  const BattleScenario scenario{.red_faces = drawing.red_faces};
  for (Arrival& arrival : part.arrivals) {
    const auto place = std::ranges::find_if(arrival.places, [&](const Zone& zone) {
      return Oblong(scenario.area_of(side, zone)).distance_to(Vec(point)) == 0;
    });
    if (place == arrival.places.end()) continue;
    arrival.places.erase(place);
    std::erase_if(part.arrivals, [](const Arrival& each) { return each.places.empty(); });
    return true;
  }
  return false;
}

}  // namespace

Drawing drawing_of(const BattleScenario& scenario) {
  return {*scenario.ground, scenario.objectives, {{scenario.red, scenario.black}}, scenario.red_faces};
}

BattleScenario with_drawing(BattleScenario scenario, const Drawing& drawing) {
  if (*scenario.ground != drawing.map) scenario.ground = Battlefield(FieldMap(drawing.map));
  scenario.objectives = drawing.objectives;
  for (const Side side : every<Side>()) scenario.part(side) = drawing.parts[side];
  return scenario;
}

std::vector<Point*> markers_of(Drawing& drawing) {
  std::vector<Point*> points;
  for (Objective& objective : drawing.objectives) {
    points.push_back(&objective.at);
    for (Point& point : objective.route) points.push_back(&point);
  }
  for (Part& part : drawing.parts.rows) {
    if (part.deploy.width.any()) points.push_back(&part.deploy.at);
    for (Arrival& arrival : part.arrivals) {
      for (Zone& zone : arrival.places) points.push_back(&zone.at);
    }
  }
  return points;
}

std::optional<Grip> grip_at(Drawing& drawing, Point point, double reach) {
  const std::vector<Point*> markers = markers_of(drawing);
  const auto near = std::ranges::find_if(markers, [&](const Point* marker) { return apart(*marker, point) <= reach; });
  if (near != markers.end()) return static_cast<std::size_t>(near - markers.begin());
  if (const std::optional<Handle> handle = handle_at(drawing.map, point, reach)) return *handle;
  return std::nullopt;
}

Point& point_under(Drawing& drawing, Grip grip) {
  if (const auto* handle = std::get_if<Handle>(&grip)) return point_under(drawing.map, *handle);
  return *markers_of(drawing).at(std::get<std::size_t>(grip));
}

void erase_at(Drawing& drawing, Point point, double reach) {
  if (std::erase_if(drawing.objectives, [&](const Objective& each) { return apart(each.at, point) <= reach; }) > 0)
    return;
  if (const std::optional<Handle> part = part_at(drawing.map, point, reach)) return erase_part(drawing.map, *part);
  for (const Side side : every<Side>()) {
    if (erase_arrival_place(drawing, side, point)) return;
  }
}

void name_at(Drawing& drawing, Point point, const std::string& name) {
  const auto name_one_of = [&](auto& things) {
    const auto found =
        std::ranges::find_if(things.rbegin(), things.rend(), [&](const auto& each) { return each.at == point; });
    if (found != things.rend()) found->name = name;
    return found != things.rend();
  };
  if (name_one_of(drawing.objectives) || name_one_of(drawing.map.sites)) return;
  name_one_of(drawing.map.features);
}

Zone zone_between(Point one, Point other, Degrees facing) {
  const auto side = [](Distance from, Distance to) {
    return std::max(Distance{std::abs((to - from).value)}, whole_units(2));
  };
  Zone zone{{half_of(one.x + other.x), half_of(one.y + other.y)}, side(one.x, other.x), side(one.y, other.y)};
  if (const Vec ahead = direction_of(facing); std::abs(ahead.x) > std::abs(ahead.y)) std::swap(zone.width, zone.depth);
  return zone;
}

}  // namespace vedette
