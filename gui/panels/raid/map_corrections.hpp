#pragma once

#include "gui/desk/desk.hpp"

namespace vedette::gui {

// The menu in which the player has the last word on the map: markers, forces, and where the raiders are.
class MapCorrections {
 public:
  void open(Point where);
  void draw(const Desk& desk);

  // While something is being moved, the next click on the map puts it down.
  [[nodiscard]] bool carrying() const { return carried_marker_ || carried_enemy_; }
  void put_down(const Desk& desk, Point where);

 private:
  void draw_enemies(const Desk& desk, const Raid& raid);

  Point where_;
  Body body_{Arm::infantry, Quality::green, Men{300}};
  std::optional<Square> carried_marker_;
  std::optional<EnemyId> carried_enemy_;
};

}  // namespace vedette::gui
