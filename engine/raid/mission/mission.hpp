// What can be read from a raid once a mission's options are counted. In the article's raid each gives the article's
// answer.
#pragma once

#include "engine/raid/raid.hpp"

namespace vedette {

inline bool uses(const Raid& raid, const RaidRules& rules, MissionOption option) {
  return raid.mission && rules.mission.uses[option];
}
// The raid must be a mission.
inline const Mission& plan_of(const Raid& raid) { return raid.scenario.mission.value(); }

// pace.cpp

// What decides how fast the raiders go, apart from the ground.
struct Column {
  Men troopers;
  int tiredness = 0;
  Burden burden = Burden::none;

  [[nodiscard]] bool is_hampered() const { return burden == Burden::prisoners_on_foot || burden == Burden::wagons; }
};
Column column_of(const Raid& raid);
// How many whole steps the troopers are above a mission's usual strength; negative if below.
int strength_steps(Men troopers, const MissionRules& rules);
Speeds mission_speeds(const Column& column, const RaidRules& rules);
inline Speeds raiders_speeds(const Raid& raid, const RaidRules& rules) {
  return raid.mission ? mission_speeds(column_of(raid), rules) : rules.speeds[Arm::cavalry];
}
inline Percent wood_pace(const Raid& raid, const RaidRules& rules) {
  return uses(raid, rules, MissionOption::ground) ? rules.mission.sight.wood_pace : full_pace;
}
// A trip by anyone over the raid's ground.
inline Trip trip_over(const Raid& raid, const RaidRules& rules, Point from, const Speeds& speeds, Goal goal,
                      Point to = {}) {
  return {.from = from, .speeds = speeds, .goal = goal, .to = to, .wood_pace = wood_pace(raid, rules)};
}
constexpr TurnShare share_of_turn(Percent share) { return TurnShare{whole_turn.value / 100 * share.value}; }
inline bool wants_horses(const Raid& raid) {
  return raid.mission && (raid.mission->tiredness > 0 || raid.mission->burden == Burden::prisoners_on_foot);
}
// The farm within reach whose horses have not been taken, or null.
const Feature* farm_with_horses(const Raid& raid, const RaidRules& rules, Point at);

// sight.cpp

enum class Cover : std::uint8_t { open, wood, hill };
constexpr auto names_of(Cover) { return names("open", "wood", "hill"); }
// A wood on a hill is a wood.
Cover cover_on(const Map& map, Point at);
// The same, but everywhere is open if the ground does not count.
Cover cover_at(const Raid& raid, const RaidRules& rules, Point at);
enum class Watch : std::uint8_t { scouted, asleep, awake };
// On how many faces of a die an enemy in their square sees the raiders.
int faces_seen(Men troopers, Cover cover, Watch watch, const RaidRules& rules);
// The faces on which the enemy here would see them: the article's come first, then the rest from the lowest.
ByDie<bool> seen_on(const Raid& raid, const RaidRules& rules);

// hunt.cpp

// One for each of the raid's markers, in their order. The player may not know these.
std::vector<MarkerPlace> marker_places_of(const Raid& raid);
inline std::optional<Sighting> last_sighting(const Raid& raid) {
  if (!raid.mission || raid.mission->sightings.empty()) return std::nullopt;
  return raid.mission->sightings.back();
}
// Where a known force would march this turn, at that alarm and with that last sighting. Empty if it would stay.
std::optional<Point> marches_to(const Assignment& assignment, int alarm, std::optional<Point> sighting,
                                const AlarmRules& rules);
// Deals afresh all that the player cannot see, so that a simulation from here gives nothing away.
void redeal_secrets(Raid& raid, Generator& generator);

// timetable.cpp

// The railway that a point is on, or null.
const Railway* railway_at(const Map& map, Point point);
// Where the line has been cut.
Line cuts_in(const Raid& raid);
struct Timetable {
  Line stops;
  bool ends_at_a_cut = false;
};
// Where a train will stand after each of so many runs, the first being this turn's.
Timetable timetable_of(const Map& map, const Assignment& train, int turn, int turns, const Line& cuts,
                       const RaidRules& rules);
// The road that a task's wagons take. Empty if they have none.
Line wagon_road(const Terrain& terrain, const TaskPlace& task, const RaidRules& rules);
// Where they will be after so many turns on it. Empty once they have arrived.
std::optional<Point> wagons_after(const Line& road, const TaskPlace& task, int turns);

// detachments.cpp

// The turn at whose end a decoy that left now would first show itself there. Empty if it cannot get there.
std::optional<int> decoy_shows_on(const Raid& raid, const RaidRules& rules, Point goal);

// on_foot.cpp

// Whether the raiders could fight from a wood, a village or a farm.
bool has_shelter(const Raid& raid, const RaidRules& rules, Point at);
// What the raiders' score in a quick fight is multiplied by, mounted and on foot.
Percent mounted_worth(int tiredness, const MissionRules& rules);
Percent dismounted_worth(bool sheltered, bool against_horse, const MissionRules& rules);
Percent fighting_worth(const Raid& raid, const RaidRules& rules);
// Whether most of the men are cavalry.
bool is_mostly_horse(const std::vector<Body>& bodies);
// The troopers who are not holding horses.
Men fighting_men(const Raid& raid, const RaidRules& rules);

// result.cpp

// With the raiders, and detached.
Men men_in_the_field(const Raid& raid);
// The mission must be over.
Men men_home(const Raid& raid);

}  // namespace vedette
