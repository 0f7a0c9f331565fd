// What a mission adds to the state of a raid.
#pragma once

#include "engine/raid/mission/plan.hpp"

namespace vedette {

struct Regiment {
  std::string name, colonel;  // either may be empty

  bool operator==(const Regiment&) const = default;
  static void fields(auto&& field) {
    field("name", &Regiment::name);
    field("colonel", &Regiment::colonel);
  }
};

// What one of the enemy's known forces is doing.
struct Assignment {
  ForceRole role = ForceRole::reserve;
  Point post;  // where a guard belongs, or where a train's timetable begins
  bool asleep = false;
  bool scouted = false;
  int rallying = 0;  // the turns before a beaten force will march again
  Men grows;
  Distance pace;  // a train's

  [[nodiscard]] bool has_post() const { return role == ForceRole::guard || role == ForceRole::escort; }

  bool operator==(const Assignment&) const = default;
  static void fields(auto&& field) {
    field("role", &Assignment::role);
    field("post", &Assignment::post);
    field("asleep", &Assignment::asleep);
    field("scouted", &Assignment::scouted);
    field("rallying", &Assignment::rallying, Range{0, 21});
    field("grows", &Assignment::grows, Range{0, 500});
    field("pace", &Assignment::pace, Range{0, 48});
  }
};

// Where a marker really is. The player knows only its square.
struct MarkerPlace {
  Point at;
  bool guards = false;  // it stays there, and does not hunt

  bool operator==(const MarkerPlace&) const = default;
  static void fields(auto&& field) {
    field("at", &MarkerPlace::at);
    field("guards", &MarkerPlace::guards);
  }
};

struct Sighting {
  int turn = 0;
  Point at;
  bool of_decoy = false;

  bool operator==(const Sighting&) const = default;
  static void fields(auto&& field) {
    field("turn", &Sighting::turn, Range{0, limits::raid_turns});
    field("at", &Sighting::at);
    field("of_decoy", &Sighting::of_decoy);
  }
};

// The force that is posted on the way home. The player knows the places where it may be, and not which.
struct Ambush {
  Line places;
  Point at;

  bool operator==(const Ambush&) const = default;
  static void fields(auto&& field) {
    field("places", &Ambush::places);
    field("at", &Ambush::at);
  }
};

// A move that the player could not see, kept for the replay. A posted force's has one point.
struct HiddenMove {
  int turn = 0;
  Line path;

  bool operator==(const HiddenMove&) const = default;
  static void fields(auto&& field) {
    field("turn", &HiddenMove::turn, Range{0, limits::raid_turns});
    field("path", &HiddenMove::path);
  }
};

enum class DetachedAs : std::uint8_t { decoy, rearguard, homeward, rejoining };
constexpr auto names_of(DetachedAs) { return names("decoy", "rearguard", "homeward", "rejoining"); }

struct Detachment {
  DetachedAs errand = DetachedAs::homeward;
  Men men;
  Point at;
  Point goal;           // a decoy's
  int turns_shown = 0;  // by a decoy, at its goal
  bool has_news = false;
  bool in_trouble = false;  // its die is awaited

  bool operator==(const Detachment&) const = default;
  static void fields(auto&& field) {
    field("errand", &Detachment::errand);
    field("men", &Detachment::men, Range{1, limits::men});
    field("at", &Detachment::at);
    field("goal", &Detachment::goal);
    field("turns_shown", &Detachment::turns_shown, Range{0, 20});
    field("has_news", &Detachment::has_news);
    field("in_trouble", &Detachment::in_trouble);
  }
};
using DetachmentId = Id<struct DetachmentTag>;

// What the raiders are bringing home.
enum class Burden : std::uint8_t { none, prisoners_on_foot, prisoners_mounted, wagons };
constexpr auto names_of(Burden) { return names("none", "prisoners_on_foot", "prisoners_mounted", "wagons"); }

enum class Credit : std::uint8_t { tasks, men, time, harm };
constexpr auto names_of(Credit) { return names("tasks", "men", "time", "harm"); }

struct MissionResult {
  Per<Credit, int> points;
  Grade grade = Grade::disaster;

  [[nodiscard]] int score() const {
    return points[Credit::tasks] + points[Credit::men] + points[Credit::time] + points[Credit::harm];
  }

  bool operator==(const MissionResult&) const = default;
  static void fields(auto&& field) {
    field("points", &MissionResult::points);
    field("grade", &MissionResult::grade);
  }
};

struct MissionState {
  Regiment regiment;

  int alarm = 0, quiet_turns = 0;
  bool disturbed = false;   // this turn is not a quiet one
  bool searched = false;    // this turn a marker has come into the raiders' square, or hunted in it
  bool has_posted = false;  // an ambush, since the alarm came to its highest
  std::vector<Sighting> sightings;
  // These three are the enemy's secrets, but for the ambush's `places`.
  std::vector<MarkerPlace> marker_places;  // read through `marker_places_of`
  std::optional<Ambush> ambush;
  std::vector<HiddenMove> hunt;

  int tiredness = 0;
  bool spurred = false;     // this turn
  bool dismounted = false;  // for the fight in hand
  SquareSet scouting;       // the squares whose cards are awaited
  Line farms_used;
  std::vector<Detachment> detachments;

  Line wagon_road;  // from where the wagons are to where they are bound
  Burden burden = Burden::none;
  bool task_lost = false;     // the wagons are safe, or the prisoners retaken
  bool accomplished = false;  // the tasks have been done at some time
  Men harm;                   // the enemy's losses
  Men home;                   // the detached men who have got there
  bool news_home = false;
  bool ending = false;  // the raiders' own ride is over, though dice for detachments may be awaited
  bool came_home = false;
  std::optional<MissionResult> result;

  bool operator==(const MissionState&) const = default;
  static void fields(auto&& field) {
    field("regiment", &MissionState::regiment);
    field("alarm", &MissionState::alarm, Range{0, highest_alarm});
    field("quiet_turns", &MissionState::quiet_turns, Range{0, limits::raid_turns});
    field("disturbed", &MissionState::disturbed);
    field("searched", &MissionState::searched);
    field("has_posted", &MissionState::has_posted);
    field("sightings", &MissionState::sightings);
    field("marker_places", &MissionState::marker_places);
    field("ambush", &MissionState::ambush);
    field("hunt", &MissionState::hunt);
    field("tiredness", &MissionState::tiredness, Range{0, most_tiredness});
    field("spurred", &MissionState::spurred);
    field("dismounted", &MissionState::dismounted);
    field("scouting", &MissionState::scouting);
    field("farms_used", &MissionState::farms_used);
    field("detachments", &MissionState::detachments);
    field("wagon_road", &MissionState::wagon_road);
    field("burden", &MissionState::burden);
    field("task_lost", &MissionState::task_lost);
    field("accomplished", &MissionState::accomplished);
    field("harm", &MissionState::harm, Range{0, 100'000'000});
    field("home", &MissionState::home, Range{0, 100'000'000});
    field("news_home", &MissionState::news_home);
    field("ending", &MissionState::ending);
    field("came_home", &MissionState::came_home);
    field("result", &MissionState::result);
  }
};

}  // namespace vedette
