#include "gui/app/panel_list.hpp"

#include "gui/panels/panels.hpp"

namespace vedette::gui {

std::span<const PanelKind> panel_kinds() {
  static constexpr std::array kinds{
      PanelKind{"deck", "Deck", make_deck_panel},
      PanelKind{"roster", "Roster", make_roster_panel},
      PanelKind{"line-up", "Line-up", make_line_up_panel},
      PanelKind{"casualties", "Casualties", make_casualties_panel},
      PanelKind{"morale", "Morale", make_morale_panel},
      PanelKind{"general", "General", make_general_panel},
      PanelKind{"armies", "Armies", make_armies_panel},
      PanelKind{"field", "Field", make_field_panel},
      PanelKind{"scenarios", "Scenarios", make_scenarios_panel},
      PanelKind{"field-editor", "Edit field", make_field_editor_panel},
      PanelKind{"raids", "Raids", make_raids_panel},
      PanelKind{"map", "Map", make_map_panel},
      PanelKind{"raid", "Raid", make_raid_panel},
      PanelKind{"editor", "Edit map", make_editor_panel},
      PanelKind{"chances", "Chances", make_chances_panel},
      PanelKind{"campaigns", "New campaign", make_campaigns_panel},
      PanelKind{"theatre", "Theatre", make_theatre_panel, true},
      PanelKind{"regiments", "Regiments", make_regiments_panel, true},
      PanelKind{"honours", "Honours", make_honours_panel, true},
      PanelKind{"choices", "Choices", make_choices_panel, true},
      PanelKind{"war", "The war", make_war_panel, true},
      PanelKind{"log", "Log", make_log_panel},
      PanelKind{"dice", "Dice record", make_dice_panel},
      PanelKind{"replay", "Replay", make_replay_panel},
      PanelKind{"story", "Story", make_story_panel},
      PanelKind{"rules", "Rules", make_rules_panel},
      PanelKind{"games", "Games", make_games_panel},
  };
  return kinds;
}

std::vector<std::string_view> panel_names() {
  std::vector<std::string_view> all(panel_kinds().size());
  std::ranges::transform(panel_kinds(), all.begin(), &PanelKind::name);
  return all;
}

const PanelKind& panel_kind(std::string_view name) {
  const auto found = std::ranges::find(panel_kinds(), name, &PanelKind::name);
  if (found == panel_kinds().end())
    reject(R"(There is no panel "{}". Did you mean "{}"?)", excerpt(name), nearest_word(name, panel_names()));
  return *found;
}

}  // namespace vedette::gui
