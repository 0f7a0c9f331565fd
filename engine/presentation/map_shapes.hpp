// A drawing of a map as plain data, which can be kept from frame to frame or sent to another front end.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/core/names.hpp"
#include "engine/ground/canvas.hpp"

namespace vedette {

// One for each thing that a Canvas can draw.
enum class ShapeKind : std::uint8_t { stroke, fill, disc, label };
constexpr auto names_of(ShapeKind) { return names("stroke", "fill", "disc", "label"); }

// In map units.
struct MapShape {
  ShapeKind kind{};
  std::vector<Vec> points;  // of a disc or a label, just its centre
  double size = 0;          // a stroke's width, a disc's radius or a label's height
  Rgba colour;
  std::string text = {};

  static void fields(auto&& field) {
    field("kind", &MapShape::kind);
    field("points", &MapShape::points);
    field("size", &MapShape::size);
    field("colour", &MapShape::colour);
    field("text", &MapShape::text);
  }
};

// Later shapes lie over earlier ones.
using MapShapes = std::vector<MapShape>;

// A canvas that adds what is drawn on it to a list of shapes.
class ShapeRecorder final : public Canvas {
 public:
  explicit ShapeRecorder(MapShapes& shapes) : shapes_(shapes) {}

  void stroke(std::span<const Vec> line, double width, Rgba colour) override;
  void fill(std::span<const Vec> outline, Rgba colour) override;
  void disc(Vec centre, double radius, Rgba colour) override;
  void label(Vec centre, double height, Rgba colour, std::string_view text) override;

 private:
  MapShapes& shapes_;
};

// What a function draws on the canvas that it is given.
MapShapes recorded(auto&& paint) {
  MapShapes shapes;
  ShapeRecorder canvas(shapes);
  paint(canvas);
  return shapes;
}

// For guessing the width of a label, which only the front end can measure.
double letters_in(std::string_view text);

void paint_shapes(Canvas& canvas, std::span<const MapShape> shapes);

}  // namespace vedette
