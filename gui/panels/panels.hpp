// Every kind of panel. Each lives in a file of its own.
#pragma once

#include <array>

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// When the menus offer it. One that chooses a new game is on none, and fills the window.
enum class PanelUse : std::uint8_t { any_game, battle, raid, campaign, new_game };

using PanelMaker = std::unique_ptr<Panel>();

struct PanelKind {
  std::string_view name;  // the name that saved layouts use
  std::string_view title;
  PanelMaker* make;
  PanelUse use = PanelUse::any_game;
};

PanelMaker make_deck_panel;
PanelMaker make_roster_panel;
PanelMaker make_line_up_panel;
PanelMaker make_casualties_panel;
PanelMaker make_morale_panel;
PanelMaker make_general_panel;
PanelMaker make_armies_panel;
PanelMaker make_field_panel;
PanelMaker make_scenarios_panel;
PanelMaker make_field_editor_panel;
PanelMaker make_raids_panel;
PanelMaker make_map_panel;
PanelMaker make_raid_panel;
PanelMaker make_editor_panel;
PanelMaker make_chances_panel;
PanelMaker make_campaigns_panel;
PanelMaker make_theatre_panel;
PanelMaker make_regiments_panel;
PanelMaker make_honours_panel;
PanelMaker make_choices_panel;
PanelMaker make_war_panel;
PanelMaker make_log_panel;
PanelMaker make_dice_panel;
PanelMaker make_replay_panel;
PanelMaker make_story_panel;
PanelMaker make_rules_panel;
PanelMaker make_games_panel;

// In the order of the menus.
inline constexpr std::array panel_kinds{
    PanelKind{"deck", "Deck", make_deck_panel},
    PanelKind{"roster", "Roster", make_roster_panel, PanelUse::battle},
    PanelKind{"line-up", "Line-up", make_line_up_panel, PanelUse::battle},
    PanelKind{"casualties", "Casualties", make_casualties_panel},
    PanelKind{"morale", "Morale", make_morale_panel, PanelUse::battle},
    PanelKind{"general", "General", make_general_panel, PanelUse::battle},
    PanelKind{"armies", "Armies", make_armies_panel},
    PanelKind{"field", "Field", make_field_panel, PanelUse::battle},
    PanelKind{"scenarios", "Scenarios", make_scenarios_panel, PanelUse::new_game},
    PanelKind{"field-editor", "Edit field", make_field_editor_panel},
    PanelKind{"raids", "Raids", make_raids_panel, PanelUse::new_game},
    PanelKind{"map", "Map", make_map_panel, PanelUse::raid},
    PanelKind{"raid", "Raid", make_raid_panel, PanelUse::raid},
    PanelKind{"editor", "Edit map", make_editor_panel},
    PanelKind{"chances", "Chances", make_chances_panel},
    PanelKind{"campaigns", "New campaign", make_campaigns_panel, PanelUse::new_game},
    PanelKind{"theatre", "Theatre", make_theatre_panel, PanelUse::campaign},
    PanelKind{"regiments", "Regiments", make_regiments_panel, PanelUse::campaign},
    PanelKind{"honours", "Honours", make_honours_panel, PanelUse::campaign},
    PanelKind{"choices", "Choices", make_choices_panel, PanelUse::campaign},
    PanelKind{"war", "The war", make_war_panel, PanelUse::campaign},
    PanelKind{"log", "Log", make_log_panel},
    PanelKind{"dice", "Dice record", make_dice_panel},
    PanelKind{"replay", "Replay", make_replay_panel},
    PanelKind{"story", "Story", make_story_panel},
    PanelKind{"rules", "Rules", make_rules_panel},
    PanelKind{"games", "Games", make_games_panel},
};

}  // namespace vedette::gui
