#include "engine/raid/steps.hpp"

namespace vedette {
namespace {

SquareSet larger_forces(const Raid& raid) {
  SquareSet squares;
  for (const Enemy& enemy : raid.enemies) {
    if (!enemy.pursuing && enemy.men() > raid.troopers) squares.add(square_of(enemy.at));
  }
  return squares;
}

std::shared_ptr<const Route> stage_of(const Raid& raid, Trip trip, const Ride& ride) {
  const Terrain& terrain = raid.scenario.map;
  if (ride.straight && trip.goal == Goal::point) {
    if (!terrain.network().is_open(trip, Vec(trip.from), Vec(trip.to))) return nullptr;
    return std::make_shared<const Route>(Route{trip.from, {{trip.to, Going::cross_country}}});
  }
  if (ride.wary) {
    trip.avoid = larger_forces(raid);
    trip.avoid.remove(square_of(trip.from));
    if (trip.goal == Goal::point) trip.avoid.remove(square_of(trip.to));
    if (auto route = terrain.quickest(trip)) return route;
    trip.avoid = {};
  }
  return terrain.quickest(trip);
}

std::string manner_of(const Route& ridden) {
  Per<Going, double> lengths;
  Point at = ridden.from;
  for (const Leg& leg : ridden.legs) {
    lengths[leg.going] += apart(at, leg.to);
    at = leg.to;
  }
  const Going most = std::ranges::max(every<Going>(), {}, [&](Going going) { return lengths[going]; });
  return most == Going::cross_country ? "across country" : say("along the {}", most);
}

std::string place_of(const Raid& raid, bool same_square) {
  for (const Feature& feature : raid.scenario.map->features) {
    const bool beside =
        square_of(feature.at) == raid.square() && apart(feature.at, raid.at()) <= in_units(feature.radius) + 2;
    if (beside) return say("to the {} in square {}", feature.kind, raid.square());
  }
  return say("{} square {}", same_square ? "within" : "into", raid.square());
}

void ride_along(const RaidPlay& play, const Route& route) {
  Raid& raid = play.raid;
  const bool fleeing = raid.pursuer() != nullptr;
  Progress progress = follow(route, play.rules.speeds[Arm::cavalry], raid.move_left, halting_squares(raid));
  const bool same_square = square_of(progress.ridden.end()) == raid.square();
  raid.position = progress.ridden.end();
  raid.part = TurnPart::raiders;
  raid.flight_begins = false;
  raid.move_left -= progress.spent;
  raid.explored.add(progress.entered);
  if (fleeing) raid.fled_through.add(progress.entered);
  const bool home = raid.leaving && progress.rest.legs.empty() && !progress.halted;
  if (!progress.ridden.legs.empty()) {
    raid.trail.push_back({raid.turn, Side::red, progress.ridden.line(), raid.troopers});
    if (play.log.wanted()) {
      play.log.add(Rule::raid_move, Weight::story, "The raiders {} {} {}.", fleeing ? "flee" : "ride",
                   manner_of(progress.ridden), home ? "and off the south edge" : place_of(raid, same_square));
    }
  }
  if (home) return raid_steps::end_raid(play, raid.destroyed ? Outcome::success : Outcome::abandoned);
  if (!progress.halted) return raid_steps::go_on(play);
  raid.rest_of_move = std::move(progress.rest);
  raid_steps::make_contact(play);
}

Objection check_raiders_turn(const Raid& raid) {
  if (raid.phase == RaidPhase::facing) return refuse("The enemy is before you: fight or run.");
  return {};
}

Objection check_attack(const Raid& raid) {
  if (const Enemy* pursuer = raid.pursuer()) {
    return square_of(pursuer->at) == raid.square()
               ? Objection{}
               : refuse("The pursuer is not in your square. Stand, and he may come up.");
  }
  return raid.held().has(raid.square()) ? Objection{}
                                        : refuse("There is nobody in square {} to attack.", raid.square());
}

Objection check_demolition(const Raid& raid) {
  const std::string_view objective = raid.objective_name();
  if (raid.destroyed) return refuse("You have already destroyed {}.", objective);
  if (raid.square() != raid.objective)
    return refuse("You must be in square {} to destroy {}.", raid.objective.value(), objective);
  if (raid.pursuer() != nullptr) return refuse("You cannot destroy {} while you are pursued.", objective);
  if (raid.held().has(raid.square())) return refuse("You cannot destroy {} with the enemy in its square.", objective);
  if (raid.phase != RaidPhase::riding) return refuse("Destroying {} takes a whole turn.", objective);
  return {};
}

}  // namespace

Trip raiders_trip(const Raid& raid, const RaidRules& rules) {
  Trip trip{raid.at(), rules.speeds[Arm::cavalry]};
  if (const Enemy* pursuer = raid.pursuer(); pursuer != nullptr && raid.flight_begins) trip.keep_from = pursuer->at;
  return trip;
}

SquareSet halting_squares(const Raid& raid) { return raid.pursuer() != nullptr ? SquareSet{} : raid.held(); }

std::shared_ptr<const Route> route_of(const Raid& raid, const RaidRules& rules, const Ride& ride) {
  Trip trip = raiders_trip(raid, rules);
  const std::size_t stages = ride.waypoints.size() + (ride.home ? 1 : 0);
  Route whole{trip.from};
  for (std::size_t stage = 0; stage < stages; ++stage) {
    const bool waypoint = stage < ride.waypoints.size();
    trip.goal = waypoint ? Goal::point : Goal::south_edge;
    trip.to = waypoint ? within(square_of(ride.waypoints[stage]), ride.waypoints[stage]) : Point{};
    auto route = stage_of(raid, trip, ride);
    if (!route || stages == 1) return route;
    whole.legs.insert(whole.legs.end(), route->legs.begin(), route->legs.end());
    trip.from = whole.end();
  }
  return std::make_shared<const Route>(std::move(whole));
}

std::optional<Ride> escape_from(const Raid& raid, const RaidRules& rules, Point enemy) {
  Trip trip{raid.at(), rules.speeds[Arm::cavalry], Goal::south_edge, {}, {}, enemy};
  const Vec from(raid.at());
  const Vec away = (from - Vec(enemy)).unit();
  const Vec aside = away.turned();
  for (const double length : {in_units(trip.speeds[Going::cross_country]), 4.0, 1.0}) {
    for (const Vec heading : {away, away + aside, away - aside, aside, aside * -1}) {
      const Point to = point_of(from + heading.unit() * length);
      const Vec end(within(square_of(to), to));
      if ((end - from).length() > length * 0.7 && raid.scenario.map.network().is_open(trip, from, end))
        return Ride{.waypoints = {to}};
    }
  }
  if (raid.scenario.map.quickest(trip)) return Ride{.home = true};
  return std::nullopt;
}

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const Ride& command) {
  if (auto objection = check_raiders_turn(raid)) return objection;
  if (command.waypoints.empty() && !command.home) return refuse("Say where to ride.");
  if (count_of(command.waypoints) > limits::waypoints)
    return refuse("A ride has at most {} waypoints.", limits::waypoints);
  for (const Point point : command.waypoints) {
    if (!on_map(point)) return refuse("{} is off the map, which is {} wide and {} long.", point, map_width, map_length);
  }
  if (route_of(raid, rules, command)) return {};
  if (raid.flight_begins) return refuse("The first move of flight may not bring you nearer the enemy.");
  return refuse("A river is in the way, with no bridge or ford to cross by.");
}

