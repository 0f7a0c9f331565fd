// Noticing that something has changed since the last frame.
#pragma once

#include <utility>

namespace vedette::gui {

// Returns whether the new value differs from the one that was kept.
template <class Kept, class Value>
bool assign_if_changed(Kept& kept, Value&& value) {
  if (kept == value) return false;
  kept = std::forward<Value>(value);
  return true;
}

}  // namespace vedette::gui
