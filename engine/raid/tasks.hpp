// What the raiders must do before they go home.
//
// A raid's first task stands for its objective, and `Raid::objective` and `Raid::destroyed` have the last
// word on that one: older files and programs set those two and know nothing of `Raid::tasks`. So read the tasks through
// the functions here, which are right whether or not the list has been reconciled.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/raid/raid.hpp"

namespace vedette {

// Brings `Raid::tasks` into line with `objective` and `destroyed`. A raid with no objective yet has no tasks.
void reconcile_tasks(Raid& raid);
// Marks the task in a square, and keeps `destroyed` true to it.
void set_task_done(Raid& raid, Square square, bool done);

// The list as `reconcile_tasks` would leave it.
std::vector<RaidTask> tasks_of(const Raid& raid);
// The task in a square, done or not.
std::optional<RaidTask> task_in(const Raid& raid, Square square);
// The unfinished task in the raiders' square, or else the first unfinished one in the list. In a mission it is the
// nearest, until enough are done.
std::optional<RaidTask> next_task(const Raid& raid);
// In a mission: the nearest unfinished task, even if enough have been done.
std::optional<RaidTask> nearest_task_left(const Raid& raid);
int tasks_done(const Raid& raid);
// In a mission, whether as many are done as it needs.
bool all_tasks_done(const Raid& raid);
TaskId task_id(const Raid& raid, RaidTask task);
// Whether the raiders are near enough to do the task.
bool is_within_reach(const Raid& raid, const RaidRules& rules, RaidTask task);
// Whether each task has a square of the map to itself.
bool tasks_are_sound(const Raid& raid);

// Where the task's site stands.
Point site_point(const Raid& raid, RaidTask task);
bool is_task_site(const Raid& raid, Point point);
// What the task's site is called, such as "the bridge".
std::string_view site_name(const Raid& raid, RaidTask task);

}  // namespace vedette
