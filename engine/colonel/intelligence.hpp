// All that the player knows of a mission, and nothing more. The colonel decides from this, and tries out a choice by
// changing a copy.
#pragma once

#include "engine/raid/mission/mission.hpp"

namespace vedette::colonel {

// Enemy troops, as far as a quick fight cares.
struct Troops {
  float men = 0;
  float worth = 0;  // the men, each counted by his quality
  float horse = 0;  // the men who are cavalry

  [[nodiscard]] bool is_mostly_horse() const { return horse * 2 > men; }
  [[nodiscard]] bool is_all_horse() const { return horse >= men && men > 0; }
  void add(const Troops& more) { *this = {men + more.men, worth + more.worth, horse + more.horse}; }
  bool operator==(const Troops&) const = default;
};
Troops troops_of(const Body& body, const RaidRules& rules);

struct KnownForce {
  Point at;
  Troops troops;
  Assignment assignment;

  [[nodiscard]] const Speeds& speeds(const RaidRules& rules) const {
    return rules.speeds[troops.is_all_horse() ? Arm::cavalry : Arm::infantry];
  }
};

struct KnownMarker {
  Square square;
  bool guards = false;
};

struct OpenTask {
  TaskId id;
  Point at;
};

struct PlannedDecoy {
  Point goal;
  int turns_away = 0;  // the enemy's turns before the first in which it shows itself
  int shows = 0;       // the turns for which it has yet to
};

struct Intelligence {
  const Mission* plan = nullptr;
  Point at;
  Column column;
  float move_left = 1;  // in turns
  bool spurred = false;
  int turn = 0;
  int turns_left = 0;              // after this one
  bool enemy_moves_first = false;  // before the raiders' move that is being planned

  std::vector<OpenTask> tasks;  // those that could still be done
  int tasks_needed = 0;         // of them
  bool lost = false;            // success is out of the question
  Line wagon_road;
  Line cuts;   // in the railway
  Line farms;  // that still have horses

  int alarm = 0;
  int quiet_turns = 0;  // -1 if this turn is not a quiet one, so that its end brings the count to 0
  std::optional<Point> sighting;
  std::vector<KnownMarker> markers;
  std::vector<KnownForce> forces;
  Line ambush_places;
  std::optional<KnownForce> pursuer;
  bool flight_begins = false, pursuer_held = false;
  std::optional<PlannedDecoy> decoy;

  [[nodiscard]] bool is_homeward() const { return tasks_needed == 0 || lost; }
  [[nodiscard]] float turns_of_work() const { return plan->kind == MissionKind::scouting ? 0 : 1; }
  [[nodiscard]] Burden burden_after_tasks() const {
    return plan->kind == MissionKind::prisoners && !is_homeward() ? Burden::prisoners_on_foot : column.burden;
  }
  // As it would stand at the raiders' next move, were this turn to end here.
  void pass_turn(bool before_enemys_turn);
  void do_task(TaskId task);
  // For what the raiders do here being seen or heard.
  void raise_alarm();
};

// A foe who is being faced is the last of the forces.
Intelligence intelligence_of(const Raid& raid, const RaidRules& rules);
PlannedDecoy decoy_from(Point from, Point goal, int turns_shown, const RaidRules& rules);

}  // namespace vedette::colonel
