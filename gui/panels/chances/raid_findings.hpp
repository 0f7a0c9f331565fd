// What many raids on one scenario came to: the outcomes, the turns, the survivors and where the enemy was met.
#pragma once

#include "gui/panels/chances/raid_trials.hpp"

namespace vedette::gui {

// `against` is the trial to compare it with, if any. The `hidden` squares are left under fog.
void draw_findings(const LabelledTrial& labelled, const Tally* against, SquareSet hidden);

}  // namespace vedette::gui
