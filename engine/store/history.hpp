// A game's steps, log, notes and pictures in memory, and the state at any step.
#pragma once

#include <span>

#include "engine/game/command.hpp"

namespace vedette {

// The file is a game, but cannot be read whole.
class DamagedGame : public BadInput {
 public:
  using BadInput::BadInput;
};

// The file is a game that only a later version of Vedette can read. It is not damaged, and needs no recovery.
class NewerGame : public BadInput {
 public:
  using BadInput::BadInput;
};

inline constexpr int steps_a_snapshot = 100;

// A step keeps its outcome, so that looking back never rolls a die or runs a rule.
struct StepRecord {
  std::string command, change;
  std::string snapshot;  // the whole state after it, at every hundredth step

  bool operator==(const StepRecord&) const = default;
};

// The player's own words or photo, pinned to a step.
struct Note {
  Step step;
  std::string text;
  std::optional<PictureId> picture;

  bool operator==(const Note&) const = default;
};

// All that a game file holds.
struct History {
  std::vector<StepRecord> steps;  // from step 0, the empty game, which is only a snapshot
  std::vector<LogEntry> log;
  std::vector<Note> notes;
  std::vector<std::string> pictures;  // JPEG
  Step cursor;                        // where the game stands; the steps after it can be redone

  static History beginning_with(const GameState& empty);

  [[nodiscard]] Step head() const { return Step{count_of(steps) - 1}; }
  // The step asked for, or else the cursor. Throws BadInput if the game has no such step.
  [[nodiscard]] Step checked_step(std::optional<int> wanted) const;
  // These throw DamagedGame if what is stored is not a sound state.
  [[nodiscard]] GameState state_at(Step step) const;
  void advance(GameState& state, Step to) const;  // by one step

  [[nodiscard]] std::span<const LogEntry> log_until(Step step) const;
  [[nodiscard]] std::span<const LogEntry> log_of(Step step) const;
  // An episode that is settled at once is many steps from one command. These give the first and the last of the run
  // that a step is in, which for any other step is itself.
  [[nodiscard]] Step commanded_at(Step step) const;
  [[nodiscard]] Step end_of_command(Step step) const;
  // Null if there is no such picture.
  [[nodiscard]] const std::string* picture(std::optional<PictureId> id) const;
  // Adds a note, after any others on its step.
  void pin(Note note);
  // Forgets the later steps. Their notes move back to this one.
  void cut_after(Step step);

  bool operator==(const History&) const = default;
};

}  // namespace vedette
