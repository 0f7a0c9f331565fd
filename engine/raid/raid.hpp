// The state of a raid: its forces, its progress and its outcome, and what can be read from them.
#pragma once

#include "engine/chance/pack.hpp"
#include "engine/ground/backdrop.hpp"
#include "engine/raid/mission/state.hpp"
#include "engine/raid/scenario.hpp"

namespace vedette {

// What a battle left of one squadron or battalion.
struct Remnant {
  Figures figures;
  Officers dead;

  bool operator==(const Remnant&) const = default;
  static void fields(auto&& field) {
    field("figures", &Remnant::figures, Range{0, limits::figures});
    field("dead", &Remnant::dead, Range{0, limits::officers_of_a_rank});
  }
};

// Enemy troops of one arm and quality. Each card that is cut for an enemy force adds one body to it.
struct Body {
  Arm arm = Arm::infantry;
  Quality quality = Quality::green;
  Men men;
  std::vector<Remnant> units;  // after its last battle, if it has fought one

  bool operator==(const Body&) const = default;
  static void fields(auto&& field) {
    field("arm", &Body::arm);
    field("quality", &Body::quality);
    field("men", &Body::men, Range{0, limits::men});
    field("units", &Body::units);
  }
};

// An enemy force on the map whose strength is known. Until it wakes, a force is only a marker.
struct Enemy {
  Point at;
  std::vector<Body> bodies;
  bool pursuing = false;
  std::optional<Assignment> assignment = {};  // in a mission

  [[nodiscard]] bool asleep() const { return assignment && assignment->asleep; }
  [[nodiscard]] ForceRole role() const { return assignment ? assignment->role : ForceRole::reserve; }
  [[nodiscard]] Men men() const;
  // A force of several arms moves at the slowest one's rate.
  [[nodiscard]] Speeds speeds(const RaidRules& rules) const;

  bool operator==(const Enemy&) const = default;
  static void fields(auto&& field) {
    field("at", &Enemy::at);
    field("bodies", &Enemy::bodies);
    field("pursuing", &Enemy::pursuing);
    field("assignment", &Enemy::assignment);
  }
};
using EnemyId = Id<struct EnemyTag>;
// Its men as one body for each arm and quality that it has.
std::vector<Body> bodies_by_kind(const Enemy& enemy);
// The force in words, such as "300 green infantry and 160 green cavalry".
std::string printable(const Enemy& enemy);

// Rides through the waypoints by the quickest route, as far as the turn allows.
struct Ride {
  static constexpr std::string_view tag = "ride";
  Line waypoints;
  bool home = false;      // then on to the south edge, and off it
  bool straight = false;  // across country from point to point
  bool wary = false;      // goes round known larger forces, where there is a way
  bool shy = false;       // goes round every marker and force, where there is a way

  // How many parts the ride has: one for each waypoint, and one for going home.
  [[nodiscard]] std::size_t stages() const { return waypoints.size() + (home ? 1 : 0); }

  bool operator==(const Ride&) const = default;
  static void fields(auto&& field) {
    field("waypoints", &Ride::waypoints);
    field("home", &Ride::home);
    field("straight", &Ride::straight);
    field("wary", &Ride::wary);
    field("shy", &Ride::shy);
  }
};

// A stretch that a force rode, kept for the trail and the replay.
struct Stride {
  int turn = 0;
  Side side = Side::red;
  Line path;
  Men men;
  bool retreat = false;
  bool homeward = false;

  bool operator==(const Stride&) const = default;
  static void fields(auto&& field) {
    field("turn", &Stride::turn);
    field("side", &Stride::side);
    field("path", &Stride::path);
    field("men", &Stride::men, Range{0, 100'000'000});
    field("retreat", &Stride::retreat);
    field("homeward", &Stride::homeward);
  }
};

enum class IncidentKind : std::uint8_t { fight_won, fight_lost, demolition };
constexpr auto names_of(IncidentKind) { return names("fight_won", "fight_lost", "demolition"); }

// Something that leaves its mark on the map.
struct Incident {
  IncidentKind kind{};
  int turn = 0;
  Point at;

  bool operator==(const Incident&) const = default;
  static void fields(auto&& field) {
    field("kind", &Incident::kind);
    field("turn", &Incident::turn);
    field("at", &Incident::at);
  }
};

enum class RaidPhase : std::uint8_t {
  drawing,  // dice or cards are awaited
  riding,   // the raiders' turn
  unseen,   // part-way through a move, beside a sleeping enemy
  facing,   // the raiders must run from or fight the last of `Raid::enemies`
  in_battle,
  over,
};
constexpr auto names_of(RaidPhase) { return names("drawing", "riding", "unseen", "facing", "in_battle", "over"); }

enum class TurnPart : std::uint8_t { setup, opening, raiders, pursuit, patrol };
constexpr auto names_of(TurnPart) { return names("setup", "opening", "raiders", "pursuit", "patrol"); }

// How the raiders came to face the enemy. Only when seen may they run.
enum class Meeting : std::uint8_t { none, seen, surprise, caught, turned };
constexpr auto names_of(Meeting) { return names("none", "seen", "surprise", "caught", "turned"); }

enum class Outcome : std::uint8_t { success, late, abandoned, out_of_time, wiped_out };
constexpr auto names_of(Outcome) { return names("success", "late", "abandoned", "out_of_time", "wiped_out"); }

// One thing that the raiders must do: destroy the site in a square, or in a mission whatever it asks there.
struct RaidTask {
  Square square;
  bool done = false;

