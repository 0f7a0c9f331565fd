// The set-up sheet for a fight on the table, which takes the map's place while its result is awaited.
#pragma once

#include "engine/game/fight_sheet.hpp"
#include "engine/presentation/map_shapes.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class FightSheetView {
 public:
  // The raiders must be facing an enemy.
  void draw(const PanelContext& context);

 private:
  std::optional<int> made_for_;
  FightSheet sheet_;
  MapShapes sketch_;
};

}  // namespace vedette::gui
