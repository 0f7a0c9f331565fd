// What the raiders are worth in a fight: on tired horses, or on foot.
#include "engine/raid/mission/steps.hpp"

namespace vedette {

bool has_shelter(const Raid& raid, const RaidRules& rules, Point at) {
  if (!uses(raid, rules, MissionOption::ground)) return false;
  const Map& map = *raid.scenario.map;
  return feature_at(map, FeatureKind::wood, at) != nullptr || feature_at(map, FeatureKind::village, at) != nullptr ||
         feature_at(map, FeatureKind::farm, at) != nullptr;
}

Percent mounted_worth(int tiredness, const MissionRules& rules) {
  return Percent{rules.uses[MissionOption::spurring] ? 100 - rules.horses.weaker.value * tiredness : 100};
}

Percent dismounted_worth(bool sheltered, bool against_horse, const MissionRules& rules) {
  const OnFootRules& on_foot = rules.on_foot;
  Percent each = against_horse ? on_foot.against_horse : on_foot.carbines;
  if (sheltered) each = on_foot.in_cover;
  return Percent{each.value * (100 - on_foot.holding.value) / 100};
}

Percent fighting_worth(const Raid& raid, const RaidRules& rules) {
  if (!raid.mission) return Percent{100};
  const MissionState& mission = *raid.mission;
  if (!mission.dismounted) return mounted_worth(mission.tiredness, rules.mission);
  return dismounted_worth(has_shelter(raid, rules, raid.at()), is_mostly_horse(raid.foe().bodies), rules.mission);
}

bool is_mostly_horse(const std::vector<Body>& bodies) {
  Per<Arm, Men> men;
  for (const Body& body : bodies) men[body.arm] += body.men;
  return men[Arm::cavalry] > men[Arm::infantry];
}

Men fighting_men(const Raid& raid, const RaidRules& rules) {
  if (!raid.mission || !raid.mission->dismounted) return raid.troopers;
  return raid.troopers - Men{raid.troopers.value * rules.mission.on_foot.holding.value / 100};
}

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const FightOnFoot& command) {
  if (command.on_foot || !raid.mission) {
    if (auto objection = mission_steps::check_option(raid, rules, MissionOption::dismounting)) return objection;
  }
  if (raid.phase != RaidPhase::facing) return refuse("There is no enemy before you.");
  if (raid.mission.value().dismounted != command.on_foot) return {};
  return refuse("The raiders are already {}.", command.on_foot ? "on foot" : "mounted");
}

void perform(const RaidPlay& play, const FightOnFoot& command) {
  mission_steps::state_of(play).dismounted = command.on_foot;
  if (!command.on_foot) return play.log.add(Rule::mission_fight, Weight::story, "The raiders mount again.");
  const Men fighting = fighting_men(play.raid, play.rules);
  play.log.add(Rule::mission_fight, Weight::story, "{} dismount with their carbines, and {} hold the horses.", fighting,
               play.raid.troopers - fighting);
}

}  // namespace raid_steps
}  // namespace vedette
