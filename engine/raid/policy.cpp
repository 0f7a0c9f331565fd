// Picks the highlighted choice, which is also how simulated raids play.
#include "engine/raid/commands.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {
namespace {

// Whether the raiders could end this turn there and still be home in time.
bool leaves_time_to_get_home(const Raid& raid, const RaidRules& rules, Point there) {
  const std::optional<int> turns = turns_home_from(raid, rules, there);
  return turns && raid.turn + *turns <= raid.turn_limit(rules);
}

// The task that the raiders make for. Once a guard has beaten them they give up the rest, and head home.
std::optional<RaidTask> wanted_task(const Raid& raid) {
  if (raid.lost_to_guard) return std::nullopt;
  return next_task(raid);
}

bool is_at_wanted_task(const Raid& raid) {
  const auto task = wanted_task(raid);
  return task && Vicinity(raid).task() == task;
}

// A place that is only to be seen needs no work, and its guard may be left asleep.
bool can_work_at_task(const Raid& raid, const RaidRules& rules) {
  if (raid.mission && plan_of(raid).kind == MissionKind::scouting) return false;
  return raid.pursuer() == nullptr && is_at_wanted_task(raid) && leaves_time_to_get_home(raid, rules, raid.at());
}

std::optional<Ride> ride_for_task(const Raid& raid, const RaidRules& rules) {
  const auto task = wanted_task(raid);
  if (!task || (is_at_wanted_task(raid) && is_within_reach(raid, rules, *task))) return std::nullopt;
  Ride out{.waypoints = {site_point(raid, *task)}, .wary = true};
  const auto route = route_of(raid, rules, out);
  if (!route) return std::nullopt;
  SquareSet guarded;
  if (raid.held().has(task->square)) guarded.add(task->square);
  const Point end = advance(raid, known_terrain(raid, rules).network(), *route, raiders_speeds(raid, rules),
                            raid.move_left, {guarded})
                        .ridden.end();
  // Stopping at the site with a pursuer behind would only be waiting to be caught.
  if (raid.pursuer() != nullptr && square_of(end) == task->square) return std::nullopt;
  if (!leaves_time_to_get_home(raid, rules, end)) return std::nullopt;
  return out;
}

// In a mission the raiders may be at a task with part of the turn spent, or have been put beside a place to be seen.
bool waits_at_task(const Raid& raid, const RaidRules& rules) {
  return raid.pursuer() == nullptr && is_at_wanted_task(raid) &&
         is_within_reach(raid, rules, wanted_task(raid).value()) && leaves_time_to_get_home(raid, rules, raid.at());
}

RaidCommand choice_when_facing(const Raid& raid, const RaidRules& rules) {
  const bool stands = is_at_wanted_task(raid) || raid.foe().men() <= raid.troopers || check(raid, rules, Do{Deed::run});
  return Do{stands ? Deed::quick_fight : Deed::run};
}

RaidCommand choice_when_unseen(const Raid& raid, const RaidRules& rules) {
  // A correction may have taken the sleeper away, or moved the raiders.
  if (Vicinity(raid).holds_anyone() && can_work_at_task(raid, rules)) return Do{Deed::attack};
  return Do{Deed::ride_on};
}

RaidCommand choice_when_riding(const Raid& raid, const RaidRules& rules) {
  if (can_work_at_task(raid, rules)) {
    if (Vicinity(raid).holds_anyone()) return Do{Deed::attack};
    if (!raid.mission || !check(raid, rules, Do{Deed::destroy})) return Do{Deed::destroy};
  }
  if (raid.mission && waits_at_task(raid, rules)) return Do{Deed::stand};
  if (auto out = ride_for_task(raid, rules)) return *out;
  Ride home{.home = true, .wary = true};
  if (route_of(raid, rules, home)) return home;
  if (const Enemy* pursuer = raid.pursuer()) {
    if (auto escape = escape_from(raid, rules, pursuer->at)) return *escape;
  }
  return Do{Deed::stand};
}

}  // namespace

std::optional<RaidCommand> highlighted(const Raid& raid, const RaidRules& rules) {
  switch (raid.phase) {
    case RaidPhase::riding: return choice_when_riding(raid, rules);
    case RaidPhase::facing: return choice_when_facing(raid, rules);
    case RaidPhase::unseen: return choice_when_unseen(raid, rules);
    default: return std::nullopt;
  }
}

}  // namespace vedette
