#include "engine/ground/map_editing.hpp"

namespace vedette {
namespace {

class Nearest {
 public:
  Nearest(Point to, double reach) : to_(to), reach_(reach) {}

  void offer(Handle handle, double distance) {
    if (distance > reach_) return;
    reach_ = distance;
    found = handle;
  }

  template <class Parts>
  void offer_places(Handle::Kind kind, const Parts& parts) {
    for (std::size_t part = 0; part < parts.size(); ++part) offer({kind, part}, apart(parts[part].at, to_));
  }

  template <class Parts>
  void offer_lines(Handle::Kind kind, const Parts& parts, bool anywhere_along) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const Line& line = parts[part].points;
      if (anywhere_along) {
        offer({kind, part}, distance_from_line(line, Vec(to_)));
      } else {
        for (std::size_t point = 0; point < line.size(); ++point) offer({kind, part, point}, apart(line[point], to_));
      }
    }
  }

  std::optional<Handle> found;

 private:
  Point to_;
  double reach_;
};

std::optional<Handle> nearest_handle(const Map& map, Point point, double reach, bool anywhere_along) {
  using Kind = Handle::Kind;
  Nearest nearest(point, reach);
  nearest.offer_places(Kind::crossing, map.crossings);
  nearest.offer_places(Kind::site, map.sites);
  if (nearest.found) return nearest.found;
  nearest.offer_lines(Kind::river, map.rivers, anywhere_along);
  nearest.offer_lines(Kind::way, map.ways, anywhere_along);
  nearest.offer_lines(Kind::wall, map.walls, anywhere_along);
  nearest.offer_lines(Kind::railway, map.railways, anywhere_along);
  if (nearest.found) return nearest.found;
  for (std::size_t part = map.features.size(); part-- > 0;) {
    const Feature& feature = map.features[part];
    const bool far_end = feature.to && apart(*feature.to, point) < apart(feature.at, point);
    if (feature.covers(point)) return Handle{Kind::feature, part, far_end ? 1U : 0U};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Handle> handle_at(const Map& map, Point point, double reach) {
  return nearest_handle(map, point, reach, false);
}
std::optional<Handle> part_at(const Map& map, Point point, double reach) {
  return nearest_handle(map, point, reach, true);
}

Point& point_under(Map& map, Handle handle) {
  switch (handle.kind) {
    case Handle::Kind::way: return map.ways.at(handle.part).points.at(handle.point);
    case Handle::Kind::river: return map.rivers.at(handle.part).points.at(handle.point);
    case Handle::Kind::crossing: return map.crossings.at(handle.part).at;
    case Handle::Kind::wall: return map.walls.at(handle.part).points.at(handle.point);
    case Handle::Kind::railway: return map.railways.at(handle.part).points.at(handle.point);
    case Handle::Kind::feature:
      return handle.point == 0 ? map.features.at(handle.part).at : map.features.at(handle.part).to.value();
    case Handle::Kind::site: break;
  }
  return map.sites.at(handle.part).at;
}

void erase_part(Map& map, Handle handle) {
  const auto erase_from = [&](auto& parts, Handle::Kind kind) {
    if (handle.kind == kind) parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(handle.part));
  };
  erase_from(map.ways, Handle::Kind::way);
  erase_from(map.rivers, Handle::Kind::river);
  erase_from(map.crossings, Handle::Kind::crossing);
  erase_from(map.features, Handle::Kind::feature);
  erase_from(map.sites, Handle::Kind::site);
  erase_from(map.walls, Handle::Kind::wall);
  erase_from(map.railways, Handle::Kind::railway);
  drop_stranded_crossings(map);
}

void drop_stranded_crossings(Map& map) {
  std::erase_if(map.crossings, [&](const Crossing& crossing) {
    return spans_of({.rivers = map.rivers, .crossings = {crossing}}).empty();
  });
}

Point snapped_for_drawing(const Map& map, Point point) {
  constexpr Distance pull{130};
  const auto to_edge = [&](Distance at, Distance far) {
    if (at < pull) return Distance{};
    return at > far - pull ? far : at;
  };
  const Point edged{to_edge(point.x, map.size.width), to_edge(point.y, map.size.length)};
  if (edged != point) return edged;
  return snapped_to_way(map, point, in_units(pull) / 2);
}

bool add_crossing(Map& map, CrossingKind kind, Point near) {
  const std::vector<Span> spans = spans_of({.rivers = map.rivers, .crossings = {{kind, near}}});
  if (!spans.empty()) map.crossings.push_back({kind, map.size.nearest_point(spans.front().at)});
  return !spans.empty();
}

}  // namespace vedette
