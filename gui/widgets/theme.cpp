#include "gui/widgets/theme.hpp"

namespace vedette::gui {

const Theme& theme_named(ThemeName name) {
  static constexpr Per<ThemeName, Theme> themes{{{
      {.ground = rgb(0x14181A),
       .panel = rgb(0x1E2327),
       .raised = rgb(0x2B3238),
       .hover = rgb(0x353E46),
       .text = rgb(0xEEEADF),
       .dim = rgb(0xA6AEB5),
       .gold = rgb(0xE2B04A),
       .red = rgb(0xF28B7B),
       .black = rgb(0x82B1EA),
       .good = rgb(0x7CCB8A),
       .accent = rgb(0xE2B04A),
       .on_accent = rgb(0x17140C),
       .edge = rgb(0x3A444C),
       .bar = rgb(0x5B6973)},
      {.ground = rgb(0xE3DDCD),
       .panel = rgb(0xFBF9F2),
       .raised = rgb(0xEDE8DA),
       .hover = rgb(0xE2DBC8),
       .text = rgb(0x201D17),
       .dim = rgb(0x585347),
       .gold = rgb(0x765200),
       .red = rgb(0xA61F17),
       .black = rgb(0x1F4E8F),
       .good = rgb(0x1C622F),
       .accent = rgb(0xE2B04A),
       .on_accent = rgb(0x17140C),
       .edge = rgb(0xBDB49C),
       .bar = rgb(0x8D9AA3)},
      {.ground = rgb(0x000000),
       .panel = rgb(0x000000),
       .raised = rgb(0x1C1C1C),
       .hover = rgb(0x333333),
       .text = rgb(0xFFFFFF),
       .dim = rgb(0xE0E0E0),
       .gold = rgb(0xFFE14D),
       .red = rgb(0xFFA899),
       .black = rgb(0x9CD0FF),
       .good = rgb(0x8CFF9E),
       .accent = rgb(0xFFE14D),
       .on_accent = rgb(0x000000),
       .edge = rgb(0xBFBFBF),
       .bar = rgb(0xA0A0A0)},
  }}};
  return themes[name];
}

}  // namespace vedette::gui
