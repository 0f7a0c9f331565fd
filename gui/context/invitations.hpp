// What a panel shows while the game has nothing for it.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// If the game has no battle, raid or campaign, each says what the panel is for, offers to start one, and returns true.
bool asks_for_battle(const PanelContext& context, std::string_view purpose);
bool asks_for_raid(const PanelContext& context, std::string_view purpose);
bool asks_for_campaign(const PanelContext& context, std::string_view purpose);

}  // namespace vedette::gui
