#include "engine/field/moving.hpp"

#include <algorithm>

namespace vedette {
namespace {

constexpr double rounding = 0.02;            // a stance is kept to the hundredth of an inch and the degree
constexpr double turning_on_the_spot = 0.5;  // a centre that moves less has no direction
constexpr double cosine_of_forward = 0.7;    // 45° either side

bool is_full(const Board& board, const Patch& building, const Block& comer) {
  const auto is_inside = [&](const Block& block) { return !block.is(comer) && building.holds(block.oblong.centre); };
  return std::ranges::count_if(board.blocks, is_inside) >= building.buildings();
}

Obstacle ground_under(const Board& board, const Block& block) {
  const Oblong& oblong = block.oblong;
  if (!board.ground.holds(oblong)) return {Hindrance::off_field};
  for (const Patch& patch : board.ground.patches()) {
    if (!patch.is_closed_to_horse() || !oblong.may_be_within(0, patch.bounds)) continue;
    if (block.mobility == Mobility::horse) {
      if (patch.touches(oblong) && !board.is_on_road(block)) return {Hindrance::closed_ground, nullptr, &patch};
    } else if (patch.is_building() && patch.holds(oblong.centre) && is_full(board, patch, block)) {
      return {Hindrance::building_full, nullptr, &patch};
    }
  }
  if (!board.ground.touches_river(oblong)) return {};
  const auto stands_on = [&](const Span& span) { return oblong.distance_to(span.at) <= crossing_reach; };
  if (std::ranges::none_of(board.ground.spans(), stands_on)) return {Hindrance::river};
  if (block.shape != Shape::column) return {Hindrance::not_in_column};
  return {};
}

// One that begins nearer than the rules allow need only come no nearer.
Obstacle enemy_too_near(const Board& board, const Block& from, const Block& to) {
  const double keep_off = in_units(board.rules.keep_off);
  for (const Block& other : board.blocks) {
    if (other.side == to.side || !to.oblong.may_be_within(keep_off, other.oblong)) continue;
    const double gap = gap_between(to.oblong, other.oblong);
    if (gap < keep_off && gap < gap_between(from.oblong, other.oblong)) return {Hindrance::near_enemy, &other};
  }
  return {};
}

// The paths of its middle and of its two ends.
Obstacle enemy_in_path(const Board& board, const Block& from, const Block& to, const Block* charged) {
  const Segment path{from.oblong.centre, to.oblong.centre};
  const double half = std::min(from.oblong.half_width, to.oblong.half_width) * 0.8;
  const Vec start = from.oblong.right() * half;
  const Vec end = to.oblong.right() * (from.oblong.ahead.dot(to.oblong.ahead) < 0 ? -half : half);
  const double length = (path.to - path.from).length();
  for (const Block& other : board.blocks) {
    if (other.side == from.side || !from.oblong.may_be_within(length, other.oblong)) continue;
    if (other.oblong.crossed_by(path)) return {Hindrance::through_enemy, &other};
    if (charged != nullptr && other.is(*charged)) continue;
    if (other.oblong.crossed_by({path.from + start, path.to + end}) ||
        other.oblong.crossed_by({path.from - start, path.to - end}))
      return {Hindrance::through_enemy, &other};
  }
  return {};
}

Obstacle river_in_path(const Board& board, const Segment& path, bool column) {
  for (const Segment& reach : board.ground.rivers()) {
    const std::optional<Vec> at = reach.crossing(path);
    if (!at) continue;
    if (board.ground.span_near(*at, crossing_reach) == nullptr) return {Hindrance::river};
    if (!column) return {Hindrance::not_in_column};
  }
  return {};
}

double slowness(Percent speed) { return 100.0 / speed.value; }

// How much longer the ground makes the move, as a factor in `cost`, or else what on it bars the way.
Toll going_of(const Board& board, const Block& block, const Segment& path, bool column) {
  const Battlefield& ground = board.ground;
  if (const Obstacle river = river_in_path(board, path, column)) return {1, river};
  if (column && ground.is_on_way(path.from) && ground.is_on_way(path.to) && ground.is_on_way(path.at(0.5)))
    return {slowness(board.rules.way)};
  const double length = (path.to - path.from).length();
  double factor = 1;
  for (const Patch& patch : ground.patches()) {
    const double inside = patch.is_closed_to_horse() ? patch.length_of(path) : 0;
    if (inside == 0) continue;
    // A unit that the player has put on closed ground, or that is there by a way, can still leave it.
    if (block.mobility == Mobility::horse && !patch.holds(path.from))
      return {1, {Hindrance::closed_ground, nullptr, &patch}};
    if (patch.kind == FeatureKind::marsh) factor += (slowness(board.rules.marsh) - 1) * inside / length;
    if (patch.kind == FeatureKind::wood && block.mobility != Mobility::light_foot)
      factor += (slowness(board.rules.wood) - 1) * inside / length;
  }
  return {factor};
}

double furthest_corner(const Oblong& from, const Oblong& to, bool about_face) {
  const std::array<Vec, 4> before = from.corners();
  const std::array<Vec, 4> after = to.corners();
  double most = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const Vec step = after[about_face ? (i + 2) % after.size() : i] - before[i];
    most = std::max(most, step.dot(step));
  }
  return std::sqrt(most);
}

bool is_awkward(const Oblong& from, const Oblong& to) {
  const Vec step = to.centre - from.centre;
  const double length = step.length();
  return length > turning_on_the_spot &&
         std::max(step.dot(from.ahead), step.dot(to.ahead)) < cosine_of_forward * length;
}

// What the path costs, and what is on it. The place where it ends is not looked at.
Toll toll_of_path(const Board& board, const Block& from, const Block& to, const Allowance& allowance) {
  const FieldRules& rules = board.rules;
  const Segment path{from.oblong.centre, to.oblong.centre};
  Toll toll = going_of(board, from, path, from.shape == Shape::column || to.shape == Shape::column);
  toll.awkward = !allowance.giving_ground && is_awkward(from.oblong, to.oblong);
  const double pace = toll.cost * (toll.awkward ? rules.awkward.value / 100.0 : 1);
  const double drill = allowance.full_move * rules.reforming.value / 100;
  if (allowance.reforming) {
    toll.cost = drill + pace * (path.to - path.from).length();
  } else {
    toll.cost = pace * furthest_corner(from.oblong, to.oblong, false);
    if (from.oblong.ahead.dot(to.oblong.ahead) < 0)
      toll.cost = std::min(toll.cost, drill + pace * furthest_corner(from.oblong, to.oblong, true));
  }
  for (const Segment& wall : board.ground.walls()) {
    if (wall.crosses(path)) toll.cost += in_units(rules.wall);
  }
  if (!toll.obstacle && toll.cost > allowance.inches + rounding) toll.obstacle = {Hindrance::too_far};
  return toll;
}

// One side of a unit that is to be charged.
struct Face {
  Degrees outwards;
  double half_length, from_centre;
};

// Tries the charger at several places along the face. If each is barred, it gives the cheapest, with its obstacle.
Onset onset_against(const Board& board, const Block& charger, const Block& target, const Face& face, double reach) {
  constexpr double clearance = 0.05;
  constexpr double least_contact = 1.5;
  const Vec out = direction_of(face.outwards);
  const Vec middle = target.oblong.centre + out * (face.from_centre + charger.oblong.half_depth + clearance);
  const double own = charger.oblong.half_width;
  const double aside = (charger.oblong.centre - middle).dot(out.turned());
  const double squarely = std::abs(face.half_length - own) + 1;
  const double barely = std::max(face.half_length + own - least_contact, 0.0);
  std::optional<Onset> cheapest;
  for (const double slide :
       {std::clamp(aside, -squarely, squarely), std::clamp(aside, -barely, barely), barely, -barely}) {
    const Stance contact =
        stance_at(middle + out.turned() * std::clamp(slide, -barely, barely), face.outwards + half_turn);
    const Block there = board.moved(charger, contact);
    Toll toll = toll_of_path(board, charger, there, {reach, reach});
    if (!toll.obstacle) toll.obstacle = obstacle_under(board, there);
    if (!toll.obstacle) toll.obstacle = enemy_in_path(board, charger, there, &target);
    if (!toll.obstacle) return {contact, toll};
    if (!cheapest || toll.cost < cheapest->toll.cost) cheapest = Onset{contact, toll};
  }
  return *cheapest;
}

}  // namespace

