// A raid's map. A finger cannot hover, so a tap plans a ride and shows what it would meet, and the banner makes it.
#include "engine/game/fight_sheet.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/remote/sheets/touch_map.hpp"

namespace vedette::remote {
namespace {

TouchMap set_up_map(const Scene& scene) {
  const FightSheet fight = fight_sheet(scene.raid(), scene.rules().raid);
  const auto paint = [&](Canvas& canvas) { paint_approaches(canvas, fight.ground); };
  return {.ground = fight.ground.ground, .size = fight.ground.ground->size, .shapes = recorded(paint)};
}

// As if its number were typed, which makes it the highlighted choice.
Action plan_scouting(const Scene& scene, Square square) {
  if (const Objection objection = scene.game.check(Scout{square})) return *objection;
  Inputs keys{Keystroke{Key::backspace}};
  for (const char digit : say("{}", square)) keys.emplace_back(Keystroke{.letter = digit});
  return keys;
}

Action plan_ride(const Scene& scene, const Touch& touch, bool goes_on) {
  const Raid& raid = scene.raid();
  const RaidRules& rules = scene.rules().raid;
  const Point at = raid_map_size.nearest_point(touch.finger);
  const Entry& entry = scene.entry();
  if (!scene.raiders_may_move()) return Remark{force_at_in_words(raid, rules, at)};
  if (entry.form == Form::scout) return plan_scouting(scene, square_of(at));
  if (entry.form == Form::detach) return Inputs{input::AddWaypoint{at}};
  const Entry so_far = goes_on ? entry : Entry{.shy = entry.shy};
  if (const Objection objection = scene.game.check(ride_to_point(raid, rules, so_far, at))) return *objection;
  if (goes_on && !entry.form) return Inputs{input::AddWaypoint{at}};
  return Inputs{input::Cancel{}, input::AddWaypoint{at}};
}

}  // namespace

TouchMap raid_map(const Scene& scene) {
  const Raid& raid = scene.raid();
  const RaidRules& rules = scene.rules().raid;
  const Entry& entry = scene.entry();
  if (entry.form == Form::table_result) return set_up_map(scene);
  TouchMap map{std::pair{raid.scenario, unrevealed(raid, rules)}, raid_map_size};
  if (scene.raiders_may_move()) {
    map.reaches.emplace_back(outline_of(raiders_reach(raid, rules)), map_ink::raiders);
    if (const auto reach = pursuers_reach(raid, rules)) map.reaches.emplace_back(outline_of(*reach), map_ink::enemy);
    RidePreview preview = ride_preview(scene.game, entry, std::nullopt);
    map.shapes = std::move(preview.shapes);
    map.words = std::move(preview.words);
    if (preview.ride) map.words += ' ' + force_at_in_words(raid, rules, preview.ride->waypoints.back());
  }
  const MapShapes forces = force_shapes(raid, raid, 1, rules);
  map.shapes.insert(map.shapes.end(), forces.begin(), forces.end());
  if (raid.position && !raid.outcome) {
    const Vec a_move(in_units(square_side), in_units(square_side));
    map.focus = {Vec(raid.at()) - a_move * 1.5, Vec(raid.at()) + a_move * 1.5};
  }
  return map;
}

Sheet raid_controls(const Scene& scene) {
  Sheet sheet;
  if (scene.entry().form == Form::table_result) return sheet;
  std::vector<Item>& modes = sheet.add(Arrangement::row);
  const auto add = [&](const char* label, bool goes_on) {
    modes.push_back({.label = label, .name = label, .act = [&scene, goes_on](const Touch& touch) {
                       return plan_ride(scene, touch, goes_on);
                     }});
  };
  add("Ride", false);
  if (!scene.entry().waypoints.empty() && !scene.entry().form) add("Waypoint", true);
  modes.push_back({.label = "Correct", .name = "Correct", .opens = "place"});
  return sheet;
}

}  // namespace vedette::remote
