#include "engine/files/fonts.hpp"

#include <initializer_list>

#include "engine/files/assets.hpp"
#include "engine/files/disk.hpp"

namespace vedette {

#include "fonts.inc"

std::string font_file(std::string_view name) {
  for (const Asset& font : bundled_fonts) {
    if (font.path == name) return std::string(font.text);
  }
  const Path path = find_font(name);
  return path.empty() ? "" : read_file(path, limits::picture_bytes);
}

}  // namespace vedette
