#include "engine/files/encoding.hpp"
#include "tests/engine/files/pictures.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

using pictures::blank_jpeg;
using pictures::with_orientation;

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
  CHECK_HAS(fault_in_picture(png), "12296 by 12296 pixels. The limit is 110 megapixels");
  png[17] = png[21] = 0x30;
  CHECK_HAS(fault_in_picture(png), "the picture is");
  std::string jpeg = jpeg_bytes(quartered(8, 8));
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xFF\xFF\xFF\xFF");
  CHECK_HAS(fault_in_picture(jpeg), "110 megapixels");
}

TEST_CASE("a large picture is scaled down") {
  const Image image = decode_picture(png_bytes(quartered(4096, 16)));
  CHECK(say("{}x{} {}", image.width, image.height, corners_of(image)) == "2048x8 RGBK");
}

TEST_CASE("a phone's 64- and 108-megapixel photos are taken, at 60 MiB too") {
  const ScratchFolder folder;
  for (const auto& [width, height] : {std::pair{9248, 6936}, {12032, 9024}}) {
    const std::string photo = blank_jpeg(width, height) + std::string(std::size_t{60} << 20U, '\0');
    const Image image = decode_picture(import_picture(folder.write("photo.jpg", photo)));
    CHECK(say("{}x{} {}", image.width, image.height, int{image.at(1000, 1000)[0]}) == "2048x1536 128");
  }
}

TEST_CASE("a picture that claims far more than it holds is refused") {
  std::string jpeg = blank_jpeg(64, 64);
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x20\x01\x20\x01");
  CHECK_HAS(fault_in_picture(jpeg), "damaged or cut short");
}

TEST_CASE("a JPEG whose tables would send the decoder astray is refused") {
  using namespace std::string_literals;
  const std::string ac_table = "\xFF\xC4\0\x14\x10"s;
  for (const std::string& whole : {blank_jpeg(16, 16), pictures::progressive_jpeg()}) {
    CHECK(decode_picture(whole).at(9, 9)[0] == 128);
    CHECK_HAS(fault_in_picture(replaced(whole, ac_table, "\xFF\xC4\0\x14\x11"s)), "damaged");
    const std::string overfull = pictures::jpeg_segment(0xC4, "\x13" + std::string(16 + 16 * 255, '\xFF'));
    CHECK_HAS(fault_in_picture(std::string(whole).insert(2, overfull)), "damaged");
  }
  // Only the first of three colours has a scan.
  const std::string one_colour = "\0\x0B\x08\0\x10\0\x10\x01\x01\x11\0"s;
  const std::string three = "\0\x11\x08\0\x10\0\x10\x03\x01\x11\0\x02\x11\0\x03\x11\0"s;
  CHECK_HAS(fault_in_picture(replaced(blank_jpeg(16, 16), one_colour, three)), "damaged");
}

TEST_CASE("a PNG's transparency, of every kind, is laid on white") {
  for (const auto& named : pictures::half_transparent_pngs()) {
    INFO(named.first);
    CHECK(decode_picture(named.second).pixels == std::vector<std::uint8_t>{255, 255, 255, 0x55, 0x55, 0x55});
  }
  using namespace std::string_view_literals;
  const std::string tinted = pictures::png_of(pictures::PngColour::rgb_alpha, 8, "\xFF\0\0\x80\0\0\0\x33"sv);
  CHECK(decode_picture(tinted).pixels == std::vector<std::uint8_t>{255, 127, 127, 204, 204, 204});
}

TEST_CASE("a picture in a format that is not read is named, with what to do") {
  for (const auto& [format, head] : pictures::unreadable_heads()) {
    CHECK(picture_format(head).value_or("none") == std::string_view(format));
    CHECK_FALSE(looks_like_picture(head));
    CHECK_HAS(fault_in_picture(head), say("cannot read {} pictures. Save it as JPEG or PNG.", format));
  }
}

TEST_CASE("a picture given as a text file is named") {
  pictures::Named all = pictures::unreadable_heads();
  all.insert(all.end(), {{"JPEG", small_photo()}, {"PNG", png_bytes(quartered(8, 8))}});
  for (const auto& named : all)
    CHECK_HAS(complaint_of([&] { decode_text(named.second); }), say("but a picture ({})", named.first));
}

TEST_CASE("a text is not taken for a picture, however it begins and is saved") {
  for (const char* start : {"BM", "BM 1st Brigade", "GIF89a", "II* Corps", "MM", "RIFFLES WEB", "The ftypheic", "8BPS",
                            "qoif", "P6", "<?xml version=\"1.0\"?>"}) {
    for (const std::string& text : saved_in_every_way(say("{}\n3 Line\n2 Cavalry\n1 Battery\n", start)))
      CHECK_MESSAGE(!picture_format(text), std::string(start));
  }
  CHECK_FALSE(picture_format(""));
}

}  // namespace
}  // namespace vedette::file_tests
