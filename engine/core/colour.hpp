// A colour with its opacity, as the maps and the dashboard's themes use it.
#pragma once

#include <cstdint>

namespace vedette {

struct Rgba {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 255;

  [[nodiscard]] constexpr Rgba faded(double opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
  }
  bool operator==(const Rgba&) const = default;
};

// An opaque colour, from 0xRRGGBB.
constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

}  // namespace vedette
