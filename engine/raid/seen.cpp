#include "engine/raid/seen.hpp"

#include <algorithm>
#include <utility>

namespace vedette {
namespace {

// A river that runs along a boundary must be known from both sides, or the step into the next square could cross it.
constexpr double sight_past_edge = 0.05;
constexpr double shortest_part = 0.02;

// The stretches of a segment that are in sight, as shares of it, in order and apart from one another.
std::vector<std::pair<double, double>> shares_in_sight(const Segment& segment, SquareSet squares) {
  constexpr double half = in_units(square_side) / 2 + sight_past_edge;
  std::vector<std::pair<double, double>> pieces;
  for (Square square; on_map(square); ++square.number) {
    if (!squares.has(square)) continue;
    const Vec centre(centre_of(square));
    if (const auto piece = segment.shares_within(centre - Vec{half, half}, centre + Vec{half, half}))
      pieces.push_back(*piece);
  }
  std::ranges::sort(pieces);
  std::vector<std::pair<double, double>> joined_up;
  for (const auto& [enter, leave] : pieces) {
    if (joined_up.empty() || enter > joined_up.back().second) joined_up.emplace_back(enter, leave);
    joined_up.back().second = std::max(joined_up.back().second, leave);
  }
  return joined_up;
}

Line rounded(const Course& course) {
  Line line{point_of(course.front().from)};
  for (const Segment& segment : course) line.push_back(point_of(segment.to));
  return line;
}

std::vector<Course> parts_in_sight(const Line& line, SquareSet squares) {
  constexpr double touching = 1e-9;
  std::vector<Course> parts;
  for (const Segment& segment : segments_of(line)) {
    for (const auto& [enter, leave] : shares_in_sight(segment, squares)) {
      const Segment piece{segment.at(enter), leave < 1 ? segment.at(leave) : segment.to};
      if ((piece.to - piece.from).length() < touching) continue;
      if (parts.empty() || (parts.back().back().to - piece.from).length() > touching) parts.emplace_back();
      parts.back().push_back(piece);
    }
  }
  std::erase_if(parts, [](const Course& part) { return length_of(rounded(part)) < shortest_part; });
  return parts;
}

}  // namespace

SeenMap seen_from(const Map& map, SquareSet squares) {
  SeenMap seen;
  for (const Way& way : map.ways) {
    for (const Course& part : parts_in_sight(way.points, squares)) seen.map.ways.push_back({way.going, rounded(part)});
  }
  for (const River& river : map.rivers) {
    for (Course& part : parts_in_sight(river.points, squares)) {
      seen.map.rivers.push_back({rounded(part)});
      seen.rivers.push_back(std::move(part));
    }
  }
  for (const Span& span : spans_of(Map{.rivers = map.rivers, .crossings = map.crossings})) {
    const Point at = point_of(span.at);
    if (squares.has(square_of(at))) seen.map.crossings.push_back({span.kind, at});
  }
  return seen;
}

}  // namespace vedette
