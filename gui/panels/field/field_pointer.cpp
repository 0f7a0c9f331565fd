#include "gui/panels/field/field_pointer.hpp"

#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/field_view.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

constexpr int degrees_a_notch = 15;

// How near to something the pointer must be, in inches.
double near_enough(const MapCanvas& canvas) {
  return std::max(0.5, static_cast<double>(gap() / canvas.pixels_a_unit()));
}

}  // namespace

void FieldPointer::press(const PanelContext& context, const MapCanvas& canvas, const Battle& shown, bool correcting) {
  held_ = Pan{};
  dragged_ = false;
  refusal_.reset();
  if (context.frozen || !shown.positions || context.state.battle.value().phase == BattlePhase::muster) return;
  const Vec at(canvas.pointer());
  const auto carry = [&](Draft draft, bool turning) {
    draft.correction = draft.correction || correcting;
    const bool faced = draft.to.facing != shown.standing(draft.unit).footprint.value().facing;
    held_ = Carry{draft, Vec(draft.to.at) - at, turning, faced ? std::optional(draft.to.facing) : std::nullopt};
  };
  if (const std::optional<UnitRef> unit = unit_in_hand(context.shown(), context.entry())) {
    const Draft draft = context.entry().draft.value_or(draft_of(shown, *unit));
    const Footprint ghost = shown.standing(*unit).footprint.value().moved_to(draft.to);
    const bool has_handle =
        context.entry().draft || shown.phase == BattlePhase::wings || shown.phase == BattlePhase::acting;
    if (has_handle && (turning_handle(ghost) - at).length() <= 1.5 * near_enough(canvas)) return carry(draft, true);
    if (context.entry().draft && Oblong(ghost).distance_to(at) == 0) return carry(draft, false);
  }
  for (const Side side : every<Side>()) {
    const std::vector<Rider>& riders = shown.positions->commanders[side];
    for (CommanderId id; id.index() < riders.size() && (correcting || !shown.is_automatic(side)); ++id.number) {
      if (shown.forces[side].has_fallen(id) || (Vec(riders[id.index()].at) - at).length() > 1.3 * near_enough(canvas))
        continue;
      held_ = Ride{side, id};
      return;
    }
  }
  if (pointed_at_) carry(draft_of(shown, *pointed_at_), false);
}

void FieldPointer::drag(const PanelContext& context, MapCanvas& canvas) {
  if (std::holds_alternative<Pan>(held_)) {
    lens_.pan_by_mouse(canvas);
  } else if (const auto* ride = std::get_if<Ride>(&held_)) {
    canvas.disc(Vec(canvas.pointer()), 0.7, map_ink::of(ride->side).faded(0.6));
  } else if (auto* carry = std::get_if<Carry>(&held_)) {
    const ShownGame game = context.shown();
    const Draft& from = carry->draft;
    if (wheel_notches() != 0)
      carry->facing = draft_.value_or(from).to.facing - Degrees{degrees_a_notch * wheel_notches()};
    const bool onto_enemy =
        pointed_at_ && pointed_at_->side != from.unit.side && !from.correction && game.state.battle->sequence > 0;
    if (carry->turning) {
      const Degrees facing{(bearing_of(Vec(canvas.pointer()) - Vec(from.to.at)).value + 2) / 5 * 5};
      draft_ = dragged_to(game, from, from.to.at, facing);
    } else if (onto_enemy) {
      draft_ = striking_at(game, draft_of(*game.state.battle, from.unit), pointed_at_->id, true);
    } else {
      draft_ = dragged_to(game, from, canvas.size().nearest_point(Vec(canvas.pointer()) + carry->grip), carry->facing);
    }
  }
}

std::optional<Draft> FieldPointer::strike(const PanelContext& context, bool charge) const {
  const Battle& battle = context.state.battle.value();
  if (!pointed_at_ || battle.phase != BattlePhase::acting || pointed_at_->side == battle.side || context.frozen)
    return std::nullopt;
  const std::optional<UnitRef> unit = unit_in_hand(context.shown(), context.entry());
  if (!unit || unit->side == pointed_at_->side) return std::nullopt;
  return striking_at(context.shown(), context.entry().draft.value_or(draft_of(battle, *unit)), pointed_at_->id, charge);
}

