#include "gui/widgets/control_list.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <tuple>

#include "gui/widgets/look.hpp"
#include "gui/widgets/sizes.hpp"

namespace vedette::gui {
namespace {

// The space between two stretches of a line. It is negative if they overlap.
float space_between(float low, float high, float other_low, float other_high) {
  return std::max(other_low - high, low - other_high);
}

bool share_a_row(Box one, Box other) { return space_between(one.y, one.bottom(), other.y, other.bottom()) < -1; }

// How far ahead the other begins, or a negative length if it does not lie that way.
float distance_ahead(Box from, Box to, Direction direction) {
  switch (direction) {
    case Direction::left: return share_a_row(from, to) ? from.x - to.x : -1;
    case Direction::right: return share_a_row(from, to) ? to.x - from.x : -1;
    case Direction::up: return from.y - to.bottom() + hair_gap();
    case Direction::down: break;
  }
  return to.y - from.bottom() + hair_gap();
}

bool scrolls_by_hand(const ImGuiWindow& window) { return (window.Flags & ImGuiWindowFlags_NoScrollbar) == 0; }

ImGuiWindow* window_round(const ImGuiWindow& window) {
  return (window.Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window.ParentWindow : nullptr;
}

// How far a view must move to show a stretch. It shows a little more, since a long list draws only what is in view.
float shift_to_show(float low, float high, float view_low, float view_high) {
  const float more = std::clamp((view_high - view_low - (high - low)) / 2, 0.0F, control_height());
  if (low - more < view_low) return low - more - view_low;
  return std::clamp(high + more - view_high, 0.0F, low - more - view_low);
}

}  // namespace

Control& note_control(Control::Kind kind, ImGuiID id, Box box) {
  const int popups = ImGui::GetCurrentContext()->BeginPopupStack.Size;
  return look().controls.emplace_back(
      Control{kind, id, box, ImGui::GetCurrentWindow(), popups > 0 ? "popup" : look().area, popups});
}

void put_in_reading_order(std::vector<Control>& controls) {
  for (auto first = controls.begin(); first != controls.end();) {
    const auto end = std::find_if(first + 1, controls.end(), [&](const Control& next) {
      return next.window != first->window || next.area != first->area || !share_a_row(first->box, next.box);
    });
    std::stable_sort(first, end, [](const Control& one, const Control& other) { return one.box.x < other.box.x; });
    first = end;
  }
}

const Control* neighbour_of(std::span<const Control> controls, const Control& from, Direction direction) {
  const bool sideways = direction == Direction::left || direction == Direction::right;
  const Control* nearest = nullptr;
  std::tuple<bool, float, float> least;
  for (const Control& to : controls) {
    const bool elsewhere = to.window != from.window;
    const float ahead = distance_ahead(from.box, to.box, direction);
    if (ahead <= 0 || to.area != from.area || (elsewhere && !is_in_view(to))) continue;
    // Controls of one row differ a little in height, and must not be told apart by that.
    const float rows_ahead = std::floor(ahead / text_row_height());
    const float aside = sideways ? std::abs(to.box.y - from.box.y) : std::abs(to.box.x - from.box.x);
    const std::tuple distance{elsewhere, sideways ? ahead : rows_ahead, aside};
    if (nearest != nullptr && distance >= least) continue;
    nearest = &to;
    least = distance;
  }
  return nearest;
}

Box visible_part_of(const Control& control) {
  ImRect part(low_of(control.box), high_of(control.box));
  part.ClipWithFull(control.window->InnerClipRect);
  return {part.Min.x, part.Min.y, part.GetWidth(), part.GetHeight()};
}

bool is_in_view(const Control& control) {
  const Box part = visible_part_of(control);
  return part.width > 1 && part.height > 1;
}

void scroll_to(const Control& control) {
  Box box = control.box;
  ImGuiWindow* window = control.kind == Control::Kind::page ? window_round(*control.window) : control.window;
  for (; window != nullptr; window = window_round(*window)) {
    if (!scrolls_by_hand(*window)) continue;
    const ImRect view = window->InnerRect;
    const float down = std::clamp(shift_to_show(box.y, box.bottom(), view.Min.y, view.Max.y), -window->Scroll.y,
                                  std::max(0.0F, window->ScrollMax.y - window->Scroll.y));
    ImGui::SetScrollY(window, window->Scroll.y + down);
    box.y -= down;
    if (window->ScrollbarX)
      ImGui::SetScrollX(window, window->Scroll.x + shift_to_show(box.x, box.right(), view.Min.x, view.Max.x));
  }
}

bool scroll_by(const Control& control, float down) {
  ImGuiWindow& window = *control.window;
  const float to = std::clamp(window.Scroll.y + down, 0.0F, window.ScrollMax.y);
  if (!scrolls_by_hand(window) || std::abs(to - window.Scroll.y) < 1) return false;
  ImGui::SetScrollY(&window, to);
  return true;
}

}  // namespace vedette::gui
