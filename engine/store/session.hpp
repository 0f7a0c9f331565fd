// An open game, which keeps its state, its history and its file in step.
#pragma once

#include <memory>

#include "engine/store/game_writer.hpp"
#include "engine/store/recovery.hpp"

namespace vedette {

// A game in play: its state, its history and its file. A change is on the disk before it shows here; if the disk
// refuses it, WriteFailure is thrown and nothing has changed.
class Session {
 public:
  enum class Use : std::uint8_t { play, look };

  // These make a game that has no file until `save_as` is called.
  explicit Session(const GameState& empty);
  explicit Session(History history);
  // Throws BadInput, which may be a DamagedGame or a NewerGame. A game that is open elsewhere, or whose file is
  // read-only, opens read-only. A file in an old format is migrated only if the game opens for play.
  static Session open(const Path& path, Use use = Use::play);

  Session(Session&&) noexcept;
  Session& operator=(Session&&) noexcept;
  ~Session();

  [[nodiscard]] const GameState& state() const { return state_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] Step step() const { return history_.cursor; }
  // Empty if there is no file.
  [[nodiscard]] const Path& path() const { return path_; }
  // Why nothing can be changed, if that is so.
  [[nodiscard]] const Objection& read_only() const { return read_only_; }

  Objection apply(const Command& command);
  Objection undo();
  Objection redo();
  Objection add_note(const Note& note);
  Objection remove_note(std::size_t index);
  // Throws BadInput if it cannot be added.
  PictureId add_picture(std::string jpeg);

  // Writes the whole game to a new file, and goes on there.
  void save_as(const Path& path);
  // Gives the file another name on the same disk. Returns false if that is taken, or the game is read-only.
  bool rename_file(const Path& path);
  // The game up to a step, with no file.
  [[nodiscard]] Session copy_until(Step step) const;
  // Adds to the earlier copies, as closing a changed game does.
  void keep_copy() const;

 private:
  void write(const GameWriter::Change& change);
  Objection move_to(Step step);

  History history_;
  GameState state_;
  Path path_;
  Objection read_only_;
  std::unique_ptr<GameWriter> writer_;
};

}  // namespace vedette
