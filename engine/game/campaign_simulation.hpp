// Many campaigns, played by the real engine with every episode settled at once.
#pragma once

#include <atomic>
#include <cstdint>

#include "engine/core/stopping.hpp"
#include "engine/game/simulation.hpp"

namespace vedette {

// Whole numbers only, so that the order in which threads finish cannot change it.
struct CampaignTally {
  int campaigns = 0;
  Per<Verdict, int> outcomes;
  int won_by_first_winner = 0;
  std::int64_t all_battles = 0;

  void add(const Campaign& campaign);
  void add(const CampaignTally& other);
  [[nodiscard]] Share share(Verdict verdict) const { return {outcomes[verdict], campaigns}; }
  [[nodiscard]] double mean_battles() const { return campaigns > 0 ? static_cast<double>(all_battles) / campaigns : 0; }
  bool operator==(const CampaignTally&) const = default;
};

struct CampaignTrial {
  NewCampaign opening;  // with no number, each campaign has its own
  HouseRules rules;
  int campaigns = 0;
  std::uint64_t seed = 0;
  bool rests = false;  // Red never raids. Otherwise he takes the highlighted mission, and rides it by Advice
};

// A simulation tries each mission on offer at most this often, which is a rougher guide than a player is given.
inline constexpr int trials_in_simulation = 4;

// Plays the campaign in hand to its end. Throws BadInput if a step is refused.
void play_out(GameState& state, bool rests);

// Counts the campaigns in `done` as they finish. When asked to stop, it returns what it has.
CampaignTally simulate(const CampaignTrial& trial, int threads, std::atomic<int>& done, const StopToken& stop = {});

}  // namespace vedette
