// A rectangle on the screen, and the ways of cutting one up to lay things out.
#pragma once

#include <algorithm>

namespace vedette::gui {

// In pixels.
struct Box {
  float x = 0, y = 0, width = 0, height = 0;

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] bool holds(float at_x, float at_y) const {
    return at_x >= x && at_x < right() && at_y >= y && at_y < bottom();
  }
  [[nodiscard]] Box inset(float across, float down) const {
    return {x + across, y + down, std::max(1.0F, width - 2 * across), std::max(1.0F, height - 2 * down)};
  }

  // Each cut takes a strip off the box, and returns the strip.
  Box cut_left(float amount) {
    const Box strip{x, y, amount, height};
    *this = {x + amount, y, width - amount, height};
    return strip;
  }
  Box cut_right(float amount) {
    width -= amount;
    return {right(), y, amount, height};
  }
  Box cut_top(float amount) {
    const Box strip{x, y, width, amount};
    *this = {x, y + amount, width, height - amount};
    return strip;
  }
  Box cut_bottom(float amount) {
    height -= amount;
    return {x, bottom(), width, amount};
  }

  bool operator==(const Box&) const = default;
};

}  // namespace vedette::gui
