#include "engine/ground/geometry.hpp"

#include <array>
#include <limits>

#include "engine/core/text.hpp"

namespace vedette {

std::string printable(Point point) { return say("{},{}", point.x, point.y); }

std::optional<Vec> Segment::crossing(const Segment& other) const {
  const double slant = (to - from).cross(other.to - other.from);
  if (!crosses(other) || slant == 0) return std::nullopt;
  return at((other.from - from).cross(other.to - other.from) / slant);
}

std::optional<Segment> Segment::part_in(const GroundArea& area) const {
  const Vec low(area.north_west);
  const Vec high(Point{area.south_east.x - Distance{1}, area.south_east.y - Distance{1}});
  if (!bounds().overlaps({low, high})) return std::nullopt;
  const auto shares = shares_within(low, high);
  if (!shares) return std::nullopt;
  return Segment{at(shares->first), at(shares->second)};
}

std::optional<std::pair<double, double>> Segment::shares_within(Vec low, Vec high) const {
  const Vec step = to - from;
  double enter = 0;
  double leave = 1;
  for (const auto& [start, change, least, most] :
       {std::array{from.x, step.x, low.x, high.x}, {from.y, step.y, low.y, high.y}}) {
    if (change == 0) {
      if (start < least || start > most) return std::nullopt;
      continue;
    }
    const double at_least = (least - start) / change;
    const double at_most = (most - start) / change;
    enter = std::max(enter, std::min(at_least, at_most));
    leave = std::min(leave, std::max(at_least, at_most));
  }
  if (enter > leave) return std::nullopt;
  return std::pair{enter, leave};
}

std::vector<Segment> segments_of(const Line& line) {
  std::vector<Segment> segments;
  for (std::size_t i = 1; i < line.size(); ++i) segments.push_back({Vec(line[i - 1]), Vec(line[i])});
  return segments;
}

Segment nearest_segment(const Line& line, Vec position) {
  return std::ranges::min(segments_of(line), {}, [&](const Segment& segment) { return segment.distance_to(position); });
}

double length_of(const Line& line) {
  double length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) length += apart(line[i - 1], line[i]);
  return length;
}

Vec along(const Line& line, double share) {
  double left = length_of(line) * share;
  for (const Segment& segment : segments_of(line)) {
    const double length = (segment.to - segment.from).length();
    if (left < length) return segment.at(left / length);
    left -= length;
  }
  return line.empty() ? Vec{} : Vec(line.back());
}

double distance_along(const Line& line, Vec position) {
  double passed = 0;
  double found = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const Segment& segment : segments_of(line)) {
    if (segment.distance_to(position) < least) {
      least = segment.distance_to(position);
      found = passed + (segment.nearest_to(position) - segment.from).length();
    }
    passed += (segment.to - segment.from).length();
  }
  return found;
}

Line stretch_of(const Line& line, double from, double to) {
  const double length = length_of(line);
  const auto point_at_distance = [&](double distance) {
    return rounded_point(along(line, length > 0 ? std::clamp(distance / length, 0.0, 1.0) : 0));
  };
  Line stretch{point_at_distance(std::min(from, to))};
  double passed = 0;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    passed += apart(line[i - 1], line[i]);
    if (passed > std::min(from, to) && passed < std::max(from, to)) stretch.push_back(line[i]);
  }
  stretch.push_back(point_at_distance(std::max(from, to)));
  if (to < from) std::ranges::reverse(stretch);
  return stretch;
}

}  // namespace vedette
