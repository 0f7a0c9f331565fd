// The chance of success after each choice on offer, and after the route that is being pointed at on the map.
#pragma once

#include "gui/context/panel_context.hpp"
#include "gui/panels/chances/raid_trials.hpp"

namespace vedette::gui {

class ChancesFromHere {
 public:
  void draw(const PanelContext& context, Policy policy);

 private:
  void draw_route(const PanelContext& context, Policy policy);

  std::optional<std::pair<int, Policy>> asked_for_;  // the game's revision, and who plays on
  std::optional<RaidJob> choices_, route_;
  std::optional<Ride> ride_;
  double pointed_since_ = 0;
};

}  // namespace vedette::gui
