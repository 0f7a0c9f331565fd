#include "gui/platform/keyboard.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>

namespace vedette::gui {
namespace {

bool is_capital(int code) { return code >= 'A' && code <= 'Z'; }

char label_of(int key, int scancode) {
  const char* name = glfwGetKeyName(key, scancode);
  return name == nullptr ? '\0' : ascii_upper(static_cast<unsigned char>(name[0]));
}

bool layout_is_latin() {
  return std::ranges::any_of(std::array{GLFW_KEY_S, GLFW_KEY_D, GLFW_KEY_F},
                             [](int key) { return is_capital(label_of(key, 0)); });
}

}  // namespace

char ascii_upper(int code) {
  if (code <= 0 || code > '~') return 0;
  return static_cast<char>(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
}

KeyMeaning meaning_of(int key, int scancode) {
  if (key > GLFW_KEY_WORLD_2) return {};
  // GLFW numbers the letter and digit keys by their ASCII codes on a US keyboard.
  const char label = label_of(key, scancode);
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return {label, static_cast<char>(key)};
  if (is_capital(label)) return {label, label};
  if (is_capital(key) && !layout_is_latin()) return {label, static_cast<char>(key)};
  return {label, 0};
}

}  // namespace vedette::gui
