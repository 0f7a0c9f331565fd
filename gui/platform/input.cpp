#include "gui/platform/input.hpp"

#include <GLFW/glfw3.h>

#include <cctype>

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
    case GLFW_KEY_F11: return Key::f11;
    case GLFW_KEY_KP_DECIMAL: return Key::pad_point;
    case GLFW_KEY_KP_ADD: return Key::pad_plus;
    case GLFW_KEY_KP_SUBTRACT: return Key::pad_minus;
    case GLFW_KEY_KP_MULTIPLY: return Key::pad_times;
    case GLFW_KEY_KP_DIVIDE: return Key::pad_divide;
    default: return std::nullopt;
  }
}

char upper(int code) { return code > 0 && code < 128 ? static_cast<char>(std::toupper(code)) : '\0'; }

std::optional<Keystroke> keystroke_of(const InputEvent& event) {
  const bool control = (event.modifiers & GLFW_MOD_CONTROL) != 0;
  if (const auto key = named_key(event.code)) return Keystroke{*key, 0, control};
  if (event.code >= GLFW_KEY_KP_0 && event.code <= GLFW_KEY_KP_9)
    return Keystroke{Key::character, upper('0' + event.code - GLFW_KEY_KP_0), control};
  if (!control || event.code > GLFW_KEY_WORLD_2) return std::nullopt;
  // With Ctrl held no character follows, so the key's label in the player's layout is asked for.
  const char* label =
      event.code >= GLFW_KEY_0 && event.code <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(event.code, event.scancode);
  return Keystroke{Key::character, upper(label != nullptr ? label[0] : event.code), true};
}

}  // namespace

std::optional<InputEvent> InputQueue::next(bool typing) {
  using Kind = InputEvent::Kind;
  keystroke_.reset();
  if (settling_ > 0) {
    --settling_;
    return std::nullopt;
  }
  if (events_.empty()) return std::nullopt;
  while (events_.size() > 1 && events_[0].kind == Kind::move && events_[1].kind == Kind::move) events_.pop_front();
  const InputEvent event = events_.front();
  events_.pop_front();

  if (event.kind == Kind::key && event.action != GLFW_RELEASE) {
    keystroke_ = keystroke_of(event);
    character_spoken_for_ = keystroke_ || event.action == GLFW_REPEAT;
    // Holding a key must not play a whole game, though it may run through the replay.
    const bool may_repeat = keystroke_ && (keystroke_->key == Key::left || keystroke_->key == Key::right);
    if (event.action == GLFW_REPEAT && !may_repeat) keystroke_.reset();
  } else if (event.kind == Kind::character && !typing && !character_spoken_for_) {
    keystroke_ = Keystroke{Key::character, upper(event.code)};
  }
  if ((event.kind == Kind::key || event.kind == Kind::button) && event.action == GLFW_PRESS) ++presses_;
  settling_ = keystroke_ || event.kind == Kind::button ? frames_to_settle : event.kind == Kind::move ? 1 : 0;
  return event;
}

}  // namespace vedette::gui
