#include "gui/panels/raid/simulation_job.hpp"
#include "engine/core/bug.hpp"

namespace vedette::gui {

SimulationJob::SimulationJob(std::vector<Arm> arms)
    : arms_(std::move(arms)), worker_([this](const std::stop_token& stop) {
        try {
          for (Arm& arm : arms_) arm.tally = simulate(arm.trial, all_cores(), done_, stop);
        } catch (const std::exception& error) {
          failure_ = message_for(error);
        }
        finished_ = true;
      }) {}

double SimulationJob::progress() const {
  return done_ / (static_cast<double>(arms_.front().trial.raids) * count_of(arms_));
}

}  // namespace vedette::gui
