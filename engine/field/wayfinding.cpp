#include "engine/field/wayfinding.hpp"

#include <algorithm>

namespace vedette {
namespace {

constexpr double bridgehead = 5;  // far enough beyond a crossing for a column to be clear of it

int queue_at(const Board& board, const Block& block, const Span& span) {
  const double within = std::min((span.at - block.oblong.centre).length(), 2 * bridgehead) - 1;
  return static_cast<int>(std::ranges::count_if(board.blocks, [&](const Block& other) {
    const bool over =
        other.shape != Shape::column && board.ground.rivers_crossed({block.oblong.centre, other.oblong.centre}) > 0;
    return other.side == block.side && (span.at - other.oblong.centre).length() < within && !over;
  }));
}

// Each friend that is ahead of it in the queue counts as some extra way to go.
double length_by(const Board& board, const Block& block, const Span& span, Vec goal) {
  constexpr double wait_for_a_friend = 2.5;
  constexpr int beyond_another_river = 100;
  const double own = (span.at - block.oblong.centre).length();
  const int rivers =
      board.ground.rivers_crossed({block.oblong.centre, span.at + (block.oblong.centre - span.at).unit() * 2});
  return own + (goal - span.at).length() + wait_for_a_friend * queue_at(board, block, span) +
         beyond_another_river * (rivers % 2);
}

Lead lead_over_river(const Board& board, const Block& block, Vec goal) {
  const Vec from = block.oblong.centre;
  const std::vector<Span>& spans = board.ground.spans();
  const Span& span =
      *std::ranges::min_element(spans, {}, [&](const Span& each) { return length_by(board, block, each, goal); });
  Vec across = span.across;
  if (board.ground.rivers_crossed({from, span.at + across * 2}) % 2 == 0) across = across * -1;
  const Vec near_end = span.at - across * (bridgehead - 1);
  const Vec far_end = span.at + across * bridgehead;
  // Only one that is squarely before the crossing goes straight over it.
  const bool lined_up = std::abs((span.at - from).cross(across)) < 1 + 0.35 * std::abs((span.at - from).dot(across));
  const int queue = queue_at(board, block, span);
  if (!lined_up) return {near_end, 2 * bridgehead - 1 + (goal - far_end).length(), &span, queue, across};
  return {span.at + (span.at - from).unit() * bridgehead, (goal - far_end).length(), &span, queue, across};
}

// The turn from the straight way that just clears the patch on one side: -1 for the left, 1 for the right.
Degrees turn_to_clear(const Patch& patch, Vec from, Degrees straight, double clearance, int side) {
  int most = -180;
  for (const Vec end : {patch.spine.from, patch.spine.to}) {
    const Vec to_end = end - from;
    const double run = std::sqrt(std::max(to_end.dot(to_end) - clearance * clearance, 0.0));
    const Vec tangent = to_end.unit() * run + to_end.unit().turned() * (clearance * side);
    most = std::max(most, turn_between(straight, bearing_of(tangent)).value * side);
  }
  return Degrees{most * side};
}

Patch widened_by(double margin, Patch patch) {
  patch.radius += margin;
  patch.bounds.half_width += margin;
  patch.bounds.half_depth += margin;
  patch.bounds.radius = patch.bounds.half_depth;
  return patch;
}

Lead round_closed_ground(const Board& board, const Block& block, Lead lead) {
  constexpr double when_shut = 30;  // added to a way round that leaves the field or ends in a river
  const Vec from = block.oblong.centre;
  const Segment path{from, lead.waypoint};
  const double margin = block.oblong.half_width + 0.4;
  const Patch* first = nullptr;
  for (const Patch& patch : board.ground.patches()) {
    if (!patch.is_closed_to_horse() || patch.holds(from)) continue;
    const Patch widened = widened_by(margin, patch);
    if (widened.holds(path.to) || widened.length_of(path) < margin) continue;
    if (first == nullptr || patch.distance_to(from) < first->distance_to(from)) first = &patch;
  }
  if (first == nullptr) return lead;
  const Degrees straight = bearing_of(path.to - from);
  const double leg = std::max((first->bounds.centre - from).length(), 6.0);
  const auto by = [&](int side) {
    const Vec waypoint =
        from + direction_of(straight + turn_to_clear(*first, from, straight, first->radius + margin, side)) * leg;
    const Block there = board.moved(block, stance_at(waypoint, straight));
    const bool shut = !board.ground.holds(there.oblong) || board.ground.touches_river(there.oblong);
    return Lead{waypoint, (path.to - waypoint).length() + lead.beyond + (shut ? when_shut : 0), lead.crossing,
                lead.queue, lead.across};
  };
  return std::ranges::min({by(-1), by(1)}, {}, &Lead::beyond);
}

}  // namespace

Lead lead_to(const Board& board, const Block& block, Vec goal) {
  Lead lead{goal};
  const Vec from = block.oblong.centre;
  if (!board.ground.spans().empty() && board.ground.rivers_crossed({from, goal}) % 2 == 1)
    lead = lead_over_river(board, block, goal);
  if (block.mobility != Mobility::horse || board.is_on_road(block)) return lead;
  return round_closed_ground(board, block, lead);
}

std::optional<Block> step_towards(const Board& board, const Block& from, const Block& block, Degrees direction,
                                  double length, Degrees facing, const Allowance& allowance) {
  constexpr int attempts = 4;
  constexpr double least_step = 1.05;
  const Degrees faced = from.footprint.facing;
  Degrees turn = turn_between(faced, facing);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Block there =
        board.moved(block, stance_at(from.oblong.centre + direction_of(direction) * length, faced + turn));
    const Toll toll = toll_of(board, from, there, allowance);
    if (!toll.obstacle) return there;
    if (toll.obstacle.what != Hindrance::too_far) return std::nullopt;
    // It gives up distance before it gives up its turn.
    const double shorter =
        std::min(length * allowance.inches / toll.cost, length - (toll.cost - allowance.inches) / 2) - 0.05;
    if (shorter < least_step || attempt > 0) turn = Degrees{turn.value * 2 / 3};
    length = std::max(shorter, std::min(length, least_step));
  }
  return std::nullopt;
}

}  // namespace vedette
