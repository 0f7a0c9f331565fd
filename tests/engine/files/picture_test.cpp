#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

// Red and green above, blue and black below.
Image quartered(int width, int height) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int quarter = x * 2 / width + y * 2 / height * 2;
      if (quarter < Image::channels) image.at(x, y)[quarter] = 255;
    }
  }
  return image;
}

std::string corners_of(const Image& image) {
  std::string corners;
  for (const int y : {0, image.height - 1}) {
    for (const int x : {0, image.width - 1}) {
      const std::uint8_t* pixel = image.at(x, y);
      corners += pixel[0] > 128 ? 'R' : pixel[1] > 128 ? 'G' : pixel[2] > 128 ? 'B' : 'K';
    }
  }
  return corners;
}

std::string with_orientation(std::string jpeg, int orientation) {
  using namespace std::string_literals;
  return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                            static_cast<char>(orientation) + "\0\0\0\0\0\0"s);
}

std::string fault_in_picture(std::string_view bytes) {
  return complaint_of([&] { decode_picture(bytes); });
}

TEST_CASE("a photo is turned the right way up in each of the eight orientations") {
  const std::string jpeg = jpeg_bytes(quartered(64, 32));
  const std::array<std::string, 8> expected{"RGBK", "GRKB", "KBGR", "BKRG", "RBGK", "BRKG", "KGBR", "GKRB"};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    CAPTURE(orientation);
    const Image image = decode_picture(with_orientation(jpeg, orientation));
    CHECK(corners_of(image) == expected[orientation - 1]);
    CHECK(image.width == (orientation < 5 ? 64 : 32));
  }
  CHECK(corners_of(decode_picture(with_orientation(jpeg, 9))) == "RGBK");
}

TEST_CASE("an imported photo is upright, and has lost the camera's notes") {
  const ScratchFolder folder;
  const std::string jpeg = import_picture(folder.write("a.jpg", with_orientation(jpeg_bytes(quartered(64, 32)), 6)));
  CHECK_FALSE(has(jpeg, "Exif"));
  CHECK(corners_of(decode_picture(jpeg)) == "BRKG");
  CHECK_HAS(complaint_of([&] { import_picture(folder.write("b.jpg", "Text")); }), "b.jpg: it is not a PNG or JPEG");
}

TEST_CASE("a picture that is cut short anywhere is refused") {
  constexpr std::size_t last_checksum = 4;  // of a PNG, which holds no pixels
  for (const std::string& whole : {jpeg_bytes(quartered(32, 16)), png_bytes(quartered(32, 16))}) {
    CHECK(corners_of(decode_picture(whole)) == "RGBK");
    for (std::size_t size = 4; size < whole.size() - last_checksum - 4; ++size) {
      CAPTURE(size);
      CHECK_HAS(fault_in_picture(whole.substr(0, size)), "damaged or cut short");
    }
  }
}

TEST_CASE("a picture whose header claims too many pixels is refused before it is decoded") {
  std::string png = png_bytes(quartered(8, 8));
  png[18] = png[22] = 0x30;
  CHECK_HAS(fault_in_picture(png), "12296 by 12296 pixels. The limit is 64 megapixels");
  png[17] = png[21] = 0x30;
  CHECK_HAS(fault_in_picture(png), "the picture is");
  std::string jpeg = jpeg_bytes(quartered(8, 8));
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xFF\xFF\xFF\xFF");
  CHECK_HAS(fault_in_picture(jpeg), "64 megapixels");
}

TEST_CASE("a large picture is scaled down") {
  const Image image = decode_picture(png_bytes(quartered(4096, 16)));
  CHECK(say("{}x{} {}", image.width, image.height, corners_of(image)) == "2048x8 RGBK");
}

}  // namespace
}  // namespace vedette::file_tests
