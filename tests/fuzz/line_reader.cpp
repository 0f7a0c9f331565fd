#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "engine/console/line_reader.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/picture.hpp"
#include "tests/fuzz/exercise.hpp"

// The reader of `vedette play`'s standard input. The `typed` target has the commands themselves.
namespace vedette::fuzzing {
namespace {

std::vector<std::string> lines_in(const std::string& bytes) {
  std::istringstream in(bytes);
  LineReader reader(in);
  std::vector<std::string> lines;
  while (const auto line = reader.next()) {
    // A byte of Windows-1252 may become three of UTF-8.
    require(line->size() <= 3 * (4 * limits::text_bytes + 2), "a line takes bounded memory");
    lines.push_back(valid_utf8(trimmed(*line)));
  }
  return lines;
}

std::string with_windows_line_ends(std::string_view text) {
  std::string ended;
  for (const char byte : text) ended += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
  return ended;
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto add = [&](int unit) {
    for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8}) bytes += static_cast<char>(unit >> shift & 0xFF);
  };
  add(0xFEFF);
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    text.remove_prefix(
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code));
    if (code > 0xFFFF) add(0xD800 + ((code - 0x10000) >> 10));
    add(code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code);
  }
  return bytes;
}

void read_lines(std::string_view input) {
  std::string bytes(input);
  // The first bell stands for a run past the longest line. Inputs that were really so long would be slow to mutate.
  if (const auto bell = bytes.find('\a'); bell != std::string::npos) bytes.insert(bell, 4 * limits::text_bytes, '-');
  require(lines_in(bytes).size() <= bytes.size(), "every line takes a byte");

  const std::string text = valid_utf8(bytes);
  if (text.size() > limits::text_bytes) return;  // where a line that is too long is cut depends on its encoding
  // A line that begins as a picture does is not text, and so comes back undecoded.
  const auto is_picture = [](std::string_view line) { return picture_format(line).has_value(); };
  if (std::ranges::any_of(split(text, '\n'), is_picture)) return;
  const std::array saved_otherwise{with_windows_line_ends(text), as_utf16(text, false), as_utf16(text, true)};
  for (const std::string& saved : saved_otherwise)
    require(text.empty() || lines_in(saved) == lines_in(text), "line ends and encoding make no difference");
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::read_lines);
}
