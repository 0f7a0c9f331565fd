// The roster: both armies' units, to read, to pick and to correct.
#include "gui/context/invitations.hpp"
#include "gui/panels/battle/roster_row.hpp"
#include "gui/panels/battle/unit_corrections.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

// From the top of one unit's row to the top of the next.
float least_one_line_pitch() { return px(39); }
float most_one_line_pitch() { return px(46); }
float least_two_line_pitch() { return px(52); }
float most_two_line_pitch() { return px(66); }

float row_gap() { return px(3); }
float least_one_line_width() { return px(380); }

// The armies stand side by side if there is the width, and otherwise one above the other.
Per<Side, Box> army_columns(Box room) {
  const float between = wide_gap();
  if (room.width >= two_column_width() || room.width > room.height) {
    const float width = (room.width - between) / 2;
    return {{room.cut_left(width), room.cut_right(width)}};
  }
  const float height = (room.height - between) / 2;
  return {{room.cut_top(height), room.cut_bottom(height)}};
}

// A unit has two lines if all the units fit so, or if one line would leave its name no room.
float row_pitch(Box box, std::size_t units) {
  const float share = std::floor((box.height + row_gap()) / real(units));
  if (share >= least_two_line_pitch() || box.width < least_one_line_width())
    return std::clamp(share, least_two_line_pitch(), most_two_line_pitch());
  return std::clamp(share, least_one_line_pitch(), most_one_line_pitch());
}

Rgba row_colour(const RosterRow& row, bool hovered) {
  if (hovered) return theme().hover;
  return row.waiting ? theme().raised : theme().raised.faded(0.45);
}

class RosterPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_battle(context,
                        "The roster shows both sides of a battle: strengths, officers, orders and who has acted."))
      return;
    if (revision_ != context.revision) roster_ = roster_view(context.state.battle.value(), context.rules());
    revision_ = context.revision;
    focus_ = roster_focus(context.state, context.entry(), context.aim());
    const bool resized = assign_if_changed(height_, height_left());
    follow_ = assign_if_changed(watched_, focus_.watched) || resized;
    Per<Side, Box> columns = army_columns(next_box(line_width(), height_left()));
    for (const Side side : every<Side>()) {
      Box& column = columns[side];
      std::string title = army_title(side, roster_[side]);
      if (width_of(Face::small, title) > column.width) title = title.substr(0, title.find(','));
      write(column.cut_top(small_control_height()), fitting_face({Face::strong, Face::small}, title, column.width),
            theme().of(side), title);
      draw_side(context, side, column);
    }
    corrections_.draw(context);
  }

 private:
  void draw_side(const PanelContext& context, Side side, Box box) {
    const Region region(say("roster {}", name_of(side)), box);
    const std::vector<RosterRow>& rows = roster_[side].units;
    // Both armies' rows have the same look, so the larger army decides it.
    const float pitch = row_pitch(box, std::max(rows.size(), roster_[opponent(side)].units.size()));
    const Box all = claim_line(pitch * real(rows.size()) - row_gap());
    const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / pitch);
    for (std::size_t i = first; i < rows.size() && real(i - first) * pitch < box.height + pitch; ++i)
      draw_unit(context, rows[i], {all.x, all.y + pitch * real(i), all.width, pitch - row_gap()});
    if (!follow_ || !watched_ || watched_->side != side) return;
    const float top = pitch * real(std::ranges::find(rows, *watched_, &RosterRow::unit) - rows.begin());
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + pitch - box.height), top));
  }

  void draw_unit(const PanelContext& context, const RosterRow& row, Box box) {
    const Scope scope(row.unit.id.number);
    Box inner = box;
    const Box dots = inner.cut_right(small_control_height());
    const bool correcting = hotspot(say("correct {}", row.name), dots);
    const Rgba dots_ink = ImGui::IsItemHovered() ? theme().text : theme().dim;
    tooltip("Correct this unit");
    if (hotspot(row.name, box)) context.give(input::PickUnit{row.unit});
    if ((correcting || ImGui::IsItemClicked(ImGuiMouseButton_Right)) && !context.frozen) corrections_.open(row.unit);
    surface(box, row_colour(row, ImGui::IsItemHovered()));
    if (ImGui::IsItemHovered() && width_of(Face::strong, row.name) > box.width / 3) tooltip(row.name);
    if (focus_.acting == row.unit) {
      outline(box, theme().gold, bold_line());
    } else if (focus_.target == row.unit) {
      outline(box, theme().text, bold_line());
    }
    for (const float step : {-gap(), 0.0F, gap()})
      disc({middle_of(dots).x, middle_of(dots).y + step}, medium_line(), dots_ink);

    const std::optional<Battle>& before = context.before.battle;
    const UnitPlan* was = before && before->knows(row.unit) ? before->plan(row.unit) : nullptr;
    const bool new_orders =
        was == nullptr || was->card != row.order_card || before->sequence != context.state.battle.value().sequence;
    draw_roster_row(row, inner,
                    {.targeted = focus_.target == row.unit,
                     .room_for_card = roster_[row.unit.side].automatic.has_value(),
                     .card_turned = context.progress(row.order_card && new_orders)});
  }

  RosterView roster_;
  int revision_ = -1;  // of the game, when `roster_` was made
  RosterFocus focus_;
  UnitCorrections corrections_;
  std::optional<UnitRef> watched_;
  float height_ = 0;
  bool follow_ = false;  // the watched unit is to be scrolled into view
};

}  // namespace

std::unique_ptr<Panel> make_roster_panel() { return std::make_unique<RosterPanel>(); }

}  // namespace vedette::gui
