// HTML that is escaped by construction, and a canvas that draws SVG.
#pragma once

#include <string>

#include "engine/core/text.hpp"
#include "engine/ground/canvas.hpp"
#include "engine/raid/squares.hpp"  // for programs that have had it through this header

namespace vedette {

// Text that is already HTML. Nothing else reaches a page without being escaped.
struct Html {
  std::string text;

  Html& operator+=(const Html& more) {
    text += more.text;
    return *this;
  }
};
inline const std::string& printable(const Html& markup) { return markup.text; }

Html escaped(std::string_view text);

template <class T>
decltype(auto) made_safe(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::same_as<T, Html>) {
    return (value);
  } else {
    return escaped(say("{}", value));
  }
}

// Like `say`, with every argument escaped unless it is a number or Html.
template <class... Args>
Html html(Wording<std::remove_cvref_t<decltype(made_safe(std::declval<const Args&>()))>...> wording,
          const Args&... args) {
  return {fmt::format(wording, printed(made_safe(args))...)};
}

// A whole page, with its styles inside it. `kind` and `summary` go above and below the title.
std::string page_of(std::string_view kind, std::string_view title, std::string_view summary, const Html& body);
// A data: address that holds the picture, so that a report is one file.
Html jpeg_address(std::string_view jpeg);

// A map or a field, with `label` for a reader who cannot see it.
Html svg_map(GroundSize size, std::string_view label, const Html& shapes);

class SvgCanvas final : public Canvas {
 public:
  void stroke(std::span<const Vec> line, double width, Rgba colour) override;
  void fill(std::span<const Vec> outline, Rgba colour) override;
  void disc(Vec centre, double radius, Rgba colour) override;
  void label(Vec centre, double height, Rgba colour, std::string_view text) override;

  [[nodiscard]] const Html& shapes() const { return shapes_; }

 private:
  Html shapes_;
};

}  // namespace vedette
