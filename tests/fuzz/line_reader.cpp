#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>

#include "engine/console/subcommands.hpp"
#include "engine/files/encoding.hpp"
#include "tests/fuzz/exercise.hpp"
#include "tests/support/scratch.hpp"

// The reader of `vedette play`'s standard input. The `typed` target has the commands themselves.
namespace vedette::fuzzing {
namespace {

// With one letter only, no line can spell a command that changes the game or names a file.
std::string without_words(std::string_view bytes) {
  std::string harmless(bytes);
  const auto is_letter = [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); };
  std::ranges::replace_if(harmless, is_letter, 'z');
  return harmless;
}

// Each refusal quotes its line and gives its number, so this shows how the bytes were read.
std::string answers_to(const std::string& bytes) {
  static const ScratchFolder folder;
  std::istringstream in(bytes);
  std::ostringstream out;
  subcommands::play({.json = true, .file = folder / "game.vedette", .seed = 1}, {in, out, out});
  return out.str();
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
  std::string bytes = without_words(input);
  // The first bell stands for a run past the longest line. Inputs that were really so long would be slow to mutate.
  if (const auto bell = bytes.find('\a'); bell != std::string::npos) bytes.insert(bell, 4 * limits::text_bytes, '-');
  const std::string answers = answers_to(bytes);
  require(valid_utf8(answers) == answers, "the answers are clean UTF-8");

  const std::string text = valid_utf8(bytes);
  if (text.size() > limits::text_bytes) return;  // where a line that is too long is cut depends on its encoding
  const std::array saved_otherwise{with_windows_line_ends(text), as_utf16(text, false), as_utf16(text, true)};
  require(answers_to(saved_otherwise.at(text.size() % 3)) == (text == bytes ? answers : answers_to(text)),
          "line ends and encoding make no difference");
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::read_lines);
}
