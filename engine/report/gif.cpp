#include "engine/report/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "engine/core/text.hpp"

namespace vedette {
namespace {

constexpr int palette_size = 256;
constexpr int buckets = 1 << 15;

int bucket_of(const std::uint8_t* pixel) { return (pixel[0] >> 3) << 10 | (pixel[1] >> 3) << 5 | pixel[2] >> 3; }

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int size) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + size);
  return size;
}

void expect_gif(bool good) {
  if (!good) throw std::runtime_error("The GIF could not be encoded.");
}

}  // namespace

GifWriter::GifWriter(const Image& sample) : nearest_(buckets, -1) {
  std::vector<std::array<int, Image::channels + 1>> sums(buckets);  // the channels, then the count
  for (std::size_t at = 0; at < sample.pixels.size(); at += Image::channels) {
    auto& sum = sums[bucket_of(&sample.pixels[at])];
    for (int channel = 0; channel < Image::channels; ++channel) sum[channel] += sample.pixels[at + channel];
    ++sum.back();
  }
  std::ranges::stable_sort(sums, std::greater{}, [](const auto& sum) { return sum.back(); });
  std::array<GifColorType, palette_size> colours{};
  for (int i = 0; i < palette_size && sums[i].back() > 0; ++i) {
    const auto& mean = palette_.emplace_back(
        std::array{sums[i][0] / sums[i].back(), sums[i][1] / sums[i].back(), sums[i][2] / sums[i].back()});
    colours[i] = {static_cast<GifByteType>(mean[0]), static_cast<GifByteType>(mean[1]),
                  static_cast<GifByteType>(mean[2])};
  }

  int error = 0;
  file_ = EGifOpen(&bytes_, append_gif_bytes, &error);
  expect_gif(file_ != nullptr);
  EGifSetGifVersion(file_, true);
  const ColorMapObject map{palette_size, 8, false, colours.data()};
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  expect_gif(EGifPutScreenDesc(file_, sample.width, sample.height, 8, 0, &map) == GIF_OK &&
             EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
             EGifPutExtensionBlock(file_, count_of(looping), looping.data()) == GIF_OK &&
             EGifPutExtensionBlock(file_, count_of(for_ever), for_ever.data()) == GIF_OK &&
             EGifPutExtensionTrailer(file_) == GIF_OK);
}

GifWriter::~GifWriter() {
  if (file_ != nullptr) EGifCloseFile(file_, nullptr);
}

std::uint8_t GifWriter::index_of(const std::uint8_t* pixel) {
  int& nearest = nearest_[bucket_of(pixel)];
  if (nearest < 0) {
    const auto unlike = [&](const auto& colour) {
      return std::inner_product(colour.begin(), colour.end(), pixel, 0, std::plus{},
                                [](int one, int other) { return (one - other) * (one - other); });
    };
    nearest = static_cast<int>(std::ranges::min_element(palette_, {}, unlike) - palette_.begin());
  }
  return static_cast<std::uint8_t>(nearest);
}

void GifWriter::add(const Image& frame, std::chrono::milliseconds shown) {
  // Only the box round what has changed is written.
  const bool first = last_frame_.empty();
  last_frame_.resize(frame.pixels.size() / Image::channels);
  int left = frame.width - 1, top = frame.height - 1, right = 0, bottom = 0;
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const std::uint8_t index = index_of(frame.at(x, y));
      if (std::exchange(last_frame_[y * frame.width + x], index) == index && !first) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x);
      bottom = std::max(bottom, y);
    }
  }
  const int width = std::max(1, right - left + 1);
  const int height = std::max(1, bottom - top + 1);
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(shown.count() / 10), NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  expect_gif(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, count_of(extension), extension.data()) == GIF_OK &&
             EGifPutImageDesc(file_, left, top, width, height, false, nullptr) == GIF_OK);
  for (int y = top; y < top + height; ++y)
    expect_gif(EGifPutLine(file_, &last_frame_[y * frame.width + left], width) == GIF_OK);
}

std::string GifWriter::finish() {
  expect_gif(EGifCloseFile(std::exchange(file_, nullptr), nullptr) == GIF_OK);
  return std::move(bytes_);
}

}  // namespace vedette
