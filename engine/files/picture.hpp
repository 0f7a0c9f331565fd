// Recognising, decoding and encoding pictures.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/disk.hpp"

namespace vedette {

// Red, green and blue bytes, row by row from the top.
struct Image {
  static constexpr int channels = 3;
  int width = 0, height = 0;
  std::vector<std::uint8_t> pixels;

  Image() = default;
  Image(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows * channels) {}
  std::uint8_t* at(int x, int y) { return &pixels[(static_cast<std::size_t>(y) * width + x) * channels]; }
  [[nodiscard]] const std::uint8_t* at(int x, int y) const {
    return &pixels[(static_cast<std::size_t>(y) * width + x) * channels];
  }
};

// The name of the format that a file's first 64 bytes show, such as "JPEG" or "WebP", whether or not it can be read.
std::optional<std::string_view> picture_format(std::string_view bytes);
// Whether it is in a format that can be read: PNG or JPEG.
bool looks_like_picture(std::string_view bytes);
// A PNG or JPEG, laid on white, the right way up and no larger than a screen needs. Throws BadInput if it is in another
// format, damaged or too large.
Image decode_picture(std::string_view bytes);
// The file as a game stores it: a plain JPEG, without the camera's notes of where it was taken.
std::string import_picture(const Path& path);
std::string png_bytes(const Image& image);
std::string jpeg_bytes(const Image& image);

}  // namespace vedette
