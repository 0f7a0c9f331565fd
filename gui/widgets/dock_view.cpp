#include "gui/widgets/dock_view.hpp"

#include "gui/platform/imgui_versions.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

float corner_button_width() { return px(34); }

// A divider is thin, so it can be taken hold of from a little way to either side.
void divider_hotspot(const Divider& divider) {
  if (divider.split->axis == Axis::across) {
    hotspot("divider across", divider.box.inset(-small_gap(), 0));
  } else {
    hotspot("divider down", divider.box.inset(0, -small_gap()));
  }
  ring_passes_by();
}

// How far the pointer is along the whole of a split, from 0 to 1.
float share_at_pointer(const Divider& divider) {
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  if (divider.split->axis == Axis::across) return (mouse.x - divider.whole.x) / divider.whole.width;
  return (mouse.y - divider.whole.y) / divider.whole.height;
}

void drag_divider(const Divider& divider) {
  const bool across = divider.split->axis == Axis::across;
  divider_hotspot(divider);
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  fill(divider.box.inset(hair_gap(), hair_gap()), theme().accent, small_radius());
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) return;
  const float share = share_at_pointer(divider);
  divider.split->share =
      Permille{static_cast<int>(std::clamp(share * 1000, real(split_range.low), real(split_range.high)))};
}

// A pane's close or maximise button. Its icon is drawn rather than lettered, to be sharp and centred at any zoom.
bool corner_button(std::string_view name, Box box, std::string_view help, bool cross) {
  const bool clicked = hotspot(name, box);
  if (ImGui::IsItemHovered()) fill(box.inset(hair_gap(), tight_gap()), theme().hover);
  tooltip(help);
  const Box icon = box.inset(box.width / 2 - small_gap(), box.height / 2 - small_gap());
  if (cross) {
    stroke(std::array{low_of(icon), high_of(icon)}, theme().dim, medium_line());
    stroke(std::array<ImVec2, 2>{{{icon.x, icon.bottom()}, {icon.right(), icon.y}}}, theme().dim, medium_line());
  } else {
    outline(icon.inset(-1, -1), theme().dim, medium_line(), small_radius() / 2);
  }
  return clicked;
}

}  // namespace

void DockView::draw_tab(Layout& group, const std::string& panel, Box box, const Host& host) {
  const std::string_view title = host.title_of(panel);
  if (hotspot(say("tab {}", title), box) && dragged_.empty()) group.front = panel;
  if (host.movable && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold()))
    dragged_ = panel;
  const bool front = group.front == panel;
  if (front) ring_begins_here();
  box = box.inset(gap(), 0);
  const Rgba colour = front || ImGui::IsItemHovered() ? theme().text : theme().dim;
  write(box, front ? Face::strong : Face::body, colour, title, Align::centre);
  if (front)
    fill({box.x, box.bottom() - tight_gap() - bold_line(), box.width, bold_line()}, theme().accent, small_radius());
}

void DockView::draw_tabs(Layout& group, Box bar, const Host& host) {
  const auto tab_width = [&](const std::string& panel) {
    return width_of(Face::strong, host.title_of(panel)) + 2 * gap() + hair_gap();
  };
  const std::string_view title = host.title_of(group.front);
  bar = bar.inset(small_gap(), 0);
  if (host.movable && corner_button(say("close {}", title), bar.cut_right(corner_button_width()),
                                    "Close. The Panels menu brings it back.", true))
    closing_ = group.front;
  if (host.maximised) {
    const Button back{.label = "Back", .tone = Tone::quiet, .key = "Esc"};
    if (button_at(bar.cut_right(natural_width(back)).inset(0, tight_gap()), back)) host.maximise(group.front);
  } else if (corner_button(say("maximise {}", title), bar.cut_right(corner_button_width()), "Maximise · Z", false)) {
    host.maximise(group.front);
  }

  // The tabs that do not fit go into a menu, but never the one in front.
  float all = 0;
  for (const std::string& panel : group.tabs) all += tab_width(panel);
  float room = bar.width - tab_width(group.front);
  if (all > bar.width) room -= control_height();
  std::vector<std::string> hidden;
  for (const std::string& panel : std::vector(group.tabs)) {
    const bool front = host.title_of(panel) == title;
    if (!front) room -= tab_width(panel);
    if (front || room >= 0) {
      draw_tab(group, panel, bar.cut_left(std::min(tab_width(panel), bar.width)), host);
    } else {
      hidden.push_back(panel);
    }
  }
  if (hidden.empty()) return;
  if (button_at(bar.cut_left(control_height()).inset(0, tight_gap()), {"▾", Tone::quiet})) ImGui::OpenPopup("tabs");
  if (const Popup popup{"tabs", narrow_popup_width()}) {
    for (const std::string& panel : hidden) {
      if (menu_item(host.title_of(panel))) group.front = panel;
    }
    claim_line(1);
  }
}

void DockView::finish_drag(Layout& layout, const Arrangement& arrangement, const Host& host) {
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  const bool dropped = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const std::string panel = dragged_;
  if (dropped) dragged_.clear();
  const auto pane =
      std::ranges::find_if(arrangement.panes, [&](const Pane& each) { return each.box.holds(mouse.x, mouse.y); });
  if (pane == arrangement.panes.end()) return;
  const bool alone = pane->group->tabs == std::vector{panel};
  const bool on_tabs = mouse.y < pane->box.y + tall_control_height();
  const Landing landing = alone || on_tabs ? Landing::centre : landing_at(pane->box, mouse.x, mouse.y);
  if (dropped) return dock_panel(layout, panel, std::string(pane->group->front), landing);

  const Box preview = preview_of(pane->box, landing);
  ImDrawList& above = *ImGui::GetForegroundDrawList();
  above.AddRectFilled(low_of(preview), high_of(preview), ink(theme().accent.faded(0.28)), corner_radius());
  imgui_versions::outline(above, low_of(preview), high_of(preview), ink(theme().accent), corner_radius(), bold_line());
  note_landmark("preview", preview);
  const std::string_view title = host.title_of(panel);
  const Box tag{mouse.x + wide_gap(), mouse.y + wide_gap(), width_of(Face::body, title) + 2 * wide_gap(),
                control_height()};
  above.AddRectFilled(low_of(tag), high_of(tag), ink(theme().accent), corner_radius());
  above.AddText({tag.x + wide_gap(), tag.y + rim()}, ink(theme().on_accent), title.data(), title.data() + title.size());
}

void DockView::draw(Layout& layout, const Arrangement& arrangement, const Host& host) {
  int index = 0;
  for (const Divider& divider : arrangement.dividers) {
    const Scope scope(index++);
    drag_divider(divider);
  }
  for (const Pane& pane : arrangement.panes) {
    const Scope scope(index++);
    Box box = pane.box;
    surface(box, theme().panel);
    if (pane.group->tabs.empty()) {
      write(box, Face::lead, theme().dim, "Every panel is closed. Open one from the Panels menu.", Align::centre);
      continue;
    }
    if (box.holds(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y) || group_of(layout, current_) == nullptr)
      current_ = pane.group->front;
    look().area = pane.group->front;
    draw_tabs(*pane.group, box.cut_top(tall_control_height()), host);
    box.cut_bottom(tight_gap());
    host.draw(pane.group->front, box.inset(padding(), small_gap()));
  }
  // The tree is reshaped only now, since the arrangement points into it.
  if (!dragged_.empty()) finish_drag(layout, arrangement, host);
  if (!closing_.empty()) close_panel(layout, std::exchange(closing_, {}));
}

}  // namespace vedette::gui
