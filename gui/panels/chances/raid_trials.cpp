#include "gui/panels/raid/simulation_job.hpp"
#include "engine/core/bug.hpp"

namespace vedette::gui {

SimulationJob::SimulationJob(std::vector<LabelledTrial> trials)
    : trials_(std::move(trials)), worker_([this](const std::stop_token& stop) {
        try {
          for (LabelledTrial& labelled : trials_) labelled.tally = simulate(labelled.trial, all_cores(), done_, stop);
        } catch (const std::exception& error) {
          failure_ = message_for(error);
        }
        finished_ = true;
      }) {}

double SimulationJob::progress() const {
  return done_ / (static_cast<double>(trials_.front().trial.raids) * count_of(trials_));
}

}  // namespace vedette::gui
