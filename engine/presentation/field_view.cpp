#include "engine/presentation/field_view.hpp"

#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/field/orders.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/battle/full/events.hpp"
#include "engine/game/prompt.hpp"
#include "engine/general/general.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/roster_view.hpp"

namespace vedette {
namespace {

constexpr Rgba tag_gold = rgb(0xF0BC4C);
constexpr Rgba refused_ink = rgb(0x55504A);
constexpr std::size_t most_strikes_shown = 14;

class OverlayPainter {
 public:
  OverlayPainter(const ShownGame& game, FieldOverlay& overlay, double lettering)
      : game_(game),
        battle_(game.state.battle.value()),
        rules_(game.rules()),
        board_(board_of(battle_, rules_)),
        under_(overlay.under),
        over_(overlay.over),
        lettering_(lettering) {}

  void ring(UnitRef unit, bool with_handle) {
    const Footprint& footprint = block_of(board_, unit).footprint;
    const Oblong oblong(footprint);
    over_.stroke(shapes::closed(shapes::box(oblong.centre, 2 * oblong.half_width + 0.7, 2 * oblong.half_depth + 0.7,
                                            oblong.right())),
                 0.2, map_ink::gold);
    if (with_handle) handle(footprint);
  }

  void group(const ActivateGroup& group) {
    const Vec at(battle_.positions.value().commanders[battle_.side].at(group.commander.index()).at);
    const double reach = in_units(rules_.battle.command_reach);
    under_.disc(at, reach, map_ink::gold.faded(0.2));
    for (const UnitId id : group.units) ring({battle_.side, id}, false);
  }

  void handle(const Footprint& footprint) {
    const Vec at = turning_handle(footprint);
    over_.stroke(std::array{Oblong(footprint).front(), at}, 0.1, map_ink::gold);
    over_.disc(at, 0.5, map_ink::gold);
    over_.disc(at, 0.28, map_ink::white);
  }

  // How far its middle can go: the outer line with no shot, and the inner with one.
  void reach(UnitRef unit) {
    const Troops troops = troops_of(battle_, rules_, unit);
    const std::vector<Vec> furthest = outline_of_reach(block_of(board_, unit), allowance_of(troops, false, false));
    under_.stroke(shapes::closed(furthest), 0.13, map_ink::of(unit.side).faded(0.75));
    if (!troops.firers.any()) return;
    Line firing;
    for (const Vec at : shapes::closed(outline_of_reach(block_of(board_, unit), allowance_of(troops, true, false))))
      firing.push_back(rounded_point(at));
    paint_dashes(under_, firing, 0.1, map_ink::of(unit.side).faded(0.75), 0.3, 0.25);
  }

  void arc(UnitRef unit, const Footprint& footprint) {
    const Troops troops = troops_of(battle_, rules_, unit);
    if (!troops.fires) return;
    const bool all_round = battle_.standing(unit).formation == UnitFormation::square;
    const int half = all_round ? half_turn.value : rules_.field.arc.value;
    const Vec muzzle = all_round ? Vec(footprint.at) : Oblong(footprint).front();
    std::vector<Distance> ranges(troops.range.rows.begin(), troops.range.rows.end());
    if (troops.gun) ranges = {half_of(troops.gun_range), reach_of(troops, usual_weapon(troops), rules_)};
    for (const Distance range : ranges) {
      constexpr int steps = 18;
      std::vector<Vec> fan;
      if (!all_round) fan.push_back(muzzle);
      for (int step = 0; step < steps + static_cast<int>(!all_round); ++step)
        fan.push_back(muzzle +
                      direction_of(footprint.facing + Degrees{2 * half * step / steps - half}) * in_units(range));
      under_.fill(fan, map_ink::pen.faded(0.06));
    }
  }

