// Correcting a unit from the roster: its strength, mark, morale and orders.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The popup in which the player has the last word on a unit.
class UnitCorrections {
 public:
  void open(UnitRef unit);
  void draw(const PanelContext& context);

 private:
  void draw_orders(const PanelContext& context, const UnitPlan& plan) const;

  UnitRef unit_;
  Strength strength_;
  bool opening_ = false, edited_ = false;
};

}  // namespace vedette::gui
