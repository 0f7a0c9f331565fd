// A battle's scenario in words: its briefing, its objectives and its set-up sheet.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// For both, the battle has a scenario.
void draw_scenario_notes(const PanelContext& context);
void save_set_up_sheet(const PanelContext& context);

}  // namespace vedette::gui
