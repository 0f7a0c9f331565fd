// The part of library.hpp that lists, searches and deletes the player's games.
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/encoding.hpp"
#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"

namespace vedette {
namespace {

GameListing listing_of(const Path& path) {
  GameListing game{path, {valid_utf8(path.stem().string())}, date_modified(path)};
  try {
    game.summary = GameFile(path).read_summary();
  } catch (const NewerGame&) {
    game.summary.progress = "From a newer Vedette: upgrade to open it";
    game.readable = false;
    game.newer = true;
  } catch (const std::runtime_error&) {
    game.summary.progress = "Cannot be read";
    game.readable = false;
  }
  return game;
}

}  // namespace

std::vector<GameListing> list_games(const std::vector<Path>& others) {
  std::vector<Path> paths = files_in(games_folder(), game_extension);
  for (const Path& other : others) {
    if (is_present(other) && std::ranges::count(paths, other) == 0) paths.push_back(other);
  }
  std::error_code ignored;
  std::ranges::stable_sort(paths, std::greater{},
                           [&](const Path& path) { return std::filesystem::last_write_time(path, ignored); });
  std::vector<GameListing> games;
  games.reserve(paths.size());
  for (const Path& path : paths) games.push_back(listing_of(path));
  return games;
}

bool matches(const GameListing& game, std::string_view words) {
  const Summary& summary = game.summary;
  const std::string shown = folded(say("{} {} {} {} {}", summary.title, summary.progress, summary.outcome, game.date,
                                       valid_utf8(game.path.stem().string())));
  const std::string wanted = folded(words);
  return std::ranges::all_of(split(wanted, ' '),
                             [&](std::string_view word) { return shown.find(word) != std::string::npos; });
}

Objection delete_game(const Path& path) {
  const WriterLock lock(path);
  if (!lock.held()) return refuse("That game is open in another Vedette.");
  if (const std::error_code error = remove_file(path))
    return refuse("{} could not be deleted: {}.", path.string(), error.message());
  forget_copies_of(path);
  return {};
}

}  // namespace vedette
