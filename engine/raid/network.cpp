#include "engine/raid/network.hpp"

namespace vedette {
namespace {

SquareSet squares_with_water(const RouteFinder& finder) {
  SquareSet wet;
  for (Square square; on_map(square); ++square.number) {
    if (finder.has_water_in(area_of(square))) wet.add(square);
  }
  return wet;
}

}  // namespace

RouteQuery Trip::query() const {
  RouteQuery asked{from, speeds, goal, to, {}, keep_from, berth, wood_pace};
  if (avoid == SquareSet{}) return asked;
  for (Square square; on_map(square); ++square.number) {
    if (avoid.has(square)) asked.avoid.push_back(area_of(square));
  }
  return asked;
}

Network::Network(const Map& map) : RouteFinder(map), wet_squares_(squares_with_water(*this)) {}

Network::Network(const Map& map, const std::vector<Course>& rivers)
    : RouteFinder(map, rivers), wet_squares_(squares_with_water(*this)) {}

std::optional<Route> Network::quickest(const Trip& trip) const { return RouteFinder::quickest(trip.query()); }

Reach Network::reach(const Trip& trip, TurnShare budget) const {
  return {RouteFinder::reach(trip.query(), budget).spare};
}

bool Network::is_open(const Trip& trip, Vec from, Vec to) const { return RouteFinder::is_open(trip.query(), from, to); }

}  // namespace vedette
