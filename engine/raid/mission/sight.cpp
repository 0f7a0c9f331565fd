// Whether the enemy in their square sees the raiders, given their strength and the ground.
#include <algorithm>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

// The sharpest of those in the raiders' vicinity.
Watch watch_here(const Raid& raid) {
  const Vicinity vicinity(raid);
  if (vicinity.holds_awake_enemy()) return Watch::awake;
  const auto unscouted = [&](const Enemy& enemy) {
    return vicinity.holds(enemy.at) && !(enemy.assignment && enemy.assignment->scouted);
  };
  return vicinity.markers() > 0 || std::ranges::any_of(raid.enemies, unscouted) ? Watch::asleep : Watch::scouted;
}

}  // namespace

Cover cover_on(const Map& map, Point at) {
  if (feature_at(map, FeatureKind::wood, at) != nullptr) return Cover::wood;
  return feature_at(map, FeatureKind::hill, at) != nullptr ? Cover::hill : Cover::open;
}

Cover cover_at(const Raid& raid, const RaidRules& rules, Point at) {
  return uses(raid, rules, MissionOption::ground) ? cover_on(*raid.scenario.map, at) : Cover::open;
}

int faces_seen(Men troopers, Cover cover, Watch watch, const RaidRules& rules) {
  const MissionRules& mission = rules.mission;
  if (cover == Cover::wood) return mission.sight.wood_faces;
  if (watch == Watch::awake) return die_faces;
  const int usual = static_cast<int>(std::ranges::count(rules.seen_on, true));
  int faces = std::min(usual + mission.strength.faces * strength_steps(troopers, mission), die_faces);
  if (cover == Cover::hill) faces += mission.sight.hill_faces;
  if (watch == Watch::scouted) faces -= mission.sight.scouted_faces;
  return std::clamp(faces, std::min(usual, 1), die_faces);
}

ByDie<bool> seen_on(const Raid& raid, const RaidRules& rules) {
  if (!raid.mission) return rules.seen_on;
  int faces = faces_seen(raid.troopers, cover_at(raid, rules, raid.at()), watch_here(raid), rules);
  ByDie<bool> seen{};
  for (const bool articles : {true, false}) {
    for (std::size_t face = 0; face < seen.size(); ++face) {
      if (rules.seen_on[face] == articles && faces-- > 0) seen[face] = true;
    }
  }
  return seen;
}

namespace mission_steps {

bool is_come_upon(const Raid& raid) {
  if (raid.pursuer() != nullptr) return false;
  const Vicinity vicinity(raid);
  return ambush_square(raid).has(raid.square()) || vicinity.holds_awake_enemy() ||
         (raid.mission.value().searched && vicinity.holds_anyone());
}

void make_contact(const RaidPlay& play) {
  Raid& raid = play.raid;
  const bool ambushed = search_for_ambush(raid, SquareSet::only(raid.square()));
  if (ambushed) {
    play.log.add(Rule::contact, Weight::highlight, "His posted force lies in wait in square {}.", raid.square());
    if (raid.pursuer() != nullptr) raid_steps::pursuer_of(raid).pursuing = false;
  }
  const bool hidden = cover_at(raid, play.rules, raid.at()) == Cover::wood;
  const bool certain = (ambushed && !hidden) || std::ranges::count(seen_on(raid, play.rules), true) == die_faces;
  if (certain && Vicinity(raid).holds_anyone()) return raid_steps::be_seen(play);
  raid_steps::await(play, Purpose::contact, Side::black);
}

void take_contact(const RaidPlay& play, Die die) {
  Raid& raid = play.raid;
  if (!Vicinity(raid).holds_anyone()) return raid_steps::go_on(play);  // he was corrected away meanwhile
  if (seen_on(raid, play.rules).at(die.index())) return raid_steps::be_seen(play);
  const bool hidden = cover_at(raid, play.rules, raid.at()) == Cover::wood;
  play.log.add(Rule::contact, Weight::highlight, "The enemy in square {} does not see the raiders{}.", raid.square(),
               hidden ? " among the trees" : "");
  if (raid.part != TurnPart::raiders) return raid_steps::go_on(play);
  raid.phase = RaidPhase::unseen;
}

void wake_foe(const RaidPlay& play) {
  Raid& raid = play.raid;
  Enemy& foe = raid.enemies.back();
  const Vicinity vicinity(raid);
  Assignment assignment = foe.assignment.value_or(Assignment{.post = foe.at});
  if (!assignment.has_post()) assignment.role = ForceRole::reserve;
  for (const MarkerPlace& place : marker_places_of(raid)) {
    if (vicinity.markers() == 0 || !vicinity.holds(place.at)) continue;
    if (foe.bodies.empty() && !assignment.has_post()) foe.at = place.at;
    if (place.guards && !assignment.has_post()) assignment = {ForceRole::guard, place.at};
  }
  assignment.asleep = assignment.scouted = false;
  assignment.rallying = 0;
  foe.assignment = assignment;
  if (raid.meeting == Meeting::seen) raise_alarm_here(play);
}

}  // namespace mission_steps
}  // namespace vedette
