// A key press, free of any window library or keyboard layout, and what the common ones mean.
#pragma once

#include <cstdint>

namespace vedette {

enum class Key : std::uint8_t {
  character,
  space,
  enter,
  escape,
  backspace,
  tab,
  page_up,
  page_down,
  left,
  right,
  up,
  down,
  home,
  end,
  f5,
  f6,
  f10,
  f11,
  menu,
  pad_point,
  pad_plus,
  pad_minus,
  pad_times,
  pad_divide,
};

// The keypad's digits are characters, whatever Num Lock says.
struct Keystroke {
  Key key = Key::character;
  char letter = 0;  // in upper case
  bool control = false, shift = false;
  bool repeated = false;  // by holding the key down
};

inline bool is_digit(Keystroke stroke) {
  return stroke.key == Key::character && stroke.letter >= '0' && stroke.letter <= '9';
}
inline bool is_arrow(Keystroke stroke) { return stroke.key >= Key::left && stroke.key <= Key::down; }
inline bool means_next(Keystroke stroke) {
  return stroke.key == Key::space || stroke.key == Key::enter || stroke.key == Key::page_down;
}
inline bool is_erase(Keystroke stroke) { return stroke.key == Key::backspace || stroke.key == Key::pad_point; }
inline bool is_plus(Keystroke stroke) { return stroke.key == Key::pad_plus || stroke.letter == '+'; }

}  // namespace vedette
