// The enemy's markers and forces move on his last sighting. Where the raiders really are decides none of their moves.
#include <algorithm>

#include "engine/raid/mission/steps.hpp"

namespace vedette {
namespace {

// A game file holds lists of only so many items, so past this the enemy's moves leave no track.
constexpr std::size_t most_tracks = limits::list_items - 1000;

Point somewhere_in(Square square, Generator& generator) {
  constexpr int margin = 2;
  const int side = square_side.value / hundredths;
  const Distance east = whole_units(generator.between(margin, side - margin));
  const Distance south = whole_units(generator.between(margin, side - margin));
  return {corner_of(square).x + east, corner_of(square).y + south};
}

// A hunter goes straight, unless a river sends him round by a crossing.
Line hunters_path(const RaidPlay& play, Point from, Point to) {
  const Distance move = play.rules.mission.alarm.hunt_move;
  const Trip trip{from, {{move, move, move, move}}, Goal::point, to};
  const Terrain& terrain = play.raid.scenario.map;
  if (terrain.network().is_open(trip, Vec(from), Vec(to)))
    return follow({from, {{to}}}, trip.speeds, whole_turn).ridden.line();
  const auto route = terrain.quickest(trip);
  return route ? follow(*route, trip.speeds, whole_turn).ridden.line() : Line{from};
}

// A marker, or a patrol that has been scouted.
struct Hunter {
  Point* at;
  Square* marker;
  const Enemy* patrol;
};

std::vector<Hunter> nearest_hunters(Raid& raid, Point sighting, int most) {
  std::vector<Hunter> hunters;
  std::vector<MarkerPlace>& places = raid.mission.value().marker_places;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!places[i].guards) hunters.push_back({&places[i].at, &raid.markers[i], nullptr});
  }
  for (Enemy& enemy : raid.enemies) {
    if (enemy.role() == ForceRole::patrol) hunters.push_back({&enemy.at, nullptr, &enemy});
  }
  std::ranges::stable_sort(hunters, {}, [&](const Hunter& hunter) { return apart(*hunter.at, sighting); });
  hunters.resize(std::min(hunters.size(), static_cast<std::size_t>(most)));
  return hunters;
}

void move_hunters(const RaidPlay& play, Point sighting) {
  Raid& raid = play.raid;
  MissionState& mission = raid.mission.value();
  mission.marker_places = marker_places_of(raid);
  for (const Hunter& hunter : nearest_hunters(raid, sighting, play.rules.mission.alarm.hunters)) {
    const Square from = square_of(*hunter.at);
    Line path = hunters_path(play, *hunter.at, sighting);
    const bool moved = path.back() != *hunter.at;
    *hunter.at = path.back();
    const Square to = square_of(*hunter.at);
    mission.searched = mission.searched || to == raid.square();
    if (hunter.marker != nullptr) *hunter.marker = to;
    if (!moved) continue;
    if (hunter.patrol != nullptr) {
      mission_steps::record_march(raid, *hunter.patrol, std::move(path));
    } else if (mission.hunt.size() < most_tracks) {
      mission.hunt.push_back({raid.turn, std::move(path)});
    }
    if (to != from)
      play.log.add(Rule::alarm, Weight::story, "A {} moves from square {} to {}.",
                   hunter.patrol != nullptr ? "patrol" : "marker", from, to);
  }
}

void march(const RaidPlay& play, Enemy& enemy, Point to) {
  Raid& raid = play.raid;
  const Speeds speeds = enemy.speeds(play.rules);
  const auto route = raid.scenario.map.quickest(trip_over(raid, play.rules, enemy.at, speeds, Goal::point, to));
  if (!route) return;
  const Progress progress = follow(*route, speeds, share_of_turn(play.rules.mission.alarm.march));
  const Square from = square_of(enemy.at);
  const bool returning = enemy.assignment.value().has_post() && to == enemy.assignment->post;
  enemy.at = progress.rest.legs.empty() ? to : progress.ridden.end();
  enemy.assignment->asleep = enemy.assignment->scouted = false;
  mission_steps::record_march(raid, enemy, progress.ridden.line());
  if (square_of(enemy.at) == from || !play.log.wanted()) return;
  play.log.add(Rule::alarm, Weight::story, "{} march {}from square {} to {}.", enemy, returning ? "back " : "", from,
               square_of(enemy.at));
}

}  // namespace