Obstacle obstacle_under(const Board& board, const Block& block) {
  if (const Obstacle ground = ground_under(board, block)) return ground;
  for (const Block& other : board.blocks) {
    if (!other.is(block) && block.oblong.may_be_within(0, other.oblong) && overlap(block.oblong, other.oblong))
      return {Hindrance::on_unit, &other};
  }
  return {};
}

Toll toll_of(const Board& board, const Block& from, const Block& to, const Allowance& allowance) {
  Toll toll = toll_of_path(board, from, to, allowance);
  if (!toll.obstacle) toll.obstacle = obstacle_under(board, to);
  if (!toll.obstacle) toll.obstacle = enemy_too_near(board, from, to);
  if (!toll.obstacle) toll.obstacle = enemy_in_path(board, from, to, nullptr);
  return toll;
}

Stance furthest_along(const Board& board, const Block& block, Degrees direction, Degrees facing,
                      const Allowance& allowance, Degrees veer) {
  constexpr int veer_step = 20;
  constexpr double step = 0.5;
  Stance best = block.footprint.stance();
  double most = 0;
  // Straight on, and then further and further to the right and the left in turn.
  for (int off = 0; off <= veer.value; off = off > 0 ? -off : veer_step - off) {
    const Vec heading = direction_of(direction + Degrees{off});
    const double gain = heading.dot(direction_of(direction));
    for (int steps = 0;; ++steps) {
      const double length = allowance.inches - steps * step;
      if (length * gain < most + step / 2) break;
      const Stance stance = stance_at(block.oblong.centre + heading * length, facing);
      const Block there = board.moved(block, stance);
      if (toll_of(board, block, there, allowance).obstacle || board.ground.touches_river(there.oblong)) continue;
      best = stance;
      most = length * gain;
    }
  }
  return best;
}

