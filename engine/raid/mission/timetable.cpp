// What moves to a timetable, whatever the alarm: trains and wagons.
#include <algorithm>
#include <cmath>

#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

constexpr double on_the_rails = 1.5;  // a point this near a railway is on it

// A train's run in the enemy's part of a turn, which ends where it stands through the next. It goes to and fro.
Line train_run(const Railway& railway, Point starts_at, Distance pace, int turn) {
  const Line& line = railway.points;
  const double length = length_of(line);
  if (length < 1) return {line.front(), line.front()};
  // Distances are counted along the line laid out end to end, forwards and backwards by turns.
  double from = distance_along(line, Vec(starts_at)) + in_units(pace) * (turn - 1);
  const double to = from + in_units(pace);
  Line run;
  for (int lap = static_cast<int>(from / length); from < to; ++lap) {
    const double end = std::min(to, (lap + 1) * length);
    const auto on_line = [&](double distance) {
      return lap % 2 == 0 ? distance - lap * length : (lap + 1) * length - distance;
    };
    const Line stretch = stretch_of(line, on_line(from), on_line(end));
    run.insert(run.end(), stretch.begin(), stretch.end());
    from = end;
  }
  return run;
}

// The run as far as a train can go, if it must stop short of a cut.
std::optional<Line> run_to_a_cut(const Line& run, const Line& cuts, const RaidRules& rules) {
  std::optional<double> first;
  for (const Point place : cuts) {
    const Vec cut(place);
    if (distance_from_line(run, cut) > on_the_rails) continue;
    first = std::min(first.value_or(length_of(run)), distance_along(run, cut));
  }
  if (!first) return std::nullopt;
  return stretch_of(run, 0, std::max(0.0, *first - in_units(rules.mission.task_within)));
}

void run_train(const RaidPlay& play, Enemy& train) {
  Assignment& assignment = train.assignment.value();
  const Railway* railway = railway_at(*play.raid.scenario.map, assignment.post);
  if (railway == nullptr) {  // the map has been redrawn
    assignment.role = ForceRole::reserve;
    return;
  }
  const Line whole = train_run(*railway, assignment.post, assignment.pace, play.raid.turn);
  const std::optional<Line> stopped = run_to_a_cut(whole, cuts_in(play.raid), play.rules);
  Line run = stopped.value_or(whole);
  train.at = inside_map(run.back());
  mission_steps::record_march(play.raid, train, std::move(run));
  if (!stopped)
    return play.log.add(Rule::mission_tasks, Weight::story, "The train runs to square {}.", square_of(train.at));
  assignment.role = ForceRole::reserve;
  assignment.rallying = 1;  // getting down takes the rest of this turn
  play.log.add(Rule::mission_tasks, Weight::story, "The train stops at the cut, and its {} get down in square {}.",
               train, square_of(train.at));
}

void move_escorts(Raid& raid, const Line& driven) {
  for (Enemy& enemy : raid.enemies) {
    if (enemy.role() != ForceRole::escort) continue;
    if (enemy.at == enemy.assignment->post && !enemy.pursuing) {
      enemy.at = driven.back();
      mission_steps::record_march(raid, enemy, driven);
    }
    enemy.assignment->post = driven.back();
  }
}

void drive_wagons(const RaidPlay& play) {
  Raid& raid = play.raid;
  MissionState& mission = raid.mission.value();
  const TaskPlace& task = plan_of(raid).tasks.at(0);
  Line& road = mission.wagon_road;
  const bool caught = apart(road.front(), raid.at()) <= in_units(play.rules.mission.task_within);
  if (raid.destroyed || mission.task_lost || caught) return;
  const double pace = in_units(task.pace.value_or(usual_wagon_pace));
  const bool arrives = !wagons_after(road, task, 1);
  move_escorts(raid, stretch_of(road, 0, pace));
  road = stretch_of(road, std::min(pace, length_of(road)), length_of(road));
  const Square from = *std::exchange(raid.objective, square_of(road.front()));
  reconcile_tasks(raid);
  if (arrives) {
    mission.task_lost = true;
    play.log.add(Rule::mission_tasks, Weight::highlight, "It is too late for {}, now safe in square {}.", task.name,
                 *raid.objective);
  } else if (from != raid.objective) {
    play.log.add(Rule::mission_tasks, Weight::story, "The wagons roll on into square {}.", *raid.objective);
  }
}

}  // namespace

const Railway* railway_at(const Map& map, Point point) {
  const auto found = std::ranges::find_if(map.railways, [&](const Railway& railway) {
    return distance_from_line(railway.points, Vec(point)) <= on_the_rails;
  });
  return found == map.railways.end() ? nullptr : &*found;
}

Line cuts_in(const Raid& raid) {
  Line cuts;
  for (const RaidTask task : raid.tasks) {
    if (task.done && plan_of(raid).kind == MissionKind::railway) cuts.push_back(site_point(raid, task));
  }
  return cuts;
}

Timetable timetable_of(const Map& map, const Assignment& train, int turn, int turns, const Line& cuts,
                       const RaidRules& rules) {
  Timetable timetable;
  const Railway* railway = railway_at(map, train.post);
  while (railway != nullptr && count_of(timetable.stops) < turns && !timetable.ends_at_a_cut) {
    const Line run = train_run(*railway, train.post, train.pace, turn++);
    const std::optional<Line> stopped = run_to_a_cut(run, cuts, rules);
    timetable.stops.push_back(stopped.value_or(run).back());
    timetable.ends_at_a_cut = stopped.has_value();
  }
  return timetable;
}

Line wagon_road(const Terrain& terrain, const TaskPlace& task, const RaidRules& rules) {
  if (!task.to) return {};
  const auto route = terrain.quickest({inside_map(task.at), rules.mission.wagons, Goal::point, inside_map(*task.to)});
  return route && !route->legs.empty() ? route->line() : Line{};
}

std::optional<Point> wagons_after(const Line& road, const TaskPlace& task, int turns) {
  const double gone = in_units(task.pace.value_or(usual_wagon_pace)) * turns;
  const double length = length_of(road);
  if (gone >= length) return std::nullopt;
  return point_of(along(road, gone / length));
}

void mission_steps::run_timetables(const RaidPlay& play) {
  for (Enemy& enemy : play.raid.enemies) {
    if (enemy.role() == ForceRole::train) run_train(play, enemy);
  }
  if (plan_of(play.raid).kind == MissionKind::wagons) drive_wagons(play);
}

}  // namespace vedette