// The article's steps and the player's corrections add and remove markers, and know nothing of their places.
std::vector<MarkerPlace> marker_places_of(const Raid& raid) {
  std::vector<MarkerPlace> unclaimed = raid.mission.value().marker_places;
  std::vector<MarkerPlace> places;
  places.reserve(raid.markers.size());
  for (const Square marker : raid.markers) {
    const auto known = std::ranges::find(unclaimed, marker, [](MarkerPlace place) { return square_of(place.at); });
    places.push_back(known == unclaimed.end() ? MarkerPlace{centre_of(marker)} : *known);
    if (known != unclaimed.end()) unclaimed.erase(known);
  }
  return places;
}

std::optional<Point> marches_to(const Assignment& assignment, int alarm, std::optional<Point> sighting,
                                const AlarmRules& rules) {
  if (assignment.role == ForceRole::patrol || assignment.role == ForceRole::train) return std::nullopt;
  if (alarm < alarm_to_march) sighting.reset();
  if (!assignment.has_post()) return sighting;
  return sighting && apart(*sighting, assignment.post) <= in_units(rules.guard_reach) ? *sighting : assignment.post;
}

void redeal_secrets(Raid& raid, Generator& generator) {
  if (!raid.mission) return;
  MissionState& mission = *raid.mission;
  mission.marker_places = marker_places_of(raid);
  for (MarkerPlace& place : mission.marker_places) {
    if (!place.guards) place.at = somewhere_in(square_of(place.at), generator);
  }
  if (!mission.ambush) return;
  const Point posted = mission.ambush->places.at(generator.below(count_of(mission.ambush->places)));
  for (HiddenMove& move : mission.hunt) {
    if (move.path == Line{mission.ambush->at}) move.path = {posted};
  }
  mission.ambush->at = posted;
}

namespace mission_steps {

void place_marker(const RaidPlay& play, Square square) {
  add_marker(play.raid, {somewhere_in(square, play.table.generator)});
  if (square == play.raid.square()) state_of(play).searched = true;
}

void add_marker(Raid& raid, MarkerPlace place) {
  std::vector<MarkerPlace>& places = raid.mission.value().marker_places;
  places = marker_places_of(raid);
  places.push_back(place);
  raid.markers.push_back(square_of(place.at));
}

void record_march(Raid& raid, const Enemy& enemy, Line path) {
  if (raid.trail.size() < most_tracks) raid.trail.push_back({raid.turn, Side::black, std::move(path), enemy.men()});
}

void hunt(const RaidPlay& play) {
  const int alarm = uses(play.raid, play.rules, MissionOption::alarm) ? state_of(play).alarm : 0;
  std::optional<Point> sighting;
  if (const auto last = last_sighting(play.raid)) sighting = last->at;
  if (sighting && alarm >= alarm_to_hunt) move_hunters(play, *sighting);
  for (Enemy& enemy : play.raid.enemies) {
    if (enemy.pursuing) continue;
    if (!enemy.assignment) enemy.assignment = Assignment{.post = enemy.at};
    Assignment& assignment = *enemy.assignment;
    if (assignment.rallying > 0) {
      --assignment.rallying;
      continue;
    }
    const auto to = marches_to(assignment, alarm, sighting, play.rules.mission.alarm);
    if (to && *to != enemy.at) {
      march(play, enemy, *to);
    } else if (alarm == 0 && sighting && assignment.has_post()) {
      assignment.asleep = true;  // the alarm has died down
    }
  }
}

}  // namespace mission_steps
}  // namespace vedette
