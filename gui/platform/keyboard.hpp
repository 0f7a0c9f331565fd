// What a key stands for in the player's layout, so that shortcuts work in any of them.
#pragma once

namespace vedette::gui {

// The label and the symbol are ASCII with letters in upper case, or 0 if there is none.
struct KeyMeaning {
  char label = 0;  // what the key types on its own
  // The letter or digit that the key gives a shortcut. In a Latin layout a letter is the one on the key. In any other
  // it is the one at that place on a US keyboard, which such keyboards print too. The top row always gives its digits.
  char symbol = 0;
};

// Takes GLFW's key and scancode.
KeyMeaning meaning_of(int key, int scancode);

// The character in upper case; 0 for anything but ASCII.
char ascii_upper(int code);

}  // namespace vedette::gui
