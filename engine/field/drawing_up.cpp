#include "engine/field/drawing_up.hpp"

#include <algorithm>
#include <numeric>

#include "engine/field/moving.hpp"

namespace vedette {
namespace {

// All in inches.
constexpr double least_interval = 0.5, usual_interval = 2, least_between_lines = 2;
constexpr double usual_between_lines = 4.5;  // so that a ball which strikes the first does not reach the second
constexpr double clear_of_enemy = 4;
constexpr int furthest_search = 36;
constexpr double overflow = 10;  // how far outside its zone a unit may stand if the zone is full

// Steps to the right and ahead, the nearest first. Of two as near, the one that keeps the line comes first.
const std::vector<Vec>& offsets_by_nearness() {
  static const std::vector<Vec> offsets = [] {
    std::vector<Vec> all;
    for (int ahead = -furthest_search; ahead <= furthest_search; ++ahead) {
      for (int right = -furthest_search; right <= furthest_search; ++right) all.emplace_back(right, ahead);
    }
    std::ranges::stable_sort(all, {}, [](Vec offset) { return offset.dot(offset) + offset.y * offset.y; });
    return all;
  }();
  return offsets;
}

bool has_room(const Board& board, const Block& block) {
  if (obstacle_under(board, block)) return false;
  return std::ranges::none_of(board.blocks, [&](const Block& other) {
    const double gap = other.side == block.side ? least_interval / 2 : clear_of_enemy;
    return !other.is(block) && block.oblong.may_be_within(gap, other.oblong) &&
           gap_between(block.oblong, other.oblong) < gap;
  });
}

std::optional<Stance> nearest_room(const Board& board, const Block& block, Stance wanted, auto&& is_allowed) {
  const Oblong frame(block.footprint.moved_to(wanted));
  for (const Vec offset : offsets_by_nearness()) {
    const Vec centre = frame.world(offset);
    if (!is_allowed(centre)) continue;
    const Stance stance = stance_at(centre, wanted.facing);
    if (has_room(board, board.moved(block, stance))) return stance;
  }
  return std::nullopt;
}

// Within this much of the area, and on the same bank of any river as its middle.
std::optional<Stance> room_within(const Board& board, const Block& block, Stance wanted, const Oblong& area,
                                  double within) {
  return nearest_room(board, block, wanted, [&](Vec centre) {
    return area.distance_to(centre) <= within && board.ground.rivers_crossed({area.centre, centre}) % 2 == 0;
  });
}

using Row = std::vector<std::size_t>;  // of places in the list of recruits

double width_of(std::span<const Recruit> recruits, const Row& row) {
  double width = 0;
  for (const std::size_t each : row) width += in_units(recruits[each].block.footprint.width);
  return width;
}

// Takes from the row those that must stand behind it, and returns them.
Row thin_out(std::span<const Recruit> recruits, Row& row, double room, bool front) {
  // The golden ratio spreads those that are taken evenly along the line.
  const auto readiness = [&](std::size_t each) {
    return std::pair(recruits[each].precedence, (each + 1) * 618 % 1000);
  };
  Row behind;
  while (row.size() > 1) {
    const auto next = std::ranges::max_element(row, {}, readiness);
    const bool held_back = front && recruits[*next].precedence == Precedence::reserve;
    if (!held_back && width_of(recruits, row) + least_interval * (count_of(row) - 1) <= room) break;
    behind.push_back(*next);
    row.erase(next);
  }
  std::ranges::sort(behind);
  return behind;
}

// How far right of the zone's middle each of a row stands, if they are side by side about that middle.
std::vector<double> side_by_side(std::span<const Recruit> recruits, const Row& row, double room) {
  const double width = width_of(recruits, row);
  const double interval = std::clamp((room - width) / std::max(count_of(row) - 1, 1), least_interval, usual_interval);
  double left = -(width + interval * (count_of(row) - 1)) / 2;
  std::vector<double> places;
  for (const std::size_t each : row) {
    const double own = in_units(recruits[each].block.footprint.width);
    places.push_back(left + own / 2);
    left += own + interval;
  }
  return places;
}

// A short line behind the first has each of its units about where it came in the whole line-up.
std::vector<double> as_lined_up(std::span<const Recruit> recruits, const Row& row, double frontage) {
  std::vector<double> places;
  for (const std::size_t each : row)
    places.push_back(frontage * ((static_cast<double>(each) + 0.5) / count_of(recruits) - 0.5));
  return places;
}

}  // namespace

std::optional<Stance> room_near(const Board& board, const Block& block, Stance wanted, double reach) {
  return nearest_room(board, block, wanted, [&](Vec centre) { return (centre - Vec(wanted.at)).length() <= reach; });
}

std::optional<UnitId> draw_up_in(Board& board, const Footprint& zone, std::span<const Recruit> recruits) {
  const Oblong area(zone);
  const double room = 2 * area.half_width;
  Row row(recruits.size());
  std::iota(row.begin(), row.end(), 0);
  double line = area.half_depth;
  double frontage = 0;
  for (bool front = true; !row.empty(); front = false) {
    const Row behind = thin_out(recruits, row, room, front);
    const bool packed = front || width_of(recruits, row) > frontage / 2;
    const std::vector<double> places =
        packed ? side_by_side(recruits, row, room) : as_lined_up(recruits, row, frontage);
    if (front) frontage = places.back() - places.front() + in_units(recruits[row.front()].block.footprint.width);
    double deepest = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Block& block = recruits[row[i]].block;
      const double depth = in_units(block.footprint.depth);
      deepest = std::max(deepest, depth);
      const Stance wanted =
          stance_at(area.world({places[i], line - depth / 2 - recruits[row[i]].set_back}), zone.facing);
      std::optional<Stance> stance = room_within(board, block, wanted, area, 0);
      if (!stance) stance = room_within(board, block, wanted, area, overflow);
      if (!stance) return block.id;
      board.blocks.push_back(board.moved(block, *stance));
    }
    // A line that is not the last leaves room for those that must come behind it.
    const bool last_but_one = width_of(recruits, behind) + least_interval * count_of(behind) <= room;
    const double between_lines = last_but_one ? usual_between_lines : least_between_lines;
    line = std::max(line - deepest - between_lines, deepest - area.half_depth);
    row = behind;
  }
  return std::nullopt;
}

}  // namespace vedette
