// What `--rules FILE` does to a game, in the terminal and the dashboard alike. Both throw BadInput on a bad file.
#pragma once

#include <optional>

#include "engine/files/disk.hpp"
#include "engine/game/command.hpp"

namespace vedette {

// The file's rules, or without the flag those that the player keeps for new games.
HouseRules rules_for_new_game(const std::optional<Path>& flag);
// The command that lays the file over the rules of a game under way, if that would change any.
std::optional<SetRules> change_for_old_game(const std::optional<Path>& flag, const HouseRules& in_force);

}  // namespace vedette
