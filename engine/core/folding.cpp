// Folding text, so that words match whatever their case and accents.
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "engine/core/text.hpp"

namespace vedette {

std::string folded(std::string_view text) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto length = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  if (length < 0) return lower_ascii(text);
  return {bytes, bytes + length};
}

}  // namespace vedette
