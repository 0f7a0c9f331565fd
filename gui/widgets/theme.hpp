// The colours of the dashboard's three themes, and of the cards and dice.
#pragma once

#include "engine/console/theme_name.hpp"
#include "engine/core/card.hpp"
#include "engine/core/colour.hpp"

namespace vedette::gui {

// Every ink reads at 4.5 to 1 or better on every surface.
struct Theme {
  Rgba ground, panel, raised, hover;       // surfaces
  Rgba text, dim, gold, red, black, good;  // inks; `black` is for the Black side, and is blue
  Rgba accent, on_accent;                  // the highlighted choice
  Rgba edge, bar;                          // outlines, and the bars of charts

  [[nodiscard]] Rgba of(Side side) const { return side == Side::red ? red : black; }
};

const Theme& theme_named(ThemeName name);

// The table's own colours, the same in every theme.
namespace table_ink {
inline constexpr Rgba card = rgb(0xFBF6E9);
inline constexpr Rgba red_suit = rgb(0xB7241C);
inline constexpr Rgba black_suit = rgb(0x1B1B1B);
inline constexpr Rgba card_back = rgb(0x7C2620);
inline constexpr Rgba felt = rgb(0x1C3A2B);
inline constexpr Rgba spent_die = rgb(0x8A959D);
}  // namespace table_ink

}  // namespace vedette::gui
