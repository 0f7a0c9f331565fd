// A mission's house rules. All of them are ours.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/ground/route.hpp"

namespace vedette {

// What a mission adds to the article's raid. Each can be turned off alone.
enum class MissionOption : std::uint8_t {
  strength,
  alarm,
  scouting,
  ground,
  detachments,
  spurring,
  dismounting,
  grades
};
constexpr auto names_of(MissionOption) {
  return names("strength", "alarm", "scouting", "ground", "detachments", "spurring", "dismounting", "grades");
}

enum class Grade : std::uint8_t { triumph, victory, draw, setback, disaster };
constexpr auto names_of(Grade) { return names("triumph", "victory", "draw", "setback", "disaster"); }

// What the enemy does from each level of the alarm on.
inline constexpr int alarm_to_hunt = 1;
inline constexpr int alarm_to_march = 2;
inline constexpr int highest_alarm = 3;

inline constexpr int most_tiredness = 3;

struct StrengthRules {
  Men least, usual, most;
  Men step;  // each whole step above or below the usual strength counts once
  int faces = 0;
  Distance pace;

  bool operator==(const StrengthRules&) const = default;
  static void fields(auto&& field) {
    field("least", &StrengthRules::least, Range{1, 5000});
    field("usual", &StrengthRules::usual, Range{1, 5000});
    field("most", &StrengthRules::most, Range{1, 5000});
    field("step", &StrengthRules::step, Range{1, 5000});
    field("faces_a_step", &StrengthRules::faces, Range{0, 6});
    field("pace_a_step", &StrengthRules::pace, Range{0, 10});
  }
};

struct AlarmRules {
  int quiet_turns = 0, hunters = 0;
  Distance hunt_move, guard_reach;
  Percent march;
  int rally_turns = 0, growth_turns = 0;

  bool operator==(const AlarmRules&) const = default;
  static void fields(auto&& field) {
    field("quiet_turns", &AlarmRules::quiet_turns, Range{1, 20});
    field("hunters", &AlarmRules::hunters, Range{0, 20});
    field("hunt_move", &AlarmRules::hunt_move, Range{1, 50});
    field("guard_reach", &AlarmRules::guard_reach, Range{0, 100});
    field("march_percent", &AlarmRules::march, Range{1, 200});
    field("rally_turns", &AlarmRules::rally_turns, Range{0, 20});
    field("growth_turns", &AlarmRules::growth_turns, Range{1, 20});
  }
};

struct SightRules {
  Percent scouting, wood_pace;
  int wood_faces = 0, hill_faces = 0, scouted_faces = 0;

  bool operator==(const SightRules&) const = default;
  static void fields(auto&& field) {
    field("scouting_percent", &SightRules::scouting, Range{1, 100});
    field("wood_pace_percent", &SightRules::wood_pace, Range{10, 100});
    field("wood_faces", &SightRules::wood_faces, Range{0, 6});
    field("hill_faces", &SightRules::hill_faces, Range{0, 6});
    field("scouted_faces", &SightRules::scouted_faces, Range{0, 6});
  }
};

struct DetachmentRules {
  Men least, lost_a_pip;
  int decoy_turns = 0;

  bool operator==(const DetachmentRules&) const = default;
  static void fields(auto&& field) {
    field("least", &DetachmentRules::least, Range{1, 1000});
    field("lost_a_pip", &DetachmentRules::lost_a_pip, Range{0, 1000});
    field("decoy_turns", &DetachmentRules::decoy_turns, Range{1, 20});
  }
};

struct HorseRules {
  Percent spur, slower, weaker, remounting;

  bool operator==(const HorseRules&) const = default;
  static void fields(auto&& field) {
    field("spur_percent", &HorseRules::spur, Range{1, 100});
    field("slower_percent", &HorseRules::slower, Range{0, 30});
    field("weaker_percent", &HorseRules::weaker, Range{0, 30});
    field("remounting_percent", &HorseRules::remounting, Range{1, 100});
  }
};

struct OnFootRules {
  Percent holding, carbines, in_cover, against_horse, beaten;

  bool operator==(const OnFootRules&) const = default;
  static void fields(auto&& field) {
    field("holding_percent", &OnFootRules::holding, Range{0, 90});
    field("carbines_percent", &OnFootRules::carbines, Range{1, 1000});
    field("in_cover_percent", &OnFootRules::in_cover, Range{1, 1000});
    field("against_horse_percent", &OnFootRules::against_horse, Range{1, 1000});
    field("beaten_percent", &OnFootRules::beaten, Range{100, 1000});
  }
};

struct ScoreRules {
  int tasks = 0, more = 0, men = 0, a_turn = 0, time = 0, harm = 0;
  Men harm_a_point;
  int triumph = 0, victory = 0, draw = 0, setback = 0;  // the least score of each grade

  bool operator==(const ScoreRules&) const = default;
  static void fields(auto&& field) {
    constexpr Range points{0, 1000};
    field("tasks", &ScoreRules::tasks, points);
    field("more_than_asked", &ScoreRules::more, points);
    field("men", &ScoreRules::men, points);
    field("a_turn_in_hand", &ScoreRules::a_turn, points);
    field("most_for_time", &ScoreRules::time, points);
    field("most_for_harm", &ScoreRules::harm, points);
    field("harm_a_point", &ScoreRules::harm_a_point, Range{1, 5000});
    field("triumph", &ScoreRules::triumph, points);
    field("victory", &ScoreRules::victory, points);
    field("draw", &ScoreRules::draw, points);
    field("setback", &ScoreRules::setback, points);
  }
};

struct MissionRules {
  Per<MissionOption, bool> uses;
  Distance task_within;
  Speeds wagons;
  StrengthRules strength;
  AlarmRules alarm;
  SightRules sight;
  DetachmentRules detachments;
  HorseRules horses;
  OnFootRules on_foot;
  ScoreRules score;

  bool operator==(const MissionRules&) const = default;
  static void fields(auto&& field) {
    field("options", &MissionRules::uses);
    field("task_within", &MissionRules::task_within, Range{1, 12});
    field("wagons", &MissionRules::wagons, Range{1, 200});
    field("strength", &MissionRules::strength);
    field("alarm", &MissionRules::alarm);
    field("sight", &MissionRules::sight);
    field("detachments", &MissionRules::detachments);
    field("horses", &MissionRules::horses);
    field("on_foot", &MissionRules::on_foot);
    field("score", &MissionRules::score);
  }
};

}  // namespace vedette
