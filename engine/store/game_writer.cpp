#include "engine/store/game_writer.hpp"

#include "engine/store/copies.hpp"

namespace vedette {
namespace {

// The log is left out, since it follows from the steps.
bool is_same_game(const History& one, const History& other) {
  return one.cursor == other.cursor && one.steps == other.steps && one.notes == other.notes &&
         one.pictures == other.pictures;
}

bool is_in_wal_mode(const FileStamp& stamp) {
  constexpr std::size_t write_version = 18;
  return stamp.header.size() > write_version && stamp.header[write_version] == 2;
}

[[noreturn]] void report_replacement() { throw ReplacedGame("has been changed or replaced since it was opened"); }

}  // namespace

GameWriter::GameWriter(const Path& path) : path_(path), lock_(path), stamp_(stamp_of(path)) {
  // In WAL mode another program's changes go to a second file, and leave no mark on this one.
  if (stamp_ && is_in_wal_mode(*stamp_)) stamp_.reset();
}

void GameWriter::try_to_migrate(const History& history) {
  try {
    make_ready(history);
    if (!try_to_keep_copy_of(path_)) return;
    stamp_.reset();
    file_->migrate();
    stamp_ = stamp_of(path_);
  } catch (const WriteFailure&) {  // the player can still look at his game
  }
}

void GameWriter::write(History& history, const Change& change) {
  make_ready(history);
  if (file_->has_old_format()) keep_copy_of(path_);
  try {
    change.to_file(*file_);
  } catch (const WriteFailure&) {
    stamp_.reset();
    change.to_history(in_doubt_.emplace(history));
    throw;
  }
  stamp_ = stamp_of(path_);
  wants_copy_ = true;
  change.to_history(history);
}

void GameWriter::make_ready(const History& history) {
  const bool touched = !is_as_left();
  if (!touched && file_) return;
  stamp_.reset();
  file_.reset();  // SQLite's cache may be of the file as it was
  if (is_missing(path_)) throw WriteFailure("the file has been moved, deleted or made read-only");
  try {
    file_.emplace(path_);
    if (touched) check_contents(history);
    file_->use_rollback_journal();
  } catch (const BadInput&) {
    file_.reset();
    report_replacement();
  } catch (const WriteFailure&) {
    file_.reset();
    throw;
  }
  in_doubt_.reset();
  stamp_ = stamp_of(path_);
}

// A backup or a database tool may touch the file and leave the game the same, and then play goes on.
void GameWriter::check_contents(const History& history) {
  const History found = file_->read();
  const bool has_failed_change = in_doubt_ && is_same_game(found, *in_doubt_);
  if (!has_failed_change && !is_same_game(found, history)) report_replacement();
  // The name may now be another file's, which the old lock does not cover.
  if (!lock_.emplace(path_).held()) throw WriteFailure("it is open in another Vedette");
  if (has_failed_change) file_->write_all(history, summary_at_cursor(history));
}

bool GameWriter::rename(const History& history, const Path& path) {
  make_ready(history);
  file_.reset();  // SQLite names its journal after the file
  if (!rename_without_replacing(path_, path)) return false;
  move_copies(path_, path);
  path_ = path;
  return true;
}

void GameWriter::keep_copy(const History& history) noexcept {
  if (!std::exchange(wants_copy_, false)) return;
  if (is_as_left()) {
    keep_copy_of(path_);
  } else {
    keep_copy_of(path_, history);
  }
}

}  // namespace vedette
