// The force that the enemy posts between his last sighting and the raiders' home.
#include <algorithm>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette::mission_steps {
namespace {

constexpr std::size_t most_places = 3;

// The crossings and junctions that lie nearest to the quickest way home from the sighting, one to a square.
Line likely_places(const RaidPlay& play, Point sighting) {
  const Raid& raid = play.raid;
  const auto home = raid.scenario.map.quickest(
      trip_over(raid, play.rules, sighting, play.rules.speeds[Arm::cavalry], Goal::south_edge));
  if (!home || home->legs.empty()) return {};
  const Line way = home->line();
  Line places = junctions_of(*raid.scenario.map);
  for (const Span& span : spans_of(*raid.scenario.map)) places.push_back(point_of(span.at));
  std::erase_if(places, [&](Point place) { return place.y < sighting.y + square_side; });
  if (places.empty() && sighting.y + square_side < map_length) places.push_back(point_of(along(way, 0.7)));
  const auto detour = [&](Point place) { return distance_from_line(way, Vec(place)); };
  std::ranges::stable_sort(places, {}, detour);
  Line chosen;
  SquareSet taken;
  for (const Point place : places) {
    if (taken.has(square_of(place)) || chosen.size() == most_places) continue;
    taken.add(square_of(place));
    chosen.push_back(inside_map(place));
  }
  return chosen;
}

}  // namespace

void post_ambush(const RaidPlay& play) {
  MissionState& mission = state_of(play);
  const auto sighting = last_sighting(play.raid);
  if (!uses(play.raid, play.rules, MissionOption::alarm) || mission.alarm < highest_alarm || !sighting) return;
  if (mission.ambush || std::exchange(mission.has_posted, true)) return;
  Line places = likely_places(play, sighting->at);
  if (places.empty()) return;
  const Point at = places[play.table.generator.below(count_of(places))];
  mission.ambush = Ambush{std::move(places), at};
  mission.hunt.push_back({play.raid.turn, {at}});
  if (play.log.wanted())
    play.log.add(Rule::alarm, Weight::highlight, "He posts a force on the way home, in {}.",
                 squares_in_words(squares_of(mission.ambush->places), "or"));
}

SquareSet ambush_square(const Raid& raid) {
  SquareSet squares;
  if (raid.mission && raid.mission->ambush) squares.add(square_of(raid.mission->ambush->at));
  return squares;
}

bool search_for_ambush(Raid& raid, SquareSet squares) {
  std::optional<Ambush>& ambush = raid.mission.value().ambush;
  if (!ambush) return false;
  if (!squares.has(square_of(ambush->at))) {
    std::erase_if(ambush->places, [&](Point place) { return squares.has(square_of(place)); });
    return false;
  }
  add_marker(raid, {std::exchange(ambush, std::nullopt).value().at, true});
  return true;
}

}  // namespace vedette::mission_steps
