#pragma once

#include "engine/store/game_file.hpp"

// The rows of a game file's tables.
namespace vedette::tables {

inline constexpr std::uint32_t application_id = 0x56454454;  // "VEDT"

void create(Database& database);
// Throws DamagedGame unless the file has just our tables.
void verify(Database& database);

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

// These add to the history until they finish or throw DamagedGame. The steps come first.
void get_steps(Database& database, History& history);
void get_log(Database& database, History& history);
void get_pictures(Database& database, History& history);
void get_notes(Database& database, History& history);
void get_cursor(Database& database, History& history);
Summary get_summary(Database& database);

}  // namespace vedette::tables
