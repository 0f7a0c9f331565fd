#include "gui/desk/aiming.hpp"
#include "gui/panels/battle/unit_corrections.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

struct Status {
  std::string text;
  Rgba colour;
};

Status status_of(const Battle& battle, UnitRef ref) {
  const UnitState& state = battle.state(ref);
  const UnitPlan* plan = battle.plan(ref);
  if (!state.on_field()) return {state.strength.figures.any() ? "left the field" : "destroyed", theme().red};
  if (state.mark != Mark::none)
    return {say("✓ {}", state.mark == Mark::moved_and_fired ? Mark::fired : state.mark),
            state.shaken() ? theme().red : theme().dim};
  if (state.shaken()) return {say("must {}", state.morale), theme().red};
  if (plan == nullptr || battle.sequence == 0) return {plan != nullptr && plan->reserve ? "Reserve" : "", theme().gold};
  if (plan->order)
    return {plan->reserve && !plan->overridden ? "Reserve" : capitalised(say("{}", *plan->order)),
            Per<Order, Rgba>{{theme().red, theme().good, theme().gold}}[*plan->order]};
  return {plan->exemption != Exemption::none ? say("{}", plan->exemption) : "no card", theme().dim};
}

// A filled dot for each officer who stands, and a ring for each who fell.
void draw_officers(Box box, int standing, int mustered) {
  const float pitch = px(13);
  if (pitch * real(mustered) > box.width)
    return write(box, Face::small, theme().gold, say("{}/{}", standing, mustered));
  for (int officer = 0; officer < mustered; ++officer) {
    const ImVec2 centre{box.x + pitch * (real(officer) + 0.5F), middle_of(box).y};
    if (officer < standing) disc(centre, px(5), theme().gold);
    if (officer >= standing) ring(centre, px(4.5F), theme().gold, px(1.3F));
  }
}

class RosterPanel final : public Panel {
 public:
  void draw(const Desk& desk) override {
    if (asks_for_battle(desk,
                        "The roster shows both sides of a battle: strengths, officers, orders and who has acted."))
      return;
    const Battle& battle = desk.state.battle.value();
    active_ = active_unit(desk.state, desk.view.entry.chosen);
    const std::optional<UnitRef> watched = desk.view.entry.form && desk.view.aim.at ? desk.view.aim.at : active_;
    follow_ = std::exchange(watched_, watched) != watched;
    Box room = next_box(line_width(), height_left());
    const bool beside = room.width >= px(600) || room.width > room.height;
    for (const Side side : every<Side>()) {
      Box column = side == Side::black ? room
                   : beside            ? room.cut_left((room.width - px(12)) / 2)
                                       : room.cut_top((room.height - px(12)) / 2);
      (room.*(beside ? &Box::cut_left : &Box::cut_top))(px(12));
      const Force& force = battle.forces[side];
      write(column.cut_top(px(28)), Face::strong, theme().of(side),
            say("{} · {}", side, force.plan ? say("automatic, {} C.O.", force.army.calibre) : "by hand"));
      draw_side(desk, side, column);
    }
    corrections_.draw(desk);
  }

 private:
  void draw_side(const Desk& desk, Side side, Box box) {
    const Region region(say("roster {}", name_of(side)), box);
    const std::vector<UnitId> order = desk.state.battle.value().forces[side].in_order();
    const float pitch = std::clamp(std::floor(box.height / real(order.size())), px(54), px(66));
    const Box all = claim_line(pitch * real(order.size()) - px(4));
    const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / pitch);
    for (std::size_t i = first; i < order.size() && real(i - first) * pitch < box.height + pitch; ++i) {
      draw_unit(desk, {side, order[i]}, {all.x, all.y + pitch * real(i), all.width, pitch - px(4)});
    }
    if (!follow_ || !watched_ || watched_->side != side) return;
    const float top = pitch * real(std::ranges::find(order, watched_->id) - order.begin());
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + pitch - box.height), top));
  }

  void draw_unit(const Desk& desk, UnitRef ref, Box box) {
    const Scope scope(ref.id.number);
    const Battle& battle = desk.state.battle.value();
    const Unit& unit = battle.unit(ref);
    const UnitState& state = battle.state(ref);
    Box inner = box;
    const Box dots = inner.cut_right(px(30));
    const bool correcting = hotspot(say("correct {}", unit.name), dots);
    const bool on_dots = ImGui::IsItemHovered();
    tooltip("Correct this unit");
    if (hotspot(unit.name, box)) pick_unit(desk, ref);
    if ((correcting || ImGui::IsItemClicked(ImGuiMouseButton_Right)) && !desk.frozen) corrections_.open(battle, ref);
    surface(box, ImGui::IsItemHovered() ? theme().hover
                 : state.waiting()      ? theme().raised
                                        : theme().raised.faded(0.45));
    if (width_of(Face::strong, unit.name) > box.width / 2) tooltip(unit.name);
    const Aim& aim = desk.view.aim;
    const bool target = aim.at == ref && aim.fresh && aims_at_roster(desk);
    const bool attacker = active_ == ref || (!active_ && aim.by == ref && aims_at_roster(desk));
    if (attacker || target) outline(box, attacker ? theme().gold : theme().text, px(2.5F));
    for (const float step : {-8.0F, 0.0F, 8.0F})
      disc({middle_of(dots).x, middle_of(dots).y + px(step)}, px(2.2F), on_dots ? theme().text : theme().dim);

    const ImVec2 badge = middle_of(inner.cut_left(px(52)));
    disc(badge, px(17), state.on_field() ? theme().of(ref.side) : theme().dim);
    write_sized(badge, px(unit.number > 99 ? 16 : 22), theme().panel, std::to_string(unit.number));
    if (const UnitPlan* plan = battle.plan(ref); plan != nullptr && plan->card) {
      const bool turned = !desk.before.battle || desk.before.battle->sequence != battle.sequence;
      draw_card(inner.cut_right((box.height - px(10)) * card_aspect).inset(0, px(5)), *plan->card,
                desk.progress(turned));
      inner.cut_right(gap());
    }

    Box upper = inner.inset(0, px(3));
    Box lower = upper.cut_bottom(upper.height / 2);
    const Status status = target ? Status{"→ target", theme().text} : status_of(battle, ref);
    const float status_width = status.text.empty() ? 0 : width_of(Face::body, status.text) + px(6);
    const float needs = px(44) + px(13) * real(std::min(unit.strength.officer_count(), 5));
    // The status goes on whichever line has room for it.
    const bool above =
        width_of(Face::strong, unit.name) + status_width <= upper.width || lower.width - status_width < needs;
    write((above ? upper : lower).cut_right(status_width), Face::body, status.colour, status.text, Align::right);
    write(upper, Face::strong, state.waiting() ? theme().text : theme().dim, unit.name);
    if (const float bar = std::min(px(110), lower.width - needs); bar >= px(20)) {
      meter(lower.cut_left(bar).inset(0, lower.height / 2 - px(4)),
            static_cast<double>(state.strength.figures.value) / unit.strength.figures.value, theme().of(ref.side));
    }
    write(lower.cut_left(px(44)), Face::strong, theme().text, say("{}", state.strength.figures), Align::centre);
    draw_officers(lower, state.strength.officer_count(), unit.strength.officer_count());
  }

  UnitCorrections corrections_;
  std::optional<UnitRef> active_, watched_;
  bool follow_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_roster_panel() { return std::make_unique<RosterPanel>(); }

}  // namespace vedette::gui
