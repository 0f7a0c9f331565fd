#include "engine/ground/map.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "engine/core/limits.hpp"

namespace vedette {
namespace {

constexpr Distance shortest_side = whole_units(ground_sides.low);
constexpr Distance longest_side = whole_units(ground_sides.high);

template <class Part>
Objection check_lines(GroundSize size, const std::vector<Part>& parts, std::string_view what, int limit) {
  int points = 0;
  for (const Part& part : parts) {
    if (part.points.size() < 2) return refuse("Each {} needs at least two points.", what);
    for (const Point point : part.points) {
      if (!size.holds(point)) return refuse("The {} point {} is off the map.", what, point);
    }
    points += count_of(part.points);
  }
  if (points > limit) return refuse("The map has {} {} points: the limit is {}.", points, what, limit);
  return {};
}

template <class Part>
Objection check_places(GroundSize size, const std::vector<Part>& parts, std::string_view what) {
  if (count_of(parts) > limits::map_features)
    return refuse("The map has {} {}s: the limit is {}.", parts.size(), what, limits::map_features);
  for (const Part& part : parts) {
    if (!size.holds(part.at)) return refuse("The {} at {} is off the map.", what, part.at);
  }
  return {};
}

std::optional<Span> span_at(const Map& map, const Crossing& crossing) {
  const Vec at(crossing.at);
  std::optional<Span> nearest;
  double least = crossing_reach;
  for (const River& river : map.rivers) {
    const Segment segment = nearest_segment(river.points, at);
    if (segment.distance_to(at) > least) continue;
    least = segment.distance_to(at);
    nearest = Span{crossing.kind, segment.nearest_to(at), (segment.to - segment.from).unit().turned()};
  }
  return nearest;
}

}  // namespace

Objection check_size(GroundSize size) {
  if (std::min(size.width, size.length) >= shortest_side && std::max(size.width, size.length) <= longest_side)
    return {};
  return refuse("A map is {} to {} a side, not {} by {}.", shortest_side, longest_side, size.width, size.length);
}

Objection check_parts(const Map& map) {
  if (auto objection = check_size(map.size)) return objection;
  for (const Objection& objection :
       {check_lines(map.size, map.ways, "way", limits::map_points),
        check_lines(map.size, map.rivers, "river", limits::river_points),
        check_places(map.size, map.crossings, "crossing"), check_places(map.size, map.features, "feature"),
        check_places(map.size, map.sites, "site"), check_lines(map.size, map.walls, "wall", limits::map_points),
        check_lines(map.size, map.railways, "railway", limits::map_points)}) {
    if (objection) return objection;
  }
  for (const Way& way : map.ways) {
    if (way.going == Going::cross_country) return refuse("A way is a turnpike, a road or a track.");
  }
  for (const Crossing& crossing : map.crossings) {
    if (!span_at(map, crossing)) return refuse("The {} at {} is not on a river.", crossing.kind, crossing.at);
  }
  for (const Feature& feature : map.features) {
    if (feature.to && !map.size.holds(*feature.to))
      return refuse("The {} runs to {}, which is off the map.", feature.kind, *feature.to);
    if (feature.name && feature.name->size() > limits::name_bytes)
      return refuse("The {} at {} needs a shorter name.", feature.kind, feature.at);
  }
  for (const Site& site : map.sites) {
    if (site.name.empty() || site.name.size() > limits::name_bytes)
      return refuse("The site at {} needs a short name.", site.at);
  }
  return {};
}

std::vector<Span> spans_of(const Map& map) {
  std::vector<Span> spans;
  for (const Crossing& crossing : map.crossings) {
    if (const auto span = span_at(map, crossing)) spans.push_back(*span);
  }
  for (const River& river : map.rivers) {
    const std::vector<Segment> reaches = segments_of(river.points);
    for (const Way& way : map.ways) {
      for (const Segment& stretch : segments_of(way.points)) {
        for (const Segment& reach : reaches) {
          const auto at = stretch.crossing(reach);
          if (!at) continue;
          const bool spanned =
              std::ranges::any_of(spans, [&](const Span& span) { return (span.at - *at).length() < crossing_reach; });
          if (!spanned) spans.push_back({CrossingKind::bridge, *at, (stretch.to - stretch.from).unit()});
        }
      }
    }
  }
  return spans;
}

const Feature* feature_at(const Map& map, FeatureKind kind, Point point) {
  for (const Feature& feature : map.features) {
    if (feature.kind == kind && feature.covers(point)) return &feature;
  }
  return nullptr;
}

Line junctions_of(const Map& map) {
  constexpr double touching = 0.5;
  Line junctions;
  const auto add = [&](Vec position) {
    const Point at = map.size.nearest_point(position);
    if (std::ranges::none_of(junctions, [&](Point known) { return apart(known, at) < crossing_reach; }))
      junctions.push_back(at);
  };
  for (const Way& way : map.ways) {
    const std::vector<Segment> stretches = segments_of(way.points);
    for (const Way& other : map.ways) {
      if (&other == &way) continue;
      for (const Segment& stretch : stretches) {
        for (const Vec end : {Vec(other.points.front()), Vec(other.points.back())}) {
          if (stretch.distance_to(end) <= touching) add(end);
        }
        if (&other > &way) continue;  // each pair's crossings are looked for once
        for (std::size_t i = 1; i < other.points.size(); ++i) {
          if (const auto at = stretch.crossing({Vec(other.points[i - 1]), Vec(other.points[i])})) add(*at);
        }
      }
    }
  }
  return junctions;
}

Point snapped_to_way(const Map& map, Point point, double reach) {
  const Vec position(point);
  for (const Way& way : map.ways) {
    const Segment segment = nearest_segment(way.points, position);
    if (segment.distance_to(position) > reach) continue;
    reach = segment.distance_to(position);
    point = map.size.nearest_point(segment.nearest_to(position));
  }
  return point;
}

}  // namespace vedette
