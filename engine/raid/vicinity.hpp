// Who the raiders have come upon, given that rivers divide squares, and where that halts a move.
#pragma once

#include <optional>

#include "engine/raid/raid.hpp"

namespace vedette {

inline constexpr double half_river_width = 0.65;  // as it is drawn

// Who and what the raiders are up against: whatever shares their square, unless a river runs between.
// A guard stands at his task's site. Any other marker has no exact place, and so is on whichever bank the raiders are.
class Vicinity {
 public:
  explicit Vicinity(const Raid& raid) : Vicinity(raid, raid.scenario.map.network(), raid.at()) {}
  // The vicinity as it would be with the raiders at `at`, on the given ground.
  Vicinity(const Raid& raid, const Network& ground, Point at) : raid_(raid), ground_(ground), at_(at) {}

  // Whether no river lies between, at any distance. A task's site that stands on a river belongs to both banks.
  [[nodiscard]] bool shares_bank_with(Point there) const;
  [[nodiscard]] bool holds(Point there) const { return square_of(there) == square_of(at_) && shares_bank_with(there); }
  // The task, done or not, whose site is in the raiders' square and on their bank.
  [[nodiscard]] std::optional<RaidTask> task() const;
  [[nodiscard]] bool holds_awake_enemy() const;
  // In a mission a known force may be asleep.
  [[nodiscard]] bool holds_known_enemy() const;
  [[nodiscard]] int markers() const;
  [[nodiscard]] bool holds_anyone() const { return markers() > 0 || holds_known_enemy(); }
  // Where a marker turns out to be when it wakes: at the site it guards, or as near the square's centre as this bank
  // goes.
  [[nodiscard]] Point waking_place() const;

 private:
  const Raid& raid_;
  const Network& ground_;
  Point at_;
};

// Where the markers in a square stand, if they guard an unfinished task.
std::optional<Point> guard_post(const Raid& raid, Square square);

// Where a move may end early.
struct Halts {
  SquareSet for_enemy;  // halts on meeting an enemy in these: by entering his square, or crossing to his bank
  SquareSet on_entry;   // halts on entering any of these
};
// How far the raiders get along a route.
Progress advance(const Raid& raid, const Network& ground, const Route& route, const Speeds& speeds, TurnShare budget,
                 Halts halts);

}  // namespace vedette
