#include "engine/files/encoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/refusal.hpp"
#include "engine/files/picture.hpp"

namespace vedette {
namespace {

constexpr char32_t replacement = 0xFFFD;

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

// The length of the character that the bytes begin with, or 0 if it is not UTF-8.
std::size_t utf8_length(std::string_view bytes) {
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                       static_cast<utf8proc_ssize_t>(bytes.size()), &code);
  return length > 0 ? static_cast<std::size_t>(length) : 0;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    const char32_t first = static_cast<unsigned char>(bytes[i]);
    const char32_t second = static_cast<unsigned char>(bytes[i + 1]);
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  std::string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    char32_t code = unit_at(i);
    if ((code & 0xFC00U) == 0xD800 && i + 3 < bytes.size() && (unit_at(i + 2) & 0xFC00U) == 0xDC00) {
      i += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(i) & 0x3FFU);
    } else if ((code & 0xF800U) == 0xD800) {
      code = replacement;
    }
    append_utf8(text, code);
  }
  return text;
}

// Bytes that are not UTF-8 are read as Windows-1252, so a file pasted together from both still reads.
std::string from_eight_bit(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    if (length > 0) {
      text += bytes.substr(0, length);
    } else {
      const auto byte = static_cast<unsigned char>(bytes[0]);
      append_utf8(text, byte < 0xA0 ? from_0x80[byte - 0x80] : char32_t{byte});
    }
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, true);
  const auto zero = bytes.substr(0, 64).find('\0');
  const bool many_zeros = std::ranges::count(bytes, '\0') * 4 > std::ssize(bytes);
  if (zero != std::string_view::npos && many_zeros) return from_utf16(bytes, zero % 2 == 0);
  return from_eight_bit(bytes);
}

}  // namespace

void replace_every(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t start = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, start)) {
    result.append(text, start, at - start).append(to);
    start = at + from.size();
  }
  text = result.append(text, start);
}

std::string decode_text(std::string_view bytes) {
  if (const auto format = picture_format(bytes)) reject("this is not a text file, but a picture ({})", *format);
  std::string text = to_utf8(bytes);
  if (text.find('\0') != std::string::npos) reject("this is not a text file");
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> tidying{{{"\r\r\n", "\n"},
                                                                                  {"\r\n", "\n"},
                                                                                  {"\r", "\n"},
                                                                                  {"\uFEFF", ""},
                                                                                  {"\u200B", ""},
                                                                                  {"\x1A", ""},
                                                                                  {"\u00A0", " "},
                                                                                  {"\u202F", " "}}};
  for (const auto& [from, to] : tidying) replace_every(text, from, to);
  return text;
}

std::string valid_utf8(std::string_view bytes) {
  // Every line of a game's log comes through here as the game opens, and most are plain ASCII.
  if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte >= ' ' && byte < 0x80; }))
    return std::string(bytes);
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto first = static_cast<unsigned char>(bytes[0]);
    const std::size_t length = first < 0x80 ? 1 : utf8_length(bytes);
    if (length == 0 || (first < ' ' && first != '\n' && first != '\t')) {
      append_utf8(text, replacement);
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace vedette
