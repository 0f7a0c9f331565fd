// Writing and reading the rows of a game file's tables.
#pragma once

#include "engine/store/game_file.hpp"

namespace vedette::tables {

inline constexpr std::uint32_t application_id = 0x56454454;  // "VEDT"

// Makes the tables of the current format.
void create(Database& database);
// Throws DamagedGame unless the file has just the tables of its format, and NewerGame if that format is unknown.
void verify(Database& database);

// These write in the format that the file has.
void put_step(Database& database, Step step, const StepRecord& record);
void put_log(Database& database, std::size_t entries_before, std::span<const LogEntry> entries);
void put_position(Database& database, Step cursor, const Summary& summary);
void put_notes(Database& database, std::span<const Note> notes);
// Notes are in order of their steps, and then of their adding.
void put_note(Database& database, const Note& note);
void remove_note(Database& database, std::size_t index);
// As History::cut_after, but for the log, which the next `put_log` cuts.
void cut_after(Database& database, const History& history, Step step);
void put_picture(Database& database, PictureId id, std::string_view jpeg);
void put_all(Database& database, const History& history, const Summary& summary);

// These add what is sound to the history, and throw DamagedGame if anything is not. Call `get_steps` first. A damaged
// step or picture ends the reading, whereas a damaged log line or note is passed over, and reported at the end.
// They throw NewerGame for a row that has the right checksum but holds a name that this version does not know.
void get_steps(Database& database, History& history);
// From the last snapshot at or before the step at which the game stands, up to that step.
std::vector<StepRecord> get_latest_steps(Database& database);
void get_log(Database& database, History& history);
void get_pictures(Database& database, History& history);
void get_notes(Database& database, History& history);
void get_cursor(Database& database, History& history);
Summary get_summary(Database& database);

}  // namespace vedette::tables
