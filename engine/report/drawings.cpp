#include "engine/report/drawings.hpp"

#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/presentation/theatre_painter.hpp"

namespace vedette {
namespace {

MapDrawing raid_drawing(const Raid& raid, const RaidRules& rules, bool with_hunt, bool over_photo) {
  MapDrawing drawing{raid_map_size};
  ShapeRecorder ground(drawing.ground);
  if (!over_photo) paint_paper(ground);
  paint_country(ground, raid.scenario, over_photo);
  paint_grid(ground);
  ShapeRecorder play(drawing.play);
  paint_fog(play, unrevealed(raid, rules));
  paint_play(play, raid, rules);
  if (with_hunt) paint_hunt(play, raid);
  return drawing;
}

MapDrawing field_drawing(Battle battle, const std::optional<Battle>& before, const Illustration& map) {
  const BattleScenario& scenario = scenario_of(battle);
  MapDrawing drawing{scenario.ground->size};
  ShapeRecorder ground(drawing.ground);
  paint_sheet(ground, drawing.size);
  paint_field(ground, *scenario.ground);

  const double lettering = lettering_for_report(drawing.size);
  ShapeRecorder play(drawing.play);
  if (map.kind == MapKind::ground || !battle.positions) {
    paint_objectives(play, scenario, &battle, lettering);
    return drawing;
  }
  for (const UnitRef unit : battle.all_units()) battle.state(unit).mark = Mark::none;
  if (before && before->positions && before->sequence > 0) paint_marches(play, *before, battle);
  paint_armies(play, battle, lettering);
  if (map.kind == MapKind::plan) paint_plan(play, battle, map.side, map.plan, lettering);
  return drawing;
}

MapDrawing theatre_drawing(const Campaign& campaign) {
  return {theatre_size, recorded([&](Canvas& canvas) { paint_theatre(canvas, campaign); })};
}

// For a battle with no ground: each unit on the field as a block, as deep as it is strong.
MapDrawing lines_drawing(const Battle& battle) {
  MapDrawing drawing{usual_field};
  ShapeRecorder canvas(drawing.ground);
  paint_sheet(canvas, drawing.size);
  for (const Side side : every<Side>()) {
    const std::vector<UnitId> line = battle.forces[side].in_order();
    const double pitch = 66.0 / count_of(line);
    for (int place = 0; place < count_of(line); ++place) {
      const UnitRef unit{side, line[place]};
      const double strength =
          std::min(1.0, 1.0 * battle.state(unit).strength.figures.value / battle.unit(unit).strength.figures.value);
      const Vec at{3 + pitch * (place + 0.5), side == Side::red ? 35.0 : 13.0};
      if (battle.state(unit).on_field()) canvas.fill(shapes::box(at, pitch * 0.8, 1 + 7 * strength), map_ink::of(side));
    }
  }
  return drawing;
}

MapDrawing whole_game_drawing(const GameState& state) {
  if (state.campaign) return theatre_drawing(*state.campaign);
  if (state.raid) return raid_drawing(*state.raid, state.rules->raid, false, false);
  if (!state.battle) return {};
  if (!state.battle->engagement) return lines_drawing(*state.battle);
  return field_drawing(*state.battle, {}, {map_kind_for(*state.battle)});
}

}  // namespace

double lettering_for_report(GroundSize size) { return 1.15 * lettering_for(size); }

GameState state_for(const History& history, const Illustration& map) {
  GameState state = history.state_at(map.step);
  const std::optional<Campaign> now = state.campaign ? history.state_at(history.cursor).campaign : std::nullopt;
  if (now) take_present_names(state, *now);
  return state;
}

MapDrawing drawing_of(const GameState& state, const History& history, const Illustration& map, bool over_photo) {
  if (map.kind == MapKind::theatre) return state.campaign ? theatre_drawing(*state.campaign) : MapDrawing{};
  if (map.is_of_raid())
    return state.raid ? raid_drawing(*state.raid, state.rules->raid, map.kind == MapKind::hunt, over_photo)
                      : MapDrawing{};
  if (!state.battle || !state.battle->engagement) return {};
  return field_drawing(*state.battle, map.since ? history.state_at(*map.since).battle : std::nullopt, map);
}

MapDrawing thumbnail_of(const GameState& state) {
  MapDrawing drawing = whole_game_drawing(state);
  for (MapShapes* shapes : {&drawing.ground, &drawing.play})
    std::erase_if(*shapes, [](const MapShape& shape) { return shape.kind == ShapeKind::label; });
  return drawing;
}

}  // namespace vedette