bool is_behind_front_of(const Block& target, Vec position) {
  if (target.shape != Shape::line) return target.shape == Shape::column;
  return target.oblong.local(position).y < target.oblong.half_depth;
}

Onset onset_of(const Board& board, const Block& charger, const Block& target, double reach) {
  const Oblong& oblong = target.oblong;
  const Degrees facing = target.footprint.facing;
  const Vec from = oblong.local(charger.oblong.centre);
  const bool flank = is_behind_front_of(target, charger.oblong.centre);
  const Face end{from.y > 0 ? facing : facing + half_turn, oblong.half_width, oblong.half_depth};
  const Face side{from.x > 0 ? facing + quarter_turn : facing - quarter_turn, oblong.half_depth, oblong.half_width};
  const bool frontal = target.shape == Shape::line && !flank;
  const bool side_first = !frontal && std::abs(from.x) - oblong.half_width > std::abs(from.y) - oblong.half_depth;
  Onset onset = onset_against(board, charger, target, side_first ? side : end, reach);
  if (onset.toll.obstacle && !frontal && (from.y <= 0 || target.shape != Shape::line)) {
    const Onset other = onset_against(board, charger, target, side_first ? end : side, reach);
    if (!other.toll.obstacle) onset = other;
  }
  onset.flank = flank;
  return onset;
}

bool has_cover_from(const Board& board, const Block& target, Vec position) {
  if (board.ground.is_in_cover(target.oblong.centre)) return true;
  const Segment sight{position, target.oblong.centre};
  return std::ranges::any_of(board.ground.walls(), [&](const Segment& wall) {
    const std::optional<Vec> at = wall.crossing(sight);
    return at && target.oblong.distance_to(*at) <= in_units(board.rules.lining);
  });
}

}  // namespace vedette
