// The invariants of a mission.
#include <algorithm>

#include "engine/game/audit.hpp"
#include "engine/raid/mission/feasibility.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette::game_steps {

void audit_mission(Audit& audit, const Raid& raid) {
  if (!audit.holds(raid.mission.has_value() == raid.scenario.mission.has_value(), "the mission") || !raid.mission)
    return;
  const MissionState& mission = *raid.mission;
  const Mission& plan = plan_of(raid);
  if (!audit.passes(check_shape(plan))) return;
  const bool has_wagons = plan.kind == MissionKind::wagons;
  audit.holds(raid.objective && tasks_of(raid).size() == plan.tasks.size(), "the mission's tasks");
  audit.holds(has_wagons ? mission.wagon_road.size() >= 2 : mission.wagon_road.empty(), "the wagons' road");
  audit.holds(mission.burden == Burden::none ||
                  (mission.burden == Burden::wagons ? has_wagons : plan.kind == MissionKind::prisoners),
              "what the raiders are bringing home");
  audit.holds(!mission.ambush || std::ranges::count(mission.ambush->places, mission.ambush->at) > 0,
              "the posted force");
  audit.holds(count_of(mission.detachments) <= limits::detachments, "the list of detachments");
  audit.holds(!mission.dismounted ||
                  (!raid.enemies.empty() && raid.phase != RaidPhase::riding && raid.phase != RaidPhase::unseen),
              "fighting on foot");
  audit.holds(mission.ending ? raid.phase == RaidPhase::drawing || raid.outcome : !raid.outcome && !mission.result,
              "the mission's end");
  for (const Enemy& enemy : raid.enemies) audit.holds(!enemy.pursuing || !enemy.asleep(), "the pursuit");
}

}  // namespace vedette::game_steps
