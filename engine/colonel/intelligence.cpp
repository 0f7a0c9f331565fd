#include "engine/colonel/intelligence.hpp"

#include <algorithm>

#include "engine/raid/tasks.hpp"

namespace vedette::colonel {
namespace {

KnownForce known_force(const Enemy& enemy, const RaidRules& rules) {
  KnownForce force{enemy.at, {}, enemy.assignment.value_or(Assignment{.post = enemy.at})};
  for (const Body& body : enemy.bodies) force.troops.add(troops_of(body, rules));
  return force;
}

void note_tasks(Intelligence& known, const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  known.lost = mission.task_lost;
  known.cuts = cuts_in(raid);
  known.tasks_needed = std::max(0, known.plan->tasks_needed() - tasks_done(raid));
  for (TaskId id; id.index() < raid.tasks.size(); ++id.number) {
    if (!raid.tasks[id.index()].done) known.tasks.push_back({id, site_point(raid, raid.tasks[id.index()])});
  }
  if (!known.is_homeward()) known.wagon_road = mission.wagon_road;
  for (const Feature& feature : raid.scenario.map->features) {
    if (feature.kind == FeatureKind::farm && std::ranges::count(mission.farms_used, feature.at) == 0)
      known.farms.push_back(feature.at);
  }
}

void note_enemy(Intelligence& known, const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  if (uses(raid, rules, MissionOption::alarm)) known.alarm = mission.alarm;
  known.quiet_turns = mission.disturbed ? -1 : mission.quiet_turns;
  if (const auto sighting = last_sighting(raid)) known.sighting = sighting->at;
  for (const MarkerPlace& place : marker_places_of(raid)) known.markers.push_back({square_of(place.at), place.guards});
  for (const Enemy& enemy : raid.enemies) {
    if (enemy.pursuing) {
      known.pursuer = known_force(enemy, rules);
    } else {
      known.forces.push_back(known_force(enemy, rules));
    }
  }
  if (mission.ambush) known.ambush_places = mission.ambush->places;
}

}  // namespace

Troops troops_of(const Body& body, const RaidRules& rules) {
  const auto men = static_cast<float>(body.men.value);
  return {men, men * static_cast<float>(rules.quick.quality[body.quality].value) / 100,
          body.arm == Arm::cavalry ? men : 0};
}

void Intelligence::pass_turn(bool before_enemys_turn) {
  enemy_moves_first = before_enemys_turn;
  if (std::exchange(spurred, false)) column.tiredness = std::min(column.tiredness + 1, most_tiredness);
  move_left = 1;
  --turns_left;
  if (!before_enemys_turn) ++turn;
}

void Intelligence::do_task(TaskId task) {
  if (plan->kind == MissionKind::railway) cuts.push_back(plan->tasks.at(task.index()).at);
  std::erase_if(tasks, [&](OpenTask each) { return each.id == task; });
  --tasks_needed;
  wagon_road.clear();
  if (plan->kind == MissionKind::prisoners) column.burden = Burden::prisoners_on_foot;
}

void Intelligence::raise_alarm() {
  alarm = std::min(alarm + 1, highest_alarm);
  quiet_turns = -1;
  sighting = at;
}

PlannedDecoy decoy_from(Point from, Point goal, int turns_shown, const RaidRules& rules) {
  const Speeds& speeds = rules.speeds[Arm::cavalry];
  const double usual_move = in_units(speeds[Going::cross_country] + speeds[Going::track]) / 2;
  return {goal, static_cast<int>(apart(from, goal) / usual_move), rules.mission.detachments.decoy_turns - turns_shown};
}

Intelligence intelligence_of(const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  Intelligence known{.plan = &plan_of(raid),
                     .at = raid.at(),
                     .column = column_of(raid),
                     .move_left = static_cast<float>(raid.move_left.value) / static_cast<float>(whole_turn.value),
                     .spurred = mission.spurred,
                     .turn = raid.turn,
                     .turns_left = raid.turn_limit(rules) - raid.turn,
                     .flight_begins = raid.flight_begins};
  note_tasks(known, raid);
  note_enemy(known, raid, rules);
  for (const Detachment& party : mission.detachments) {
    if (party.errand == DetachedAs::rearguard) known.pursuer_held = true;
    if (party.errand == DetachedAs::decoy) known.decoy = decoy_from(party.at, party.goal, party.turns_shown, rules);
  }
  return known;
}

}  // namespace vedette::colonel
