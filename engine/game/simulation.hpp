// Many raids, played by the real engine with the highlighted choice or by the colonel.
#pragma once

#include <atomic>
#include <map>
#include <numeric>

#include "engine/colonel/colonel.hpp"
#include "engine/core/stopping.hpp"
#include "engine/game/command.hpp"

namespace vedette {

struct Share {
  int count = 0, of = 0;

  [[nodiscard]] double value() const { return of > 0 ? static_cast<double>(count) / of : 0; }
  // Wilson's 95% interval.
  [[nodiscard]] std::pair<double, double> interval() const;
  bool operator==(const Share&) const = default;
};

// Whole numbers only, so that the order in which threads finish cannot change it.
struct Tally {
  int raids = 0;
  Per<Outcome, int> outcomes;
  std::array<int, limits::raid_turns + 1> turns{};
  std::array<int, 11> survivors{};  // by tenths of those who set out, to the nearest
  std::int64_t all_turns = 0, all_survivors = 0;
  std::map<Men, Share> success_by_strength;
  std::array<int, map_squares> contacts{};  // the raids that met the enemy in each square
  int failed_after_task = 0;                // did their tasks, and yet did not succeed
  Per<Grade, int> grades = {};
  std::int64_t all_scores = 0;

  void add(const Raid& raid);
  void add(const Tally& other);
  [[nodiscard]] Share share(Outcome outcome) const { return {outcomes[outcome], raids}; }
  [[nodiscard]] double mean_turns() const { return raids > 0 ? static_cast<double>(all_turns) / raids : 0; }
  [[nodiscard]] double mean_survivors() const { return raids > 0 ? static_cast<double>(all_survivors) / raids : 0; }
  [[nodiscard]] int graded() const { return std::accumulate(grades.rows.begin(), grades.rows.end(), 0); }
  [[nodiscard]] double mean_score() const { return graded() > 0 ? static_cast<double>(all_scores) / graded() : 0; }
  bool operator==(const Tally&) const = default;
};

// `plain` is the highlighted choice. `best` is the colonel's, and only a mission has one.
enum class Policy : std::uint8_t { plain, best };
constexpr auto names_of(Policy) { return names("plain", "best"); }

struct Trial {
  GameState start;         // in a raid. Its generator is never used: each raid has its own, from the seed
  Command first = Next{};  // the choice being tried
  int raids = 0;
  std::uint64_t seed = 0;
  Policy policy = Policy::plain;
  colonel::Repertoire repertoire = colonel::every_tactic;
  // If the first choice is a ride, it is kept to from turn to turn, past any sleepers, until the raiders are seen.
  bool rides_it_out = false;
};

// What the colonel would do now, or else Next.
Command best_command(Colonel& colonel, const GameState& state);
// A raid on the scenario, stopped before its first cut. Throws BadInput if it cannot be played.
GameState raid_about_to_start(const Scenario& scenario, const HouseRules& rules);
// Counts the raids in `done` as they finish. When asked to stop, it returns what it has.
Tally simulate(const Trial& trial, int threads, std::atomic<int>& done, const StopToken& stop = {});
int all_cores();

}  // namespace vedette
