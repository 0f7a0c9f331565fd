// What the pointer does on the field: choosing, dragging and turning a unit, striking at an enemy, and zoom and pan.
#pragma once

#include "gui/context/panel_context.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

class FieldPointer {
 public:
  // Call it straight after the field's hotspot. `shown` is the battle as it is drawn.
  void work(const PanelContext& context, MapCanvas& canvas, const Battle& shown, bool correcting);

  // The move that a release or a click would make.
  [[nodiscard]] const std::optional<Draft>& draft() const { return draft_; }
  [[nodiscard]] std::optional<UnitRef> unit_pointed_at() const { return pointed_at_; }
  // Why the last gesture came to nothing, until the next.
  [[nodiscard]] const Objection& refusal() const { return refusal_; }
  Lens& lens() { return lens_; }

 private:
  struct Pan {};
  struct Carry {
    Draft draft;
    Vec grip;
    bool turning = false;
    std::optional<Degrees> facing = {};  // once the wheel has given one
  };
  struct Ride {
    Side side;
    CommanderId commander;
  };

  void press(const PanelContext& context, const MapCanvas& canvas, const Battle& shown, bool correcting);
  void drag(const PanelContext& context, MapCanvas& canvas);
  void carry_out(const PanelContext& context, const Draft& draft);
  void release(const PanelContext& context, const MapCanvas& canvas);
  void pick(const PanelContext& context, UnitRef unit);
  void hover(const PanelContext& context, bool correcting);
  [[nodiscard]] std::optional<Draft> strike(const PanelContext& context, bool charge) const;

  std::variant<std::monostate, Pan, Carry, Ride> held_;
  bool dragged_ = false, resting_ = false;
  std::optional<Draft> keyed_;  // the entry's draft, when the pointer last looked
  int revision_ = -1;
  std::optional<Draft> draft_;
  std::optional<UnitRef> pointed_at_;
  Objection refusal_;
  Lens lens_;
};

}  // namespace vedette::gui
