// The raid's map: to see, to ride on with a click, and to correct.
#include "engine/presentation/map_view.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/campaign/theatre.hpp"
#include "gui/panels/ground/ground.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/fight_sheet_view.hpp"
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
  if (preview.ride) context.view.ride_pointed_at = {context.revision, *preview.ride};
  if (clicked && ImGui::GetIO().KeyShift) {
    context.give(input::AddWaypoint{canvas.pointer()});
  } else if (clicked) {
    context.give(input::RideTo{canvas.pointer()});
  }
  if (preview.words.empty() && context.state.raid->pursuer() != nullptr)
    return "Red is where you can get to. Blue is where he could catch you.";
  if (preview.words.empty()) return "Click to ride; Shift-click for a waypoint; right-click to correct.";
  return preview.words;
}

// Only once the mission is over, so that looking back gives nothing away.
bool can_show_hunt(const PanelContext& context) {
  return context.state.raid.value().mission &&
         std::ranges::count(context.timeline.landmarks, Rule::raid_end, &Timeline::Landmark::rule) > 0;
}

class MapPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (kind_in_play(context.state) == GameKind::campaign) return draw_theatre(context.state.campaign.value());
    if (asks_for_raid(context, "A cavalry raid is played on this map of 24 squares.")) return;
    const Raid& raid = context.state.raid.value();
    if (context.entry().form == Form::table_result && !context.looking_back()) return sheet_.draw(context);
    draw_bar(context, raid);
    const float footer = 2 * line_height(Face::body) + gap();
    const Box room = map_room(footer);
    const std::string words = draw_map(context, raid, room);
    note_landmark(words, {});
    Box line = claim_line(std::max(footer - gap(), wrapped_height(Face::body, words, line_width())));
    write_wrapped(low_of(line), line.width, Face::body, theme().text, words);
    corrections_.draw(context);
  }

 private:
  void draw_bar(const PanelContext& context, const Raid& raid) {
    Box bar = claim_line(small_control_height());
    zoom_buttons(bar, lens_);
    bool& shows_hunt = context.view.replay.shows_hunt;
    if (can_show_hunt(context)) {
      if (bar_button(bar, "The hunt",
                     "Shows what you could not see: his patrols' tracks, his sightings and his posted force.",
                     shows_hunt))
        shows_hunt = !shows_hunt;
    } else if (!raid.outcome && !context.looking_back() &&
               bar_button(bar, "Avoid markers", "Rides go round markers and forces, where there is a way · O",
                          context.entry().shy)) {
      context.give(input::AvoidMarkers{!context.entry().shy});
    }
    if (!uses(raid, context.rules().raid, MissionOption::alarm)) return;
    const int alarm = raid.mission->alarm;
    const std::string words = say("Alarm {}: {}", alarm, alarm_in_words(alarm));
    note_landmark(words, bar);
    write(bar, Face::small, alarm > 0 ? theme().gold : theme().dim,
          width_of(Face::small, words) <= bar.width ? words : say("Alarm {}", alarm));
  }

  // Call it straight after the map's hotspot. Returns whether the button's press was a drag, and so no click.
  bool zoom_and_pan(const MapCanvas& canvas) {
    lens_.centre = canvas.centre();
    if (ImGui::IsItemHovered()) lens_.zoom_by_wheel(canvas);
    const bool dragged = lens_.zoom > 1 && ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >
                                               drag_threshold() * drag_threshold();
    if (dragged && ImGui::IsItemActive()) lens_.pan_by_mouse(canvas);
    return dragged;
  }

  void shade_reaches(const PanelContext& context, MapCanvas& canvas, const Raid& raid, float ridden) {
    const RaidRules& rules = context.rules().raid;
    if (assign_if_changed(reach_made_for_, context.revision)) {
      reach_ = outline_of(raiders_reach(raid, rules));
      const std::optional<Reach> pursuers = pursuers_reach(raid, rules);
      pursuers_reach_ = pursuers ? outline_of(*pursuers) : ReachOutline{};
    }
    if (ridden < 1) return;
    canvas.shade(reach_);
    canvas.shade(pursuers_reach_, map_ink::enemy);
  }

  std::string draw_map(const PanelContext& context, const Raid& raid, Box room) {
    MapCanvas canvas(room, raid_map_size, lens_);
    const RaidRules& rules = context.rules().raid;
    const bool released = surface_hotspot("map", canvas.box(), canvas.pixels_a_unit());
    const bool clicked = !zoom_and_pan(canvas) && released;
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
      shade_reaches(context, canvas, raid, ridden);
      words = plan_ride(context, canvas, hovered, clicked);
    } else if (!context.frozen) {
      words = "Right-click a square to correct it.";
    }
    paint_shapes(canvas, force_shapes(moving ? *context.before.raid : raid, raid, ridden, rules));
    if (context.view.replay.shows_hunt && can_show_hunt(context)) {
      paint_hunt(canvas, raid);
      words = "In purple: his patrols' tracks, his sightings, and where his markers really were.";
    }
    if (hovered) tooltip(force_at_in_words(raid, rules, canvas.pointer()));
    if (context.looking_back()) outline(canvas.box(), theme().accent, heavy_line(), 0);
    return words;
  }

  MapCorrections corrections_;
  FightSheetView sheet_;
  Lens lens_;
  // The ground's shapes and the raiders' reach change only with the game, so each is kept with the revision that it was
  // made for.
  MapShapes ground_;
  std::optional<std::pair<int, Underlay>> ground_made_for_;
  ReachOutline reach_, pursuers_reach_;
  std::optional<int> reach_made_for_;
};

}  // namespace

std::unique_ptr<Panel> make_map_panel() { return std::make_unique<MapPanel>(); }

}  // namespace vedette::gui
