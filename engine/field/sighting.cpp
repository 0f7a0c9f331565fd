#include "engine/field/sighting.hpp"

#include <algorithm>
#include <tuple>

namespace vedette {
namespace {

constexpr double skirting = 1;  // a line of sight may clip this much of a hill or a building

// Whether the path goes over higher ground than `end`, by enough to hide what stands there.
bool crosses_crest(const Patch& hill, const Segment& path, Vec end) {
  constexpr double below_the_crest = 1.5;
  const double highest = hill.spine.crosses(path)
                             ? 0
                             : std::min({path.distance_to(hill.spine.from), path.distance_to(hill.spine.to),
                                         hill.spine.distance_to(path.from), hill.spine.distance_to(path.to)});
  return hill.spine.distance_to(end) > highest + below_the_crest;
}

// A unit on a hill sees over others. From below, it is masked by those on a hill and those close to the firer.
bool may_mask(const Block& other, const Block& firer, const Block& target) {
  return !target.on_hill || other.on_hill || other.oblong.distance_to(firer.oblong.front()) < masks_a_hill_within;
}

bool blocks_sight(const Board& board, const Patch& patch, const Block& firer, const Block& target,
                  const Segment& path) {
  if (patch.kind == FeatureKind::marsh) return false;
  const double inside = patch.length_of(path);
  if (patch.kind == FeatureKind::wood) return inside > in_units(board.rules.wood_sight);
  if (patch.kind == FeatureKind::hill && patch.holds(path.from) != patch.holds(path.to))
    return crosses_crest(patch, path, patch.holds(path.from) ? path.from : path.to);
  return inside > skirting && !patch.holds(firer.oblong.centre) && !patch.holds(target.oblong.centre) &&
         !patch.holds(path.from) && !patch.holds(path.to);
}

LineOfFire sight_along(const Board& board, const Block& firer, const Block& target, const Segment& path, double range) {
  if (!firer.on_hill) {
    const Vec along = path.to - path.from;
    for (const Block& other : board.blocks) {
      if (std::abs(along.cross(other.oblong.centre - path.from)) > other.oblong.radius * range) continue;
      if (!other.is(firer) && !other.is(target) && other.oblong.crossed_by(path) && may_mask(other, firer, target))
        return {path, range, Blind::unit, &other};
    }
  }
  for (const Patch& patch : board.ground.patches()) {
    if (blocks_sight(board, patch, firer, target, path)) return {path, range, Blind::ground, nullptr, &patch};
  }
  return {path, range};
}

LineOfFire line_to(const Board& board, const Block& firer, const Block& target, const Segment& path,
                   const FiringReach& reach) {
  const Vec along = path.to - path.from;
  const double range = along.length();
  if (range > reach.most) return {path, range, Blind::out_of_range};
  if (range < reach.least) return {path, range, Blind::too_close};
  const double cosine_of_arc = -direction_of(board.rules.arc).y;
  if (firer.shape != Shape::square && along.dot(firer.oblong.ahead) < cosine_of_arc * range)
    return {path, range, Blind::out_of_arc};
  return sight_along(board, firer, target, path, range);
}

// A clear line is best. Failing that, something in the way tells the player more than a point that is out of arc.
void keep_better(LineOfFire& best, const LineOfFire& other) {
  const bool obstructed = other.blind == Blind::ground || other.blind == Blind::unit;
  if (other.is_clear() || (best.blind == Blind::out_of_arc && obstructed)) best = other;
}

LineOfFire line_straight_ahead(const Board& board, const Block& firer, const Block& target, const FiringReach& reach,
                               LineOfFire best) {
  best.blind = Blind::out_of_arc;
  for (const double aside : {0.0, -1.0, 1.0}) {
    const Vec muzzle = firer.oblong.front() + firer.oblong.right() * (aside * firer.oblong.half_width);
    const Segment ray{muzzle, muzzle + firer.oblong.ahead * reach.most};
    if (const auto shares = target.oblong.crossed_by(ray))
      keep_better(best, line_to(board, firer, target, {muzzle, ray.at(shares->first)}, reach));
    if (best.is_clear()) break;
  }
  return best;
}

}  // namespace

LineOfFire line_of_fire(const Board& board, const Block& firer, const Block& target, const FiringReach& reach) {
  const Oblong& oblong = target.oblong;
  const Vec from = firer.shape == Shape::square ? firer.oblong.nearest_to(oblong.centre) : firer.oblong.front();
  LineOfFire best = line_to(board, firer, target, {from, oblong.nearest_to(from)}, reach);
  if (best.blind == Blind::out_of_range) return best;
  if (reach.straight_ahead) return line_straight_ahead(board, firer, target, reach, best);
  if (best.is_clear()) return best;
  // Failing the nearest point, five along the target's length and the one dead ahead are tried, the nearest first.
  std::array<Vec, 6> points;
  const Vec nearest = oblong.local(best.path.to);
  const bool wide = oblong.half_width >= oblong.half_depth;
  for (std::size_t i = 0; i < 5; ++i) {
    const double share = static_cast<double>(i) / 2 - 1;
    points[i] =
        oblong.world(wide ? Vec{share * oblong.half_width, nearest.y} : Vec{nearest.x, share * oblong.half_depth});
  }
  points[5] = oblong.nearest_to(from + firer.oblong.ahead * (oblong.centre - from).length());
  // Ties go by position, since the libraries' sorts leave them in different orders.
  std::ranges::sort(points, {},
                    [&](Vec point) { return std::tuple((point - from).dot(point - from), point.x, point.y); });
  for (const Vec point : points) {
    keep_better(best, line_to(board, firer, target, {from, point}, reach));
    if (best.is_clear()) break;
  }
  return best;
}

int ranks_passed(const Block& target, const Segment& path, double spread) {
  const Oblong& oblong = target.oblong;
  const Vec heading = (path.to - path.from).unit();
  constexpr double cosine_of_enfilade = 0.866;  // within 30° of the line of its front
  const bool enfilade = std::abs(heading.dot(oblong.right())) > cosine_of_enfilade;
  const int figures = enfilade ? target.files : target.ranks;
  const double length = 2 * (enfilade ? oblong.half_width : oblong.half_depth);
  return std::max(1, static_cast<int>(std::lround(figures * std::min(spread / length, 1.0))));
}

const Block* unit_beyond(const Board& board, const Block& target, const Segment& path, double spread) {
  const Segment onward{path.to, path.to + (path.to - path.from).unit() * spread};
  const auto found = std::ranges::find_if(board.blocks, [&](const Block& other) {
    return other.side == target.side && !other.is(target) && other.oblong.crossed_by(onward);
  });
  return found == board.blocks.end() ? nullptr : &*found;
}

}  // namespace vedette
