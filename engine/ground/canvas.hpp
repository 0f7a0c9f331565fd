// Somewhere to draw a map: the dashboard, an SVG or a frame of a GIF.
#pragma once

#include <span>
#include <string_view>

#include "engine/core/colour.hpp"
#include "engine/ground/geometry.hpp"

namespace vedette {

// Every position and length is in map units.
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
