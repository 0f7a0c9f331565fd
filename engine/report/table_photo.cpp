#include "engine/report/table_photo.hpp"

#include <algorithm>
#include <array>

#include "engine/ground/terrain_painter.hpp"

namespace vedette {
namespace {

Image squared_up(const Image& photo, const Backdrop& backdrop, int width, int height) {
  constexpr double veil = 0.3;
  // Four samples a pixel, since the photo is usually the larger.
  constexpr std::array<std::array<double, 2>, 4> samples{{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}}};
  const std::array paper{map_ink::paper.red, map_ink::paper.green, map_ink::paper.blue};
  const auto pixel_at = [](double share, int side) {
    return static_cast<int>(std::clamp(share * side, 0.0, side - 1.0));
  };
  Image map(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      std::array<double, Image::channels> sum{};
      for (const auto& [across, down] : samples) {
        const Vec source =
            before_turning(in_photo(backdrop, {(x + across) / width, (y + down) / height}), backdrop.quarter_turns);
        const std::uint8_t* pixel = photo.at(pixel_at(source.x, photo.width), pixel_at(source.y, photo.height));
        for (int channel = 0; channel < Image::channels; ++channel) sum[channel] += pixel[channel];
      }
      for (int channel = 0; channel < Image::channels; ++channel)
        map.at(x, y)[channel] =
            static_cast<std::uint8_t>(sum[channel] / samples.size() * (1 - veil) + paper[channel] * veil);
    }
  }
  return map;
}

}  // namespace

std::optional<Image> table_photo(const History& history, const Raid& raid, double pixels_a_unit) {
  const std::string* jpeg = raid.backdrop ? history.picture(raid.backdrop->picture) : nullptr;
  if (jpeg == nullptr) return std::nullopt;
  try {
    return squared_up(decode_picture(*jpeg), *raid.backdrop, static_cast<int>(in_units(map_width) * pixels_a_unit),
                      static_cast<int>(in_units(map_length) * pixels_a_unit));
  } catch (const BadInput&) {  // the story is told on the drawn map
    return std::nullopt;
  }
}

}  // namespace vedette
