#include "engine/raid/scenario.hpp"

#include "engine/raid/mission/feasibility.hpp"

namespace vedette {
namespace {

// The square that a scenario fixes, or else all that the cards could give.
std::vector<Square> possible_squares(std::optional<Square> fixed, const SuitSquares& by_suit) {
  if (fixed) return {*fixed};
  return by_suit.all();
}

}  // namespace

std::string measured(double units, const RaidRules& rules) {
  const std::string_view unit = rules.scale == Scale::inches ? "″" : " cm";
  return say("{:g}{}", std::round(units * 10) / 10, unit);
}

Point objective_point(const Map& map, Square square) {
  const Site* site = site_in(map, square);
  return site != nullptr ? within(square, site->at) : centre_of(square);
}

std::string_view objective_name(const Map& map, Square square) {
  const Site* site = site_in(map, square);
  return site != nullptr ? std::string_view(site->name) : "the enemy post";
}

std::vector<Square> possible_starts(const Scenario& scenario, const RaidRules& rules) {
  return possible_squares(scenario.start, rules.start);
}

Objection check_scenario(const Scenario& scenario, const RaidRules& rules) {
  if (scenario.name.size() > limits::name_bytes)
    return refuse("The name is too long: the limit is {} bytes.", limits::name_bytes);
  if (scenario.briefing.size() > limits::text_bytes)
    return refuse("The briefing is too long: the limit is {} bytes.", limits::text_bytes);
  if (const GroundSize size = scenario.map->size; size != raid_map_size)
    return refuse("A raid's map is {} by {}, not {} by {}.", map_width, map_length, size.width, size.length);
  if (auto objection = check_parts(*scenario.map)) return objection;
  if (!scenario.map.network().way_runs_full_length())
    return refuse("A turnpike, road or track must run from the south edge to the north.");
  for (const Square start : possible_starts(scenario, rules)) {
    Trip trip{natural_point_in(*scenario.map, start), rules.speeds[Arm::cavalry], Goal::south_edge};
    if (!scenario.map.quickest(trip))
      return refuse("A river cuts off square {} from home. Add a bridge or ford.", start);
    if (scenario.mission) continue;
    trip.goal = Goal::point;
    for (const Square objective : possible_squares(scenario.objective, rules.objective)) {
      trip.to = objective_point(*scenario.map, objective);
      if (scenario.map.quickest(trip)) continue;
      return refuse("A river cuts off the objective in square {} from the start in square {}. Add a bridge or ford.",
                    objective, start);
    }
  }
  return scenario.mission ? check_mission(scenario, rules) : Objection{};
}

Scenario generated_scenario(int seed, Going main_road) {
  return {.name = say("Raid on map {}", seed),
          .briefing =
              "Ride north behind the enemy's lines, destroy your objective, and bring your troopers home by the south "
              "edge.",
          .map = Terrain(generate_map(seed, main_road))};
}

}  // namespace vedette
