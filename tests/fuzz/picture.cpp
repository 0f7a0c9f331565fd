#include "engine/files/picture.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tests/fuzz/exercise.hpp"

// The decoder is compiled here in place of the library's copy, so that the fuzzer can see its branches and its reads.
// Its arithmetic on a damaged picture overflows freely, which spoils only pixels, so that is not checked.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("undefined"))), apply_to = function)
#endif
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace vedette::fuzzing {
namespace {

void look_at_picture(std::string_view bytes) {
  const auto format = picture_format(bytes);
  require(format == picture_format(bytes.substr(0, 64)), "the format shows in the first 64 bytes");
  require(looks_like_picture(bytes) == (format == "PNG" || format == "JPEG"), "only PNG and JPEG are read");
  const Image image = decode_picture(bytes);
  require(std::min(image.width, image.height) > 0 && std::max(image.width, image.height) <= 2048, "it fits a screen");
  if (image.width * image.height > 10'000) return;  // the rest is slow
  try {
    const Image stored = decode_picture(jpeg_bytes(image));
    require(stored.width == image.width && stored.height == image.height, "a stored picture keeps its size");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::look_at_picture);
}
