#include "gui/panels/chances/raid_trials.hpp"

namespace vedette::gui {

void start_trials(std::optional<RaidJob>& job, std::vector<LabelledTrial> trials) {
  const double raids = static_cast<double>(trials.at(0).trial.raids) * count_of(trials);
  job.emplace(raids, [played = std::move(trials)](std::atomic<int>& done, const StopToken& stop) mutable {
    for (LabelledTrial& labelled : played) labelled.tally = simulate(labelled.trial, all_cores(), done, stop);
    return std::move(played);
  });
}

}  // namespace vedette::gui
