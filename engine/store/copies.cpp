#include "engine/store/copies.hpp"

#include <zlib.h>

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

}  // namespace

void keep_copy_of(const Path& game) noexcept {
  try {
    const std::string bytes = read_file(game, limits::game_bytes);
    const std::vector<Path> copies = copies_of(game);
    if (!copies.empty() && std::filesystem::file_size(copies.front()) == bytes.size() &&
        read_file(copies.front(), limits::game_bytes) == bytes)
      return;
    const Path folder = made_folder(copies_folder(game));
    const Path copy = unused_path(folder, game.stem().string(), game_extension);
    write_file(copy, bytes);
    // Copies are ordered by date, and a clock may be coarse or have been put back.
    using std::filesystem::last_write_time;
    if (!copies.empty() && last_write_time(copy) <= last_write_time(copies.front()))
      last_write_time(copy, last_write_time(copies.front()) + std::chrono::seconds(2));
    keep_newest(copies_of(game), copies_a_game);
    keep_newest(files_in(folder.parent_path(), ".copies"), games_with_copies);
  } catch (const std::exception&) {  // the game itself is safe
  }
}

std::vector<Path> copies_of(const Path& game) { return files_in(copies_folder(game), game_extension); }

void forget_copies_of(const Path& game) {
  std::error_code ignored;
  std::filesystem::remove_all(copies_folder(game), ignored);
}

}  // namespace vedette
