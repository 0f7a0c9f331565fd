#include "gui/platform/input.hpp"

#include <GLFW/glfw3.h>

#include <cmath>

namespace vedette::gui {
namespace {

// A field takes two frames to gain the keyboard, and a popup as many to find its size.
constexpr int frames_to_settle = 2;

std::optional<Key> named_key(int code) {
  switch (code) {
    case GLFW_KEY_SPACE: return Key::space;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_F5: return Key::f5;
    case GLFW_KEY_F6: return Key::f6;
    case GLFW_KEY_F10: return Key::f10;
    case GLFW_KEY_MENU: return Key::menu;
    case GLFW_KEY_F11: return Key::f11;
    case GLFW_KEY_KP_DECIMAL: return Key::pad_point;
    case GLFW_KEY_KP_ADD: return Key::pad_plus;
    case GLFW_KEY_KP_SUBTRACT: return Key::pad_minus;
    case GLFW_KEY_KP_MULTIPLY: return Key::pad_times;
    case GLFW_KEY_KP_DIVIDE: return Key::pad_divide;
    default: return std::nullopt;
  }
}

std::optional<Keystroke> keystroke_of(const InputEvent& event) {
  const bool control = (event.modifiers & GLFW_MOD_CONTROL) != 0;
  const bool shift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
  if (const auto key = named_key(event.code)) return Keystroke{*key, 0, control, shift, event.action == GLFW_REPEAT};
  if (event.code >= GLFW_KEY_KP_0 && event.code <= GLFW_KEY_KP_9)
    return Keystroke{Key::character, ascii_upper('0' + event.code - GLFW_KEY_KP_0), control};
  if (!control || event.code > GLFW_KEY_WORLD_2) return std::nullopt;
  // With Ctrl held no character follows. French and Czech keyboards have − or + on a digit's key, and Shift for the
  // digit.
  const auto [label, symbol] = event.meaning;
  const bool zooms = !shift && (label == '+' || label == '-');
  return Keystroke{Key::character, zooms || symbol == 0 ? label : symbol, true, shift};
}

// What a typed character is as a shortcut. A sign that took Shift or AltGr to type, such as ? or /, is itself.
char shortcut_for(int character, KeyMeaning key) {
  const char typed = ascii_upper(character);
  return key.symbol != 0 && (typed == 0 || typed == key.label) ? key.symbol : typed;
}

}  // namespace

void InputQueue::take_key(const InputEvent& event, bool typing) {
  keystroke_ = keystroke_of(event);
  last_key_ = event.meaning;
  character_spoken_for_ = keystroke_ || event.action == GLFW_REPEAT;
  key_was_shortcut_ = keystroke_ && !typing;
  first_click_.reset();
  // Holding a key must not play a whole game, though it may run through the replay or along a list.
  const bool may_repeat = keystroke_ && (is_arrow(*keystroke_) || keystroke_->key == Key::tab);
  if (event.action == GLFW_REPEAT && !may_repeat) keystroke_.reset();
}

void InputQueue::take_press(const InputEvent& event) {
  constexpr double double_click_seconds = 0.5;
  constexpr float double_click_pixels = 8;
  double_click_ = first_click_ && event.time - first_click_->time < double_click_seconds &&
                  std::hypot(pointer_.x - first_click_->at.x, pointer_.y - first_click_->at.y) < double_click_pixels;
  if (!double_click_) first_click_ = Press{pointer_, event.time};
}

void InputQueue::extend_double_click(double now) {
  if (first_click_) first_click_->time = now;
}

void InputQueue::make_button(int button, Button motion, bool shift) {
  made_.push_back({InputEvent::Kind::button,
                   {},
                   button,
                   0,
                   motion == Button::down ? GLFW_PRESS : GLFW_RELEASE,
                   shift ? GLFW_MOD_SHIFT : 0});
}

void InputQueue::repeat_character() {
  if (character_) made_.push_back(*character_);
}

std::optional<InputEvent> InputQueue::next(bool typing) {
  using Kind = InputEvent::Kind;
  keystroke_.reset();
  character_.reset();
  if (settling_ > 0) {
    --settling_;
    return std::nullopt;
  }
  if (!made_.empty()) {
    const InputEvent made = made_.front();
    made_.pop_front();
    double_click_ = false;
    settling_ = frames_to_settle;
    return made;
  }
  if (events_.empty()) return std::nullopt;
  while (events_.size() > 1 && events_[0].kind == Kind::move && events_[1].kind == Kind::move) events_.pop_front();
  const InputEvent event = events_.front();
  events_.pop_front();

  if (event.kind == Kind::character && key_was_shortcut_) return std::nullopt;
  if (event.kind == Kind::move || event.kind == Kind::button) steered_.reset();
  if (event.kind == Kind::move) pointer_ = event.amount;
  if (event.kind == Kind::button && event.code == GLFW_MOUSE_BUTTON_LEFT && event.action == GLFW_PRESS)
    take_press(event);
  if (event.kind == Kind::key && event.action != GLFW_RELEASE) take_key(event, typing);
  if (event.kind == Kind::key && event.action == GLFW_RELEASE) key_was_shortcut_ = false;
  if (event.kind == Kind::character && !typing && !character_spoken_for_) {
    keystroke_ = Keystroke{Key::character, shortcut_for(event.code, last_key_)};
    character_ = event;
  }
  if ((event.kind == Kind::key || event.kind == Kind::button) && event.action == GLFW_PRESS) ++presses_;
  settling_ = event.kind == Kind::move ? 1 : 0;
  if (keystroke_ || event.kind == Kind::button) settling_ = frames_to_settle;
  return event;
}

}  // namespace vedette::gui
