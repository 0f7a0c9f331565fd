// Many battles, played by the real engine with the highlighted choice.
#pragma once

#include "engine/game/simulation.hpp"

namespace vedette {

// Whole numbers only, so that the order in which threads finish cannot change it.
struct BattleTally {
  int battles = 0;
  Per<Verdict, int> outcomes;
  std::int64_t all_sequences = 0, all_minutes = 0;
  std::int64_t all_losses = 0, lost_to_guns = 0;  // men and officers
  Per<Side, std::int64_t> units_lost;

  void add(const Battle& battle, const BattleRules& rules);
  void add(const BattleTally& other);

  [[nodiscard]] Share share(Verdict verdict) const { return {outcomes[verdict], battles}; }
  [[nodiscard]] Share decided() const { return {battles - outcomes[Verdict::draw], battles}; }
  [[nodiscard]] double mean_of(std::int64_t sum) const { return battles > 0 ? static_cast<double>(sum) / battles : 0; }
  [[nodiscard]] double guns_share() const {
    return all_losses > 0 ? static_cast<double>(lost_to_guns) / static_cast<double>(all_losses) : 0;
  }

  bool operator==(const BattleTally&) const = default;
};

struct BattleTrial {
  GameState start;  // with a battle in play. Its generator is never used: each battle has its own, from the seed
  int battles = 0;
  std::uint64_t seed = 0;
  bool generated_ground = false;  // from a muster: each is fought on a generated scenario of its own
};

// Who commands a side in a simulation.
enum class Commandant : std::uint8_t { drill, poor, average, good };
constexpr auto names_of(Commandant) { return names("drill", "poor", "average", "good"); }

// A battle on the field between two automatic sides, at its muster. Throws BadInput if it cannot be played.
GameState battle_about_to_start(Per<Side, Army> armies, Per<Side, Commandant> commandants,
                                const BattleScenario& scenario, const HouseRules& rules,
                                std::string_view period = usual_period);

// Counts the battles in `done` as they finish. When asked to stop, it returns what it has.
BattleTally simulate(const BattleTrial& trial, int threads, std::atomic<int>& done, const StopToken& stop = {});

}  // namespace vedette
