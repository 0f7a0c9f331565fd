// Playing many raids in the background, for the Chances panel.
#pragma once

#include "engine/game/simulation.hpp"
#include "gui/panels/chances/background_job.hpp"

namespace vedette::gui {

// A trial, the name under which it is shown, and what came of it.
struct LabelledTrial {
  std::string label;
  Trial trial;
  Tally tally = {};
};

using RaidJob = BackgroundJob<std::vector<LabelledTrial>>;

// There must be at least one trial, and all must be of as many raids.
void start_trials(std::optional<RaidJob>& job, std::vector<LabelledTrial> trials);

}  // namespace vedette::gui
