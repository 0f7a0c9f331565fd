// The routes that the raiders would take, over the ground as they know it.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/steps.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

SquareSet larger_forces(const Raid& raid) {
  SquareSet squares;
  for (const Enemy& enemy : raid.enemies) {
    if (!enemy.pursuing && enemy.men() > raid.troopers) squares.add(square_of(enemy.at));
  }
  return squares;
}

// How near a route may come to the pursuer: just beyond the distance at which he catches the raiders.
Distance berth_for_pursuer(const RaidRules& rules) {
  return std::max(rules.caught_within, whole_units(1)) + Distance{10};
}

bool keeps_clear(const Trip& trip, const Route& route) {
  const RouteQuery query = trip.query();
  Point from = route.from;
  for (const Leg& leg : route.legs) {
    if (!query.keeps_clear({Vec(from), Vec(leg.to)})) return false;
    from = leg.to;
  }
  return true;
}

// Tries first without the pursuer: few routes pass near him, and a trip that leaves him out is likelier to be cached.
std::shared_ptr<const Route> quickest_clear(const Terrain& terrain, const Trip& trip) {
  if (trip.berth) {
    auto route = terrain.quickest({trip.from, trip.speeds, trip.goal, trip.to, trip.avoid, {}, {}, trip.wood_pace});
    if (!route || keeps_clear(trip, *route)) return route;
  }
  return terrain.quickest(trip);
}

// Goes round the squares with an enemy in them one at a time, in the order that they are met, so that one which cannot
// be avoided does not spoil the avoiding of the rest.
std::shared_ptr<const Route> shyest_route(const Raid& raid, const Terrain& terrain, Trip trip) {
  SquareSet untried = raid.held();
  if (raid.mission && raid.mission->ambush) untried.add(squares_of(raid.mission->ambush->places));
  untried.remove(square_of(trip.from));
  if (trip.goal == Goal::point) untried.remove(square_of(trip.to));
  auto route = quickest_clear(terrain, trip);
  while (route) {
    const Progress met = follow(*route, trip.speeds, whole_turn * limits::raid_turns, untried);
    if (!met.halted) break;
    const Square square = square_of(met.ridden.end());
    untried.remove(square);
    trip.avoid.add(square);
    if (auto round = quickest_clear(terrain, trip)) {
      route = std::move(round);
    } else {
      trip.avoid.remove(square);
    }
  }
  return route;
}

std::shared_ptr<const Route> whole_route(const Raid& raid, const Terrain& terrain, Trip trip, const Ride& ride) {
  Route whole{trip.from};
  for (std::size_t stage = 0; stage < ride.stages(); ++stage) {
    auto route = raid_steps::stage_of(raid, terrain, trip, ride, stage);
    if (!route || ride.stages() == 1) return route;
    whole.legs.insert(whole.legs.end(), route->legs.begin(), route->legs.end());
    trip.from = whole.end();
  }
  return std::make_shared<const Route>(std::move(whole));
}

}  // namespace

std::shared_ptr<const Route> raid_steps::stage_of(const Raid& raid, const Terrain& terrain, Trip trip, const Ride& ride,
                                                  std::size_t stage) {
  const bool waypoint = stage < ride.waypoints.size();
  trip.goal = waypoint ? Goal::point : Goal::south_edge;
  if (waypoint) trip.to = inside_map(ride.waypoints[stage]);
  // A ride may end beside the pursuer, who will then have caught the raiders. It may not go on from there.
  if (trip.berth && waypoint && stage + 1 == ride.stages() && !raid.flight_begins)
    trip.berth = std::min(*trip.berth, nearest_distance(apart(trip.to, trip.keep_from.value())));
  if (ride.straight && waypoint) {
    if (!terrain.network().is_open(trip, Vec(trip.from), Vec(trip.to))) return nullptr;
    Route straight{trip.from, {{trip.to, Going::cross_country}}};
    if (trip.wood_pace != full_pace) straight = terrain.network().woods().slowing(straight, trip.wood_pace);
    return std::make_shared<const Route>(std::move(straight));
  }
  if (ride.shy) return shyest_route(raid, terrain, trip);
  if (ride.wary) {
    trip.avoid = larger_forces(raid);
    trip.avoid.remove(square_of(trip.from));
    if (waypoint) trip.avoid.remove(square_of(trip.to));
    if (auto route = quickest_clear(terrain, trip)) return route;
    trip.avoid = {};
  }
  return quickest_clear(terrain, trip);
}

