// What is done for the player when a game will not open: saving what can be read of it, and naming an earlier copy.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "engine/files/disk.hpp"
#include "engine/store/history.hpp"

namespace vedette {

// Thrown when a damaged game has been left as it is, and what could be read of it has been saved as `copy`.
class RecoveredGame : public DamagedGame {
 public:
  RecoveredGame(const std::string& message, Path copy) : DamagedGame(message), copy_(std::move(copy)) {}
  [[nodiscard]] const Path& copy() const { return copy_; }

 private:
  Path copy_;
};

// Saves what can be read as a new game, and throws RecoveredGame. If nothing can be saved, throws DamagedGame.
[[noreturn]] void report_damage(const Path& path, std::string_view damage);
// A sentence to add to a message, with a space before it. Empty if there is no copy that this version could open.
std::string offer_of_copies(const Path& path);

}  // namespace vedette
