// The map editor's tools, and what each does to the map.
#pragma once

#include "engine/ground/map_editing.hpp"
#include "gui/context/offer.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

enum class Tool : std::uint8_t { move, turnpike, road, track, river, bridge, ford, wood, hill, farm, site, erase };
constexpr auto names_of(Tool) {
  return names("move", "turnpike", "road", "track", "river", "bridge", "ford", "wood", "hill", "farm", "site", "erase");
}

// The map being drawn, the tool in hand, and the history for undo and redo.
class DrawingBoard {
 public:
  [[nodiscard]] const Map& map() const { return map_; }
  void replace(Map map);

  [[nodiscard]] bool has_line_in_hand() const { return !line_.empty(); }
  void finish_line();
  void drop_line() { line_.clear(); }
  // While a line is in hand, undo takes back its last point.
  Offer undo_offer();
  Offer redo_offer();

  void draw_tools();
  // Draws the terrain, and lets the tool work on it.
  void work(MapCanvas& canvas);

 private:
  void remember();
  void adopt(Map changed);
  void name_site();
  void extend_line(MapCanvas& canvas);
  void move_part(MapCanvas& canvas);
  void place(Point point);

  Map map_;
  std::vector<Map> earlier_, later_;
  Tool tool_ = Tool::move;
  Line line_;
  std::optional<Handle> held_;
  std::optional<Point> latest_site_;
  bool site_just_placed_ = false;
  Vec grip_;
  int radius_ = 4;
  std::string site_name_ = "the depot", complaint_;
};

}  // namespace vedette::gui
