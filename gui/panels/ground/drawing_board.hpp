// The tools of the two editors, and what each does to a raid's map or a field.
#pragma once

#include "engine/field/drawing.hpp"
#include "engine/ground/map_editing.hpp"
#include "engine/raid/mission/plan.hpp"
#include "gui/context/offer.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {

enum class Tool : std::uint8_t {
  move,
  turnpike,
  road,
  track,
  railway,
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
  task,
  force,
  red_deploys,
  black_deploys,
  red_arrives,
  black_arrives,
  erase,
};
constexpr auto names_of(Tool) {
  return names("move", "turnpike", "road", "track", "railway", "river", "wall", "hedge", "bridge", "ford", "wood",
               "hill", "marsh", "village", "farm", "site", "objective", "task", "force", "red_deploys", "black_deploys",
               "red_arrives", "black_arrives", "erase");
}

enum class Sheet : std::uint8_t { raid_map, mission_map, field };

// On a mission's map, the drawing's objectives are the tasks.
struct Sketch : Drawing {
  std::vector<PresetForce> forces = {};

  bool operator==(const Sketch&) const = default;
};

// The ground being drawn, the tool in hand, and the history for undo and redo.
class DrawingBoard {
 public:
  explicit DrawingBoard(Sheet sheet) : sheet_(sheet) {}

  [[nodiscard]] const Sketch& drawing() const { return drawing_; }
  [[nodiscard]] const Map& map() const { return drawing_.map; }
  void replace(Sketch drawing);
  void use_sheet(Sheet sheet);
  // For a change that is not the tools', and is not worth an undo.
  Sketch& drawing() { return drawing_; }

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
  void adopt(Sketch changed);
  void finish_line();
  void name_latest();
  void extend_line(MapCanvas& canvas);
  void move_part(MapCanvas& canvas);
  // The force, or else the part of the drawing, that is held or under the pointer.
  using Hold = std::variant<Grip, Id<PresetForce>>;
  std::optional<Hold> hold_at(Point point);
  Point& point_held(Hold hold);
  void stretch(MapCanvas& canvas);
  void place(Point point, std::optional<Point> far_end = std::nullopt);

  Sheet sheet_;
  Sketch drawing_;
  std::vector<Sketch> earlier_, later_;
  Tool tool_ = Tool::move;
  Line line_;
  std::optional<Point> latest_;   // where the last thing that takes a name was put
  std::optional<Point> pressed_;  // where a drag that stretches something began
  std::optional<Hold> held_;
  bool just_placed_ = false;
  Vec grip_;
  int radius_ = 4;
  std::string name_, complaint_;
};

}  // namespace vedette::gui
