#pragma once

#include "gui/desk/desk.hpp"

namespace vedette::gui {

// The popup in which the player has the last word on a unit.
class UnitCorrections {
 public:
  void open(UnitRef unit);
  void draw(const Desk& desk);

 private:
  void draw_orders(const Desk& desk, const UnitPlan& plan) const;

  UnitRef unit_;
  Strength strength_;
  bool opening_ = false, edited_ = false;
};

}  // namespace vedette::gui
