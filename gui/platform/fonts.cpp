#include "gui/platform/fonts.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/files/fonts.hpp"
#include "gui/platform/assign.hpp"
#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

constexpr Per<Face, float> face_pixels{{19, 22, 22, 29, 30, 46, 60, 36}};
constexpr unsigned first_east_asian = 0x2E80;

std::string font_bytes(std::string_view file, std::string_view package) {
  std::string bytes = font_file(file);
  if (bytes.empty())
    throw std::runtime_error(say("The font {} is not installed. On Debian it is in {}.", file, package));
  return bytes;
}

}  // namespace

Fonts::Fonts()
    : regular_(font_bytes("Roboto-Regular.ttf", "fonts-roboto-unhinted")),
      bold_(font_bytes("Roboto-Bold.ttf", "fonts-roboto-unhinted")),
      serif_(font_bytes("LinLibertine_R.otf", "fonts-linuxlibertine")),
      symbols_(font_bytes("DejaVuSans.ttf", "fonts-dejavu-core")) {
  for (std::size_t code = ' '; code <= '~'; ++code) wanted_.set(code);
  want("·…″½←−–×→♥♦♣♠✓▾◀▶äéèç");
}

float Fonts::size(Face face) const { return std::round(face_pixels[face] * scale_); }

void Fonts::want(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    unsigned code = static_cast<unsigned char>(*at);
    at += code < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&code, at, end));
    if (code < 0x80 || code >= glyph_count || wanted_[code]) continue;
    wanted_.set(code);
    const bool needs_font = code >= first_east_asian && !std::exchange(wants_east_asian_, true);
    wanting_ = wanting_ || needs_font || imgui_versions::bakes_glyphs();
  }
}

void Fonts::prepare(float scale) {
  const bool rescaled = assign_if_changed(scale_, scale) && (fonts_.empty() || imgui_versions::bakes_glyphs());
  if (!std::exchange(wanting_, false) && !rescaled) return;
  if (wants_east_asian_ && east_asian_.empty()) east_asian_ = font_file("DroidSansFallbackFull.ttf");
  ranges_.clear();
  for (std::size_t code = 0; code < glyph_count; ++code) {
    if (wanted_[code]) ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(code));
  }
  ranges_.push_back(0);

  std::vector<imgui_versions::FontRecipe> recipes;
  for (const Face face : every<Face>()) {
    const bool light = face == Face::small || face == Face::body || face == Face::lead;
    std::vector<std::string*> files{light ? &regular_ : &bold_, &symbols_};
    if (!east_asian_.empty()) files.push_back(&east_asian_);
    if (face == Face::logo) files = {&serif_};
    recipes.push_back({std::move(files), size(face)});
  }
  fonts_ = imgui_versions::load_fonts(recipes, ranges_.data());
}

}  // namespace vedette::gui