  // The one that the order makes, if there is an order, stands out.
  void strikes(const Draft& draft, const UnitOrder* order = nullptr) {
    std::vector<Strike> all = strikes_from(game_, draft);
    const auto is_chosen = [&](const Strike& strike) { return order != nullptr && strike.is_made_by(*order); };
    std::ranges::stable_partition(all, is_chosen);
    all.resize(std::min(all.size(), most_strikes_shown));
    for (const Strike& strike : all) {
      if (!is_chosen(strike)) dotted(strike.path, map_ink::pen.faded(0.45));
      tag_target(strike, is_chosen(strike) ? tag_gold : map_ink::white);
    }
  }

  void order(Side side, const UnitOrder& order, Rgba colour, bool with_tags) {
    const Block& from = block_of(board_, {side, order.unit});
    const Block to = block_after(battle_, rules_, side, order);
    if (to.footprint != from.footprint)
      ghost(from.footprint, to.footprint, colour, with_tags && order.move.distance.any());
    if (!order.shoots()) return;
    const Block& target = block_of(board_, {opponent(side), order.targets.at(0)});
    const LineOfFire line = measured_shot(battle_, rules_, board_, to, target, order.weapon).line;
    dotted(line.path, line.is_clear() ? map_ink::gold.faded(colour.alpha / 255.0) : refused_ink);
    if (with_tags) tag(line.path.at(0.5), at_most_on_tape(line.range, rules_.field), tag_gold);
  }

  void ghost(const Footprint& from, const Footprint& to, Rgba colour, bool with_distance) {
    const Vec step = Vec(to.at) - Vec(from.at);
    if (step.length() > 1) paint_arrow(over_, Oblong(from).nearest_to(Vec(to.at)), Vec(to.at), 0.14, colour);
    paint_ghost(over_, to, colour);
    const Oblong oblong(to);
    if (with_distance)
      tag(oblong.world({-oblong.half_width - 1.7 * lettering_, 0}),
          on_tape(nearest_distance(step.length()), rules_.field), map_ink::white);
  }

 private:
  // Behind the target or before it, at the nearest place where it covers no other tag and no unit.
  void tag_target(const Strike& strike, Rgba colour) {
    constexpr double scale = 0.85;
    const Oblong& target = block_of(board_, strike.target).oblong;
    const double away = strike.path.to.y < strike.path.from.y ? -1 : 1;
    const double clear = std::abs(target.ahead.y) * target.half_depth + std::abs(target.ahead.x) * target.half_width;
    const Distance width = nearest_distance(width_of_tag(strike.words, lettering_ * scale));
    const auto is_free = [&](const Oblong& place) {
      return board_.ground.holds(place) &&
             std::ranges::none_of(tags_, [&](const Oblong& other) { return overlap(other, place); }) &&
             std::ranges::none_of(board_.blocks, [&](const Block& block) {
               return place.distance_to(block.oblong.centre) < lettering_ / 2;
             });
    };
    const double east = board_.ground->size.kept_inside(target.centre, {in_units(width) / 2 + 0.2, 0}).x;
    for (const double row : {1.0, -1.3, 2.25, -2.55, 3.5, -3.8}) {
      const double south = target.centre.y + away * (std::copysign(clear, row) + lettering_ * scale * row);
      const Oblong place(Footprint{stance_at({east, south}, {}), width, nearest_distance(lettering_ * scale * 1.2)});
      if (!is_free(place)) continue;
      tags_.push_back(place);
      if (std::abs(row) > 2)
        over_.stroke(std::array{target.nearest_to(place.centre), place.centre}, 0.12, map_ink::pen);
      return tag(place.centre, strike.words, colour, scale);
    }
  }

  void tag(Vec at, std::string_view words, Rgba colour, double scale = 1.05) {
    paint_tag(over_, board_.ground->size, at, lettering_ * scale, words, colour);
  }

  void dotted(const Segment& path, Rgba colour) {
    paint_dashes(over_, {rounded_point(path.from), rounded_point(path.to)}, 0.16, colour, 0.22, 0.28);
  }

