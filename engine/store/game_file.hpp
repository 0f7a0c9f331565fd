// Reading, writing and salvaging a game file. docs/files.md gives the format.
#pragma once

#include <cstdint>
#include <functional>

#include "engine/store/database.hpp"
#include "engine/store/formats.hpp"
#include "engine/store/history.hpp"

namespace vedette {

inline constexpr std::string_view game_extension = ".vedette";

// What a list of games shows of each. The file keeps it apart from the steps, so that listing need not read them.
struct Summary {
  std::string title, progress, outcome;
};
Summary summary_of(const GameState& state);
Summary summary_at_cursor(const History& history);

// Whether the file begins as a game does. A game may have any name.
bool is_database(const Path& path);

class GameFile {
 public:
  // Throws BadInput, with the file untouched, if it is not a game, and NewerGame if its format is a later one.
  explicit GameFile(const Path& path);
  // The file appears whole or not at all, and never in place of another.
  static void create(const Path& path, const History& history, const Summary& summary);
  // As many steps as can be read from a damaged game, which is left as it is. Empty if none can.
  static std::optional<History> salvage(const Path& path);

  // Throws DamagedGame, or NewerGame if a step or log line holds a name that this version does not know.
  History read();
  Summary read_summary();
  // The game as it stands, from only the steps that this needs. Throws DamagedGame.
  GameState read_state();
  [[nodiscard]] bool has_old_format() const { return format_ < format_version; }

  // Takes the file out of SQLite's WAL mode, in which its latest steps would lie in a second file. Throws WriteFailure.
  void use_rollback_journal();

  // Each is one transaction, which is on the disk when it returns. They throw WriteFailure. Each begins by bringing
  // an old file to the current format, and `migrate` does only that.
  void migrate();
  void write_step(const History& before, const StepRecord& step, std::span<const LogEntry> log, const Summary& summary);
  void write_steps(const History& before, std::span<const StepRecord> steps, std::span<const LogEntry> log,
                   const Summary& summary);
  void write_cursor(Step cursor, const Summary& summary);
  void write_notes(std::span<const Note> notes);
  void write_note(const Note& note);
  void remove_note(std::size_t index);
  void write_picture(PictureId id, std::string_view jpeg);
  void write_all(const History& history, const Summary& summary);

 private:
  void transact(const std::function<void()>& writes);

  Path path_;
  Database database_;
  std::int64_t format_;
};

}  // namespace vedette
