// Doing a mission's tasks.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace mission_steps {

Objection check_work(const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  const std::string reach = measured(in_units(rules.mission.task_within), rules);
  if (plan_of(raid).kind == MissionKind::scouting)
    return refuse("There is nothing to destroy. A place is seen by ending a move within {} of it.", reach);
  if (mission.burden != Burden::wagons) {
    const auto task = nearest_task_left(raid);
    if (!task) return refuse("There is nothing left to do but get home.");
    if (!is_within_reach(raid, rules, *task))
      return refuse("You must be within {} of {}, and on its bank.", reach, site_name(raid, *task));
    if (task->square != raid.square() && raid.held().has(task->square))
      return refuse("The enemy holds square {}, where the work is.", task->square);
  }
  if (raid.pursuer() != nullptr) return refuse("The work cannot be done while you are pursued.");
  if (Vicinity(raid).holds_anyone()) return refuse("The work cannot be done with the enemy in your square.");
  if (raid.phase != RaidPhase::riding || raid.move_left < whole_turn) return refuse("The work takes a whole turn.");
  return {};
}

void work(const RaidPlay& play) {
  Raid& raid = play.raid;
  MissionState& mission = state_of(play);
  const MissionKind kind = plan_of(raid).kind;
  if (mission.burden == Burden::wagons) {
    mission.burden = Burden::none;
    mission.wagon_road = {raid.at(), raid.at()};
    raid.objective = raid.square();
    reconcile_tasks(raid);
  }
  const RaidTask task = kind == MissionKind::wagons ? raid.tasks.at(0) : nearest_task_left(raid).value();
  mark_task(raid, task_id(raid, task), true);
  if (kind != MissionKind::prisoners)
    raid.incidents.push_back({IncidentKind::demolition, raid.turn, site_point(raid, task)});
  if (play.log.wanted())
    play.log.add(Rule::demolition, Weight::highlight, "The raiders {}.", work_in_words(kind, site_name(raid, task)));
  raise_alarm_here(play);
}

void observe(const RaidPlay& play) {
  Raid& raid = play.raid;
  if (plan_of(raid).kind != MissionKind::scouting || raid.pursuer() != nullptr || !raid.position) return;
  for (TaskId id; id.index() < raid.tasks.size(); ++id.number) {
    const RaidTask task = raid.tasks[id.index()];
    if (task.done || !is_within_reach(raid, play.rules, task)) continue;
    mark_task(raid, id, true);
    play.log.add(Rule::demolition, Weight::highlight, "The raiders see {}.", site_name(raid, task));
  }
}

void mark_task(Raid& raid, TaskId task, bool done) {
  MissionState& mission = raid.mission.value();
  set_task_done(raid, raid.tasks.at(task.index()).square, done);
  if (done) mission.task_lost = false;
  if (done && plan_of(raid).kind == MissionKind::prisoners) mission.burden = Burden::prisoners_on_foot;
  if (tasks_done(raid) == 0) mission.burden = Burden::none;
  mission.accomplished = all_tasks_done(raid);
}

}  // namespace mission_steps

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const TakeWagons&) {
  if (!raid.mission || plan_of(raid).kind != MissionKind::wagons) return refuse("There are no wagons to take.");
  if (raid.mission->burden == Burden::wagons) return refuse("You already have the wagons.");
  if (auto objection = check_not_facing(raid)) return objection;
  return mission_steps::check_work(raid, rules);
}

// They drive off at once, where burning them would take the turn.
void perform(const RaidPlay& play, const TakeWagons&) {
  mission_steps::mark_task(play.raid, TaskId{}, true);
  mission_steps::state_of(play).burden = Burden::wagons;
  play.log.add(Rule::demolition, Weight::highlight, "The raiders take {}, to bring them home.",
               plan_of(play.raid).tasks.at(0).name);
  mission_steps::raise_alarm_here(play);
}

}  // namespace raid_steps
}  // namespace vedette
