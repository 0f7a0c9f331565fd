#include "engine/presentation/map_shapes.hpp"
#include <algorithm>

namespace vedette {

void ShapeRecorder::stroke(std::span<const Vec> line, double width, Rgba colour) {
  shapes_.push_back({ShapeKind::stroke, {line.begin(), line.end()}, width, colour});
}

void ShapeRecorder::fill(std::span<const Vec> outline, Rgba colour) {
  shapes_.push_back({ShapeKind::fill, {outline.begin(), outline.end()}, 0, colour});
}

void ShapeRecorder::disc(Vec centre, double radius, Rgba colour) {
  shapes_.push_back({ShapeKind::disc, {centre}, radius, colour});
}

void ShapeRecorder::label(Vec centre, double height, Rgba colour, std::string_view text) {
  shapes_.push_back({ShapeKind::label, {centre}, height, colour, std::string(text)});
}

double letters_in(std::string_view text) {
  return static_cast<double>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

void paint_shapes(Canvas& canvas, std::span<const MapShape> shapes) {
  for (const MapShape& shape : shapes) {
    switch (shape.kind) {
      case ShapeKind::stroke: canvas.stroke(shape.points, shape.size, shape.colour); break;
      case ShapeKind::fill: canvas.fill(shape.points, shape.colour); break;
      case ShapeKind::disc: canvas.disc(shape.points.at(0), shape.size, shape.colour); break;
      case ShapeKind::label: canvas.label(shape.points.at(0), shape.size, shape.colour, shape.text); break;
    }
  }
}

}  // namespace vedette
