#pragma once

#include <imgui.h>

#include <cstdint>
#include <deque>
#include <optional>

namespace vedette::gui {

// What GLFW reported, kept until a frame can take it.
struct InputEvent {
  enum class Kind : std::uint8_t { move, button, wheel, key, character };
  Kind kind;
  ImVec2 amount = {};  // the pointer's position, or the wheel's turn
  int code = 0, scancode = 0, action = 0, modifiers = 0;
};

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
  f11,
  pad_point,
  pad_plus,
  pad_minus,
  pad_times,
  pad_divide,
};

// A key as the dashboard's shortcuts see it. The keypad's digits are characters, whatever Num Lock says.
struct Keystroke {
  Key key = Key::character;
  char letter = 0;  // in upper case
  bool control = false;
};

// Dear ImGui 1.86 samples input once a frame, and so loses a quick click or tap. This queue gives each frame one
// change, and lets the interface settle before the next, so that every click lands on what it was aimed at.
class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  [[nodiscard]] bool busy() const { return !events_.empty() || settling_ > 0; }

  // How many presses of a key or button have been handed on.
  [[nodiscard]] int taken() const { return presses_; }

  // The event for this frame, if any. `typing` says whether a text field has the keyboard.
  std::optional<InputEvent> next(bool typing);
  // What that event means as a shortcut.
  [[nodiscard]] const std::optional<Keystroke>& keystroke() const { return keystroke_; }

 private:
  std::deque<InputEvent> events_;
  std::optional<Keystroke> keystroke_;
  int settling_ = 0, presses_ = 0;
  bool character_spoken_for_ = false;  // by the key event before it
};

}  // namespace vedette::gui
