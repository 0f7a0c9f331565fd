#include "engine/presentation/mission_painter.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ground/shapes.hpp"
#include "engine/presentation/counter_painter.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

constexpr Rgba hunt_ink = rgb(0x7B2F8E);
constexpr int stops_shown = 3;

void paint_ring(Canvas& canvas, Vec centre, double radius, double width, Rgba colour) {
  canvas.stroke(shapes::closed(shapes::ellipse(centre, radius, radius)), width, colour);
}

// A caption that something else would half cover is better left out.
bool is_clear(Vec caption, const std::vector<Vec>& marks) {
  return std::ranges::none_of(
      marks, [&](Vec mark) { return std::abs(mark.x - caption.x) < 6 && std::abs(mark.y - caption.y) < 2.2; });
}

// The ring is the task's reach.
void paint_task(Canvas& canvas, Point at, std::string_view caption, const RaidRules& rules,
                const std::vector<Vec>& marks = {}) {
  const Vec centre(at);
  const double reach = in_units(rules.mission.task_within);
  paint_ring(canvas, centre, reach, 0.32, map_ink::objective);
  canvas.disc(centre, 0.45, map_ink::objective);
  if (const Vec below = centre + Vec{0, reach + 0.9}; is_clear(below, marks))
    paint_caption(canvas, below, map_ink::objective, capitalised(std::string(caption)));
}

void paint_wagons(Canvas& canvas, Vec at) {
  canvas.fill(shapes::rounded_box(at - Vec{0, 0.3}, 2.9, 1.7, 0.6), map_ink::pen);
  canvas.fill(shapes::rounded_box(at - Vec{0, 0.3}, 2.6, 1.4, 0.5), map_ink::white);
  for (const double wheel : {-0.8, 0.8}) canvas.disc(at + Vec{wheel, 0.65}, 0.45, map_ink::pen);
}

// Where something will stand during a turn.
void paint_stop(Canvas& canvas, Point at, int turn, Rgba colour) {
  const Vec centre = raid_map_size.kept_inside(Vec(at), {1.3, 1});
  canvas.fill(shapes::rounded_box(centre, 2.5, 1.7, 0.4), colour);
  canvas.fill(shapes::rounded_box(centre, 2.25, 1.45, 0.3), map_ink::white);
  canvas.label(centre, 1.25, colour, say("T{}", turn));
}

void paint_wagon_road(Canvas& canvas, const Line& road, const TaskPlace& task, int turn) {
  paint_dashes(canvas, road, 0.3, map_ink::objective, 0.5, 0.5);
  for (int turns = 1; turns < 20; ++turns) {
    if (const auto stop = wagons_after(road, task, turns)) paint_stop(canvas, *stop, turn + turns, map_ink::objective);
  }
}

// The earliest stop lies on top.
void paint_timetable(Canvas& canvas, const Timetable& timetable, int turn) {
  for (int stop = count_of(timetable.stops) - 1; stop >= 0; --stop) {
    const Vec beside{0, (turn + stop) % 2 == 0 ? 1.2 : -1.2};
    paint_stop(canvas, point_of(Vec(timetable.stops[stop]) + beside), turn + stop + 1, map_ink::enemy);
  }
}

void paint_eye(Canvas& canvas, Vec at, Rgba colour) {
  canvas.fill(shapes::ellipse(at, 1.5, 0.85), colour);
  canvas.fill(shapes::ellipse(at, 1.25, 0.65), map_ink::white);
  canvas.disc(at, 0.5, colour);
}

// Only when horses are wanted.
void paint_farms_reach(Canvas& canvas, const Raid& raid, const RaidRules& rules) {
  if (!wants_horses(raid)) return;
  for (const Feature& feature : raid.scenario.map->features) {
    if (farm_with_horses(raid, rules, feature.at) == &feature)
      paint_ring(canvas, Vec(feature.at), in_units(rules.mission.task_within), 0.16, map_ink::objective);
  }
}

void paint_posted_places(Canvas& canvas, const Line& places) {
  const std::vector<Vec> marks(places.begin(), places.end());
  for (const Vec place : marks) {
    paint_ring(canvas, place, 1.7, 0.35, map_ink::enemy);
    canvas.disc(place, 1.5, map_ink::white.faded(0.8));
    canvas.label(place, 2.6, map_ink::enemy, "!");
    if (const Vec below = place + Vec{0, 2.8}; is_clear(below, marks))
      paint_caption(canvas, below, map_ink::enemy, places.size() > 1 ? "Posted here?" : "Posted here");
  }
}

}  // namespace

