// How fast the raiders go in a mission.
#include <algorithm>

#include "engine/raid/mission/mission.hpp"

namespace vedette {

Column column_of(const Raid& raid) {
  if (!raid.mission) return {raid.troopers};
  return {raid.troopers, raid.mission->tiredness, raid.mission->burden};
}

int strength_steps(Men troopers, const MissionRules& rules) {
  if (!rules.uses[MissionOption::strength]) return 0;
  const StrengthRules& strength = rules.strength;
  return (std::clamp(troopers, strength.least, strength.most) - strength.usual).value / strength.step.value;
}

Speeds mission_speeds(const Column& column, const RaidRules& rules) {
  const MissionRules& mission = rules.mission;
  Speeds speeds = rules.speeds[Arm::cavalry];
  speeds[Going::cross_country] -= mission.strength.pace * strength_steps(column.troopers, mission);
  const int percent =
      mission.uses[MissionOption::spurring] ? 100 - mission.horses.slower.value * column.tiredness : 100;
  for (const Going going : every<Going>()) {
    Distance& speed = speeds[going];
    speed = std::max(Distance{speed.value * percent / 100}, whole_units(1));
    if (column.burden == Burden::prisoners_on_foot) speed = std::min(speed, rules.speeds[Arm::infantry][going]);
    if (column.burden == Burden::wagons) speed = std::min(speed, mission.wagons[going]);
  }
  return speeds;
}

const Feature* farm_with_horses(const Raid& raid, const RaidRules& rules, Point at) {
  for (const Feature& feature : raid.scenario.map->features) {
    if (feature.kind != FeatureKind::farm || apart(feature.at, at) > in_units(rules.mission.task_within)) continue;
    if (std::ranges::count(raid.mission.value().farms_used, feature.at) == 0) return &feature;
  }
  return nullptr;
}

}  // namespace vedette
