#include "gui/panels/battle/unit_corrections.hpp"

#include "engine/battle/full/troops.hpp"
#include "gui/panels/battle/unit_choice.hpp"

namespace vedette::gui {

void UnitCorrections::open(UnitRef unit) {
  unit_ = unit;
  opening_ = true;
}

void UnitCorrections::draw_orders(const PanelContext& context, const UnitPlan& plan) const {
  hint("Override its order, as a C.O. of this calibre would:");
  std::optional<std::size_t> present;
  if (plan.order) present = static_cast<std::size_t>(*plan.order);
  const auto order = segments(labels_of<Order>(), present);
  if (order) context.send(CorrectUnit{.unit = unit_, .order = static_cast<Order>(*order)});
  Exemption exemption = plan.exemption;
  if (choose_segment(exemption, {"Takes orders", "Uncontrolled", "Rallying", "Running"}))
    context.send(CorrectUnit{.unit = unit_, .exemption = exemption});
}

void UnitCorrections::draw(const PanelContext& context) {
  if (std::exchange(opening_, false)) ImGui::OpenPopup("corrections");
  // A number being typed counts once the field is left, even by closing the popup.
  if (!ImGui::IsAnyItemActive() && std::exchange(edited_, false)) context.send(CorrectUnit{unit_, strength_});
  const Popup popup("corrections", wide_popup_width());
  const Battle& battle = context.state.battle.value();
  if (!popup || !battle.knows(unit_)) return;
  const Unit& unit = battle.unit(unit_);
  UnitState state = battle.state(unit_);
  paragraph(battle.label(unit_), Face::title, theme().of(unit_.side));
  hint(capitalised(say("{} {}, mustered with {} men.", unit.quality, troops_in_words(battle, context.rules(), unit_),
                       unit.strength.figures)));
  {
    const Row row;
    if (!edited_) strength_ = state.strength;
    edited_ = edit_strength(strength_, 0) || edited_;
  }
  {
    const Row row;
    if (choose("Mark", state.mark)) context.send(CorrectUnit{.unit = unit_, .mark = state.mark});
    if (choose("Morale", state.morale)) context.send(CorrectUnit{.unit = unit_, .morale = state.morale});
    std::optional<UnitId> supports = unit.supports;
    if (unit.type == UnitType::artillery && choose_one("Supports", supports, battle.forces[unit_.side].army.units))
      context.send(Support{unit_, supports});
    if (battle.full) {
      if (Wing wing = battle.standing(unit_).wing; choose("Wing", wing)) context.send(SetWing{unit_, wing});
      context.offer("Disengage", Disengage{unit_});
    }
  }
  if (const UnitPlan* plan = battle.plan(unit_)) draw_orders(context, *plan);
  close_button();
}

}  // namespace vedette::gui
