#include "engine/raid/tasks.hpp"

#include <algorithm>
#include <cstddef>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

RaidTask objective_task(const Raid& raid) { return {raid.objective.value(), raid.destroyed}; }

// Searches the tasks without copying the list, as simulated raids ask several times a move.
template <class Wanted>
std::optional<RaidTask> first_task(const Raid& raid, Wanted wanted) {
  if (!raid.objective) return std::nullopt;
  if (wanted(objective_task(raid))) return objective_task(raid);
  for (std::size_t i = 1; i < raid.tasks.size(); ++i) {
    if (wanted(raid.tasks[i])) return raid.tasks[i];
  }
  return std::nullopt;
}

void reconcile_with(const Raid& raid, std::vector<RaidTask>& tasks) {
  if (!raid.objective) return tasks.clear();
  if (tasks.empty()) tasks.emplace_back();
  tasks.front() = objective_task(raid);
}

}  // namespace

void reconcile_tasks(Raid& raid) { reconcile_with(raid, raid.tasks); }

void set_task_done(Raid& raid, Square square, bool done) {
  if (square == raid.objective) raid.destroyed = done;
  reconcile_tasks(raid);
  for (RaidTask& task : raid.tasks) {
    if (task.square == square) task.done = done;
  }
}

std::vector<RaidTask> tasks_of(const Raid& raid) {
  std::vector<RaidTask> tasks = raid.tasks;
  reconcile_with(raid, tasks);
  return tasks;
}

std::optional<RaidTask> task_in(const Raid& raid, Square square) {
  return first_task(raid, [&](RaidTask task) { return task.square == square; });
}

std::optional<RaidTask> nearest_task_left(const Raid& raid) {
  if (raid.mission.value().task_lost) return std::nullopt;
  const auto distance = [&](RaidTask task) { return raid.position ? apart(site_point(raid, task), raid.at()) : 0; };
  std::optional<RaidTask> nearest;
  for (const RaidTask task : raid.tasks) {
    if (!task.done && (!nearest || distance(task) < distance(*nearest))) nearest = task;
  }
  return nearest;
}

std::optional<RaidTask> next_task(const Raid& raid) {
  if (raid.mission) return all_tasks_done(raid) ? std::nullopt : nearest_task_left(raid);
  if (raid.position) {
    const auto here = task_in(raid, raid.square());
    if (here && !here->done) return here;
  }
  return first_task(raid, [](RaidTask task) { return !task.done; });
}

int tasks_done(const Raid& raid) {
  const auto others = raid.tasks.begin() + (raid.tasks.empty() ? 0 : 1);
  return (raid.destroyed ? 1 : 0) +
         static_cast<int>(std::ranges::count(others, raid.tasks.end(), true, &RaidTask::done));
}

bool all_tasks_done(const Raid& raid) {
  if (raid.mission) return !raid.mission->task_lost && tasks_done(raid) >= plan_of(raid).tasks_needed();
  return raid.destroyed && !next_task(raid);
}

TaskId task_id(const Raid& raid, RaidTask task) {
  if (task.square == raid.objective) return TaskId{};
  return TaskId::at(std::ranges::find(raid.tasks, task.square, &RaidTask::square) - raid.tasks.begin());
}

bool is_within_reach(const Raid& raid, const RaidRules& rules, RaidTask task) {
  const Vicinity vicinity(raid);
  if (!raid.mission) return vicinity.task() == task;
  const Point site = site_point(raid, task);
  return apart(site, raid.at()) <= in_units(rules.mission.task_within) && vicinity.shares_bank_with(site);
}

bool tasks_are_sound(const Raid& raid) {
  SquareSet taken;
  for (const RaidTask task : tasks_of(raid)) {
    if (!on_map(task.square) || taken.has(task.square)) return false;
    taken.add(task.square);
  }
  return true;
}

Point site_point(const Raid& raid, RaidTask task) {
  if (!raid.mission) return objective_point(*raid.scenario.map, task.square);
  const Line& wagons = raid.mission->wagon_road;
  return within(task.square, wagons.empty() ? plan_of(raid).tasks.at(task_id(raid, task).index()).at : wagons.front());
}

bool is_task_site(const Raid& raid, Point point) {
  const auto task = task_in(raid, square_of(point));
  return task && point == site_point(raid, *task);
}

std::string_view site_name(const Raid& raid, RaidTask task) {
  if (raid.mission) return plan_of(raid).tasks.at(task_id(raid, task).index()).name;
  return objective_name(*raid.scenario.map, task.square);
}

}  // namespace vedette