void perform(const RaidPlay& play, const Ride& command) {
  play.raid.leaving = command.home;
  ride_along(play, *route_of(play.raid, play.rules, command));
}

Objection check_that(const Raid& raid, const RaidRules& rules, const Do& command) {
  if (command.deed == Deed::run || command.deed == Deed::quick_fight) {
    if (raid.phase != RaidPhase::facing) return refuse("There is no enemy before you.");
    if (command.deed == Deed::quick_fight) return {};
    if (raid.meeting == Meeting::caught) return refuse("You are caught, and must fight.");
    if (raid.meeting != Meeting::seen) return refuse("You have attacked, and must fight.");
    return escape_from(raid, rules, raid.foe().at) ? Objection{}
                                                   : refuse("Every way out leads nearer the enemy: you must fight.");
  }
  if (auto objection = check_raiders_turn(raid)) return objection;
  if (command.deed == Deed::ride_on && raid.phase != RaidPhase::unseen)
    return refuse("There is no halted move to go on with.");
  if (command.deed == Deed::attack) return check_attack(raid);
  return command.deed == Deed::destroy ? check_demolition(raid) : Objection{};
}

void perform(const RaidPlay& play, const Do& command) {
  Raid& raid = play.raid;
  switch (command.deed) {
    case Deed::ride_on: return ride_along(play, Route(raid.rest_of_move));
    case Deed::run: return run(play);
    case Deed::quick_fight: return await(play, Purpose::quick_fight, Side::red);
    case Deed::attack:
      raid.part = TurnPart::raiders;
      return meet(play, raid.pursuer() != nullptr      ? Meeting::turned
                        : raid.enemy_in(raid.square()) ? Meeting::seen
                                                       : Meeting::surprise);
    case Deed::destroy:
      raid.destroyed = true;
      play.log.add(Rule::demolition, Weight::highlight, "The raiders spend the turn destroying {}.",
                   raid.objective_name());
      break;
    case Deed::stand:
      play.log.add(Rule::raid_move, Weight::story, "The raiders stand in square {}.", raid.square());
      break;
  }
  raid.flight_begins = false;
  go_on(play);
}

}  // namespace raid_steps
}  // namespace vedette
