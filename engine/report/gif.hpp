// Encodes images as an animated GIF.
#pragma once

#include <array>
#include <chrono>

#include "engine/files/picture.hpp"

struct GifFileType;

namespace vedette {

// Writes an animated GIF that loops, a frame at a time.
class GifWriter {
 public:
  // The palette is the commonest colours of the sample, which has the frames' size.
  explicit GifWriter(const Image& sample);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add(const Image& frame, std::chrono::milliseconds shown);
  std::string finish();

 private:
  std::uint8_t index_of(const std::uint8_t* pixel);

  std::string bytes_;
  GifFileType* file_ = nullptr;
  std::vector<std::array<int, Image::channels>> palette_;
  std::vector<int> nearest_;  // the palette's index for each bucket of similar colours, or -1 until it is needed
  std::vector<std::uint8_t> last_frame_;
};

}  // namespace vedette
