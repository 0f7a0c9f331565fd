#include "engine/files/picture.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/picture_structure.hpp"

namespace vedette {
namespace {

constexpr int longest_side = 2048;
constexpr int jpeg_quality = 88;
constexpr int with_opacity = Image::channels + 1;

bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }
const unsigned char* as_unsigned(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

// Even a blank JPEG spends a bit on each block of 64 pixels. The decoder would invent those that are missing.
bool is_long_enough(std::string_view bytes, std::int64_t pixels) {
  constexpr std::int64_t most_pixels_a_byte = 8 * 64;
  return !is_jpeg(bytes) || pixels <= std::ssize(bytes) * most_pixels_a_byte;
}

// Turns red, green, blue and opacity into red, green and blue, in place, since a large picture is hundreds of MiB.
void lay_on_white(std::uint8_t* pixels, std::size_t count) {
  constexpr int full = 255;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint8_t* source = pixels + i * with_opacity;
    const int opacity = source[Image::channels];
    for (int channel = 0; channel < Image::channels; ++channel) {
      const int darkness = ((full - source[channel]) * opacity + full / 2) / full;
      pixels[i * Image::channels + channel] = static_cast<std::uint8_t>(full - darkness);
    }
  }
}

bool ran_out_of_memory() {
  const char* reason = stbi_failure_reason();
  return reason != nullptr && std::string_view(reason) == "outofmem";
}

[[noreturn]] void reject_as_damaged() { reject("the picture is damaged or cut short."); }

[[noreturn]] void reject_for_memory(int width, int height) {
  reject("there is not enough memory for a picture of {} by {} pixels. Save a smaller copy.", width, height);
}

Image shrunk_to_fit(const std::uint8_t* pixels, int width, int height) {
  const double shrink = std::min(1.0, static_cast<double>(longest_side) / std::max(width, height));
  Image image(std::max(1, static_cast<int>(width * shrink)), std::max(1, static_cast<int>(height * shrink)));
  if (shrink >= 1) {
    std::copy_n(pixels, image.pixels.size(), image.pixels.begin());
  } else if (stbir_resize_uint8(pixels, width, height, 0, image.pixels.data(), image.width, image.height, 0,
                                Image::channels) == 0) {
    reject_for_memory(width, height);
  }
  return image;
}

// How the camera was held, by Exif's numbers from 1 to 8.
int orientation_of(std::string_view jpeg) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(as_unsigned(jpeg), static_cast<unsigned>(jpeg.size())), &exif_data_unref);
  constexpr int already_upright = 1;
  if (!exif) return already_upright;
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->size < 2) return already_upright;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Image upright(const Image& stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool transposed = orientation >= 5;
  const bool mirror_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool mirror_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image = transposed ? Image(stored.height, stored.width) : Image(stored.width, stored.height);
  for (int y = 0; y < stored.height; ++y) {
    for (int x = 0; x < stored.width; ++x) {
      const int source_x = mirror_x ? stored.width - 1 - x : x;
      const int source_y = mirror_y ? stored.height - 1 - y : y;
      std::uint8_t* target = transposed ? image.at(y, x) : image.at(x, y);
      std::copy_n(stored.at(source_x, source_y), Image::channels, target);
    }
  }
  return image;
}

void append_to_string(void* text, void* bytes, int size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
}

}  // namespace

bool looks_like_picture(std::string_view bytes) { return is_jpeg(bytes) || bytes.starts_with("\x89PNG"); }

Image decode_picture(std::string_view bytes) {
  const auto format = picture_format(bytes);
  if (!format) reject("it is not a PNG or JPEG picture.");
  if (!looks_like_picture(bytes)) reject("Vedette cannot read {} pictures. Save it as JPEG or PNG.", *format);
  if (bytes.size() > limits::picture_bytes)
    reject("the picture is too large. The limit is {} MiB.", limits::picture_bytes >> 20U);
  const bool is_sound = is_jpeg(bytes) ? is_sound_jpeg(bytes) : is_sound_png(bytes);
  if (!is_sound) reject_as_damaged();
  const int size = count_of(bytes);
  int width = 0;
  int height = 0;
  int channels = 0;
  const bool readable = stbi_info_from_memory(as_unsigned(bytes), size, &width, &height, &channels) != 0;
  const std::int64_t pixel_count = std::int64_t{width} * height;
  if (pixel_count > limits::picture_pixels) {
    reject("the picture is {} by {} pixels. The limit is {} megapixels.", width, height,
           limits::picture_pixels / 1'000'000);
  }
  if (!readable || !is_long_enough(bytes, pixel_count)) reject_as_damaged();
  // Any PNG may name a colour as transparent, which its count of channels does not show.
  const int wanted = is_jpeg(bytes) ? Image::channels : with_opacity;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(as_unsigned(bytes), size, &width, &height, &channels, wanted), &stbi_image_free);
  if (!pixels && ran_out_of_memory()) reject_for_memory(width, height);
  if (!pixels) reject_as_damaged();
  if (wanted == with_opacity) lay_on_white(pixels.get(), static_cast<std::size_t>(width) * height);
  const Image image = shrunk_to_fit(pixels.get(), width, height);
  return is_jpeg(bytes) ? upright(image, orientation_of(bytes)) : image;
}

std::string import_picture(const Path& path) {
  const std::string bytes = read_file(path, limits::picture_bytes);
  try {
    return jpeg_bytes(decode_picture(bytes));
  } catch (const BadInput& error) {
    reject("{}: {}", path.string(), error.what());
  }
}

std::string png_bytes(const Image& image) {
  std::string bytes;
  stbi_write_png_to_func(append_to_string, &bytes, image.width, image.height, Image::channels, image.pixels.data(), 0);
  return bytes;
}

std::string jpeg_bytes(const Image& image) {
  std::string bytes;
  stbi_write_jpg_to_func(append_to_string, &bytes, image.width, image.height, Image::channels, image.pixels.data(),
                         jpeg_quality);
  return bytes;
}

}  // namespace vedette
