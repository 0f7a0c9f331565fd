// The field. A thumb slips, so a drag or a tap only makes a ghost, and the banner carries it out.
#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/field_view.hpp"
#include "engine/remote/sheets/touch_map.hpp"

namespace vedette::remote {
namespace {

constexpr const char* playing = "Play";
constexpr const char* correcting = "Correct";

// A grip, and what dropping it does.
struct LiveGrip {
  Grip grip;
  std::function<Action(const Touch&)> drop;
};

Point on_field(const Scene& scene, Vec position) {
  return scenario_of(scene.battle()).ground->size.nearest_point(position);
}
Action holding(const Draft& draft) { return Inputs{input::HoldDraft{draft}}; }

std::vector<Vec> corners_of(const Footprint& footprint) {
  const auto corners = Oblong(footprint).corners();
  return {corners.begin(), corners.end()};
}

bool is_open_to_touch(const Scene& scene) {
  const Battle& battle = scene.battle();
  return battle.positions && battle.phase != BattlePhase::muster && !scene.game.frozen;
}

bool is_players_turn(const Battle& battle) {
  return battle.phase == BattlePhase::acting || battle.phase == BattlePhase::wings;
}

bool may_move(const Scene& scene, UnitRef unit) {
  const Battle& battle = scene.battle();
  if (!is_players_turn(battle) || unit.side != battle.side || scene.entry().group) return false;
  return battle.phase == BattlePhase::wings || active_unit(scene.state(), unit) == unit;
}

Action drop_unit(const Scene& scene, const Draft& from, const Touch& touch) {
  const Battle& battle = scene.battle();
  const std::optional<UnitRef> under = unit_at(battle, touch.finger, touch.within / 3);
  if (under && under->side != from.unit.side && !from.correction && battle.sequence > 0)
    return holding(striking_at(scene.game, draft_of(battle, from.unit), under->id, true));
  return holding(dragged_to(scene.game, from, on_field(scene, touch.carried_to)));
}

Action drop_handle(const Scene& scene, const Draft& draft, const Touch& touch) {
  constexpr int notch = 5;  // degrees
  const Degrees bearing = bearing_of(touch.finger - Vec(draft.to.at));
  return holding(dragged_to(scene.game, draft, draft.to.at, Degrees{(bearing.value + notch / 2) / notch * notch}));
}

LiveGrip unit_grip(const Scene& scene, std::string control, const char* mode, const Draft& draft) {
  const Footprint footprint = scene.battle().standing(draft.unit).footprint.value().moved_to(draft.to);
  return {{std::move(control), mode, corners_of(footprint), Vec(footprint.at)},
          [&scene, draft](const Touch& touch) { return drop_unit(scene, draft, touch); }};
}

void add_ghost_grips(const Scene& scene, const Draft& draft, std::vector<LiveGrip>& grips) {
  const char* mode = draft.correction ? correcting : playing;
  if (scene.entry().draft) grips.push_back(unit_grip(scene, "ghost", mode, draft));
  const Vec handle = turning_handle(scene.battle().standing(draft.unit).footprint.value().moved_to(draft.to));
  grips.push_back({{"handle", mode, shapes::box(handle, 0.8, 0.8), handle},
                   [&scene, draft](const Touch& touch) { return drop_handle(scene, draft, touch); }});
}

void add_commander_grips(const Scene& scene, std::vector<LiveGrip>& grips) {
  const Battle& battle = scene.battle();
  for (const Side side : every<Side>()) {
    const std::vector<Rider>& riders = battle.positions.value().commanders[side];
    const char* mode = battle.phase == BattlePhase::wings && side == battle.side ? playing : correcting;
    for (CommanderId id; id.index() < riders.size(); ++id.number) {
      if (battle.forces[side].has_fallen(id)) continue;
      const Vec at(riders[id.index()].at);
      grips.push_back({{say("commander {} {}", name_of(side), id), mode, shapes::box(at, 1, 1), at},
                       [&scene, side, id](const Touch& touch) {
                         return Command(PlaceCommander{side, id, on_field(scene, touch.carried_to)});
                       }});
    }
  }
}

// Of two that are as near to the finger, the earlier is taken.
std::vector<LiveGrip> live_grips(const Scene& scene) {
  std::vector<LiveGrip> grips;
  if (!is_open_to_touch(scene)) return grips;
  const Battle& battle = scene.battle();
  const std::optional<UnitRef> in_hand = unit_in_hand(scene.game, scene.entry());
  if (in_hand && (scene.entry().draft || may_move(scene, *in_hand)))
    add_ghost_grips(scene, scene.entry().draft.value_or(draft_of(battle, *in_hand)), grips);
  add_commander_grips(scene, grips);
  for (const UnitRef unit : battle.all_units()) {
    if (!battle.standing(unit).footprint) continue;
    Draft draft = draft_of(battle, unit);
    if (may_move(scene, unit)) grips.push_back(unit_grip(scene, say("move {}", unit.id), playing, draft));
    draft.correction = true;
    grips.push_back(unit_grip(scene, say("put {} {}", name_of(unit.side), unit.id), correcting, draft));
  }
  return grips;
}

Action tap_in_play(const Scene& scene, const Touch& touch) {
  const Battle& battle = scene.battle();
  const Entry& entry = scene.entry();
  const std::optional<UnitRef> tapped = unit_at(battle, touch.finger, touch.within);
  const std::optional<UnitRef> in_hand = unit_in_hand(scene.game, entry);
  const bool moving = in_hand && may_move(scene, *in_hand);
  if (!tapped) {
    if (!moving) return Remark{};
    return holding(
        dragged_to(scene.game, entry.draft.value_or(draft_of(battle, *in_hand)), on_field(scene, touch.finger)));
  }
  if (entry.group && tapped->side == battle.side) return Inputs{input::TickUnit{tapped->id}};
  if (battle.phase == BattlePhase::event_choice || may_move(scene, *tapped)) return Inputs{input::PickUnit{*tapped}};
  if (moving && tapped->side != in_hand->side && battle.phase == BattlePhase::acting) {
    return holding(striking_at(scene.game, entry.draft.value_or(draft_of(battle, *in_hand)), tapped->id, false));
  }
  return Remark{unit_in_brief(battle, scene.rules(), *tapped)};
}

Action tap_to_correct(const Scene& scene, const Touch& touch) {
  const std::optional<UnitRef> tapped = unit_at(scene.battle(), touch.finger, touch.within);
  if (!tapped) return Remark{"Drag any unit or commander to where the table has it."};
  Draft draft = draft_of(scene.battle(), *tapped);
  draft.correction = true;
  return holding(draft);
}

// The unit in hand with room to move, and whomever it is to strike at.
std::vector<Vec> focus_of(const Scene& scene) {
  const Battle& battle = scene.battle();
  const std::optional<UnitRef> unit = unit_in_hand(scene.game, scene.entry());
  if (!unit || battle.sequence == 0) return {};
  const Oblong oblong(battle.standing(*unit).footprint.value());
  const Vec room(12, 11);
  const Vec middle = oblong.centre + oblong.ahead * 5;
  std::vector<Vec> focus{middle - room, middle + room};
  const UnitOrder* order = battle.phase == BattlePhase::order ? waiting_order(battle) : nullptr;
  if (order == nullptr || order->targets.empty()) return focus;
  if (const auto& target = battle.standing({opponent(unit->side), order->targets.front()}).footprint) {
    for (const Vec corner : corners_of(*target)) focus.push_back(corner);
  }
  return focus;
}

}  // namespace

TouchMap field_map(const Scene& scene) {
  const Battle shown = battle_in_view(scene.battle(), scene.rules());
  const BattleScenario& scenario = scenario_of(shown);
  const double lettering = lettering_for(scenario.ground->size);
  const FieldOverlay overlay = field_overlay(scene.game, scene.entry(), std::nullopt, lettering);
  TouchMap map{.ground = scenario.ground, .size = scenario.ground->size, .focus = focus_of(scene)};
  map.shapes = recorded([&](Canvas& canvas) {
    if (shown.sequence == 0 || !shown.positions) paint_zones(canvas, scenario, &shown, lettering);
    paint_shapes(canvas, overlay.under);
    if (shown.positions) {
      paint_action(canvas, shown, shown, 1, lettering);
    } else {
      paint_armies(canvas, shown, lettering);
    }
    paint_shapes(canvas, overlay.over);
  });
  for (LiveGrip& live : live_grips(scene)) map.grips.push_back(std::move(live.grip));
  return map;
}

Sheet field_controls(const Scene& scene) {
  Sheet sheet;
  if (!is_open_to_touch(scene)) return sheet;
  sheet.add(Arrangement::row) = {
      {.label = playing, .name = playing, .act = [&scene](const Touch& touch) { return tap_in_play(scene, touch); }},
      {.label = correcting, .name = correcting, .act = [&scene](const Touch& touch) {
         return tap_to_correct(scene, touch);
       }}};
  std::vector<Item>& grips = sheet.add(Arrangement::list);
  for (LiveGrip& live : live_grips(scene))
    grips.push_back({.name = std::move(live.grip.control), .act = std::move(live.drop)});
  return sheet;
}

}  // namespace vedette::remote
