// The faces of type, and the fonts that draw them at the present zoom.
#pragma once

#include <imgui.h>

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/names.hpp"

namespace vedette::gui {

enum class Face : std::uint8_t { small, body, strong, lead, title, figure, headline, logo };
constexpr auto names_of(Face) {
  return names("small", "body", "strong", "lead", "title", "figure", "headline", "logo");
}

// Each face at the present scale. Only the glyphs that have been asked for are drawn, which keeps the start quick.
class Fonts {
 public:
  // Throws if a font is not installed.
  Fonts();

  // Call between frames. Rebuilds the faces if the scale has changed or a glyph is wanting.
  void prepare(float scale);
  // Notes the text's glyphs for the next frame.
  void want(std::string_view text);
  [[nodiscard]] bool wanting() const { return wanting_; }

  [[nodiscard]] ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  [[nodiscard]] float size(Face face) const;

 private:
  static constexpr std::size_t glyph_count = 0x10000;

  std::string regular_, bold_, serif_, symbols_, east_asian_;
  std::bitset<glyph_count> wanted_;
  std::vector<ImWchar> ranges_;
  std::vector<ImFont*> fonts_;
  float scale_ = 0;
  bool wanting_ = false, wants_east_asian_ = false;
};

}  // namespace vedette::gui
