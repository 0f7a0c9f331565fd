#include "engine/store/copies.hpp"

#include <zlib.h>

#include "engine/files/encoding.hpp"
#include "engine/store/game_file.hpp"

namespace vedette {
namespace {

constexpr std::size_t games_with_copies = 200;

Path copies_folder(const Path& game) {
  std::error_code ignored;
  const std::string whole = std::filesystem::weakly_canonical(std::filesystem::absolute(game), ignored).string();
  const uLong mark = crc32_z(0, reinterpret_cast<const Bytef*>(whole.data()), whole.size());
  return data_folder() / "copies" / say("{} {:08x}.copies", file_safe(game.stem().string()), mark);
}

void keep_newest(const std::vector<Path>& paths, std::size_t count) {
  for (std::size_t i = count; i < paths.size(); ++i) std::filesystem::remove_all(paths[i]);
}

void add_copy(const Path& game, const std::function<void(const Path&)>& write) {
  const std::vector<Path> copies = copies_of(game);
  const Path folder = made_folder(copies_folder(game));
  // The folder has the game's whole name. Twice over, it could pass the 260 characters that Windows allows a path.
  const Path copy = unused_path(folder, excerpt(valid_utf8(game.stem().string()), 40), game_extension);
  write(copy);
  // Copies are ordered by date, and a clock may be coarse or have been put back.
  using std::filesystem::last_write_time;
  if (!copies.empty() && last_write_time(copy) <= last_write_time(copies.front()))
    last_write_time(copy, last_write_time(copies.front()) + std::chrono::seconds(2));
  keep_newest(copies_of(game), copies_a_game);
  keep_newest(files_in(folder.parent_path(), ".copies"), games_with_copies);
}

}  // namespace

bool try_to_keep_copy_of(const Path& game) noexcept {
  try {
    const std::string bytes = read_file(game, limits::game_bytes);
    const std::vector<Path> copies = copies_of(game);
    if (!copies.empty() && std::filesystem::file_size(copies.front()) == bytes.size() &&
        read_file(copies.front(), limits::game_bytes) == bytes)
      return true;
    add_copy(game, [&](const Path& copy) { write_file(copy, bytes); });
    return true;
  } catch (const std::exception&) {  // the game itself is safe
    return false;
  }
}

void keep_copy_of(const Path& game) noexcept { (void)try_to_keep_copy_of(game); }

void keep_copy_of(const Path& game, const History& history) noexcept {
  try {
    add_copy(game, [&](const Path& copy) { GameFile::create(copy, history, summary_at_cursor(history)); });
  } catch (const std::exception&) {  // there is nowhere else to put it
  }
}

void move_copies(const Path& from, const Path& to) {
  std::error_code ignored;
  forget_copies_of(to);
  std::filesystem::rename(copies_folder(from), copies_folder(to), ignored);
}

std::vector<Path> copies_of(const Path& game) { return files_in(copies_folder(game), game_extension); }

void forget_copies_of(const Path& game) {
  std::error_code ignored;
  std::filesystem::remove_all(copies_folder(game), ignored);
}

}  // namespace vedette
