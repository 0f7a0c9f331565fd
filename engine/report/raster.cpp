#include "engine/report/raster.hpp"

#include <stb_truetype.h>
#include <utf8proc.h>

#include "engine/core/refusal.hpp"
#include "engine/files/fonts.hpp"

namespace vedette {
namespace {

// As far as the text is valid UTF-8.
std::u32string code_points(std::string_view text) {
  std::u32string letters;
  for (utf8proc_int32_t letter = 0; !text.empty();) {
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    if (length < 1) break;
    letters += static_cast<char32_t>(letter);
    text.remove_prefix(length);
  }
  return letters;
}

}  // namespace

RasterCanvas::RasterCanvas(Image& image, double pixels_a_unit)
    : image_(image), scale_(pixels_a_unit), font_(std::make_unique<stbtt_fontinfo>()) {
  font_bytes_ = font_file("DejaVuSans-Bold.ttf");
  if (font_bytes_.empty() ||
      stbtt_InitFont(font_.get(), reinterpret_cast<const unsigned char*>(font_bytes_.data()), 0) == 0) {
    reject("The font DejaVu Sans Bold is needed for this. On Debian it is in fonts-dejavu-core.");
  }
}

RasterCanvas::~RasterCanvas() = default;

void RasterCanvas::blend(int x, int y, Rgba colour, double coverage) {
  if (coverage <= 0 || x < 0 || y < 0 || x >= image_.width || y >= image_.height) return;
  const double opacity = std::min(coverage, 1.0) * colour.alpha / 255;
  std::uint8_t* channel = image_.at(x, y);
  for (const std::uint8_t ink : {colour.red, colour.green, colour.blue}) {
    *channel = static_cast<std::uint8_t>(std::lround(*channel + (ink - *channel) * opacity));
    ++channel;
  }
}

template <class Outside>
void RasterCanvas::cover(std::span<const Vec> points, double margin, Rgba colour, Outside outside) {
  const auto [west, east] = std::ranges::minmax(points, {}, &Vec::x);
  const auto [north, south] = std::ranges::minmax(points, {}, &Vec::y);
  const auto pixel = [&](double units) { return static_cast<int>(units * scale_); };
  for (int y = pixel(north.y - margin) - 1; y <= pixel(south.y + margin) + 1; ++y) {
    for (int x = pixel(west.x - margin) - 1; x <= pixel(east.x + margin) + 1; ++x) {
      blend(x, y, colour, 0.5 - outside(Vec{x + 0.5, y + 0.5} * (1 / scale_)) * scale_);
    }
  }
}

void RasterCanvas::stroke(std::span<const Vec> line, double width, Rgba colour) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Segment segment{line[i - 1], line[i]};
    cover(line.subspan(i - 1, 2), width / 2, colour, [&](Vec at) { return segment.distance_to(at) - width / 2; });
  }
}

void RasterCanvas::fill(std::span<const Vec> outline, Rgba colour) {
  std::vector<Vec> edges;
  for (std::size_t i = 0; i < outline.size(); ++i)
    edges.push_back((outline[(i + 1) % outline.size()] - outline[i]).unit());
  cover(outline, 0, colour, [&](Vec at) {
    double outside = -1;
    for (std::size_t i = 0; i < edges.size(); ++i) outside = std::max(outside, -edges[i].cross(at - outline[i]));
    return outside;
  });
}

void RasterCanvas::disc(Vec centre, double radius, Rgba colour) {
  cover({&centre, 1}, radius, colour, [&](Vec at) { return (at - centre).length() - radius; });
}

void RasterCanvas::label(Vec centre, double height, Rgba colour, std::string_view text) {
  const float size = stbtt_ScaleForPixelHeight(font_.get(), static_cast<float>(height * scale_ * 0.85));
  const std::u32string letters = code_points(text);
  const auto advance_of = [&](char32_t letter) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font_.get(), static_cast<int>(letter), &advance, nullptr);
    return static_cast<double>(size) * advance;
  };
  double pen = centre.x * scale_;
  for (const char32_t letter : letters) pen -= advance_of(letter) / 2;
  const auto baseline = static_cast<int>(std::lround((centre.y + height * 0.27) * scale_));
  for (const char32_t letter : letters) {
    int width = 0, rows = 0, left = 0, top = 0;
    unsigned char* glyph =
        stbtt_GetCodepointBitmap(font_.get(), size, size, static_cast<int>(letter), &width, &rows, &left, &top);
    for (int i = 0; i < width * rows; ++i)
      blend(static_cast<int>(std::lround(pen)) + left + i % width, baseline + top + i / width, colour,
            glyph[i] / 255.0);
    stbtt_FreeBitmap(glyph, nullptr);
    pen += advance_of(letter);
  }
}

}  // namespace vedette