// A notice would shift the field under the pointer, so a refusal is kept for the line beneath it.
void FieldPointer::carry_out(const PanelContext& context, const Draft& draft) {
  refusal_ = can_draft(context.state, draft) ? gesture_of(context.shown(), draft).objection : Objection{};
  if (!refusal_) context.give(input::GiveDraft{draft});
}

void FieldPointer::release(const PanelContext& context, const MapCanvas& canvas) {
  const auto held = std::exchange(held_, {});
  const bool shift = ImGui::GetIO().KeyShift;
  if (const auto* ride = std::get_if<Ride>(&held); ride != nullptr && dragged_)
    return context.send(PlaceCommander{ride->side, ride->commander, canvas.pointer()});
  const auto* carry = std::get_if<Carry>(&held);
  if (carry == nullptr) return;
  // A ghost that has been held once is being worked on, and waits for its word.
  if (dragged_ && draft_ && (shift || context.entry().draft)) {
    context.give(input::HoldDraft{*draft_});
  } else if (dragged_ && draft_) {
    carry_out(context, *draft_);
  } else if (carry->draft.correction) {
    context.give(input::HoldDraft{carry->draft});
  } else if (const std::optional<Draft> attack = strike(context, shift)) {
    carry_out(context, *attack);
  } else if (pointed_at_) {
    pick(context, *pointed_at_);
  }
}

// Only where the game asks for a unit. On the roster a pick also aims a shot out of turn, but never here.
void FieldPointer::pick(const PanelContext& context, UnitRef unit) {
  const Battle& battle = context.state.battle.value();
  if (battle.phase == BattlePhase::event_choice) {
    refusal_ = context.check(PickUnit{unit});
  } else if (battle.phase == BattlePhase::acting && unit.side == battle.side) {
    refusal_ = context.check(Act{unit});
  } else if (battle.phase != BattlePhase::wings || unit.side != battle.side) {
    return;
  }
  if (!refusal_) context.give(input::PickUnit{unit});
}

void FieldPointer::hover(const PanelContext& context, bool correcting) {
  // A pointer left lying on an enemy must not hide what the keys are lining up.
  if (assign_if_changed(keyed_, context.entry().draft)) {
    resting_ = keyed_.has_value();
    refusal_.reset();
  }
  if (ImGui::GetIO().MouseDelta.x != 0 || ImGui::GetIO().MouseDelta.y != 0) resting_ = false;
  if (!correcting && !resting_) draft_ = strike(context, ImGui::GetIO().KeyShift);
  if (!ImGui::IsItemClicked(ImGuiMouseButton_Right)) return;
  if (const std::optional<Draft> charge = strike(context, true)) carry_out(context, *charge);
}

void FieldPointer::work(const PanelContext& context, MapCanvas& canvas, const Battle& shown, bool correcting) {
  lens_.centre = canvas.centre();
  // What is held belongs to one moment of the game.
  if (assign_if_changed(revision_, context.revision)) {
    refusal_.reset();
    if (!std::holds_alternative<Pan>(held_)) held_ = {};
  }
  const bool hovered = ImGui::IsItemHovered();
  pointed_at_ = hovered ? unit_at(shown, Vec(canvas.pointer()), near_enough(canvas)) : std::nullopt;
  if (ImGui::IsItemActivated()) press(context, canvas, shown, correcting);
  if (hovered && !std::holds_alternative<Carry>(held_)) lens_.zoom_by_wheel(canvas);
  if (std::holds_alternative<std::monostate>(held_)) {
    draft_.reset();
    if (hovered && context.state.battle.value().positions) hover(context, correcting);
    return;
  }
  dragged_ = dragged_ ||
             ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > drag_threshold() * drag_threshold() ||
             wheel_notches() != 0;
  if (dragged_) drag(context, canvas);
  if (!ImGui::IsItemActive()) release(context, canvas);
}

}  // namespace vedette::gui
