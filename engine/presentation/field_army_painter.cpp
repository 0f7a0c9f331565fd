// The parts of a field's drawing that move: units and commanders, what they have just done, and the general's plan.
#include <algorithm>
#include <numbers>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/duties.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"

namespace vedette {
namespace {

constexpr Rgba amber = rgb(0xF2B83B);
constexpr Rgba smoke = rgb(0xF7F5EF);

Rgba mixed(Rgba one, Rgba other, double share) {
  const auto channel = [&](int from, int to) { return static_cast<std::uint8_t>(from + (to - from) * share); };
  return {channel(one.red, other.red), channel(one.green, other.green), channel(one.blue, other.blue)};
}

// The marks of a military map: a diagonal for horse, barrels for guns, dots for skirmishers.
void paint_arm(Canvas& canvas, const Oblong& oblong, UnitType type, Rgba colour) {
  const auto along_front = [&](double share, double ahead) {
    return oblong.world({share * oblong.half_width, oblong.half_depth + ahead});
  };
  if (type == UnitType::cavalry)
    canvas.stroke(std::array{oblong.corners()[3], oblong.corners()[1]}, 0.1, map_ink::white);
  for (const double share : {-0.6, 0.6}) {
    if (type == UnitType::artillery)
      canvas.stroke(std::array{along_front(share, 0), along_front(share, 0.9)}, 0.24, map_ink::pen);
    if (type == UnitType::grenadier)
      canvas.disc(oblong.world({share * 1.2 * oblong.half_width, 0}), 0.24, map_ink::white);
  }
  for (const double share : {-0.85, -0.45, 0.45, 0.85}) {
    if (type == UnitType::light) canvas.disc(along_front(share, 0.45), 0.16, colour);
  }
}

// Along its rear. It is drawn only once there is a loss to show.
void paint_strength(Canvas& canvas, const Oblong& oblong, double share) {
  if (share >= 1) return;
  const auto at = [&](double part) {
    return oblong.world({(2 * part - 1) * oblong.half_width, -oblong.half_depth - 0.3});
  };
  canvas.stroke(std::array{at(0), at(1)}, 0.3, map_ink::pen.faded(0.25));
  canvas.stroke(std::array{at(0), at(share)}, 0.3, map_ink::pen);
}

// "!" must hold, "!!" is running, and "»" is out of hand.
std::string_view badge_of(const Battle& battle, UnitRef unit) {
  const Morale morale = battle.state(unit).morale;
  if (morale == Morale::fall_back) return "!!";
  if (morale == Morale::hold) return "!";
  return battle.standing(unit).out_of_hand ? "»" : "";
}

Rgba colour_of(const Battle& battle, UnitRef unit) {
  const bool spent = battle.state(unit).mark != Mark::none && !battle.verdict;
  return mixed(map_ink::of(unit.side), map_ink::paper, spent ? 0.36 : 0);
}

void paint_unit(Canvas& canvas, const Battle& battle, UnitRef unit, const Footprint& footprint, double opacity = 1) {
  const Oblong oblong(footprint);
  const Unit& mustered = battle.unit(unit);
  const UnitState& state = battle.state(unit);
  const Rgba colour = colour_of(battle, unit).faded(opacity);
  const Vec right = oblong.right();
  canvas.fill(shapes::box(oblong.centre, 2 * oblong.half_width + 0.16, 2 * oblong.half_depth + 0.16, right),
              map_ink::white.faded(opacity));
  canvas.fill(oblong.corners(), colour);
  canvas.fill(
      std::array{oblong.front() - right * 0.5, oblong.front() + oblong.ahead * 0.55, oblong.front() + right * 0.5},
      colour);
  if (opacity < 1) return;
  paint_arm(canvas, oblong, mustered.type, colour);
  paint_strength(canvas, oblong, static_cast<double>(state.strength.figures.value) / mustered.strength.figures.value);
}

void paint_number_and_badge(Canvas& canvas, const Battle& battle, UnitRef unit, const Oblong& oblong,
                            double lettering) {
  const std::string number = std::to_string(battle.unit(unit).number);
  canvas.fill(
      shapes::rounded_box(oblong.centre, lettering * (0.5 + 0.45 * count_of(number)), lettering * 0.95, lettering / 4),
      colour_of(battle, unit));
  canvas.label(oblong.centre, lettering * 1.1, map_ink::white, number);
  const std::string_view badge = badge_of(battle, unit);
  if (badge.empty()) return;
  const Vec rear = oblong.world({oblong.half_width, -oblong.half_depth});
  const Vec corner = scenario_of(battle).ground->size.kept_inside(rear, Vec{0.6, 0.6} * lettering);
  canvas.disc(corner, lettering * 0.55, map_ink::pen);
  canvas.disc(corner, lettering * 0.48, amber);
  canvas.label(corner, lettering * 0.95, map_ink::pen, badge);
}

void paint_commanders(Canvas& canvas, const Battle& battle, double lettering) {
  for (const Side side : every<Side>()) {
    const std::vector<Rider>& riders = battle.positions.value().commanders[side];
    for (CommanderId id; id.index() < riders.size(); ++id.number) {
      if (battle.forces[side].has_fallen(id)) continue;
      const Vec at(riders[id.index()].at);
      const bool chief = battle.forces[side].army.commanders[id.index()].rank == CommanderRank::c_in_c;
      const double radius = lettering * (chief ? 0.62 : 0.48);
      canvas.disc(at, radius + 0.08, map_ink::white);
      canvas.disc(at, radius, map_ink::of(side));
      for (int point = 0; point < 5; ++point) {
        const Vec out = direction_of(Degrees{72 * point}) * radius;
        canvas.fill(std::array{at - out.turned() * 0.24, at + out * 0.72, at + out.turned() * 0.24}, map_ink::white);
      }
    }
  }
}

void paint_swords(Canvas& canvas, Vec at, double size) {
  canvas.disc(at, size * 0.62, map_ink::pen);
  for (const Vec arm : {Vec{0.36, 0.36}, Vec{0.36, -0.36}})
    canvas.stroke(std::array{at - arm * size, at + arm * size}, size / 7, amber);
}

Vec point_of_contact(const Footprint& one, const Footprint& other) {
  return Oblong(other).nearest_to(Oblong(one).front());
}

// Where they touch, but as far from both their numbers as that allows.
Vec place_of_melee(const Footprint& one, const Footprint& other) {
  const Oblong attacker(one);
  const Oblong defender(other);
  const auto room = [&](Vec at) { return std::min((at - attacker.centre).length(), (at - defender.centre).length()); };
  Vec best = point_of_contact(one, other);
  for (const double share : {-0.8, -0.4, 0.4, 0.8}) {
    const Vec at = attacker.front() + attacker.right() * (share * attacker.half_width);
    if (defender.distance_to(at) < 0.3 && room(at) > room(best)) best = at;
  }
  return best;
}

Footprint part_way(const Motion& motion, double share) {
  const Degrees turn = turn_between(motion.from.facing, motion.to.facing);
  const Vec centre = Segment{Vec(motion.from.at), Vec(motion.to.at)}.at(share);
  const Stance stance = stance_at(centre, motion.from.facing + Degrees{static_cast<int>(turn.value * share)});
  return (share < 0.5 ? motion.from : motion.to).moved_to(stance);
}

// What goes beneath the units: the track of a move, or the line of a shot.
void paint_track(Canvas& canvas, const Motion& motion, double share) {
  const Rgba colour = map_ink::of(motion.unit.side);
  if (motion.kind == MotionKind::departure || motion.kind == MotionKind::melee) return;
  if (!motion.is_combat()) {
    const std::array<Vec, 4> corners = Oblong(motion.from).corners();
    canvas.stroke(shapes::closed({corners.begin(), corners.end()}), 0.07, colour.faded(0.45));
    const double dash = motion.kind == MotionKind::flight ? 0.25 : 0.7;
    return paint_dashes(canvas, {motion.from.at, part_way(motion, share).at},
                        motion.kind == MotionKind::charge ? 0.4 : 0.16, colour.faded(0.6), dash, 0.3);
  }
  const Oblong firer(motion.from);
  const Segment path{firer.front(), motion.struck ? Vec(*motion.struck) : point_of_contact(motion.from, motion.to)};
  for (const double aside : {-0.7, 0.0, 0.7}) {
    if (motion.kind == MotionKind::gunfire && aside != 0) continue;
    const Vec muzzle = firer.front() + firer.right() * (aside * firer.half_width);
    canvas.stroke(std::array{muzzle, Segment{muzzle, path.to}.at(std::min(share * 1.6, 1.0))},
                  motion.kind == MotionKind::gunfire ? 0.16 : 0.08, colour.faded(0.55));
  }
}

// What goes over them: smoke, and the losses.
void paint_effect(Canvas& canvas, GroundSize size, const Motion& motion, double share, double lettering) {
  if (motion.kind == MotionKind::departure && share >= 1) {
    const Vec at(motion.from.at);
    for (const Vec arm : {Vec{0.9, 0.9}, Vec{0.9, -0.9}})
      canvas.stroke(std::array{at - arm, at + arm}, 0.3, map_ink::of(motion.unit.side).faded(0.6));
  }
  if (!motion.is_combat()) return;
  const Oblong own(motion.from);
  if (motion.kind == MotionKind::melee) {
    paint_swords(canvas, place_of_melee(motion.from, motion.to),
                 lettering * (1 + 0.5 * std::sin(share * std::numbers::pi)));
  } else if (share < 1) {
    for (const double aside : {-0.8, -0.4, 0.0, 0.4, 0.8})
      canvas.disc(own.world({aside * own.half_width, own.half_depth + 0.7 + share}), 0.5 + 0.6 * share,
                  smoke.faded(0.95 - 0.6 * share));
  }
  if (share < 0.6) return;
  const auto tell = [&](const Footprint& unit, Figures lost) {
    const Oblong oblong(unit);
    paint_tag(canvas, size, oblong.world({-std::max(oblong.half_width * 0.65, lettering * 1.4), 0}), lettering,
              lost.any() ? say("−{}", lost) : "0", map_ink::white);
  };
  tell(motion.to, motion.inflicted);
  if (motion.kind == MotionKind::melee) tell(motion.from, motion.suffered);
}

// `shown` has the strengths and marks, and `place_of` gives each unit's footprint, if it is to be drawn.
void paint_units(Canvas& canvas, const Battle& shown, double lettering, auto&& place_of) {
  paint_objectives(canvas, scenario_of(shown), &shown, lettering);
  std::vector<std::pair<UnitRef, Footprint>> drawn;
  for (const UnitRef unit : shown.all_units()) {
    if (const std::optional<Footprint> footprint = place_of(unit)) drawn.emplace_back(unit, *footprint);
  }
  for (const auto& [unit, footprint] : drawn) paint_unit(canvas, shown, unit, footprint);
  if (shown.positions) paint_commanders(canvas, shown, lettering);
  // Last, so that no star or neighbour hides a number.
  for (const auto& [unit, footprint] : drawn) paint_number_and_badge(canvas, shown, unit, Oblong(footprint), lettering);
}

std::optional<Vec> middle_of_wing(const Battle& battle, Side side, Wing wing) {
  Vec sum;
  int units = 0;
  for (const UnitRef unit : battle.on_field(side)) {
    const Standing& standing = battle.standing(unit);
    if (standing.wing != wing || !standing.footprint) continue;
    sum = sum + Vec(standing.footprint->at);
    ++units;
  }
  return units > 0 ? std::optional(sum * (1.0 / units)) : std::nullopt;
}

// Straight ahead, unless the wing has come abreast of the enemy or past him.
Vec way_to_enemy(const Battle& battle, Side side, Vec from, Vec ahead) {
  Vec pull;
  for (const UnitRef enemy : battle.on_field(opponent(side))) {
    if (const std::optional<Footprint>& footprint = battle.standing(enemy).footprint)
      pull = pull + (Vec(footprint->at) - from).unit();
  }
  return pull.unit().dot(ahead) > 0.5 ? ahead : pull.unit();
}

// What the plan asks of a wing: how far it is to go, as a share of the way to the enemy, and in a word.
std::pair<double, std::string_view> task_of_wing(const BattlePlan& plan, Wing wing) {
  const bool named = wing == plan.wing;
  switch (plan.scheme) {
    case Scheme::feint:
      if (wing == other_wing(plan.wing)) return {0.5, "feint"};
      [[fallthrough]];
    case Scheme::attack_wing:
      if (wing == other_wing(plan.wing)) return {0.25, "hang back"};
      [[fallthrough]];
    case Scheme::break_centre: return named ? std::pair{0.9, "attack"} : std::pair{0.5, "support"};
    case Scheme::both_wings: return wing == Wing::centre ? std::pair{0.25, "hang back"} : std::pair{0.9, "attack"};
    case Scheme::refuse_wing: return named ? std::pair{-0.15, "refuse"} : std::pair{0.0, "hold"};
    case Scheme::local_attacks: return {0.2, "strike out"};
    case Scheme::fighting_retreat: return {-0.25, "withdraw"};
    case Scheme::stand_firm: break;
  }
  return {0, "hold"};
}

}  // namespace

void paint_armies(Canvas& canvas, const Battle& battle, double lettering) {
  paint_units(canvas, battle, lettering, [&](UnitRef unit) {
    return battle.state(unit).on_field() ? battle.standing(unit).footprint : std::nullopt;
  });
  for (const Lock& lock : battle.full.value().locks) {
    const std::optional<Footprint>& one = battle.standing(lock.attacker).footprint;
    const std::optional<Footprint>& other = battle.standing(lock.defender).footprint;
    if (!one || !other) continue;
    paint_swords(canvas, place_of_melee(*one, *other), lettering);
  }
}

std::span<const Motion> motions_between(const Battle& before, const Battle& after) {
  const auto same_roster = [&](Side side) {
    return before.forces[side].units.size() == after.forces[side].units.size();
  };
  if (!before.positions || !after.positions || !std::ranges::all_of(every<Side>(), same_roster)) return {};
  const std::vector<Motion>& motions = after.positions->motions;
  return std::span(motions).last(
      std::clamp(after.positions->motions_made - before.positions->motions_made, 0, count_of(motions)));
}

void paint_action(Canvas& canvas, const Battle& before, const Battle& after, double share, double lettering) {
  const GroundSize size = scenario_of(after).ground->size;
  const std::span<const Motion> fresh = motions_between(before, after);
  const bool ended = share >= 1 || fresh.empty();
  const std::span<const Motion> motions = ended ? std::span(after.positions.value().motions) : fresh;
  const auto progress = [&](std::size_t i) {
    return ended ? 1 : std::min(share * count_of(motions) - static_cast<double>(i), 1.0);
  };
  for (std::size_t i = 0; i < motions.size() && progress(i) > 0; ++i) paint_track(canvas, motions[i], progress(i));
  if (ended) {
    paint_armies(canvas, after, lettering);
  } else {
    paint_units(canvas, before, lettering, [&](UnitRef unit) {
      std::optional<Footprint> place = before.standing(unit).footprint;
      for (std::size_t i = 0; i < motions.size() && progress(i) > 0; ++i) {
        if (motions[i].unit != unit || motions[i].is_combat()) continue;
        place = part_way(motions[i], progress(i));
        if (motions[i].kind != MotionKind::departure) continue;
        paint_unit(canvas, before, unit, *place, 0.99 * (1 - progress(i)));
        place.reset();
      }
      return place;
    });
  }
  for (std::size_t i = 0; i < motions.size() && progress(i) > 0; ++i)
    paint_effect(canvas, size, motions[i], progress(i), lettering);
}

void paint_marches(Canvas& canvas, const Battle& before, const Battle& after) {
  for (const UnitRef unit : after.all_units()) {
    if (!before.knows(unit) || !before.standing(unit).footprint) continue;
    const Footprint& from = *before.standing(unit).footprint;
    const std::optional<Footprint>& to = after.standing(unit).footprint;
    if (!to) {
      paint_effect(canvas, {}, {MotionKind::departure, unit, from, from}, 1, 0);
    } else if (apart(from.at, to->at) > 2) {
      paint_arrow(canvas, Vec(from.at), Oblong(*to).nearest_to(Vec(from.at)), 0.25, map_ink::of(unit.side).faded(0.55));
    }
  }
}

void paint_plan(Canvas& canvas, const Battle& battle, Side side, const BattlePlan& plan, double lettering) {
  const BattleScenario& scenario = scenario_of(battle);
  const Vec ahead = direction_of(scenario.forwards(side));
  const double depth = std::abs(ahead.dot(Vec(Point{scenario.ground->size.width, scenario.ground->size.length})));
  for (const Wing wing : every<Wing>()) {
    const std::optional<Vec> middle = middle_of_wing(battle, side, wing);
    if (!middle) continue;
    const auto [share, word] = task_of_wing(plan, wing);
    const Vec forwards = way_to_enemy(battle, side, *middle, ahead);
    const Vec from = *middle + forwards * (share < 0 ? -2 : 3);
    const Vec to(scenario.ground->size.nearest_point(from + forwards * (share * depth * 0.55)));
    const Rgba colour = map_ink::of(side).faded(0.6);
    if (share == 0) {
      canvas.stroke(std::array{from - forwards.turned() * 6, from + forwards.turned() * 6}, lettering * 0.6, colour);
    } else {
      paint_arrow(canvas, from, to, lettering * (0.4 + std::abs(share)), colour);
    }
    paint_tag(canvas, scenario.ground->size, (from + to) * 0.5 + forwards * (share == 0 ? 2 : 0), lettering * 1.2, word,
              map_ink::white);
  }
}

}  // namespace vedette
