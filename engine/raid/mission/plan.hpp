// A mission as a map file gives it: its tasks and the forces that the enemy begins with.
#pragma once

#include "engine/raid/rules.hpp"

namespace vedette {

enum class MissionKind : std::uint8_t { bridge, railway, wagons, prisoners, scouting };
constexpr auto names_of(MissionKind) { return names("bridge", "railway", "wagons", "prisoners", "scouting"); }

enum class Difficulty : std::uint8_t { easy, fair, hard };
constexpr auto names_of(Difficulty) { return names("easy", "fair", "hard"); }

// A named place at which something is to be done.
struct TaskPlace {
  std::string name;
  Point at;
  // Only wagons have these: where they are bound, and how far they go in a turn.
  std::optional<Point> to = {};
  std::optional<Distance> pace = {};

  bool operator==(const TaskPlace&) const = default;
  static void fields(auto&& field) {
    field("name", &TaskPlace::name);
    field("at", &TaskPlace::at);
    field("to", &TaskPlace::to);
    field("pace", &TaskPlace::pace, Range{1, 48});
  }
};
using TaskId = Id<struct TaskTag>;

// What a force does. A patrol hunts as markers do, a reserve marches on any sighting, and a guard only on one near its
// post. An escort is the wagons' guard.
enum class ForceRole : std::uint8_t { patrol, reserve, guard, escort, train };
constexpr auto names_of(ForceRole) { return names("patrol", "reserve", "guard", "escort", "train"); }

inline constexpr Distance usual_wagon_pace = whole_units(6);
inline constexpr Distance usual_train_pace = whole_units(16);

struct PresetForce {
  ForceRole role = ForceRole::guard;
  Point at;
  std::optional<Men> men = {};  // if empty it is a marker, and is cut for when it is met
  Arm arm = Arm::infantry;
  Quality quality = Quality::green;
  std::optional<Men> grows = {};      // what a guard gains each time that it grows
  std::optional<Distance> pace = {};  // a train's

  bool operator==(const PresetForce&) const = default;
  static void fields(auto&& field) {
    field("kind", &PresetForce::role);
    field("at", &PresetForce::at);
    field("men", &PresetForce::men, Range{1, 5000});
    field("arm", &PresetForce::arm);
    field("quality", &PresetForce::quality);
    field("grows", &PresetForce::grows, Range{1, 500});
    field("pace", &PresetForce::pace, Range{1, 48});
  }
};

struct Mission {
  MissionKind kind = MissionKind::bridge;
  std::vector<TaskPlace> tasks = {};
  std::vector<PresetForce> forces = {};
  std::optional<int> needed = {};  // of the tasks; all, if empty
  std::optional<Difficulty> difficulty = {};

  [[nodiscard]] int tasks_needed() const { return needed.value_or(count_of(tasks)); }

  bool operator==(const Mission&) const = default;
  static void fields(auto&& field) {
    field("mission", &Mission::kind);
    field("task", &Mission::tasks);
    field("force", &Mission::forces);
    field("needed", &Mission::needed, Range{1, limits::tasks});
    field("difficulty", &Mission::difficulty);
  }
};

}  // namespace vedette
