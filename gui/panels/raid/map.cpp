#include "engine/ground/shapes.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/ground.hpp"
#include "gui/panels/raid/map_corrections.hpp"
#include "gui/platform/assign.hpp"
#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

constexpr double road_pull = 1.0;  // a click this near a road means the road
constexpr double ride_seconds = 0.7;

std::vector<std::string> squares_named(SquareSet squares) {
  std::vector<std::string> numbers;
  for (Square square; on_map(square); ++square.number) {
    if (squares.has(square)) numbers.push_back(say("{}", square));
  }
  return numbers;
}

// Draws the ride, and says what it would cost and meet.
std::string show_ride(MapCanvas& canvas, const Raid& raid, const RaidRules& rules, const Route& route, double opacity) {
  const Speeds& speeds = rules.speeds[Arm::cavalry];
  const Progress turn = follow(route, speeds, raid.move_left);
  const SquareSet crossed = follow(route, speeds, whole_turn * limits::raid_turns).entered;
  const SquareSet met = enemies_along(raid, rules, route);
  constexpr double side = in_units(square_side) - 0.5;
  for (Square square; on_map(square); ++square.number) {
    if (met.has(square))
      canvas.stroke(shapes::closed(shapes::box(Vec(centre_of(square)), side, side)), 0.35,
                    map_ink::enemy.faded(opacity));
  }
  const Line ridden = turn.ridden.line();
  paint_dashes(canvas, turn.rest.line(), 0.25, map_ink::raiders.faded(opacity * 0.7), 0.9, 0.7);
  canvas.stroke(std::vector<Vec>(ridden.begin(), ridden.end()), 0.42, map_ink::raiders.faded(opacity));
  canvas.disc(Vec(ridden.back()), 0.7, map_ink::raiders.faded(opacity));

  if ((crossed.bits & unrevealed(raid, rules).bits) != 0)
    return say("To square {}, over unknown ground.", square_of(route.end()));
  const TurnShare cost = route.cost(speeds);
  const std::vector<std::string> squares = squares_named(met);
  return say("{} to square {}: {}.{}", measured(length_of(route.line()), rules), square_of(route.end()),
             cost <= raid.move_left
                 ? say("{} of a turn", as_percent(static_cast<double>(cost.value) / whole_turn.value))
                 : printable(Counted{turns_for(cost + whole_turn - raid.move_left), "turn"}),
             squares.empty() ? "" : say(" It meets the enemy in {}.", listed(squares)));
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
    const bool photo = draw_backdrop(context, canvas);
    // Over a photo, only what governs movement is drawn.
    paint_terrain(canvas, photo ? Map{raid.scenario.map->ways, raid.scenario.map->rivers, raid.scenario.map->crossings}
                                : *raid.scenario.map);
    paint_grid(canvas);
    paint_fog(canvas, unrevealed(raid, rules));

    const bool moving = context.before.raid && has_motion(*context.before.raid, raid);
    const float ridden = context.progress(
        moving, context.looking_back() ? ride_seconds * 150 / context.view.replay.speed.value : ride_seconds / 2);
    std::string words = context.frozen ? "" : "Right-click a square to correct it.";
    if (corrections_.carrying()) {
      words = "Click where it goes.";
      if (clicked) corrections_.put_down(context, canvas.pointer());
    } else if (!context.check(Do{Deed::stand})) {
      if (assign_if_changed(shaded_revision_, context.revision))
        reach_ = known_terrain(raid, rules).network().reach(raiders_trip(raid, rules), raid.move_left);
      if (ridden >= 1) canvas.shade(reach_);
      words = plan_ride(context, canvas, hovered, clicked);
    }
    paint_motion(canvas, moving ? *context.before.raid : raid, raid, ridden);
    if (context.looking_back()) outline(canvas.box(), theme().accent, px(4), 0);
    return words;
  }

  static std::string plan_ride(const PanelContext& context, MapCanvas& canvas, bool hovered, bool clicked) {
    const Raid& raid = context.state.raid.value();
    const RaidRules& rules = context.rules().raid;
    const Line& waypoints = context.entry().waypoints;
    for (const Point waypoint : waypoints)
      canvas.stroke(shapes::closed(shapes::box(Vec(waypoint), 1.2, 1.2, Vec{1, 1}.unit())), 0.3, map_ink::raiders);
    Ride ride{waypoints};
    const Square typed{whole_number(context.entry().digits).value_or(0)};
    if (hovered) ride.waypoints.push_back(snapped_to_way(*known_terrain(raid, rules), canvas.pointer(), road_pull));
    if (!hovered && on_map(typed)) ride.waypoints.push_back(ride_point_in(raid, rules, typed));
    constexpr std::string_view how = "Click to ride; Shift-click for a waypoint; right-click to correct.";
    if (ride.waypoints.empty()) {
      const RaidCommand usual = highlighted(raid, rules).value();
      const auto route = std::holds_alternative<Ride>(usual) ? route_of(raid, rules, std::get<Ride>(usual)) : nullptr;
      if (route) show_ride(canvas, raid, rules, *route, 0.4);
      return std::string(how);
    }
    if (const auto objection = context.check(ride)) return objection->reason;
    if (clicked && ImGui::GetIO().KeyShift) context.give(input::AddWaypoint{ride.waypoints.back()});
    if (clicked && !ImGui::GetIO().KeyShift) context.give(input::RideTo{ride.waypoints.back()});
    return show_ride(canvas, raid, rules, *route_of(raid, rules, ride), 1);
  }

  MapCorrections corrections_;
  Reach reach_;
  int shaded_revision_ = -1;
};

}  // namespace

std::unique_ptr<Panel> make_map_panel() { return std::make_unique<MapPanel>(); }

}  // namespace vedette::gui
