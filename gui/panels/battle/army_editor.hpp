// The form for editing an army, in the Armies panel.
#pragma once

#include "engine/battle/rules.hpp"

namespace vedette::gui {

// An army's name, character, commanders and units, with one unit open at a time.
class ArmyEditor {
 public:
  void draw(Army& army, const BattleRules& rules);
  void close_unit() { open_.reset(); }

 private:
  void draw_units(Army& army, const BattleRules& rules);
  void draw_open_unit(Army& army, const BattleRules& rules);

  std::optional<UnitId> open_, scrolled_to_;
};

}  // namespace vedette::gui
