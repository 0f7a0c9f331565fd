// What can be done in a raid. A game file keeps each command under its `tag`. The Ride command is in raid.hpp.
#pragma once

#include <variant>

#include "engine/chance/table.hpp"
#include "engine/core/log.hpp"
#include "engine/raid/mission/commands.hpp"
#include "engine/raid/raid.hpp"

namespace vedette {

enum class Deed : std::uint8_t { stand, ride_on, attack, destroy, run, quick_fight };
constexpr auto names_of(Deed) { return names("stand", "ride_on", "attack", "destroy", "run", "quick_fight"); }

struct Do {
  static constexpr std::string_view tag = "raiders";
  Deed deed{};
  static void fields(auto&& field) { field("deed", &Do::deed); }
};

struct FightResult {
  static constexpr std::string_view tag = "fight_result";
  bool won = false;
  Men troopers;
  std::optional<Men> enemy;  // the enemy's survivors; if empty, he lost nobody
  static void fields(auto&& field) {
    field("won", &FightResult::won);
    field("troopers", &FightResult::troopers);
    field("enemy", &FightResult::enemy);
  }
};

// Corrections, by which the player overrules the game.

// Adds a marker, removes one, or with both squares moves one.
struct CorrectMarker {
  static constexpr std::string_view tag = "correct_marker";
  std::optional<Square> from, to;
  static void fields(auto&& field) {
    field("from", &CorrectMarker::from);
    field("to", &CorrectMarker::to);
  }
};

// Adds an enemy, removes one, or with both replaces one.
struct CorrectEnemy {
  static constexpr std::string_view tag = "correct_enemy";
  std::optional<EnemyId> which;
  std::optional<Enemy> becomes;
  static void fields(auto&& field) {
    field("which", &CorrectEnemy::which);
    field("becomes", &CorrectEnemy::becomes);
  }
};

struct CorrectRaiders {
  static constexpr std::string_view tag = "correct_raiders";
  std::optional<Men> troopers;
  std::optional<Point> position;
  std::optional<bool> destroyed;
  std::optional<int> turn_limit;
  static void fields(auto&& field) {
    field("troopers", &CorrectRaiders::troopers);
    field("position", &CorrectRaiders::position);
    field("destroyed", &CorrectRaiders::destroyed);
    field("turn_limit", &CorrectRaiders::turn_limit);
  }
};

struct SetMap {
  static constexpr std::string_view tag = "set_map";
  Terrain map;
  static void fields(auto&& field) { field("map", &SetMap::map); }
};

struct SetBackdrop {
  static constexpr std::string_view tag = "set_backdrop";
  std::optional<Backdrop> backdrop;
  static void fields(auto&& field) { field("backdrop", &SetBackdrop::backdrop); }
};

using RaidCommand =
    std::variant<Ride, Do, FightResult, CorrectMarker, CorrectEnemy, CorrectRaiders, SetMap, SetBackdrop, Scout, Spur,
                 TakeHorses, TakeWagons, FightOnFoot, Detach, Recall, CorrectMission>;

// All that a raid's rules may change.
struct RaidPlay {
  Raid& raid;
  const RaidRules& rules;
  Table& table;
  Log& log;
};

// Begins a raid that holds a scenario, or the seed of a map to generate.
void set_up(const RaidPlay& play);
Objection check(const Raid& raid, const RaidRules& rules, const RaidCommand& command);
void carry_out(const RaidPlay& play, const RaidCommand& command);
// Whether the command may be given while dice or cards are awaited.
bool is_correction(const RaidCommand& command);
void take_answer(const RaidPlay& play, const Request& request, const Answer& answer);
// Ends the fight, however it was settled. `survivors` has one figure for each of the enemy's bodies.
void settle_fight(const RaidPlay& play, bool won, Men troopers, const std::vector<Men>& survivors);
// The choice that Space takes; in a fight, the quick result. Empty if the raid is not waiting on the raiders.
std::optional<RaidCommand> highlighted(const Raid& raid, const RaidRules& rules);

// The raiders' move as it would start now, with no goal.
Trip raiders_trip(const Raid& raid, const RaidRules& rules);
// The whole route of a ride, over the ground as the raiders know it; null if there is none.
std::shared_ptr<const Route> route_of(const Raid& raid, const RaidRules& rules, const Ride& ride);
// The squares in which a move would be halted, if the enemy there is on the raiders' bank.
SquareSet halting_squares(const Raid& raid);
// How far this turn's move would get along a route, were the ground as the raiders know it.
Progress expected_move(const Raid& raid, const RaidRules& rules, const Route& route);
// The squares in which the whole of a route comes upon an enemy.
SquareSet enemies_along(const Raid& raid, const RaidRules& rules, const Route& route);
// Where a ride to a square makes for: a point on the square's best way, or its centre if it is unseen.
Point ride_point_in(const Raid& raid, const RaidRules& rules, Square square);
// A move that would not bring the raiders nearer to `enemy`.
std::optional<Ride> escape_from(const Raid& raid, const RaidRules& rules, Point enemy);

struct QuickResult {
  bool won;
  Men raiders_lose, enemy_loses;
};
QuickResult quick_result(const Raid& raid, const RaidRules& rules, Die raiders, Die enemy);
// The raiders' exact chance in a quick fight: the share of the 36 rolls that they win.
double quick_chance(const Raid& raid, const RaidRules& rules);

}  // namespace vedette