  // A friend in the way is passed over, since the unit can end beyond him.
  [[nodiscard]] std::vector<Vec> outline_of_reach(const Block& block, const Allowance& allowance) const {
    constexpr int step = 10, halvings = 6;
    std::vector<Vec> outline;
    for (Degrees way = block.footprint.facing; way < block.footprint.facing + Degrees{360}; way += Degrees{step}) {
      const auto can_go = [&](double length) {
        return std::ranges::any_of(std::array{block.footprint.facing, way}, [&](Degrees facing) {
          const Block there = board_.moved(block, stance_at(block.oblong.centre + direction_of(way) * length, facing));
          const Hindrance what = toll_of(board_, block, there, allowance).obstacle.what;
          return what == Hindrance::none || what == Hindrance::on_unit;
        });
      };
      double low = 0;
      double high = allowance.inches * (block.shape == Shape::column ? rules_.field.way.value / 100.0 : 1);
      if (can_go(high)) low = high;
      for (int halving = 0; halving < halvings && low < high; ++halving) {
        const double middle = (low + high) / 2;
        if (can_go(middle)) {
          low = middle;
        } else {
          high = middle;
        }
      }
      outline.push_back(block.oblong.centre + direction_of(way) * low);
    }
    return outline;
  }

  const ShownGame& game_;
  const Battle& battle_;
  const BattleRules& rules_;
  const Board board_;
  ShapeRecorder under_, over_;
  double lettering_;
  std::vector<Oblong> tags_;
};

std::string paint_draft(OverlayPainter& painter, const ShownGame& game, const Draft& draft) {
  const Battle& battle = game.state.battle.value();
  const Gesture gesture = gesture_of(game, draft);
  const Rgba colour = gesture.objection ? refused_ink : map_ink::of(draft.unit.side);
  painter.ring(draft.unit, false);
  if (gesture.order) {
    if (!game.check(Manoeuvre{draft.unit})) painter.reach(draft.unit);
    if (!draft.charge && !draft.formation) painter.arc(draft.unit, gesture.ghost);
    painter.order(draft.unit.side, *gesture.order, colour, true);
    if (!gesture.objection) painter.strikes(draft.charge ? draft_of(battle, draft.unit) : draft, &*gesture.order);
  } else {
    painter.ghost(battle.standing(draft.unit).footprint.value(), gesture.ghost, colour, false);
  }
  if (!draft.charge) painter.handle(gesture.ghost);
  return gesture.objection ? gesture.objection->reason : gesture.headline + '.';
}

void paint_activation(OverlayPainter& painter, const ShownGame& game, UnitRef unit) {
  const Battle& battle = game.state.battle.value();
  const BattleRules& rules = game.rules();
  const Board board = board_of(battle, rules);
  const Rgba colour = map_ink::of(unit.side);
  if (duty_of(battle, unit) != Duty::none) {
    painter.ring(unit, false);
    return painter.order(unit.side, forced_order(battle, rules, board, unit).value(), colour, true);
  }
  painter.reach(unit);
  painter.arc(unit, block_of(board, unit).footprint);
  painter.order(unit.side,
                order_for(battle, rules, board, std::get<Manoeuvre>(advice_for(battle, rules, unit).command)),
                colour.faded(0.6), false);
  painter.strikes(draft_of(battle, unit));
  painter.ring(unit, true);
}

}  // namespace

Battle battle_in_view(const Battle& battle, const BattleRules& rules) {
  if (battle.phase != BattlePhase::muster) return battle;
  Battle shown = preview_of(battle, rules).battle;
  for (const UnitRef unit : shown.all_units()) {
    if (!battle.positions || battle.is_automatic(unit.side)) shown.standing(unit).footprint.reset();
  }
  if (shown.positions) shown.positions->commanders = {};
  return shown;
}

std::optional<UnitRef> unit_in_hand(const ShownGame& game, const Entry& entry) {
  const Battle& battle = game.state.battle.value();
  if (!battle.positions || game.playback) return std::nullopt;
  std::optional<UnitRef> unit =
      battle.phase == BattlePhase::wings ? entry.chosen : active_unit(game.state, entry.chosen);
  if (entry.draft) unit = entry.draft->unit;
  return unit && battle.standing(*unit).footprint ? unit : std::nullopt;
}

std::optional<UnitRef> unit_at(const Battle& battle, Vec position, double within) {
  std::optional<UnitRef> nearest;
  for (const UnitRef unit : battle.all_units()) {
    const std::optional<Footprint>& footprint = battle.standing(unit).footprint;
    if (!footprint || Oblong(*footprint).distance_to(position) > within) continue;
    within = Oblong(*footprint).distance_to(position);
    nearest = unit;
  }
  return nearest;
}

double seconds_of_action(const GameState& before, const GameState& after) {
  constexpr double a_motion = 0.5, most = 2.5;
  if (!before.battle || !after.battle) return 0;
  return std::min(a_motion * count_of(motions_between(*before.battle, *after.battle)), most);
}

std::string score_in_words(const Battle& battle, const BattleRules& rules) {
  std::vector<std::string> held;
  std::vector<std::string> lost;
  for (const Side side : every<Side>()) {
    held.push_back(say("{} {}", side, std::ranges::count(battle.engagement.value().claims, side, &Claim::holder)));
    const int gone = battle.forces[side].units_lost();
    lost.push_back(say("{} {} of {}", side, gone, gone + units_from_defeat(battle, rules, side)));
  }
  const std::string objectives = battle.engagement->claims.empty() ? "" : say("Objectives: {}. ", joined(held, ", "));
  return say("{}Towards defeat: {}.", objectives, joined(lost, ", "));
}

Vec turning_handle(const Footprint& footprint) {
  const Oblong oblong(footprint);
  return oblong.front() + oblong.ahead * 1.9;
}

FieldOverlay field_overlay(const ShownGame& game, const Entry& entry, const std::optional<Draft>& pointed,
                           double lettering) {
  const Battle& battle = game.state.battle.value();
  FieldOverlay overlay;
  if (!battle.positions || battle.phase == BattlePhase::muster || game.playback) return overlay;
  OverlayPainter painter(game, overlay, lettering);
  const std::optional<Draft> draft = pointed ? pointed : entry.draft;
  const std::optional<UnitRef> unit = unit_in_hand(game, entry);
  if (draft && can_draft(game.state, *draft)) {
    overlay.words = paint_draft(painter, game, *draft);
  } else if (entry.group) {
    painter.group(*entry.group);
  } else if (battle.phase == BattlePhase::event_choice) {
    for (const UnitRef each : units_for_event(battle, game.rules(), battle.full.value().event.value(), battle.side))
      painter.ring(each, false);
  } else if (unit && battle.phase == BattlePhase::acting) {
    paint_activation(painter, game, *unit);
  } else if (unit && battle.phase == BattlePhase::order) {
    const UnitOrder& order = *waiting_order(battle);
    if (order.shoots()) painter.arc(*unit, block_after(battle, game.rules(), unit->side, order).footprint);
    painter.ring(*unit, false);
    painter.order(unit->side, order, map_ink::of(unit->side), true);
  } else if (unit) {
    painter.ring(*unit, battle.phase == BattlePhase::wings);
  }
  return overlay;
}

std::string unit_in_brief(const Battle& battle, const BattleRules& rules, UnitRef unit) {
  const RosterView roster = roster_view(battle);
  const RosterRow& row = *std::ranges::find(roster[unit.side].units, unit, &RosterRow::unit);
  return say("{}: {} {}, {} of {} men{}{}.", row.label, row.quality, troops_in_words(battle, rules, unit),
             row.strength.figures, row.mustered.figures, row.status.empty() ? "" : " · ", row.status);
}

}  // namespace vedette