  bool operator==(const RaidTask&) const = default;
  static void fields(auto&& field) {
    field("square", &RaidTask::square, Range{1, map_squares});
    field("done", &RaidTask::done);
  }
};

struct Raid {
  Scenario scenario;
  std::optional<int> map_seed;  // of a generated map
  std::optional<Backdrop> backdrop;
  Pack pack;
  RaidPhase phase = RaidPhase::drawing;
  TurnPart part = TurnPart::setup;
  int turn = 0;
  std::optional<Square> objective;  // the square of the first task
  bool destroyed = false;           // whether the first task is done
  std::optional<Point> position;
  Men troopers, set_out;  // how many the raiders have now, and had at the start
  std::vector<Square> markers;
  std::vector<Enemy> enemies;
  std::vector<Stride> trail;
  SquareSet explored, fled_through, contacts;
  TurnShare move_left;
  Route rest_of_move;
  bool leaving = false;        // the move is to end off the south edge
  bool flight_begins = false;  // the next move may not close on the pursuer
  Meeting meeting = Meeting::none;
  std::optional<Die> raiders_die;  // in a quick fight, kept while the enemy's die is awaited
  bool lost_to_guard = false;      // the raiders have lost a fight at a task's site
  std::optional<Outcome> outcome;
  std::vector<Remnant> squadrons;    // after the raiders' last battle, if they have fought one
  std::optional<Ride> rest_of_ride;  // with terrain hidden, a halted move is planned afresh from this
  std::string briefing_as_written;   // the briefing before "{objective}" was filled in; empty if it had none
  std::vector<RaidTask> tasks;       // read and changed through tasks.hpp
  std::vector<Incident> incidents = {};
  std::optional<MissionState> mission = {};  // there just if the scenario has a mission

  [[nodiscard]] Point at() const { return position.value(); }
  [[nodiscard]] Square square() const { return square_of(at()); }
  [[nodiscard]] int turn_limit(const RaidRules& rules) const { return scenario.turns.value_or(rules.turns); }
  // The enemy who is chasing the raiders, or null. There is at most one.
  [[nodiscard]] const Enemy* pursuer() const;
  // The enemy whom the raiders are facing or fighting.
  [[nodiscard]] const Enemy& foe() const { return enemies.at(enemies.size() - 1); }
  [[nodiscard]] int markers_in(Square where) const;
  [[nodiscard]] bool enemy_in(Square where) const;
  // The squares with a marker or an enemy.
  [[nodiscard]] SquareSet held() const;
  [[nodiscard]] std::string_view objective_name() const {
    if (scenario.mission) return scenario.mission->tasks.at(0).name;
    return vedette::objective_name(*scenario.map, objective.value_or(Square{}));
  }

  bool operator==(const Raid&) const = default;
  static void fields(auto&& field) {
    field("scenario", &Raid::scenario);
    field("map_seed", &Raid::map_seed, Range{0, 999'999'999});
    field("backdrop", &Raid::backdrop);
    field("pack", &Raid::pack);
    field("phase", &Raid::phase);
    field("part", &Raid::part);
    field("turn", &Raid::turn, Range{0, limits::raid_turns});
    field("objective", &Raid::objective, Range{1, map_squares});
    field("destroyed", &Raid::destroyed);
    field("position", &Raid::position);
    field("troopers", &Raid::troopers, Range{0, limits::men});
    field("set_out", &Raid::set_out, Range{0, limits::men});
    field("markers", &Raid::markers, Range{1, map_squares});
    field("enemies", &Raid::enemies);
    field("trail", &Raid::trail);
    field("explored", &Raid::explored);
    field("fled_through", &Raid::fled_through);
    field("contacts", &Raid::contacts);
    field("move_left", &Raid::move_left, Range{0, 2 * whole_turn.value});
    field("rest_of_move", &Raid::rest_of_move);
    field("leaving", &Raid::leaving);
    field("flight_begins", &Raid::flight_begins);
    field("meeting", &Raid::meeting);
    field("raiders_die", &Raid::raiders_die);
    field("lost_to_guard", &Raid::lost_to_guard);
    field("outcome", &Raid::outcome);
    field("squadrons", &Raid::squadrons);
    field("rest_of_ride", &Raid::rest_of_ride);
    field("briefing_as_written", &Raid::briefing_as_written);
    field("tasks", &Raid::tasks);
    field("incidents", &Raid::incidents);
    field("mission", &Raid::mission);
  }
};

Body body_for(Card card, const ForceTable& table);
// The square in which a card puts a marker. A king puts none.
std::optional<Square> marker_square(Card card);
// Whether the foe defends, as he does if he is no stronger than the raiders and is not surprised.
bool enemy_defends(const Raid& raid);
// The squares whose terrain is hidden: with the house rule `hidden_terrain`, those not yet entered, until the raid is
// over. A mission's map comes with its briefing, and so is never hidden.
SquareSet unseen_squares(const Raid& raid, const RaidRules& rules);
// The map as the raiders know it. Whatever they plan or are shown must come from this.
Terrain known_terrain(const Raid& raid, const RaidRules& rules);
// Puts the objective's name in place of each "{objective}" in the briefing.
void fill_in_briefing(Raid& raid);
// The scenario with "{objective}" back in its briefing, for starting another raid.
Scenario scenario_as_written(const Raid& raid);
// The turns that the quickest known way home would take, if there is one.
std::optional<int> turns_home(const Raid& raid, const RaidRules& rules);
std::optional<int> turns_home_from(const Raid& raid, const RaidRules& rules, Point from);
std::string outcome_sentence(const Raid& raid);

}  // namespace vedette
