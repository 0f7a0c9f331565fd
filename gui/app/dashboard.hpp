// The way into the dashboard from the command line.
#pragma once

#include "engine/console/command_line.hpp"

namespace vedette::gui {

// The one render loop, or one frame of it for a screenshot. Returns false at once if there is no display.
bool run_dashboard(const WindowOptions& options);

}  // namespace vedette::gui
