#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "engine/files/picture.hpp"

// Tells picture formats apart by how their files begin.
namespace vedette {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view format, start;
};

// Most cameras' raw files are a kind of TIFF, and are named so.
constexpr std::array signatures{Signature{"JPEG", "\xFF\xD8\xFF"},
                                Signature{"PNG", "\x89PNG"},
                                Signature{"TIFF", "II*\0"sv},
                                Signature{"TIFF", "MM\0*"sv},
                                Signature{"TIFF", "II+\0"sv},
                                Signature{"TIFF", "MM\0+"sv},
                                Signature{"JPEG XL", "\0\0\0\x0CJXL "sv},
                                Signature{"JPEG 2000", "\0\0\0\x0CjP  "sv},
                                Signature{"JPEG 2000", "\xFF\x4F\xFF\x51"},
                                Signature{"JPEG XR", "II\xBC\x01"},
                                Signature{"Photoshop", "8BPS\0"sv},
                                Signature{"OpenEXR", "v/1\x01"},
                                Signature{"camera raw", "FUJIFILMCCD-RAW"},
                                Signature{"camera raw", "IIRO\x08"},
                                Signature{"camera raw", "IIU\0"sv}};

// A text could begin with any of these, so they count only in a file that is plainly not one.
constexpr std::array signatures_like_text{Signature{"GIF", "GIF87a"}, Signature{"GIF", "GIF89a"},
                                          Signature{"JPEG XL", "\xFF\x0A"}, Signature{"GIMP", "gimp xcf "},
                                          Signature{"QOI", "qoif"}};

bool has_at(std::string_view head, std::size_t offset, std::string_view wanted) {
  return offset <= head.size() && head.substr(offset).starts_with(wanted);
}

bool has_control_bytes(std::string_view head) {
  return std::ranges::any_of(head, [](unsigned char byte) { return byte < '\t'; });
}

// After "BM" and twelve other bytes comes the length of the next header, which is under 256 and written in four bytes.
bool is_bitmap(std::string_view head) { return head.starts_with("BM") && has_at(head, 15, "\0\0\0"sv); }

bool is_svg(std::string_view head) {
  return (head.starts_with("<svg") || head.starts_with("<?xml")) &&
         (head.find("<svg") != std::string_view::npos || head.find("DOCTYPE svg") != std::string_view::npos);
}

// HEIC, AVIF and the like share a container with films, and list their brands after "ftyp". Generic brands come last.
std::optional<std::string_view> format_by_brand(std::string_view head) {
  if (!head.starts_with('\0') || !has_at(head, 4, "ftyp")) return std::nullopt;
  constexpr std::array brands{Signature{"AVIF", "avif"}, Signature{"AVIF", "avis"}, Signature{"HEIC", "heic"},
                              Signature{"HEIC", "heix"}, Signature{"HEIC", "heim"}, Signature{"HEIC", "heis"},
                              Signature{"HEIC", "hevc"}, Signature{"HEIC", "hevx"}, Signature{"camera raw", "crx "},
                              Signature{"HEIF", "mif1"}, Signature{"HEIF", "msf1"}};
  for (const Signature& brand : brands) {
    for (std::size_t offset = 8; offset < head.size(); offset += 4) {
      if (has_at(head, offset, brand.start)) return brand.format;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string_view> picture_format(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 64);
  for (const Signature& signature : signatures) {
    if (head.starts_with(signature.start)) return signature.format;
  }
  for (const Signature& signature : signatures_like_text) {
    if (head.starts_with(signature.start) && has_control_bytes(head)) return signature.format;
  }
  if (head.starts_with("RIFF") && has_at(head, 8, "WEBP")) return "WebP";
  if (is_bitmap(head)) return "BMP";
  if (is_svg(head)) return "SVG";
  return format_by_brand(head);
}

}  // namespace vedette
