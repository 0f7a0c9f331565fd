// Earlier copies of each game, kept in the data folder.
#pragma once

#include "engine/files/disk.hpp"
#include "engine/store/history.hpp"

namespace vedette {

inline constexpr std::size_t copies_a_game = 3;

// Copies the game's file, unless the newest copy is the same. A failure is ignored: it is not worth stopping a game
// for.
void keep_copy_of(const Path& game) noexcept;
// Writes a copy from the history, for a game whose file no longer holds it.
void keep_copy_of(const Path& game, const History& history) noexcept;
// Copies the file as `keep_copy_of` does, and returns whether the newest copy is now the same as the file.
[[nodiscard]] bool try_to_keep_copy_of(const Path& game) noexcept;
// Makes the copies follow a game that has been renamed.
void move_copies(const Path& from, const Path& to);
// The game's earlier copies, newest first.
std::vector<Path> copies_of(const Path& game);
void forget_copies_of(const Path& game);

}  // namespace vedette
