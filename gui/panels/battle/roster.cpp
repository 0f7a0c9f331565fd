#include "gui/context/aiming.hpp"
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

void draw_facts(const PanelContext& context, UnitRef ref, Box box, const Status& status) {
  const Battle& battle = context.state.battle.value();
  const Unit& unit = battle.unit(ref);
  const UnitState& state = battle.state(ref);
  const bool one_line = box.height < px(46);
  const ImVec2 badge = middle_of(box.cut_left(px(one_line ? 42 : 50)));
  disc(badge, px(one_line ? 14 : 17), state.on_field() ? theme().of(ref.side) : theme().dim);
  write_sized(badge, px(unit.number > 99 ? 16 : 21), theme().panel, std::to_string(unit.number));
  if (const UnitPlan* plan = battle.plan(ref)) {
    const Box card = box.cut_right((box.height - px(6)) * card_aspect).inset(0, px(3));
    const bool turned = !context.before.battle || context.before.battle->sequence != battle.sequence;
    if (plan->card) draw_card(card, *plan->card, context.progress(turned));
    box.cut_right(px(6));
  }
  const double strength = static_cast<double>(state.strength.figures.value) / unit.strength.figures.value;
  const Rgba name_ink = state.waiting() ? theme().text : theme().dim;
  const auto write_status = [&](Box& line, Face face) {
    write(line.cut_right(width_of(face, status.text) + px(6)), face, status.colour, status.text, Align::right);
  };
  if (one_line) {
    write(box.cut_right(px(34)), Face::small, theme().gold,
          say("{}/{}", state.strength.officer_count(), unit.strength.officer_count()), Align::right);
    const Box men = box.cut_right(px(40));
    write({men.x, men.y, men.width, men.height - px(5)}, Face::strong, theme().text, say("{}", state.strength.figures),
          Align::centre);
    meter({men.x + px(5), men.bottom() - px(7), men.width - px(10), px(4)}, strength, theme().of(ref.side));
    write_status(box, Face::small);
    return write(box, Face::strong, name_ink, unit.name);
  }
  Box upper = box.inset(0, px(2));
  Box lower = upper.cut_bottom(upper.height / 2);
  const float counts = px(44 + 5 * 13);
  const float longest_status = px(112);
  const bool status_below = lower.width >= counts + longest_status + px(50);
  if (const float bar = std::min(px(110), lower.width - counts - (status_below ? longest_status : 0)); bar >= px(20)) {
    meter(lower.cut_left(bar).inset(0, lower.height / 2 - px(4)), strength, theme().of(ref.side));
  }
  write_status(status_below ? lower : upper, status_below ? Face::body : Face::small);
  write(upper, fitting_face({Face::strong, Face::small}, unit.name, upper.width), name_ink, unit.name);
  write(lower.cut_left(px(44)), Face::strong, theme().text, say("{}", state.strength.figures), Align::centre);
  draw_officers(lower, state.strength.officer_count(), unit.strength.officer_count());
}

class RosterPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_battle(context,
                        "The roster shows both sides of a battle: strengths, officers, orders and who has acted."))
      return;
    const Battle& battle = context.state.battle.value();
    active_ = active_unit(context.state, context.view.entry.chosen);
    const std::optional<UnitRef> watched =
        context.view.entry.form && context.view.aim.at ? context.view.aim.at : active_;
    const bool resized = std::exchange(height_, height_left()) != height_;
    follow_ = std::exchange(watched_, watched) != watched || resized;
    Box room = next_box(line_width(), height_left());
    const bool beside = room.width >= px(600) || room.width > room.height;
    for (const Side side : every<Side>()) {
      Box column = side == Side::black ? room
                   : beside            ? room.cut_left((room.width - px(12)) / 2)
                                       : room.cut_top((room.height - px(12)) / 2);
      (room.*(beside ? &Box::cut_left : &Box::cut_top))(px(12));
      const Force& force = battle.forces[side];
      const std::string title =
          say("{} · {}", side, force.plan ? say("automatic, {} C.O.", force.army.calibre) : "by hand");
      write(column.cut_top(px(28)), fitting_face({Face::strong, Face::small}, title, column.width), theme().of(side),
            title);
      draw_side(context, side, column);
    }
    corrections_.draw(context);
  }

 private:
  void draw_side(const PanelContext& context, Side side, Box box) {
    const Region region(say("roster {}", name_of(side)), box);
    const std::vector<UnitId> order = context.state.battle.value().forces[side].in_order();
    // A unit has two lines if they all fit so, or if one line would leave its name no room.
    const float share = std::floor((box.height + px(3)) / real(order.size()));
    const float pitch =
        share >= px(52) || box.width < px(380) ? std::clamp(share, px(52), px(66)) : std::clamp(share, px(39), px(46));
    const Box all = claim_line(pitch * real(order.size()) - px(3));
    const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / pitch);
    for (std::size_t i = first; i < order.size() && real(i - first) * pitch < box.height + pitch; ++i) {
      draw_unit(context, {side, order[i]}, {all.x, all.y + pitch * real(i), all.width, pitch - px(3)});
    }
    if (!follow_ || !watched_ || watched_->side != side) return;
    const float top = pitch * real(std::ranges::find(order, watched_->id) - order.begin());
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + pitch - box.height), top));
  }

  void draw_unit(const PanelContext& context, UnitRef ref, Box box) {
    const Scope scope(ref.id.number);
    const Battle& battle = context.state.battle.value();
    const Unit& unit = battle.unit(ref);
    const UnitState& state = battle.state(ref);
    Box inner = box;
    const Box dots = inner.cut_right(px(28));
    const bool correcting = hotspot(say("correct {}", unit.name), dots);
    const bool on_dots = ImGui::IsItemHovered();
    tooltip("Correct this unit");
    if (hotspot(unit.name, box)) pick_unit(context, ref);
    if ((correcting || ImGui::IsItemClicked(ImGuiMouseButton_Right)) && !context.frozen) corrections_.open(ref);
    surface(box, ImGui::IsItemHovered() ? theme().hover
                 : state.waiting()      ? theme().raised
                                        : theme().raised.faded(0.45));
    if (ImGui::IsItemHovered() && width_of(Face::strong, unit.name) > box.width / 3) tooltip(unit.name);
    const Aim& aim = context.view.aim;
    const bool target = aim.at == ref && aim.fresh && aims_at_roster(context);
    const bool attacker = active_ == ref || (!active_ && aim.by == ref && aims_at_roster(context));
    if (attacker || target) outline(box, attacker ? theme().gold : theme().text, px(2.5F));
    for (const float step : {-8.0F, 0.0F, 8.0F})
      disc({middle_of(dots).x, middle_of(dots).y + px(step)}, px(2.2F), on_dots ? theme().text : theme().dim);

    draw_facts(context, ref, inner, target ? Status{"→ target", theme().text} : status_of(battle, ref));
  }

  UnitCorrections corrections_;
  std::optional<UnitRef> active_, watched_;
  float height_ = 0;
  bool follow_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_roster_panel() { return std::make_unique<RosterPanel>(); }

}  // namespace vedette::gui
