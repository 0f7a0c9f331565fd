// Fitting a scenario to the player: the side that he takes, the size of the armies, and his table.
#include <algorithm>

#include "engine/field/battle_scenario.hpp"

namespace vedette {
namespace {

void each_zone(BattleScenario& scenario, auto&& change) {
  for (const Side side : every<Side>()) {
    change(side, scenario.part(side).deploy);
    for (Arrival& arrival : scenario.part(side).arrivals) {
      for (Zone& zone : arrival.places) change(side, zone);
    }
  }
}

void each_point(BattleScenario& scenario, FieldMap& map, auto&& change) {
  const auto along_each = [&](auto& parts) {
    for (auto& part : parts) std::ranges::for_each(part.points, change);
  };
  along_each(map.ways);
  along_each(map.rivers);
  along_each(map.walls);
  along_each(map.railways);
  for (Crossing& crossing : map.crossings) change(crossing.at);
  for (Site& site : map.sites) change(site.at);
  for (Feature& feature : map.features) {
    change(feature.at);
    if (feature.to) change(*feature.to);
  }
  for (Objective& objective : scenario.objectives) {
    change(objective.at);
    std::ranges::for_each(objective.route, change);
  }
  each_zone(scenario, [&](Side, Zone& zone) { change(zone.at); });
}

Distance times(Distance distance, double factor, Range range) {
  return std::clamp(nearest_distance(in_units(distance) * factor), whole_units(range.low), whole_units(range.high));
}

// To whole feet, or half feet across the table.
Distance side_for(Distance side, double factor, int step) {
  const int steps = static_cast<int>(std::lround(in_units(side) * factor / step));
  return whole_units(std::clamp(steps * step, ground_sides.low, ground_sides.high));
}

}  // namespace

BattleScenario with_sides_changed(BattleScenario scenario) {
  FieldMap map = *scenario.ground;
  each_point(scenario, map, [&](Point& point) { point = {map.size.width - point.x, map.size.length - point.y}; });
  each_zone(scenario, [](Side, Zone& zone) {
    if (zone.facing) zone.facing = wrapped(*zone.facing + half_turn);
  });
  std::swap(scenario.red, scenario.black);
  for (Objective& objective : scenario.objectives) {
    if (objective.held_by) objective.held_by = opponent(*objective.held_by);
  }
  scenario.ground = Battlefield(std::move(map));
  return scenario;
}

GroundSize size_for(const BattleScenario& scenario, int units, int usual_army) {
  const GroundSize size = scenario.ground->size;
  // An army of over half the usual size keeps the usual table.
  if (!scenario.scales || (2 * units > usual_army && units <= usual_army)) return size;
  const double growth = std::max(std::sqrt(static_cast<double>(units) / usual_army), 2.0 / 3);
  // A larger army is mostly wider. It is deeper only by its second and third lines.
  return {side_for(size.width, growth > 1 ? growth * 1.1 : growth, 12),
          side_for(size.length, std::max(std::sqrt(growth), 1.0), 6)};
}

BattleScenario resized(BattleScenario scenario, GroundSize size) {
  FieldMap map = *scenario.ground;
  if (map.size == size) return scenario;
  const Vec scale{in_units(size.width) / in_units(map.size.width), in_units(size.length) / in_units(map.size.length)};
  const auto stretch_along = [&](Vec direction) { return Vec{direction.x * scale.x, direction.y * scale.y}.length(); };
  const auto stretch = [&](Point& point) {
    point = size.nearest_point({in_units(point.x) * scale.x, in_units(point.y) * scale.y});
  };
  // A crossing that is only near its river might be left too far from it.
  for (std::size_t i = 0; i < std::min(map.crossings.size(), scenario.ground.spans().size()); ++i)
    map.crossings[i].at = map.size.nearest_point(scenario.ground.spans()[i].at);
  std::vector<double> journeys;
  for (const Objective& objective : scenario.objectives) journeys.push_back(length_of(objective.journey()));
  each_point(scenario, map, stretch);
  map.size = size;
  for (Feature& feature : map.features) {
    if (feature.kind != FeatureKind::farm) feature.radius = times(feature.radius, std::min(scale.x, scale.y), {1, 12});
  }
  each_zone(scenario, [&](Side side, Zone& zone) {
    const Vec ahead = direction_of(scenario.area_of(side, zone).facing);
    zone.width = times(zone.width, stretch_along(ahead.turned()), {2, ground_sides.high});
    zone.depth = times(zone.depth, stretch_along(ahead), {2, ground_sides.high});
  });
  const double march = std::max(stretch_along(direction_of(scenario.red_faces)), 1.0);
  const auto stretched = [](int sequence, double factor) {
    return std::clamp(static_cast<int>(std::lround(sequence * factor)), 1, limits::sequences);
  };
  // An attack takes longer on a wider field too, since more of the army has to come across to the fight.
  const double duration = std::sqrt(scale.x * scale.y);
  scenario.sequences = stretched(scenario.sequences, duration);
  for (const Side side : every<Side>()) {
    for (Arrival& arrival : scenario.part(side).arrivals) {
      arrival.sequence = stretched(arrival.sequence, march);
      scenario.sequences = std::max(scenario.sequences, arrival.sequence);
    }
  }
  for (std::size_t i = 0; i < journeys.size(); ++i) {
    Objective& objective = scenario.objectives[i];
    if (journeys[i] > 0)
      objective.pace = times(objective.pace, length_of(objective.journey()) / journeys[i] / duration, {1, 48});
  }
  scenario.ground = Battlefield(std::move(map));
  return scenario;
}

}  // namespace vedette
