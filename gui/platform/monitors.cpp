#include "gui/platform/monitors.hpp"

#include <algorithm>

#include "engine/core/refusal.hpp"

namespace vedette::gui {
namespace {

int pixels_shown(const Monitor& monitor, const Area& window) {
  const Area& area = monitor.area;
  const int width = std::min(area.x + area.width, window.x + window.width) - std::max(area.x, window.x);
  const int height = std::min(area.y + area.height, window.y + window.height) - std::max(area.y, window.y);
  return std::max(width, 0) * std::max(height, 0);
}

}  // namespace

const Monitor* monitor_showing(std::span<const Monitor> monitors, const Area& window) {
  constexpr int enough = 150 * 150;
  const Monitor* best = nullptr;
  int most = enough;
  for (const Monitor& monitor : monitors) {
    if (pixels_shown(monitor, window) < most) continue;
    most = pixels_shown(monitor, window);
    best = &monitor;
  }
  return best;
}

const Monitor& monitor_called(std::span<const Monitor> monitors, std::string_view wanted) {
  std::vector<std::string> known;
  for (const Monitor& monitor : monitors) {
    const int number = count_of(known) + 1;
    if (whole_number(wanted) == number || lower_ascii(wanted) == lower_ascii(monitor.name)) return monitor;
    known.push_back(say("{} ({})", number, monitor.name));
  }
  reject(R"(There is no monitor "{}". Choose {}.)", excerpt(wanted), listed(known, "or"));
}

Area moved_onto(const Monitor& monitor, const Area& window) {
  const Area& area = monitor.free_area.width > 0 && monitor.free_area.height > 0 ? monitor.free_area : monitor.area;
  const int width = window.width > 0 ? std::min(window.width, area.width) : area.width * 15 / 16;
  const int height = window.height > 0 ? std::min(window.height, area.height) : area.height * 9 / 10;
  return {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

Area fitted_onto(const Monitor& monitor, const Area& window) {
  return moved_onto(monitor, {0, 0, window.width, std::min(window.height, moved_onto(monitor, {}).height)});
}

bool overhangs(std::span<const Monitor> monitors, const Area& window) {
  double shown = 0;
  for (const Monitor& monitor : monitors) shown += pixels_shown(monitor, window);
  return shown < 0.95 * window.width * window.height;
}

}  // namespace vedette::gui
