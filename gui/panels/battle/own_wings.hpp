// The player's own units by wing, beneath the enemy's line-up. Dragging one gives its wing and its place there.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class OwnWings {
 public:
  void draw(const PanelContext& context, Side side);

 private:
  void draw_unit(const PanelContext& context, UnitRef unit, Box box);

  std::optional<UnitRef> lifted_;
};

}  // namespace vedette::gui
