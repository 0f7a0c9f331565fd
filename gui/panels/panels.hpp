// Every panel. Each lives in a file of its own, and app/panel_list.cpp gives its name and title.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

std::unique_ptr<Panel> make_armies_panel();
std::unique_ptr<Panel> make_casualties_panel();
std::unique_ptr<Panel> make_general_panel();
std::unique_ptr<Panel> make_line_up_panel();
std::unique_ptr<Panel> make_morale_panel();
std::unique_ptr<Panel> make_roster_panel();

std::unique_ptr<Panel> make_field_panel();
std::unique_ptr<Panel> make_field_editor_panel();
std::unique_ptr<Panel> make_scenarios_panel();

std::unique_ptr<Panel> make_chances_panel();
std::unique_ptr<Panel> make_editor_panel();
std::unique_ptr<Panel> make_map_panel();
std::unique_ptr<Panel> make_raid_panel();
std::unique_ptr<Panel> make_raids_panel();

std::unique_ptr<Panel> make_campaigns_panel();
std::unique_ptr<Panel> make_choices_panel();
std::unique_ptr<Panel> make_honours_panel();
std::unique_ptr<Panel> make_regiments_panel();
std::unique_ptr<Panel> make_theatre_panel();
std::unique_ptr<Panel> make_war_panel();

std::unique_ptr<Panel> make_deck_panel();
std::unique_ptr<Panel> make_dice_panel();
std::unique_ptr<Panel> make_games_panel();
std::unique_ptr<Panel> make_log_panel();
std::unique_ptr<Panel> make_replay_panel();
std::unique_ptr<Panel> make_rules_panel();
std::unique_ptr<Panel> make_story_panel();

}  // namespace vedette::gui
