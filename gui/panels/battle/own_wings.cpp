#include "gui/panels/battle/own_wings.hpp"

#include <algorithm>
#include <cmath>

#include "engine/battle/full/reckoning.hpp"
#include "gui/panels/battle/roster_row.hpp"

namespace vedette::gui {

void OwnWings::draw(const PanelContext& context, Side side) {
  const Battle& battle = context.state.battle.value();
  Per<Wing, std::vector<UnitRef>> wings;
  for (const Wing wing : every<Wing>()) wings[wing] = units_on_wing(battle, side, wing);
  const std::size_t rows = std::ranges::max(wings.rows, {}, &std::vector<UnitRef>::size).size();
  const float pitch = control_height() + tight_gap();
  Box all = claim_line(small_control_height() + real(rows) * pitch + tight_gap());
  const float width = (all.width - 2 * gap()) / 3;
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  std::optional<SetWing> drop;
  for (const Wing wing : every<Wing>()) {
    Box column = all.cut_left(width);
    all.cut_left(gap());
    note_landmark(say("wing {}", wing), column);
    const bool receiving = lifted_ && battle.knows(*lifted_) && column.holds(pointer.x, pointer.y);
    outline(column, receiving ? theme().accent : theme().edge, receiving ? bold_line() : thin_line());
    write(column.cut_top(small_control_height()), Face::small, theme().dim, say("Your {}", wing), Align::centre);
    const Box list = column;
    for (const UnitRef unit : wings[wing])
      draw_unit(context, unit, column.cut_top(pitch).inset(tight_gap(), hair_gap()));
    if (!receiving) continue;
    // It goes into the gap between two rows that is nearest to the pointer.
    const std::vector<UnitRef>& line = wings[wing];
    const auto gap_index = std::clamp<std::ptrdiff_t>(std::lround((pointer.y - list.y) / pitch), 0, std::ssize(line));
    fill({list.x, list.y + real(gap_index) * pitch - bold_line(), list.width, 2 * bold_line()}, theme().accent, 0);
    const auto own_index = std::ranges::find(line, *lifted_) - line.begin();
    const auto index = own_index < gap_index ? gap_index - 1 : gap_index;
    if (index != own_index || own_index == std::ssize(line))
      drop = SetWing{*lifted_, wing, Place::at(static_cast<std::size_t>(index))};
  }
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  lifted_.reset();
  if (drop) context.send(*drop);
}

void OwnWings::draw_unit(const PanelContext& context, UnitRef unit, Box box) {
  if (!is_visible(box)) return;
  const Battle& battle = context.state.battle.value();
  const Scope scope(unit.id.number);
  if (hotspot(battle.label(unit), box) && !lifted_) context.give(input::PickUnit{unit});
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && !context.frozen) lifted_ = unit;
  surface(box, ImGui::IsItemHovered() ? theme().hover : theme().raised);
  if (lifted_ == unit || context.entry().chosen == unit) outline(box, theme().accent, bold_line());
  draw_unit_badge(box.cut_left(3 * badge_radius() + wide_gap()).inset(small_gap(), small_gap()), unit.side,
                  battle.unit(unit).number, true);
  const std::string& name = battle.unit(unit).name;
  write(box, fitting_face({Face::body, Face::small}, name, box.width), theme().text, name);
}

}  // namespace vedette::gui
