// A canvas of pixels, for the frames of a GIF.
#pragma once

#include <memory>

#include "engine/files/picture.hpp"
#include "engine/ground/canvas.hpp"
#include "engine/raid/squares.hpp"  // for programs that have had it through this header

struct stbtt_fontinfo;

namespace vedette {

// Draws into an image in memory, so that a GIF needs no display.
class RasterCanvas final : public Canvas {
 public:
  // Throws BadInput if the font is not installed.
  RasterCanvas(Image& image, double pixels_a_unit);
  ~RasterCanvas() override;

  void stroke(std::span<const Vec> line, double width, Rgba colour) override;
  void fill(std::span<const Vec> outline, Rgba colour) override;
  void disc(Vec centre, double radius, Rgba colour) override;
  void label(Vec centre, double height, Rgba colour, std::string_view text) override;

 private:
  // Paints a shape that lies within `margin` of the box round the points. `outside` gives how far a position is
  // beyond the shape's edge, which is negative inside it.
  template <class Outside>
  void cover(std::span<const Vec> points, double margin, Rgba colour, Outside outside);
  void blend(int x, int y, Rgba colour, double coverage);

  Image& image_;
  double scale_;
  std::string font_bytes_;
  std::unique_ptr<stbtt_fontinfo> font_;
};

}  // namespace vedette
