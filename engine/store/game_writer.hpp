// The one writer of an open game's file. Before each change it makes sure that the file is still that game.
#pragma once

#include <functional>
#include <optional>

#include "engine/store/game_file.hpp"

namespace vedette {

// Something else has written the file, or taken its place. Trying again will not help.
class ReplacedGame : public WriteFailure {
 public:
  using WriteFailure::WriteFailure;
};

class GameWriter {
 public:
  // One change to a game: how to make it in the file, and how to make it in the history.
  struct Change {
    std::function<void(GameFile&)> to_file;
    std::function<void(History&)> to_history;
  };

  // Make the writer before reading the game, so that no change to the file in between goes unseen.
  explicit GameWriter(const Path& path);

  // False if another Vedette is writing the game.
  [[nodiscard]] bool has_lock() const { return lock_->held(); }
  // Keeps an earlier copy of the file, then brings it to the current format. If the disk refuses either, the game is
  // still whole, and both are left to the first `write`.
  void try_to_migrate(const History& history);
  // Changes the file, then the history. If it throws WriteFailure, the history is as it was.
  void write(History& history, const Change& change);
  // Gives the file another name, unless that is taken. Returns whether it did.
  bool rename(const History& history, const Path& path);
  // Adds to the game's earlier copies, if it has changed since the last.
  void keep_copy(const History& history) noexcept;

 private:
  [[nodiscard]] bool is_as_left() const { return stamp_ && stamp_ == stamp_of(path_); }
  void make_ready(const History& history);
  void check_contents(const History& history);

  Path path_;
  std::optional<WriterLock> lock_;
  std::optional<FileStamp> stamp_;  // of the file when it was last known to hold the game
  std::optional<GameFile> file_;
  std::optional<History> in_doubt_;  // what the file holds if a write that failed has landed after all
  bool wants_copy_ = false;
};

}  // namespace vedette
