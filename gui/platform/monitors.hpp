// The desktop's monitors, and placing the window on one.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/core/fields.hpp"

namespace vedette::gui {

// A rectangle in the desktop's pixels.
struct Area {
  int x = 0, y = 0, width = 0, height = 0;

  bool operator==(const Area&) const = default;
  static void fields(auto&& field) {
    field("x", &Area::x, Range{-100'000, 100'000});
    field("y", &Area::y, Range{-100'000, 100'000});
    field("width", &Area::width, Range{0, 16'384});
    field("height", &Area::height, Range{0, 16'384});
  }
};

struct Monitor {
  std::string name;
  Area area;
  Area free_area = {};  // what a taskbar leaves of it, if that is known
};

// The monitor that shows most of the window; null if none shows enough of it to take hold of.
const Monitor* monitor_showing(std::span<const Monitor> monitors, const Area& window);
// Finds a monitor by number from 1, or by name. Throws BadInput, listing those there are.
const Monitor& monitor_called(std::span<const Monitor> monitors, std::string_view wanted);
// The window, in the middle of the monitor and no larger than it. A window with no size yet nearly fills it.
Area moved_onto(const Monitor& monitor, const Area& window);
// The same, leaving room for the title bar, which Windows would let go off the top.
Area fitted_onto(const Monitor& monitor, const Area& window);
// Whether more than a sliver of the window is on no monitor.
bool overhangs(std::span<const Monitor> monitors, const Area& window);

}  // namespace vedette::gui
