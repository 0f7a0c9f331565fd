// What a mission adds to the raiders' choices. A game file keeps each command under its `tag`.
#pragma once

#include "engine/raid/mission/state.hpp"

namespace vedette {

struct Scout {
  static constexpr std::string_view tag = "scout";
  Square square;
  static void fields(auto&& field) { field("square", &Scout::square); }
};

struct Spur {
  static constexpr std::string_view tag = "spur";
  static void fields(auto&&) {}
};

struct TakeHorses {
  static constexpr std::string_view tag = "take_horses";
  static void fields(auto&&) {}
};

// In place of burning them.
struct TakeWagons {
  static constexpr std::string_view tag = "take_wagons";
  static void fields(auto&&) {}
};

// For the fight in hand.
struct FightOnFoot {
  static constexpr std::string_view tag = "fight_on_foot";
  bool on_foot = true;
  static void fields(auto&& field) { field("on_foot", &FightOnFoot::on_foot); }
};

struct Detach {
  static constexpr std::string_view tag = "detach";
  DetachedAs errand{};
  Men men;
  std::optional<Point> goal = {};  // where a decoy is to show itself
  static void fields(auto&& field) {
    field("errand", &Detach::errand);
    field("men", &Detach::men);
    field("goal", &Detach::goal);
  }
};

// Has a detachment rejoin, or else go home alone.
struct Recall {
  static constexpr std::string_view tag = "recall";
  DetachmentId which;
  bool rejoins = true;
  static void fields(auto&& field) {
    field("which", &Recall::which);
    field("rejoins", &Recall::rejoins);
  }
};

struct CorrectMission {
  static constexpr std::string_view tag = "correct_mission";
  std::optional<int> alarm = {}, tiredness = {};
  std::optional<Point> sighting = {};
  std::optional<TaskId> task = {};
  bool done = false;  // the task
  static void fields(auto&& field) {
    field("alarm", &CorrectMission::alarm);
    field("tiredness", &CorrectMission::tiredness);
    field("sighting", &CorrectMission::sighting);
    field("task", &CorrectMission::task);
    field("done", &CorrectMission::done);
  }
};

}  // namespace vedette
