#pragma once

#include <thread>

#include "engine/game/simulation.hpp"

namespace vedette::gui {

// Trials being played on all cores, off the render loop. Destroying it stops them.
class SimulationJob {
 public:
  struct Arm {
    std::string label;
    Trial trial;
    Tally tally = {};
  };

  explicit SimulationJob(std::vector<Arm> arms);

  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] double progress() const;
  // These may be read once it has finished.
  [[nodiscard]] const std::vector<Arm>& arms() const { return arms_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  std::vector<Arm> arms_;
  std::string failure_;
  std::atomic<int> done_ = 0;
  std::atomic<bool> finished_ = false;
  std::jthread worker_;  // last, so that it stops before the rest is destroyed
};

}  // namespace vedette::gui
