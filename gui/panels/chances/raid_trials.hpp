// Playing many raids in the background, for the Chances panel.
#pragma once

#include <thread>

#include "engine/game/simulation.hpp"

namespace vedette::gui {

// A trial, the name under which it is shown, and what came of it.
struct LabelledTrial {
  std::string label;
  Trial trial;
  Tally tally = {};
};

// Trials being played on all cores, off the render loop. Destroying the job stops them.
class SimulationJob {
 public:
  explicit SimulationJob(std::vector<LabelledTrial> trials);

  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] double progress() const;
  // The trials and the failure may be read only once the job has finished.
  [[nodiscard]] const std::vector<LabelledTrial>& trials() const { return trials_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  std::vector<LabelledTrial> trials_;
  std::string failure_;
  std::atomic<int> done_ = 0;
  std::atomic<bool> finished_ = false;
  std::jthread worker_;  // last, so that it stops before the rest is destroyed
};

}  // namespace vedette::gui
