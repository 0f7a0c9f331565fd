// What the dashboard keeps about the open game that is no part of it, and that more than one panel needs.
#pragma once

#include <cstddef>

#include "engine/files/disk.hpp"
#include "engine/presentation/controller.hpp"
#include "gui/context/intent.hpp"

namespace vedette::gui {

struct Replay {
  std::optional<Step> looking;  // the past step that is shown
  bool playing = false;
  Percent speed{100};
  bool shows_hunt = false;  // of a mission that is over
};

struct ListToImport {
  std::string name, bytes;
};

struct ViewState {
  Controller controller;
  Replay replay;
  bool sheet_hidden = false;       // the part of the banner that opens over the panels
  std::size_t work_highlight = 0;  // among the offers of a panel's own work
  bool wants_command_bar = false;
  // The ride that the player last pointed at on the map, and the revision of the game that it is for.
  std::optional<std::pair<int, Ride>> ride_pointed_at;
  // Files that have been opened, waiting for their panels to take them.
  std::optional<ListToImport> list_to_import;
  std::optional<Scenario> map_to_edit;
  std::optional<std::pair<Scenario, std::optional<TablePhoto>>> mission_to_brief;
  std::optional<BattleScenario> field_to_edit;
  std::optional<Path> photo_to_trace;
};

}  // namespace vedette::gui
