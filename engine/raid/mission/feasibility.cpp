#include "engine/raid/mission/feasibility.hpp"

#include <algorithm>

#include "engine/raid/mission/mission.hpp"

namespace vedette {
namespace {

constexpr int too_long = 10 * limits::raid_turns;

// Counts the turns of the quickest way through a mission.
class Unopposed {
 public:
  Unopposed(const Scenario& scenario, const RaidRules& rules)
      : scenario_(scenario), mission_(scenario.mission.value()), rules_(rules) {}

  [[nodiscard]] int from(Point start) const {
    return mission_.kind == MissionKind::wagons ? after_wagons(start) : onward(start, 0, 0);
  }

  [[nodiscard]] int ride(Point from, Goal goal, Point to, Burden burden, TurnShare delay = {}) const {
    const Speeds speeds =
        mission_speeds({scenario_.troopers.value_or(rules_.mission.strength.usual), 0, burden}, rules_);
    const Percent woods = rules_.mission.uses[MissionOption::ground] ? rules_.mission.sight.wood_pace : full_pace;
    const auto route = scenario_.map.quickest({inside_map(from), speeds, goal, inside_map(to), {}, {}, {}, woods});
    return route ? turns_for(route->cost(speeds) + delay) : too_long;
  }

 private:
  [[nodiscard]] Burden burden_after(int done) const {
    return done > 0 && mission_.kind == MissionKind::prisoners ? Burden::prisoners_on_foot : Burden::none;
  }

  [[nodiscard]] int home(Point from, Burden burden) const {
    int least = ride(from, Goal::south_edge, {}, burden);
    if (burden == Burden::none) return least;
    const TurnShare remounting = share_of_turn(rules_.mission.horses.remounting);
    for (const Feature& farm : scenario_.map->features) {
      if (farm.kind != FeatureKind::farm) continue;
      least = std::min(least, ride(from, Goal::point, farm.at, burden) +
                                  ride(farm.at, Goal::south_edge, {}, Burden::none, remounting));
    }
    return least;
  }

  // `visited` has a bit for each task that is done.
  [[nodiscard]] int onward(Point from, unsigned visited, int done) const {
    if (done == mission_.tasks_needed()) return home(from, burden_after(done));
    const int work = mission_.kind == MissionKind::scouting ? 0 : 1;
    int least = too_long;
    for (std::size_t i = 0; i < mission_.tasks.size(); ++i) {
      if ((visited >> i & 1U) != 0) continue;
      const Point to = mission_.tasks[i].at;
      const int there = ride(from, Goal::point, to, burden_after(done)) + work;
      if (there < least) least = std::min(least, there + onward(to, visited | 1U << i, done + 1));
    }
    return least;
  }

  [[nodiscard]] int after_wagons(Point start) const {
    const TaskPlace& task = mission_.tasks.at(0);
    const Line road = wagon_road(scenario_.map, task, rules_);
    int least = too_long;
    for (int turn = 1; turn < least && turn <= limits::raid_turns; ++turn) {
      const auto wagons = wagons_after(road, task, turn - 1);
      if (!wagons) break;
      if (ride(start, Goal::point, *wagons, Burden::none) <= turn)
        least = std::min(least, turn + 1 + home(*wagons, Burden::none));
    }
    return least;
  }

