#include "engine/battle/full/troops.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/battle/own_wings.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

// A place in the line-up: a card, with its unit's name beneath.
float narrowest_place() { return px(44); }  // a longer line-up scrolls sideways
float widest_place() { return px(150); }
float least_name_width() { return px(96); }  // in narrower places the names take turns on two levels
float tallest_card() { return px(110); }

std::string proximity_label(Proximity proximity) {
  if (proximity == Proximity::contact) return "In contact";
  return capitalised(say("{}", proximity));
}

std::string_view advice_on_holding(Calibre calibre) {
  if (calibre != Calibre::good) return "This C.O. holds until contact.";
  return "A good C.O. may now skirmish or attack with odd units: override their orders on the roster.";
}

// The unit's number, and then its name on one line or two, which may be wider than its place.
void write_under_card(Box box, const Battle& battle, UnitRef ref, Box name_room) {
  write(box, Face::small, theme().of(ref.side), lettered_number(ref.side, battle.unit(ref).number), Align::centre);
  const std::string& name = battle.unit(ref).name;
  const auto write_line = [&](std::string_view text) {
    write(name_room.cut_top(line_height(Face::small)), Face::small, theme().text, text, Align::centre);
  };
  const std::size_t fold = name.rfind(' ');
  if (fold == std::string::npos || width_of(Face::small, name) <= name_room.width) return write_line(name);
  write_line(name.substr(0, fold));
  write_line(name.substr(fold + 1));
}

// Over the line: its two ends, and in the full game its three wings.
void draw_bearings(const Battle& battle, Side side, Box box, float pitch) {
  const std::vector<UnitId>& line = battle.forces[side].plan.value().line_up;
  if (line.empty()) return;
  if (!battle.full || battle.full->sides[side].mind.plans.empty()) {
    if (line.size() == 1) return;
    write(box, Face::small, theme().dim, "← your left");
    return write(box, Face::small, theme().dim, "your right →", Align::right);
  }
  for (auto first = line.begin(); first != line.end();) {
    const Wing wing = battle.standing({side, *first}).wing;
    const auto end = std::find_if(first, line.end(), [&](UnitId id) {
      return battle.standing({side, id}).wing != wing;
    });
    Box span = box.cut_left(pitch * real(end - first)).inset(tight_gap(), 0);
    fill(span.cut_bottom(medium_line()), theme().edge, 0);
    write(span, Face::small, theme().dim, wing == Wing::centre ? "centre" : say("your {}", wing), Align::centre);
    first = end;
  }
}

class LineUpPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_battle(context, "The automatic enemy's line-up and army order are shown here.")) return;
    const Battle& battle = context.state.battle.value();
    if (battle.positions) return paragraph("The field shows how both armies stand.", Face::body, theme().dim);
    if (battle.phase == BattlePhase::wings) {
      heading(say("{} · your own army", battle.side), theme().of(battle.side));
      return own_wings_.draw(context, battle.side);
    }
    if (!battle.forces[Side::red].plan && !battle.forces[Side::black].plan) {
      return paragraph("Both sides are played by hand. Make one automatic in the Armies panel, before deploying.",
                       Face::body, theme().dim);
    }
    for (const Side side : {battle.side, opponent(battle.side)}) {
      const Scope scope(name_of(side));
      if (battle.forces[side].plan) draw_plan(context, side);
    }
  }

 private:
  void draw_plan(const PanelContext& context, Side side) {
    const Force& force = context.state.battle.value().forces[side];
    const Plan& plan = force.plan.value();
    const PackMix mix = force.army.character.value_or(context.rules().enemy.character[Character::standard]);
    const std::string_view layout =
        plan.line_up.empty() ? "the cards that his units hold" : "as you see him from your edge";
    heading(say("{} · {} C.O. · {}", side, force.army.calibre, layout), theme().of(side));
    draw_cards(context, side);
    if (context.state.battle->full && !context.state.battle->is_automatic(opponent(side)))
      own_wings_.draw(context, opponent(side));
    if (plan.order) {
      const Row row;
      Order order = *plan.order;
      if (!plan.army_pack.recent.empty())
        draw_card(claim(control_height() * card_aspect, control_height()), plan.army_pack.recent.back());
      if (choose("Army order", order)) context.send(CorrectArmyOrder{side, order});
      caption("The opposition is");
      for (const Proximity proximity : every<Proximity>()) {
        context.offer(proximity_label(proximity), DeclareProximity{side, proximity},
                      lit_if(plan.proximity == proximity));
      }
    }
    if (plan.order == Order::hold && plan.proximity == Proximity::close && !context.state.battle->full)
      hint(advice_on_holding(force.army.calibre));
    hint(say("His pack of unit orders has {}, {} and {}.", Counted{mix.aces, "ace"},
             Counted{mix.numbers, "number card"}, Counted{mix.pictures, "picture card"}));
  }

  void draw_cards(const PanelContext& context, Side side) {
    const Battle& battle = context.state.battle.value();
    const Force& force = battle.forces[side];
    const Plan& plan = force.plan.value();
    const std::vector<UnitId> order = force.in_order();
    const bool movable = battle.phase == BattlePhase::repositioning && battle.side == side &&
                         plan.repositions_left > 0 && !context.frozen;
    const auto suggestion = movable ? suggested_shift(plan, force.army) : std::nullopt;
    const float pitch = std::clamp(std::floor(line_width() / real(order.size())), narrowest_place(), widest_place());
    const float width = pitch - tight_gap();
    const float card_height = std::min(width / card_aspect, tallest_card());
    const float text = line_height(Face::small);
    const bool staggered = pitch < least_name_width();
    const float height = small_control_height() + text + card_height + (staggered ? 5 : 3) * text + tight_gap();
    const bool scrolls = pitch * real(order.size()) > line_width();
    const Region region("line-up", next_box(line_width(), height + (scrolls ? ImGui::GetStyle().ScrollbarSize : 0)),
                        scrolls ? ImGuiWindowFlags_HorizontalScrollbar
                                : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const Box whole{origin.x, origin.y, pitch * real(order.size()), height - hair_gap()};
    ImGui::Dummy({whole.width, whole.height});
    Box line = whole;
    draw_bearings(battle, side, line.cut_top(small_control_height()), pitch);
    std::optional<Place> dropped_on;
    for (std::size_t i = 0; i < order.size(); ++i) {
      const Scope scope(i);
      const Place place = Place::at(i);
      const UnitRef ref{side, order[i]};
      Box box = line.cut_left(pitch).inset(hair_gap(), 0);
      if (!is_visible(box)) continue;
      if (hotspot(say("place {}", place), box) && battle.phase == BattlePhase::reserve && battle.side == side)
        context.send(HoldBack{ref.id, !plan.of(ref.id).reserve});
      if (movable && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) lifted_ = place;
      if (!lifted_)
        tooltip(say("{}: {} {}", battle.label(ref), battle.unit(ref).quality,
                    troops_in_words(battle, context.rules(), ref)));
      if (movable && lifted_ && lifted_ != place &&
          box.inset(-gap() / 2, 0).holds(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y)) {
        dropped_on = place;
        const float edge = place < lifted_ ? box.x : box.right();
        fill({edge - bold_line(), box.y + text, 2 * bold_line(), card_height}, theme().accent, small_radius());
      }
      const Box over = box.cut_top(text).inset(-pitch / 2, 0);
      const Box card = box.cut_top(card_height).inset((width - card_height * card_aspect) / 2, 0);
      const bool just_drawn = !context.before.battle || !context.before.battle->forces[side].plan ||
                              context.before.battle->forces[side].plan->line_up.size() != plan.line_up.size();
      draw_card(card, plan.of(ref.id).dealt, context.progress(just_drawn));
      const bool suggested = suggestion && suggestion->from == place && !lifted_;
      if (lifted_ == place || suggested || plan.of(ref.id).reserve) outline(card, theme().accent, heavy_line());
      box.cut_top(tight_gap());
      std::string_view note;
      if (suggested) note = "Move?";
      if (plan.of(ref.id).reserve) note = "Reserve";
      write(over, Face::small, theme().gold, note, Align::centre);
      const Box number = box.cut_top(text);
      if (staggered && i % 2 == 1) {
        const Box between = box.cut_top(2 * text);
        fill({middle_of(between).x, between.y, thin_line(), between.height}, theme().edge, 0);
      }
      if (staggered) box = box.inset(-pitch / 2, 0);
      box.cut_left(std::max(0.0F, whole.x - box.x));
      box.cut_right(std::max(0.0F, box.right() - whole.right()));
      write_under_card(number, battle, ref, box);
    }
    if (battle.side != side || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    if (lifted_ && dropped_on) context.send(Reposition{*lifted_, *dropped_on});
    lifted_.reset();
  }

  std::optional<Place> lifted_;
  OwnWings own_wings_;
};

}  // namespace

std::unique_ptr<Panel> make_line_up_panel() { return std::make_unique<LineUpPanel>(); }

}  // namespace vedette::gui
