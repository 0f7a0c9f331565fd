// Correcting a raid by right-clicking its map.
#pragma once

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The menu in which the player has the last word on the map: markers, forces, and where the raiders are.
class MapCorrections {
 public:
  void open(Point where);
  void draw(const PanelContext& context);

  // While something is being moved, the next click on the map puts it down.
  [[nodiscard]] bool carrying() const { return carried_marker_ || carried_enemy_; }
  void put_down(const PanelContext& context, Point where);

 private:
  void draw_enemies(const PanelContext& context, const Raid& raid);

  Point where_;
  Body body_{Arm::infantry, Quality::green, Men{300}};
  std::optional<Square> carried_marker_;
  std::optional<EnemyId> carried_enemy_;
};

}  // namespace vedette::gui
