// The tools of the two editors, and what each does to a raid's map or a field.
#pragma once

#include "engine/field/drawing.hpp"
#include "engine/ground/map_editing.hpp"
#include "gui/context/offer.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

enum class Tool : std::uint8_t {
  move,
  turnpike,
  road,
  track,
  river,
  wall,
  hedge,
  bridge,
  ford,
  wood,
  hill,
  marsh,
  village,
  farm,
  site,
  objective,
  red_deploys,
  black_deploys,
  red_arrives,
  black_arrives,
  erase,
};
constexpr auto names_of(Tool) {
  return names("move", "turnpike", "road", "track", "river", "wall", "hedge", "bridge", "ford", "wood", "hill", "marsh",
               "village", "farm", "site", "objective", "red_deploys", "black_deploys", "red_arrives", "black_arrives",
               "erase");
}

enum class Sheet : std::uint8_t { raid_map, field };

// The ground being drawn, the tool in hand, and the history for undo and redo.
class DrawingBoard {
 public:
  explicit DrawingBoard(Sheet sheet) : sheet_(sheet) {}

  [[nodiscard]] const Drawing& drawing() const { return drawing_; }
  [[nodiscard]] const Map& map() const { return drawing_.map; }
  void replace(Drawing drawing);
  // For a change that is not the tools', and is not worth an undo.
  Drawing& drawing() { return drawing_; }

  [[nodiscard]] bool has_line_in_hand() const { return !line_.empty(); }
  // The banner's headline and its undo, and while a line is in hand the rest of it.
  PanelWork work_on(std::string_view name);

  void draw_tools();
  // Lets the tool work on the ground, which has been drawn.
  void work(MapCanvas& canvas);

 private:
  // While a line is in hand, undo takes back its last point.
  Offer undo_offer();
  Offer redo_offer();
  void remember();
  void adopt(Drawing changed);
  void finish_line();
  void name_latest();
  void extend_line(MapCanvas& canvas);
  void move_part(MapCanvas& canvas);
  void stretch(MapCanvas& canvas);
  void place(Point point, std::optional<Point> far_end = std::nullopt);

  Sheet sheet_;
  Drawing drawing_;
  std::vector<Drawing> earlier_, later_;
  Tool tool_ = Tool::move;
  Line line_;
  std::optional<Point> latest_;   // where the last thing that takes a name was put
  std::optional<Point> pressed_;  // where a drag that stretches something began
  std::optional<Grip> held_;
  bool just_placed_ = false;
  Vec grip_;
  int radius_ = 4;
  std::string name_, complaint_;
};

}  // namespace vedette::gui
