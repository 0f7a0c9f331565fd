#include <doctest/doctest.h>

#include "gui/platform/monitors.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

// As WCAG defines it.
double contrast(Rgba one, Rgba other) {
  const auto luminance = [](Rgba colour) {
    const auto linear = [](double value) {
      return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red / 255.0) + 0.7152 * linear(colour.green / 255.0) +
           0.0722 * linear(colour.blue / 255.0) + 0.05;
  };
  return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

}  // namespace

TEST_CASE("every ink reads at 4.5 to 1 on every surface of every theme") {
  CHECK(contrast(rgb(0x000000), rgb(0xFFFFFF)) == doctest::Approx(21));
  for (const ThemeName name : every<ThemeName>()) {
    const Theme& colours = theme_named(name);
    CAPTURE(name_of(name));
    for (const Rgba text : {colours.text, colours.dim, colours.gold, colours.red, colours.black, colours.good}) {
      for (const Rgba behind : {colours.ground, colours.panel, colours.raised, colours.hover})
        CHECK(contrast(text, behind) >= 4.5);
    }
    CHECK(contrast(colours.on_accent, colours.accent) >= 4.5);
  }
  for (const auto& [text, behind] : {std::pair{table_ink::red_suit, table_ink::card},
                                     {table_ink::card, table_ink::felt},
                                     {table_ink::black_suit, table_ink::spent_die},
                                     {map_ink::white, map_ink::raiders},
                                     {map_ink::white, map_ink::enemy},
                                     {map_ink::pen, map_ink::paper}}) {
    CHECK(contrast(text, behind) >= 4.5);
  }
}

TEST_CASE("the map's corners meet the photo's, and its middle is where their diagonals cross") {
  const Backdrop slanted{.corners = {{{300, 0}, {700, 0}, {1000, 1000}, {0, 1000}}}};
  CHECK(in_photo(slanted, Vec{1, 0}).x == doctest::Approx(0.7));
  CHECK(in_photo(slanted, Vec{1, 1}).y == doctest::Approx(1));
  CHECK(in_photo(slanted, Vec{0.5, 0.5}).y == doctest::Approx(2.0 / 7));
}

TEST_CASE("a window that no monitor shows is moved onto one, and shrunk to fit") {
  const std::vector<Monitor> monitors{{"left", {0, 0, 1920, 1080}}, {"right", {1920, 0, 1280, 720}}};
  CHECK(monitor_showing(monitors, {1800, 0, 900, 600}) == &monitors[1]);
  CHECK(monitor_showing(monitors, {3190, 0, 900, 600}) == nullptr);
  CHECK(moved_onto(monitor_called(monitors, "RIGHT"), {0, 0, 1600, 600}) == Area{1920, 60, 1280, 600});
  CHECK(moved_onto({"laptop", {0, 0, 1366, 768}, {0, 0, 1366, 720}}, {}) ==
        Area{43, 36, 1280, 648});  // clear of its taskbar
  CHECK(fitted_onto(monitors[1], {0, 0, 1000, 1000}) == Area{2060, 36, 1000, 648});
  CHECK(overhangs(monitors, {1000, 0, 2000, 1000}));
  CHECK_FALSE(overhangs(monitors, {1000, 0, 2000, 700}));
  CHECK_THROWS_WITH(monitor_called(monitors, "3"), "There is no monitor \"3\". Choose 1 (left) or 2 (right).");
}

}  // namespace vedette::gui
