#pragma once

#include "engine/files/disk.hpp"
#include "engine/game/prompt.hpp"

// What the player is pointing at or half-way through entering. None of it is part of the game.
namespace vedette::gui {

// The shot or melee being lined up, which the banner, the roster and the calculator share.
struct Aim {
  bool melee = false;
  bool bare = false;   // on bare numbers although there is a battle
  bool fresh = false;  // changed since the last result, so the odds shown are its own
  std::optional<UnitRef> by, at;
  Shot shot{.count = 36};
  bool moved = false;
  std::optional<CommanderId> general;
  bool brigadier_attached = false, general_near = false;  // on bare numbers
  Clash clash{Figures{12}};
};

struct Replay {
  std::optional<Step> looking;  // at the past
  bool playing = false;
  Percent speed{100};
};

struct ListToImport {
  std::string name, bytes;
};

// Forgotten at each step.
struct Entry {
  std::optional<UnitRef> chosen;
  std::optional<Form> form;
  std::string digits;
  Answer answer;
  Casualties losses;
  Per<Role, Figures> melee_losses;
  std::optional<ActivateGroup> group;
  Line waypoints;
  std::optional<Men> enemy_survivors;
  std::size_t highlight = 0;
  bool result_only = false;
  std::string retraced;       // what an undo or redo has just done
  bool sheet_hidden = false;  // the part of the banner that opens over the panels
};

struct ViewState {
  Entry entry;
  Aim aim;
  Replay replay;
  bool wants_command_bar = false;
  std::optional<ListToImport> list_to_import;
  std::optional<Scenario> map_to_edit;
  std::optional<Path> photo_to_trace;
};

}  // namespace vedette::gui