  const Scenario& scenario_;
  const Mission& mission_;
  const RaidRules& rules_;
};

bool has_bridge_near(const Map& map, Point point, Distance reach) {
  return std::ranges::any_of(spans_of(map), [&](const Span& span) {
    return span.kind == CrossingKind::bridge && (span.at - Vec(point)).length() <= in_units(reach);
  });
}

Objection check_reach(const Scenario& scenario, const RaidRules& rules) {
  const Unopposed unopposed(scenario, rules);
  for (const Square start : possible_starts(scenario, rules)) {
    for (const TaskPlace& task : scenario.mission.value().tasks) {
      if (unopposed.ride(natural_point_in(*scenario.map, start), Goal::point, task.at, Burden::none) < too_long)
        continue;
      return refuse("A river cuts off {} from the start in square {}. Add a bridge or ford.", task.name, start);
    }
  }
  return {};
}

}  // namespace

Objection check_task(const Mission& mission, const TaskPlace& task, const Terrain& terrain, const RaidRules& rules) {
  if (trimmed(task.name).empty() || task.name.size() > limits::name_bytes)
    return refuse("The task at {} needs a short name.", task.at);
  if (!on_map(task.at) || !on_map(task.to.value_or(task.at)))
    return refuse("The task at {} is off the map.", task.name);
  if (mission.kind != MissionKind::wagons && (task.to || task.pace))
    return refuse("Only wagons have \"to\" and \"pace\", and {} does not move.", task.name);
  if (mission.kind == MissionKind::bridge && !has_bridge_near(*terrain, task.at, rules.mission.task_within))
    return refuse("There is no bridge to burn at {}, in square {} ({}). Put the task on a bridge.", task.name,
                  square_of(task.at), task.at);
  if (mission.kind == MissionKind::railway && railway_at(*terrain, task.at) == nullptr)
    return refuse("There is no railway to cut at {}, in square {} ({}). Put the task on a railway.", task.name,
                  square_of(task.at), task.at);
  if (mission.kind != MissionKind::wagons) return {};
  if (!task.to || apart(task.at, *task.to) < 1)
    return refuse("The road of {} needs its end. Drag to it with the Task tool, or in the file give \"to\".",
                  task.name);
  if (wagon_road(terrain, task, rules).empty())
    return refuse("A river cuts off {} from where they are bound. Add a bridge or ford.", task.name);
  return {};
}

Objection check_force(const Mission& mission, const PresetForce& force, const Map& map) {
  if (!on_map(force.at)) return refuse("The {} at {} is off the map.", force.role, force.at);
  const bool may_be_marker = force.role == ForceRole::patrol || force.role == ForceRole::guard;
  if (!force.men && !may_be_marker)
    return refuse("The {} at {} needs its men. Only a patrol or a guard can be a marker.", force.role, force.at);
  if (force.grows && (force.role != ForceRole::guard || !force.men))
    return refuse("Only a guard whose men are given can grow, and the {} at {} is not one.", force.role, force.at);
  if (force.pace && force.role != ForceRole::train)
    return refuse("Only a train has a pace, and the {} at {} is not one.", force.role, force.at);
  if (force.role == ForceRole::train && railway_at(map, force.at) == nullptr)
    return refuse("The train at {} is not on a railway.", force.at);
  if (force.role == ForceRole::escort && mission.kind != MissionKind::wagons)
    return refuse("The escort at {} has no wagons to go with.", force.at);
  return {};
}

Objection check_shape(const Mission& mission) {
  const int tasks = count_of(mission.tasks);
  if (tasks == 0) return refuse("A mission needs a task.");
  if (tasks > limits::tasks) return refuse("The mission has {} tasks: the limit is {}.", tasks, limits::tasks);
  if (count_of(mission.forces) > limits::preset_forces)
    return refuse("The mission has {} forces: the limit is {}.", mission.forces.size(), limits::preset_forces);
  if (mission.kind == MissionKind::wagons && tasks > 1)
    return refuse("A mission has one train of wagons, not {}.", tasks);
  if (mission.tasks_needed() < 1 || mission.tasks_needed() > tasks)
    return refuse("The mission needs {} done, but has only {}.", Counted{mission.tasks_needed(), "task"}, tasks);
  SquareSet taken;
  for (const TaskPlace& task : mission.tasks) {
    if (taken.has(square_of(task.at)))
      return refuse("Square {} has two tasks. Give each a square of its own.", square_of(task.at));
    taken.add(square_of(task.at));
  }
  return {};
}

std::optional<int> fewest_turns(const Scenario& scenario, const RaidRules& rules) {
  int most = 0;
  for (const Square start : possible_starts(scenario, rules))
    most = std::max(most, Unopposed(scenario, rules).from(natural_point_in(*scenario.map, start)));
  if (most >= too_long) return std::nullopt;
  return most;
}

Objection check_mission(const Scenario& scenario, const RaidRules& rules) {
  const Mission& mission = scenario.mission.value();
  const StrengthRules& strength = rules.mission.strength;
  if (scenario.objective) return refuse("A mission has tasks in place of an objective. Take the objective out.");
  if (scenario.troopers && (*scenario.troopers < strength.least || *scenario.troopers > strength.most))
    return refuse("A mission is ridden by {} to {} troopers, not {}.", strength.least, strength.most,
                  *scenario.troopers);
  if (auto objection = check_shape(mission)) return objection;
  for (const TaskPlace& task : mission.tasks) {
    if (auto objection = check_task(mission, task, scenario.map, rules)) return objection;
  }
  for (const PresetForce& force : mission.forces) {
    if (auto objection = check_force(mission, force, *scenario.map)) return objection;
  }
  if (auto objection = check_reach(scenario, rules)) return objection;
  const std::optional<int> turns = fewest_turns(scenario, rules);
  if (!turns)
    return refuse("The wagons arrive before the raiders could catch them. Slow them, or lengthen their road.");
  const int limit = scenario.turns.value_or(rules.turns);
  if (*turns > limit)
    return refuse("The mission takes {} even unopposed, without spurring, but the limit is {}.",
                  Counted{*turns, "turn"}, limit);
  return {};
}

}  // namespace vedette
