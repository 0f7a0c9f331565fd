#include "gui/panels/panels.hpp"
#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

// A place in the line-up: a card, with its unit's name beneath.
float least_place_pitch() { return px(100); }
float widest_place() { return px(150); }
float one_row_card_height() { return px(120); }
float wrapped_card_height() { return px(90); }

std::string proximity_label(Proximity proximity) {
  if (proximity == Proximity::contact) return "In contact";
  return capitalised(say("{}", proximity));
}

std::string_view advice_on_holding(Calibre calibre) {
  if (calibre != Calibre::good) return "This C.O. holds until contact.";
  return "A good C.O. may now skirmish or attack with odd units: override their orders on the roster.";
}

// The unit's number and any note, and then its name on one line or two.
void write_under_card(Box box, const Unit& unit, Side side, std::string_view note) {
  box = box.inset(-small_gap() / 2, 0);
  const auto write_line = [&](Rgba colour, std::string_view text) {
    write(box.cut_top(line_height(Face::small)), Face::small, colour, text, Align::centre);
  };
  write_line(note.empty() ? theme().of(side) : theme().gold, trimmed(say("#{} {}", unit.number, note)));
  const std::size_t fold = unit.name.rfind(' ');
  if (fold == std::string::npos || width_of(Face::small, unit.name) <= box.width)
    return write_line(theme().text, unit.name);
  write_line(theme().text, unit.name.substr(0, fold));
  write_line(theme().text, unit.name.substr(fold + 1));
}

class LineUpPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_battle(context, "The automatic enemy's line-up and army order are shown here.")) return;
    const Battle& battle = context.state.battle.value();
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
    const std::string_view layout = plan.line_up.empty() ? "the cards that his units hold" : "from left to right";
    heading(say("{} · {} C.O. · {}", side, force.army.calibre, layout), theme().of(side));
    draw_cards(context, side);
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
    if (plan.order == Order::hold && plan.proximity == Proximity::close) hint(advice_on_holding(force.army.calibre));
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
    // One row if the names can be read so; otherwise as few rows as lets them.
    const float rows =
        std::ceil(real(order.size()) / std::max(1.0F, std::floor((line_width() + gap()) / least_place_pitch())));
    const float width =
        std::min(std::floor((line_width() + gap()) / std::ceil(real(order.size()) / rows) - gap()), widest_place());
    const float card_height = rows > 1 ? wrapped_card_height() : one_row_card_height();
    std::optional<Place> dropped_on;
    const Row row;
    for (std::size_t i = 0; i < order.size(); ++i) {
      const Scope scope(i);
      const Place place = Place::at(i);
      const UnitRef ref{side, order[i]};
      Box box = claim(width, card_height + 3 * line_height(Face::small) + tight_gap());
      if (!is_visible(box)) continue;
      if (hotspot(say("place {}", place), box) && battle.phase == BattlePhase::reserve && battle.side == side)
        context.send(HoldBack{ref.id, !plan.of(ref.id).reserve});
      if (movable && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) lifted_ = place;
      if (!lifted_) tooltip(say("{}: {} {}", battle.label(ref), battle.unit(ref).quality, battle.unit(ref).type));
      if (movable && lifted_ && lifted_ != place &&
          box.inset(-gap() / 2, 0).holds(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y)) {
        dropped_on = place;
        const float edge = place < lifted_ ? box.x : box.right();
        fill({edge - bold_line(), box.y, 2 * bold_line(), card_height}, theme().accent, small_radius());
      }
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
      write_under_card(box, battle.unit(ref), side, note);
    }
    if (battle.side != side || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    if (lifted_ && dropped_on) context.send(Reposition{*lifted_, *dropped_on});
    lifted_.reset();
  }

  std::optional<Place> lifted_;
};

}  // namespace

std::unique_ptr<Panel> make_line_up_panel() { return std::make_unique<LineUpPanel>(); }

}  // namespace vedette::gui
