#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/raid/geometry.hpp"

namespace vedette {

struct Rgba {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 255;

  [[nodiscard]] constexpr Rgba faded(double opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
  }
  bool operator==(const Rgba&) const = default;
};

constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

// Somewhere to draw a map, in map units: the dashboard, an SVG or a frame of a GIF.
class Canvas {
 public:
  Canvas() = default;
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  virtual ~Canvas() = default;

  virtual void stroke(std::span<const Vec> line, double width, Rgba colour) = 0;
  // The outline is convex and runs clockwise.
  virtual void fill(std::span<const Vec> outline, Rgba colour) = 0;
  virtual void disc(Vec centre, double radius, Rgba colour) = 0;
  virtual void label(Vec centre, double height, Rgba colour, std::string_view text) = 0;
};

}  // namespace vedette
