// The raid's map: to see, to ride on with a click, and to correct.
#include "engine/presentation/map_view.hpp"
#include "gui/panels/ground/ground.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/map_corrections.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

// How long the forces take to cross the map from one step to the next.
double ride_seconds(const PanelContext& context) {
  if (!context.looking_back()) return 0.35;
  return 1.05 * 100 / context.view.replay.speed.value;
}

// Draws the ride that a click would make, takes the click, and returns the words for beneath the map.
std::string plan_ride(const PanelContext& context, MapCanvas& canvas, bool hovered, bool clicked) {
  std::optional<Point> pointer;
  if (hovered) pointer = canvas.pointer();
  const RidePreview preview = ride_preview(context.shown(), context.entry(), pointer);
  paint_shapes(canvas, preview.shapes);
  if (clicked && ImGui::GetIO().KeyShift) {
    context.give(input::AddWaypoint{canvas.pointer()});
  } else if (clicked) {
    context.give(input::RideTo{canvas.pointer()});
  }
  if (preview.words.empty()) return "Click to ride; Shift-click for a waypoint; right-click to correct.";
  return preview.words;
}

class MapPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_raid(context, "A cavalry raid is played on this map of 24 squares.")) return;
    const Raid& raid = context.state.raid.value();
    const float footer = 2 * line_height(Face::body) + gap();
    const Box room = map_room(footer);
    const std::string words = draw_map(context, raid, room);
    note_landmark(words, {});
    Box line = claim_line(std::max(footer - gap(), wrapped_height(Face::body, words, line_width())));
    write_wrapped(low_of(line), line.width, Face::body, theme().text, words);
    corrections_.draw(context);
  }

 private:
  std::string draw_map(const PanelContext& context, const Raid& raid, Box room) {
    MapCanvas canvas(room);
    const RaidRules& rules = context.rules().raid;
    const bool clicked = hotspot("map", canvas.box());
    const bool hovered = ImGui::IsItemHovered();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !context.frozen) corrections_.open(canvas.pointer());
    const Underlay underlay = draw_backdrop(context, canvas, raid.backdrop);
    if (assign_if_changed(ground_made_for_, std::pair{context.revision, underlay}))
      ground_ = ground_shapes(raid, rules, underlay);
    paint_shapes(canvas, ground_);

    const bool moving = context.before.raid && has_motion(*context.before.raid, raid);
    const float ridden = context.progress(moving, ride_seconds(context));
    std::string words;
    if (corrections_.carrying()) {
      words = "Click where it goes.";
      if (clicked) corrections_.put_down(context, canvas.pointer());
    } else if (!context.check(Do{Deed::stand})) {
      if (assign_if_changed(reach_made_for_, context.revision))
        reach_ = known_terrain(raid, rules).network().reach(raiders_trip(raid, rules), raid.move_left);
      if (ridden >= 1) canvas.shade(reach_);
      words = plan_ride(context, canvas, hovered, clicked);
    } else if (!context.frozen) {
      words = "Right-click a square to correct it.";
    }
    paint_shapes(canvas, force_shapes(moving ? *context.before.raid : raid, raid, ridden));
    if (context.looking_back()) outline(canvas.box(), theme().accent, heavy_line(), 0);
    return words;
  }

  MapCorrections corrections_;
  // The ground's shapes and the raiders' reach change only with the game, so each is kept with the revision that it was
  // made for.
  MapShapes ground_;
  std::optional<std::pair<int, Underlay>> ground_made_for_;
  Reach reach_;
  std::optional<int> reach_made_for_;
};

}  // namespace

std::unique_ptr<Panel> make_map_panel() { return std::make_unique<MapPanel>(); }

}  // namespace vedette::gui
