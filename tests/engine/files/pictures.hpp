// Picture files of the kinds that Vedette does not write, made by hand for the tests and the fuzzer's seeds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vedette::pictures {

using Named = std::vector<std::pair<std::string, std::string>>;

inline std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift & 0xFFU);
  return bytes;
}

inline std::string png_chunk(std::string_view name, std::string_view contents) {
  const std::string body = std::string(name).append(contents);
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : body) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ ((crc & 1U) * 0xEDB88320U);
  }
  return big_endian(contents.size()) + body + big_endian(~crc);
}

// A zlib stream that holds up to 255 bytes as they are.
inline std::string uncompressed(std::string_view bytes) {
  constexpr unsigned modulus = 65521;
  unsigned low = 1;
  unsigned high = 0;
  for (const unsigned char byte : bytes) {
    low = (low + byte) % modulus;
    high = (high + low) % modulus;
  }
  const std::string header{'\x78', 1, 1, static_cast<char>(bytes.size()), 0, static_cast<char>(~bytes.size()), '\xFF'};
  return header + std::string(bytes) + big_endian(high << 16U | low);
}

enum class PngColour : std::uint8_t { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgb_alpha = 6 };

// Two pixels side by side.
inline std::string png_of(PngColour colour, char depth, std::string_view samples, const std::string& chunks = "") {
  const std::string header = big_endian(2) + big_endian(1) + std::string{depth, static_cast<char>(colour), 0, 0, 0};
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + chunks +
         png_chunk("IDAT", uncompressed('\0' + std::string(samples))) + png_chunk("IEND", "");
}

// Each way in which a PNG can be transparent: a black pixel that cannot be seen, then a solid one at 0x55 grey.
inline Named half_transparent_pngs() {
  using namespace std::string_view_literals;
  using enum PngColour;
  const std::string black_grey = png_chunk("tRNS", "\0\0"sv);
  const std::string black_rgb = png_chunk("tRNS", "\0\0\0\0\0\0"sv);
  const std::string two_colours = png_chunk("PLTE", "\0\0\0UUU"sv) + png_chunk("tRNS", "\0"sv);
  return {{"rgb-alpha", png_of(rgb_alpha, 8, "\0\0\0\0UUU\xFF"sv)},
          {"rgb-alpha-16", png_of(rgb_alpha, 16, "\0\0\0\0\0\0\0\0UUUUUU\xFF\xFF"sv)},
          {"grey-alpha", png_of(grey_alpha, 8, "\0\0U\xFF"sv)},
          {"grey-alpha-16", png_of(grey_alpha, 16, "\0\0\0\0UU\xFF\xFF"sv)},
          {"palette", png_of(palette, 8, "\0\1"sv, two_colours)},
          {"palette-1", png_of(palette, 1, "@"sv, two_colours)},
          {"grey-key", png_of(grey, 8, "\0U"sv, black_grey)},
          {"grey-key-2", png_of(grey, 2, "\x10"sv, black_grey)},
          {"grey-key-16", png_of(grey, 16, "\0\0UU"sv, black_grey)},
          {"rgb-key", png_of(rgb, 8, "\0\0\0UUU"sv, black_rgb)},
          {"rgb-key-16", png_of(rgb, 16, "\0\0\0\0\0\0UUUUUU"sv, black_rgb)}};
}

inline std::string jpeg_segment(int marker, const std::string& body) {
  return std::string{'\xFF', static_cast<char>(marker)} + big_endian(body.size() + 2).substr(2) + body;
}

// A grey JPEG up to its first scan. Each of its two tables has one code, a zero bit, for no change and no detail.
inline std::string jpeg_head(int frame, int width, int height) {
  using namespace std::string_literals;
  const std::string one_code = "\x01"s + std::string(16, '\0');
  const std::string size = big_endian(height).substr(2) + big_endian(width).substr(2);
  return "\xFF\xD8" + jpeg_segment(0xDB, '\0' + std::string(64, 1)) +
         jpeg_segment(frame, "\x08" + size + "\x01\x01\x11\0"s) + jpeg_segment(0xC4, '\0' + one_code) +
         jpeg_segment(0xC4, '\x10' + one_code);
}

// Mid-grey all over, in two bits for each block of 64 pixels.
inline std::string blank_jpeg(int width, int height) {
  using namespace std::string_literals;
  const std::size_t blocks = static_cast<std::size_t>((width + 7) / 8) * ((height + 7) / 8);
  return jpeg_head(0xC0, width, height) + jpeg_segment(0xDA, "\x01\x01\0\0\x3F\0"s) +
         std::string(blocks / 4 + 1, '\0') + "\xFF\xD9";
}

// The same at 16 by 16, in four scans: mean shades and detail, and a refinement of each.
inline std::string progressive_jpeg() {
  using namespace std::string_literals;
  std::string bytes = jpeg_head(0xC2, 16, 16);
  for (const std::string& scan : {"\0\0\x01"s, "\x01\x3F\x01"s, "\0\0\x10"s, "\x01\x3F\x10"s})
    bytes += jpeg_segment(0xDA, "\x01\x01\0"s + scan) + "\x0F";
  return bytes + "\xFF\xD9";
}

inline std::string with_orientation(std::string jpeg, int orientation) {
  using namespace std::string_literals;
  return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                            static_cast<char>(orientation) + "\0\0\0\0\0\0"s);
}

// How files begin in formats that are not read, by the format's name.
inline Named unreadable_heads() {
  using namespace std::string_literals;
  return {{"WebP", "RIFF\x24\x01\0\0WEBPVP8 \x18\x01\0\0"s},
          {"HEIC", "\0\0\0\030ftypheic\0\0\0\0mif1heic"s},
          {"HEIC", "\0\0\0\030ftypmif1\0\0\0\0mif1heic"s},
          {"HEIF", "\0\0\0\024ftypmif1\0\0\0\0mif1"s},
          {"AVIF", "\0\0\0\034ftypavif\0\0\0\0avifmif1miaf"s},
          {"GIF", "GIF89a\x40\x01\xF0\0\xF7\0\0"s},
          {"BMP", "BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x02\0\0\0"s},
          {"TIFF", "II*\0\x08\0\0\0"s},
          {"TIFF", "MM\0*\0\0\0\x08"s},
          {"JPEG XL", "\xFF\x0A\x30\x54\x10\x09\x08\x06\x01\0"s},
          {"JPEG 2000", "\0\0\0\x0CjP  \r\n\x87\n"s},
          {"Photoshop", "8BPS\0\x01\0\0\0\0\0\0"s},
          {"SVG", "<?xml version=\"1.0\"?>\n<svg width=\"48\" height=\"72\"/>"s}};
}

}  // namespace vedette::pictures
