// The raiders' ride, as far as the turn and the enemy allow.
#include <cstdint>
#include <utility>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

std::string manner_of(const Route& ridden) {
  Per<Going, double> lengths;
  Point at = ridden.from;
  for (const Leg& leg : ridden.legs) {
    lengths[leg.going] += apart(at, leg.to);
    at = leg.to;
  }
  const Going most = std::ranges::max(every<Going>(), {}, [&](Going going) { return lengths[going]; });
  if (most == Going::cross_country) return "across country";
  return say("along the {}", most);
}

std::string place_of(const Raid& raid, bool same_square) {
  for (const Feature& feature : raid.scenario.map->features) {
    const bool beside =
        square_of(feature.at) == raid.square() && apart(feature.at, raid.at()) <= in_units(feature.radius) + 2;
    if (beside && feature.name) return say("to {} in square {}", *feature.name, raid.square());
    if (beside) return say("to the {} in square {}", feature.kind, raid.square());
  }
  if (same_square) return say("within square {}", raid.square());
  return say("into square {}", raid.square());
}

enum class Journey : std::uint8_t { under_way, finished, barred };

void end_move(const RaidPlay& play, Progress progress, Journey journey) {
  Raid& raid = play.raid;
  const bool fleeing = raid.pursuer() != nullptr;
  const bool same_square = square_of(progress.ridden.end()) == raid.square();
  raid.position = progress.ridden.end();
  raid.part = TurnPart::raiders;
  raid.flight_begins = false;
  raid.move_left -= progress.spent;
  raid.explored.add(progress.entered);
  if (fleeing) raid.fled_through.add(progress.entered);
  const bool home = raid.leaving && journey == Journey::finished && !progress.halted;
  if (!progress.ridden.legs.empty()) {
    raid.trail.push_back(
        {raid.turn, Side::red, progress.ridden.line(), raid.troopers, false, raid.leaving || all_tasks_done(raid)});
    if (play.log.wanted()) {
      const std::string_view verb = fleeing ? "flee" : "ride";
      const std::string whither = home ? "and off the south edge" : place_of(raid, same_square);
      play.log.add(Rule::raid_move, Weight::story, "The raiders {} {} {}.", verb, manner_of(progress.ridden), whither);
    }
  }
  if (journey == Journey::barred)
    play.log.add(Rule::raid_move, Weight::story, "They find the way barred, and halt in square {}.", raid.square());
  if (home) {
    const Outcome outcome = all_tasks_done(raid) ? Outcome::success : Outcome::abandoned;
    return raid_steps::end_raid(play, outcome);
  }
  if (raid.mission) {
    progress.entered.remove(raid.square());  // the contact that follows a halt looks there
    if (!progress.halted && !same_square) progress.entered.add(raid.square());
    mission_steps::search_for_ambush(raid, progress.entered);
  }
  if (!progress.halted) return raid_steps::go_on(play);
  raid.rest_of_move = std::move(progress.rest);
  raid_steps::make_contact(play);
}

void ride_along(const RaidPlay& play, const Route& route) {
  Raid& raid = play.raid;
  Progress progress = advance(raid, raid.scenario.map.network(), route, raiders_speeds(raid, play.rules),
                              raid.move_left, {halting_squares(raid), mission_steps::ambush_square(raid)});
  const Journey journey = progress.rest.legs.empty() ? Journey::finished : Journey::under_way;
  raid.rest_of_ride.reset();
  end_move(play, std::move(progress), journey);
}

void drop_first_stage(Ride& ride) {
  if (ride.waypoints.empty()) {
    ride.home = false;
  } else {
    ride.waypoints.erase(ride.waypoints.begin());
  }
}

// With terrain hidden, the route is chosen afresh on entering each new square, from all that has been seen by then.
void feel_the_way(const RaidPlay& play, Ride ride) {
  Raid& raid = play.raid;
  const Network& ground = raid.scenario.map.network();
  const SquareSet held = halting_squares(raid);
  Trip trip = raiders_trip(raid, play.rules);
  // However often the route is chosen, a flight's first move keeps the gap that it began with.
  if (trip.keep_from && !trip.berth) trip.berth = nearest_distance(trip.clearance());
  Progress move{.ridden = {trip.from}};
  while (ride.stages() > 0 && move.spent < raid.move_left && !move.halted) {
    const auto route = raid_steps::stage_of(raid, known_terrain(raid, play.rules), trip, ride, 0);
    if (!route) return end_move(play, std::move(move), Journey::barred);
    move.extend(advance(raid, ground, *route, trip.speeds, raid.move_left - move.spent,
                        {held, unseen_squares(raid, play.rules)}));
    raid.explored.add(move.entered);
    trip.from = move.ridden.end();
    if (move.rest.legs.empty()) {
      drop_first_stage(ride);
    } else if (!move.halted) {
      break;  // the move has run out
    }
    move.halted = move.halted && held.has(square_of(trip.from)) && Vicinity(raid, ground, trip.from).holds_anyone();
  }
  const Journey journey = ride.stages() == 0 ? Journey::finished : Journey::under_way;
  raid.rest_of_ride = std::move(ride);
  end_move(play, std::move(move), journey);
}

}  // namespace

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const Ride& command) {
  if (auto objection = check_not_facing(raid)) return objection;
  if (command.waypoints.empty() && !command.home) return refuse("Say where to ride.");
  if (count_of(command.waypoints) > limits::waypoints)
    return refuse("A ride has at most {} waypoints.", limits::waypoints);
  for (const Point point : command.waypoints) {
    if (!on_map(point)) return refuse("{} is off the map, which is {} wide and {} long.", point, map_width, map_length);
  }
  return check_route(raid, rules, command);
}

void perform(const RaidPlay& play, const Ride& command) {
  play.raid.leaving = command.home;
  if (play.rules.hidden_terrain && !play.raid.mission) return feel_the_way(play, command);
  ride_along(play, *route_of(play.raid, play.rules, command));
}

void ride_on(const RaidPlay& play) {
  if (play.raid.rest_of_ride) return feel_the_way(play, *play.raid.rest_of_ride);
  ride_along(play, Route(play.raid.rest_of_move));
}

}  // namespace raid_steps
}  // namespace vedette
