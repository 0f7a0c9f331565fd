#include "engine/files/picture_structure.hpp"

#include <bitset>
#include <cstddef>
#include <cstdint>

namespace vedette {
namespace {

// Bytes past the end are left out, and are no error: each caller checks its own lengths.
std::size_t big_endian_at(std::string_view bytes, std::size_t at, std::size_t width = 1) {
  if (at >= bytes.size()) return 0;
  std::size_t number = 0;
  for (const unsigned char byte : bytes.substr(at, width)) number = number << 8U | byte;
  return number;
}

enum class JpegMarker : std::uint8_t {
  baseline_frame = 0xC0,
  extended_frame = 0xC1,
  progressive_frame = 0xC2,
  huffman_tables = 0xC4,
  end_of_image = 0xD9,
  scan = 0xDA,
};

// Whether this byte, after a 0xFF, is part of the coded pixels or is padding.
bool begins_no_segment(std::size_t code) { return code == 0 || code == 0xFF || (code >= 0xD0 && code <= 0xD7); }

// Takes a JPEG's segments in order, and says of each whether it may follow those before.
class JpegOutline {
 public:
  bool take(JpegMarker marker, std::string_view body) {
    switch (marker) {
      case JpegMarker::progressive_frame: progressive_ = true; return take_frame(body);
      case JpegMarker::baseline_frame:
      case JpegMarker::extended_frame: return take_frame(body);
      case JpegMarker::huffman_tables: return take_tables(body);
      case JpegMarker::scan: return take_scan(body);
      default: return true;
    }
  }

  // A colour with no scan would be shown as whatever lay in memory.
  [[nodiscard]] bool is_complete() const { return scans_ > 0 && unscanned_.none(); }

 private:
  static constexpr int most_scans = 100;  // each is a pass over the whole picture, and a camera writes a dozen at most
  static constexpr std::size_t ac_table = 0x10;

  bool take_frame(std::string_view body) {
    constexpr std::size_t first_colour = 6;
    for (std::size_t at = first_colour; at < body.size(); at += 3) {
      if (unscanned_[big_endian_at(body, at)]) return false;
      unscanned_.set(big_endian_at(body, at));
    }
    return true;
  }

  // Each table is its number, how many codes it has of each length, and a byte for each code.
  bool take_tables(std::string_view body) {
    constexpr std::size_t lengths = 16;
    constexpr std::size_t most_codes = 256;
    while (!body.empty()) {
      std::size_t codes = 0;
      for (std::size_t length = 1; length <= lengths; ++length) codes += big_endian_at(body, length);
      if (codes > most_codes || body.size() < 1 + lengths + codes) return false;
      tables_.set(big_endian_at(body, 0));
      body.remove_prefix(1 + lengths + codes);
    }
    return true;
  }

  // A progressive scan holds the blocks' mean shades, a refinement of them that needs no table, or their detail.
  bool take_scan(std::string_view body) {
    const std::size_t after_colours = 1 + 2 * big_endian_at(body, 0);
    const bool detail = big_endian_at(body, after_colours) != 0;
    const bool refinement = big_endian_at(body, after_colours + 2) >> 4U != 0;
    const bool needs_dc = !progressive_ || (!detail && !refinement);
    const bool needs_ac = !progressive_ || detail;
    for (std::size_t at = 1; at < after_colours; at += 2) {
      const std::size_t tables = big_endian_at(body, at + 1);
      if ((needs_dc && !tables_[tables >> 4U]) || (needs_ac && !tables_[ac_table | (tables & 0xFU)])) return false;
      if (needs_dc) unscanned_.reset(big_endian_at(body, at));
    }
    return ++scans_ <= most_scans;
  }

  std::bitset<256> tables_, unscanned_;
  bool progressive_ = false;
  int scans_ = 0;
};

}  // namespace

bool is_sound_jpeg(std::string_view bytes) {
  JpegOutline outline;
  for (auto at = bytes.find('\xFF', 2); at < bytes.size() - 1; at = bytes.find('\xFF', at + 1)) {
    const std::size_t code = big_endian_at(bytes, at + 1);
    if (begins_no_segment(code)) continue;
    const auto marker = static_cast<JpegMarker>(code);
    if (marker == JpegMarker::end_of_image) return outline.is_complete();
    const std::size_t length = big_endian_at(bytes, at + 2, 2);  // which counts its own two bytes
    if (length < 2 || at + 2 + length > bytes.size() || !outline.take(marker, bytes.substr(at + 4, length - 2)))
      return false;
    at += 1 + length;
  }
  return false;
}

bool is_sound_png(std::string_view bytes) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t framing = 12;  // a chunk's length, name and checksum
  for (std::size_t at = signature; at + 8 <= bytes.size(); at += framing + big_endian_at(bytes, at, 4)) {
    if (bytes.substr(at + 4, 4) == "IEND") return true;
  }
  return false;
}

}  // namespace vedette
