#include "gui/panels/battle/own_wings.hpp"

#include "gui/panels/battle/roster_row.hpp"

namespace vedette::gui {

void OwnWings::draw(const PanelContext& context, Side side) {
  const Battle& battle = context.state.battle.value();
  Per<Wing, std::vector<UnitRef>> wings;
  for (const UnitRef unit : battle.on_field(side)) wings[battle.standing(unit).wing].push_back(unit);
  const std::size_t rows = std::ranges::max(wings.rows, {}, &std::vector<UnitRef>::size).size();
  const float pitch = control_height() + tight_gap();
  Box all = claim_line(small_control_height() + real(rows) * pitch + tight_gap());
  const float width = (all.width - 2 * gap()) / 3;
  std::optional<Wing> under_pointer;
  for (const Wing wing : every<Wing>()) {
    Box column = all.cut_left(width);
    all.cut_left(gap());
    note_landmark(say("wing {}", wing), column);
    if (column.holds(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y)) under_pointer = wing;
    const bool receiving = lifted_ && under_pointer == wing;
    outline(column, receiving ? theme().accent : theme().edge, receiving ? bold_line() : thin_line());
    write(column.cut_top(small_control_height()), Face::small, theme().dim, say("Your {}", wing), Align::centre);
    for (const UnitRef unit : wings[wing])
      draw_unit(context, unit, column.cut_top(pitch).inset(tight_gap(), hair_gap()));
  }
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  const std::optional<UnitRef> dropped = std::exchange(lifted_, std::nullopt);
  if (dropped && under_pointer && battle.knows(*dropped) && battle.standing(*dropped).wing != *under_pointer)
    context.send(SetWing{*dropped, *under_pointer});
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
