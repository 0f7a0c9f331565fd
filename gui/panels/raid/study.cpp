#include "gui/panels/raid/study.hpp"

namespace vedette::gui {

Study::Study(std::vector<Arm> arms)
    : arms_(std::move(arms)), worker_([this](const std::stop_token& stop) {
        try {
          for (Arm& arm : arms_) arm.tally = simulate(arm.trial, all_cores(), done_, stop);
        } catch (const std::exception& error) {
          failure_ = error.what();
        }
        finished_ = true;
      }) {}

double Study::progress() const { return done_ / (static_cast<double>(arms_.front().trial.raids) * count_of(arms_)); }

}  // namespace vedette::gui