void paint_mission_plan(Canvas& canvas, const Scenario& scenario, const RaidRules& rules) {
  const Mission& mission = scenario.mission.value();
  for (const TaskPlace& task : mission.tasks) {
    if (const Line road = wagon_road(scenario.map, task, rules); !road.empty()) paint_wagon_road(canvas, road, task, 1);
    paint_task(canvas, task.at, task.name, rules);
    if (task.to) paint_wagons(canvas, raid_map_size.kept_inside(Vec(task.at), {1.5, 1.5}));
  }
  for (const PresetForce& force : mission.forces) {
    Enemy enemy{force.at};
    if (force.men) enemy.bodies = {{force.arm, force.quality, *force.men}};
    Counter counter = counter_for(enemy);
    counter.badge = name_of(force.role);
    const bool on_task =
        std::ranges::any_of(mission.tasks, [&](const TaskPlace& task) { return apart(task.at, force.at) < 2; });
    if (force.role == ForceRole::train) {
      const Assignment train{.post = force.at, .pace = force.pace.value_or(usual_train_pace)};
      paint_timetable(canvas, timetable_of(*scenario.map, train, 1, stops_shown, {}, rules), 1);
    }
    paint_counter(canvas, Vec(force.at) - Vec{0, on_task ? 3 : 0.0}, counter);
  }
  if (scenario.start)
    paint_counter(canvas, Vec(natural_point_in(*scenario.map, *scenario.start)), {"Start", map_ink::raiders});
}

// Under the raiders' counter or a fire it would be hidden, so there it peeps out from beneath.
std::optional<Vec> place_of_eye(const Raid& raid) {
  const auto sighting = raid.mission ? last_sighting(raid) : std::nullopt;
  if (!sighting || raid.mission.value().alarm == 0 || raid.outcome || !raid.position) return std::nullopt;
  constexpr double peep = 2.6;
  Vec at(sighting->at);
  for (const Incident& incident : raid.incidents) {
    if (incident.kind == IncidentKind::demolition && apart(sighting->at, incident.at) < peep)
      at = Vec(incident.at) + Vec{0, peep};
  }
  if (apart(sighting->at, raid.at()) < 3.5) at = Vec(raid.at()) + Vec{0, peep};
  return raid_map_size.kept_inside(at, {1.6, peep});
}

void paint_mission_notes(Canvas& canvas, const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  const Mission& plan = plan_of(raid);
  const bool has_wagons = plan.kind == MissionKind::wagons;
  if (has_wagons && next_task(raid)) paint_wagon_road(canvas, mission.wagon_road, plan.tasks.at(0), raid.turn);
  const std::optional<Vec> eye = place_of_eye(raid);
  const Vec under_eye{0, 1.7};
  std::vector<Vec> marks;
  if (raid.position) marks.emplace_back(raid.at());
  for (const Enemy& enemy : raid.enemies) marks.emplace_back(enemy.at);
  for (const Incident& incident : raid.incidents) marks.emplace_back(incident.at);
  if (eye) marks.insert(marks.end(), {*eye, *eye + under_eye});
  for (const RaidTask task : tasks_of(raid)) {
    if (has_wagons && (mission.burden == Burden::wagons || mission.task_lost)) continue;
    paint_task(canvas, site_point(raid, task), say("{}{}", site_name(raid, task), task.done ? ": done" : ""), rules,
               marks);
    if (has_wagons && !task.done)
      paint_wagons(canvas, raid_map_size.kept_inside(Vec(site_point(raid, task)), {1.5, 1.5}));
  }
  if (raid.outcome || !raid.position) return;
  for (const Enemy& enemy : raid.enemies) {
    if (enemy.role() != ForceRole::train) continue;
    const Assignment& train = enemy.assignment.value();
    paint_timetable(canvas, timetable_of(*raid.scenario.map, train, raid.turn, stops_shown, cuts_in(raid), rules),
                    raid.turn);
  }
  paint_farms_reach(canvas, raid, rules);
  if (mission.ambush) paint_posted_places(canvas, mission.ambush->places);
  for (const Detachment& party : mission.detachments) {
    if (party.errand == DetachedAs::decoy)
      paint_dashes(canvas, {party.at, party.goal}, 0.2, map_ink::raiders, 0.3, 0.6);
  }
  if (!eye) return;
  paint_eye(canvas, *eye, map_ink::enemy);
  paint_caption(canvas, *eye + under_eye, map_ink::enemy,
                last_sighting(raid).value().of_decoy ? "Decoy seen" : "Last seen");
}

void paint_hunt(Canvas& canvas, const Raid& raid) {
  if (!raid.mission) return;
  for (const HiddenMove& move : raid.mission->hunt) {
    const Vec end(move.path.empty() ? Point{} : move.path.back());
    if (move.path.size() == 1) {
      paint_ring(canvas, end, 2.2, 0.45, hunt_ink);
      paint_caption(canvas, end - Vec{0, 3.2}, hunt_ink, say("Posted on turn {}", move.turn));
    } else if (!move.path.empty()) {
      canvas.stroke(std::vector<Vec>(move.path.begin(), move.path.end()), 0.36, hunt_ink);
      const Vec back = (Vec(move.path[move.path.size() - 2]) - end).unit();
      canvas.stroke(std::array{end + back + back.turned() * 0.6, end, end + back - back.turned() * 0.6}, 0.36,
                    hunt_ink);
    }
  }
  for (const Sighting& sighting : raid.mission->sightings) paint_eye(canvas, Vec(sighting.at), hunt_ink);
  for (const MarkerPlace& place : marker_places_of(raid)) {
    canvas.disc(Vec(place.at), 1, hunt_ink);
    canvas.label(Vec(place.at), 1.6, map_ink::white, "?");
  }
}

}  // namespace vedette
