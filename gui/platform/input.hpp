// The queue through which keys, clicks and pointer moves reach the frames.
#pragma once

#include <imgui.h>

#include <cfloat>
#include <cstdint>
#include <deque>
#include <optional>

#include "engine/presentation/keystroke.hpp"
#include "gui/platform/keyboard.hpp"

namespace vedette::gui {

// What GLFW reported, kept until a frame can take it.
struct InputEvent {
  enum class Kind : std::uint8_t { move, button, wheel, key, character };
  Kind kind;
  ImVec2 amount = {};  // the pointer's position, or the wheel's turn
  int code = 0, scancode = 0, action = 0, modifiers = 0;
  KeyMeaning meaning = {};
  double time = 0;  // in seconds, of a button
};

// Dear ImGui 1.86 samples input once a frame, and so loses a quick click or tap. This queue gives each frame one
// change, and lets the interface settle before the next, so that every click lands on what it was aimed at.
class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  [[nodiscard]] bool busy() const { return !events_.empty() || has_made_button() || settling_ > 0; }

  // How many presses of a key or button have been handed on.
  [[nodiscard]] int taken() const { return presses_; }

  // The event for this frame, if any. `typing` says whether a text field has the keyboard.
  std::optional<InputEvent> next(bool typing);
  // What this frame's event means as a shortcut.
  [[nodiscard]] const std::optional<Keystroke>& keystroke() const { return keystroke_; }

  // Whether the latest press of the left button was the second of a double-click.
  [[nodiscard]] bool double_click() const { return double_click_; }
  // A click's work may take a while, and a press made meanwhile is only seen after it. So a double-click is timed from
  // `now`.
  void extend_double_click(double now);

  [[nodiscard]] ImVec2 pointer() const { return steered_.value_or(pointer_); }
  // The keyboard may stand in for the mouse, until the mouse is next used. Its buttons go ahead of all that is waiting.
  enum class Button : std::uint8_t { down, up };
  void steer(std::optional<ImVec2> pointer) { steered_ = pointer; }
  void make_button(int button, Button motion, bool shift = false);
  // Gives this frame's character again, once a field has had time to take the keyboard.
  void repeat_character();
  [[nodiscard]] bool is_steered() const { return steered_.has_value(); }
  [[nodiscard]] bool has_made_button() const { return !made_.empty(); }

 private:
  struct Press {
    ImVec2 at;
    double time;
  };

  void take_key(const InputEvent& event, bool typing);
  void take_press(const InputEvent& event);

  std::deque<InputEvent> events_, made_;
  std::optional<Keystroke> keystroke_;
  std::optional<InputEvent> character_;  // that made `keystroke_`
  int settling_ = 0, presses_ = 0;
  KeyMeaning last_key_;
  bool character_spoken_for_ = false;  // by the key event before it
  bool key_was_shortcut_ = false;      // so its character must not reach a field that it has opened
  ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
  std::optional<ImVec2> steered_;
  std::optional<Press> first_click_;
  bool double_click_ = false;
};

}  // namespace vedette::gui
