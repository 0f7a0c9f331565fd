// How a mission ends: its outcome, its score and its grade.
#include <algorithm>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

Outcome outcome_of_mission(const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  if (all_tasks_done(raid) && (mission.came_home || mission.news_home)) return Outcome::success;
  if (!raid.troopers.any()) return Outcome::wiped_out;
  if (mission.came_home) return Outcome::abandoned;
  return all_tasks_done(raid) ? Outcome::late : Outcome::out_of_time;
}

// What is burned stays burned. Prisoners, news and captured wagons count in full only at home, and for half if late.
int points_for_tasks(const Raid& raid, const ScoreRules& rules, Outcome outcome) {
  const MissionState& mission = raid.mission.value();
  const Mission& plan = plan_of(raid);
  const int done = mission.task_lost ? 0 : tasks_done(raid);
  const int more = std::max(0, done - plan.tasks_needed()) + (mission.burden == Burden::wagons ? 1 : 0);
  const int points = rules.tasks * std::min(done, plan.tasks_needed()) / plan.tasks_needed();
  const bool must_come_home = mission.burden != Burden::none || plan.kind == MissionKind::scouting;
  if (!must_come_home || mission.came_home || mission.news_home) return points + more * rules.more;
  return outcome == Outcome::wiped_out ? 0 : points / 2;
}

Grade grade_for(int score, const ScoreRules& rules) {
  if (score >= rules.triumph) return Grade::triumph;
  if (score >= rules.victory) return Grade::victory;
  if (score >= rules.draw) return Grade::draw;
  return score >= rules.setback ? Grade::setback : Grade::disaster;
}

MissionResult result_of(const Raid& raid, const RaidRules& all_rules, Outcome outcome) {
  const ScoreRules& rules = all_rules.mission.score;
  const MissionState& mission = raid.mission.value();
  const std::int64_t set_out = std::max(1, raid.set_out.value);
  // Men who are still in the field count for half.
  const std::int64_t halves = 2 * std::int64_t{men_home(raid).value} + men_in_the_field(raid).value;
  MissionResult result;
  result.points[Credit::tasks] = points_for_tasks(raid, rules, outcome);
  result.points[Credit::men] = static_cast<int>(rules.men * std::min(halves, 2 * set_out) / (2 * set_out));
  if (outcome == Outcome::success && mission.came_home)
    result.points[Credit::time] = std::min(rules.time, rules.a_turn * (raid.turn_limit(all_rules) - raid.turn));
  result.points[Credit::harm] = std::min(rules.harm, mission.harm.value / rules.harm_a_point.value);
  result.grade = grade_for(result.score(), rules);
  return result;
}

}  // namespace

Men men_in_the_field(const Raid& raid) {
  if (!raid.mission) return raid.troopers;
  Men men = raid.mission->came_home ? Men{} : raid.troopers;
  for (const Detachment& party : raid.mission->detachments) men += party.men;
  return men;
}

Men men_home(const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  return mission.came_home ? mission.home + raid.troopers : mission.home;
}

void mission_steps::end_ride(const RaidPlay& play, bool came_home) {
  MissionState& mission = state_of(play);
  mission.ending = true;
  mission.came_home = came_home;
  play.raid.meeting = Meeting::none;
  if (!ask_for_brushes(play)) conclude(play);
}

void mission_steps::conclude(const RaidPlay& play) {
  bring_in_detachments(play);
  const Outcome outcome = outcome_of_mission(play.raid);
  if (uses(play.raid, play.rules, MissionOption::grades))
    state_of(play).result = result_of(play.raid, play.rules, outcome);
  raid_steps::declare_outcome(play, outcome);
}

}  // namespace vedette