Objection raid_steps::check_route(const Raid& raid, const RaidRules& rules, const Ride& ride) {
  if (route_of(raid, rules, ride)) return {};
  if (raid.flight_begins) return refuse("The first move of flight may not bring you nearer the enemy.");
  if (whole_route(raid, known_terrain(raid, rules), {raid.at(), rules.speeds[Arm::cavalry]}, ride))
    return refuse("The pursuer bars the way: you cannot pass within {} of him.",
                  measured(in_units(std::max(rules.caught_within, whole_units(1))), rules));
  return refuse("A river is in the way, with no bridge or ford to cross by.");
}

Trip raiders_trip(const Raid& raid, const RaidRules& rules) {
  Trip trip = trip_over(raid, rules, raid.at(), raiders_speeds(raid, rules), Goal::point);
  if (const Enemy* pursuer = raid.pursuer()) {
    trip.keep_from = pursuer->at;
    if (!raid.flight_begins) trip.berth = berth_for_pursuer(rules);
  }
  return trip;
}

SquareSet halting_squares(const Raid& raid) { return raid.pursuer() != nullptr ? SquareSet{} : raid.held(); }

std::shared_ptr<const Route> route_of(const Raid& raid, const RaidRules& rules, const Ride& ride) {
  return whole_route(raid, known_terrain(raid, rules), raiders_trip(raid, rules), ride);
}

Progress expected_move(const Raid& raid, const RaidRules& rules, const Route& route) {
  return advance(raid, known_terrain(raid, rules).network(), route, raiders_speeds(raid, rules), raid.move_left,
                 {halting_squares(raid)});
}

SquareSet enemies_along(const Raid& raid, const RaidRules& rules, const Route& route) {
  const Terrain terrain = known_terrain(raid, rules);
  SquareSet met;
  for (Progress move{.rest = route, .halted = true}; move.halted;) {
    const SquareSet unmet{raid.held().bits & ~met.bits};
    move = advance(raid, terrain.network(), move.rest, raiders_speeds(raid, rules), whole_turn * limits::raid_turns,
                   {unmet});
    if (move.halted) met.add(square_of(move.ridden.end()));
  }
  return met;
}

Point ride_point_in(const Raid& raid, const RaidRules& rules, Square square) {
  return unseen_squares(raid, rules).has(square) ? centre_of(square) : natural_point_in(*raid.scenario.map, square);
}

std::optional<Ride> escape_from(const Raid& raid, const RaidRules& rules, Point enemy) {
  const Terrain terrain = known_terrain(raid, rules);
  Trip trip{raid.at(), rules.speeds[Arm::cavalry], Goal::south_edge, {}, {}, enemy};
  const Vec from(raid.at());
  const Vec away = (from - Vec(enemy)).unit();
  const Vec aside = away.turned();
  for (const double length : {in_units(trip.speeds[Going::cross_country]), 4.0, 1.0}) {
    for (const Vec heading : {away, away + aside, away - aside, aside, aside * -1}) {
      const Point to = point_of(from + heading.unit() * length);
      const Vec end(inside_map(to));
      if ((end - from).length() > length * 0.7 && terrain.network().is_open(trip, from, end))
        return Ride{.waypoints = {to}};
    }
  }
  if (terrain.quickest(trip)) return Ride{.home = true};
  return std::nullopt;
}

}  // namespace vedette
