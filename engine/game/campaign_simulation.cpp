#include "engine/game/campaign_simulation.hpp"

#include <algorithm>

#include "engine/game/workers.hpp"

namespace vedette {
namespace {

Command simulated_choice(Colonel& colonel, const GameState& state, bool rests) {
  switch (state.campaign.value().phase) {
    case CampaignPhase::choosing: return rests ? Command(ChooseRaid{}) : Next{};
    case CampaignPhase::before_raid:
    case CampaignPhase::before_battle: return PlayEpisode{EpisodeWay::at_once};
    default: return best_command(colonel, state);
  }
}

CampaignTally play_campaigns(const CampaignTrial& trial, std::atomic<int>& claimed, std::atomic<int>& done,
                             const StopToken& stop) {
  HouseRules rules = trial.rules;
  rules.campaign.raids.trials = std::min(rules.campaign.raids.trials, trials_in_simulation);
  CampaignTally tally;
  for (int index = claimed++; index < trial.campaigns && !stop.stop_requested(); index = claimed++) {
    GameState state = empty_game(rules, stream_of(trial.seed, index).next());
    apply_or_reject(state, trial.opening);
    play_out(state, trial.rests);
    tally.add(state.campaign.value());
    ++done;
  }
  return tally;
}

}  // namespace

void CampaignTally::add(const Campaign& campaign) {
  ++campaigns;
  ++outcomes[campaign.outcome.value()];
  all_battles += campaign.battles_fought();
  const Verdict first = campaign.rounds.at(0).battle.value().verdict;
  if (first != Verdict::draw && first == campaign.outcome) ++won_by_first_winner;
}

void CampaignTally::add(const CampaignTally& other) {
  campaigns += other.campaigns;
  for (const Verdict verdict : every<Verdict>()) outcomes[verdict] += other.outcomes[verdict];
  won_by_first_winner += other.won_by_first_winner;
  all_battles += other.all_battles;
}

void play_out(GameState& state, bool rests) {
  Colonel colonel;
  while (!is_over(state)) apply_or_reject(state, simulated_choice(colonel, state, rests));
}

CampaignTally simulate(const CampaignTrial& trial, int threads, std::atomic<int>& done, const StopToken& stop) {
  return tally_on_threads(threads,
                          [&](std::atomic<int>& claimed) { return play_campaigns(trial, claimed, done, stop); });
}

}  // namespace vedette
