// A battle's part of the Chances panel.
#pragma once

#include "engine/game/battle_simulation.hpp"
#include "gui/context/panel_context.hpp"
#include "gui/panels/chances/background_job.hpp"

namespace vedette::gui {

class BattleChances {
 public:
  void draw(const PanelContext& context);

 private:
  std::optional<BackgroundJob<BattleTally>> job_;
  int revision_ = -1;
};

}  // namespace vedette::gui
