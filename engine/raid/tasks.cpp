#include "engine/raid/tasks.hpp"

#include <cstddef>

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

std::optional<RaidTask> next_task(const Raid& raid) {
  if (raid.position) {
    const auto here = task_in(raid, raid.square());
    if (here && !here->done) return here;
  }
  return first_task(raid, [](RaidTask task) { return !task.done; });
}

bool all_tasks_done(const Raid& raid) { return raid.destroyed && !next_task(raid); }

bool tasks_are_sound(const Raid& raid) {
  SquareSet taken;
  for (const RaidTask task : tasks_of(raid)) {
    if (!on_map(task.square) || taken.has(task.square)) return false;
    taken.add(task.square);
  }
  return true;
}

Point site_point(const Raid& raid, RaidTask task) { return objective_point(*raid.scenario.map, task.square); }

bool is_task_site(const Raid& raid, Point point) {
  const auto task = task_in(raid, square_of(point));
  return task && point == site_point(raid, *task);
}

std::string_view site_name(const Raid& raid, RaidTask task) { return objective_name(*raid.scenario.map, task.square); }

}  // namespace vedette
