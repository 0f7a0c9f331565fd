#include "engine/ground/map_generator.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "engine/chance/generator.hpp"

namespace vedette {
namespace {

// The distances and counts in this file suit a ground of this size, and are scaled for any other.
constexpr GroundSize pattern{whole_units(48), whole_units(72)};

// Cuts the corners off a line, as a pen does.
Line smoothed(const std::vector<Vec>& control, int passes, GroundSize size) {
  std::vector<Vec> curve = control;
  for (int pass = 0; pass < passes; ++pass) {
    std::vector<Vec> cut{curve.front()};
    for (std::size_t i = 1; i < curve.size(); ++i) {
      const Segment segment{curve[i - 1], curve[i]};
      if (i > 1) cut.push_back(segment.at(0.25));
      if (i + 1 < curve.size()) cut.push_back(segment.at(0.75));
    }
    cut.push_back(curve.back());
    curve = cut;
  }
  Line line;
  for (const Vec position : curve) line.push_back(size.nearest_point(position));
  return line;
}

// Players share maps by number, so the order in which this draws on chance must never change.
class Cartographer {
 public:
  Cartographer(int seed, GroundSize size)
      : chance_(stream_of(static_cast<std::uint64_t>(seed), 0)),
        map_{.size = size},
        east_edge_(in_units(size.width)),
        south_edge_(in_units(size.length)),
        width_scale_(east_edge_ / in_units(pattern.width)),
        length_scale_(south_edge_ / in_units(pattern.length)) {}

  Map draw(Going main_road, const SitePlan& sites) {
    draw_main_road(main_road);
    const int water = chance_.below(10);
    if (water < 6) {
      draw_river(between(5, 7.5), 2.5);
    } else if (water < 8) {
      draw_river(between(26, 46), 5);
    }
    draw_side_roads(main_road);
    place_ford();
    place_sites(sites);
    scatter(FeatureKind::farm, chance_.between(3, 4), 1.6, 2);
    scatter(FeatureKind::hill, chance_.between(2, 3), 3.5, 5.5);
    scatter(FeatureKind::wood, chance_.between(6, 8), 2.5, 4.8);
    return map_;
  }

 private:
  double between(double low, double high) { return chance_.decimal_between(low, high); }
  // A sideways step of up to `most` either way, and less on a short ground, where the bends would be too sharp.
  double wander(double most) { return between(-most, most) * std::min(1.0, length_scale_); }
  static int scaled(int count, double scale) { return std::max(1, static_cast<int>(std::lround(count * scale))); }
  [[nodiscard]] Point placed(Vec position) const { return map_.size.nearest_point(position); }

  void draw_main_road(Going going) {
    // It ends near the middle of a 12-unit column, so that a bridge there is well inside one square of a grid.
    const int column = chance_.below(static_cast<int>(east_edge_ / 12));
    const double top = 6 + 12 * column + between(-1.5, 1.5);
    double x = between(7, east_edge_ - 7);
    std::vector<Vec> control{{x, south_edge_}};
    for (int stage = 5; stage >= 2; --stage) {
      x += (top - x) / stage;
      x = std::clamp(x + wander(8), 4.0, east_edge_ - 4);
      control.emplace_back(x, (12 * stage + between(-1, 4)) * length_scale_);
    }
    control.emplace_back(top + between(-1, 1), 14 * length_scale_);
    control.emplace_back(top, 0);
    map_.ways.push_back({going, smoothed(control, 2, map_.size)});
  }

  void draw_river(double south, double meander) {
    const int bends = scaled(5, width_scale_);
    std::vector<Vec> control;
    for (int bend = 0; bend <= bends; ++bend)
      control.emplace_back(east_edge_ * bend / bends, south * length_scale_ + wander(meander));
    map_.rivers.push_back({smoothed(control, 2, map_.size)});
  }

  void draw_side_roads(Going main_road) {
    const Line main = map_.ways.front().points;
    bool west = chance_.below(2) == 0;
    for (const double south : {between(17, 22), between(34, 40), between(52, 58)}) {
      const auto miss = [&](Point point) { return std::abs(in_units(point.y) - south * length_scale_); };
      const Vec from(std::ranges::min(main, {}, miss));
      west = from.x > east_edge_ - 12 || (from.x >= 12 && !west);
      const double edge = west ? 0 : east_edge_;
      const Vec to{edge, std::clamp(from.y + wander(7), 14 * length_scale_, south_edge_ - 4)};
      const Segment straight{from, to};
      const std::vector<Vec> control{from, straight.at(0.35) + Vec{0, wander(3)}, straight.at(0.7) + Vec{0, wander(3)},
                                     to};
      Way side{Going::track, smoothed(control, 1, map_.size)};
      if (main_road == Going::turnpike && chance_.below(2) == 0) side.going = Going::road;
      if (keeps_clear_of_water(side.points)) map_.ways.push_back(side);
    }
  }

  // A side road that ran along the bank would need a bridge at every bend.
  [[nodiscard]] bool keeps_clear_of_water(const Line& line) const {
    const int steps = scaled(20, width_scale_);
    for (int step = 0; step <= steps; ++step) {
      if (nearest_water(along(line, static_cast<double>(step) / steps)) < 2) return false;
    }
    return true;
  }

  // The ford is towards one end of the river: whichever is further from any way.
  void place_ford() {
    if (map_.rivers.empty()) return;
    const Line& river = map_.rivers.front().points;
    const Point western = placed(along(river, between(0.1, 0.3)));
    const Point eastern = placed(along(river, between(0.7, 0.9)));
    const Point ford = std::ranges::max({western, eastern}, {}, [&](Point point) { return nearest_way(Vec(point)); });
    map_.crossings.push_back({CrossingKind::ford, ford});
  }

  void place_sites(const SitePlan& plan) {
    if (plan.names.empty()) return;
    for (const Span& span : spans_of(map_)) {
      const Point at = placed(span.at);
      const bool wanted = std::ranges::any_of(plan.areas, [&](const GroundArea& area) { return area.holds(at); });
      if (span.kind == CrossingKind::bridge && wanted) map_.sites.push_back({"the bridge", at});
    }
    const int first_name = chance_.below(count_of(plan.names));
    for (std::size_t i = 0; i < plan.areas.size(); ++i) {
      const GroundArea& area = plan.areas[i];
      if (std::ranges::any_of(map_.sites, [&](const Site& site) { return area.holds(site.at); })) continue;
      const std::string_view name = plan.names[(first_name + i) % plan.names.size()];
      map_.sites.push_back({std::string(name), clear_place_near(area.centre())});
    }
  }

  Point clear_place_near(Vec centre) {
    Vec place = centre;
    for (int attempt = 0; attempt < 20 && std::min(nearest_water(place), nearest_way(place)) < 2.6; ++attempt)
      place = centre + Vec{between(-2.5, 3.5), between(-4, 4)};
    return placed(place);
  }

  void scatter(FeatureKind kind, int count_on_pattern, double smallest, double largest) {
    const double area_scale = width_scale_ * length_scale_;
    const int attempts = scaled(150, std::max(1.0, area_scale));
    int count = scaled(count_on_pattern, area_scale);
    for (int attempt = 0; attempt < attempts && count > 0; ++attempt) {
      const double radius = between(smallest, largest);
      const Vec at{between(radius + 0.5, east_edge_ - radius - 0.5), between(radius + 0.5, south_edge_ - radius - 0.5)};
      if (!has_room(at, radius) || (kind == FeatureKind::farm && nearest_way(at) > radius + 1.8)) continue;
      const Feature feature{kind, placed(at), nearest_distance(radius)};
      map_.features.push_back(feature);
      --count;
    }
  }

  [[nodiscard]] bool has_room(Vec at, double radius) const {
    const auto near_feature = [&](const Feature& other) {
      return (Vec(other.at) - at).length() < radius + in_units(other.radius) + 1.5;
    };
    const auto near_site = [&](const Site& site) { return (Vec(site.at) - at).length() < radius + 3; };
    return std::ranges::none_of(map_.features, near_feature) && std::ranges::none_of(map_.sites, near_site) &&
           nearest_way(at) > radius + 0.7 && nearest_water(at) > radius + 1;
  }

  template <class Parts>
  [[nodiscard]] double nearest_of(const Parts& parts, Vec at) const {
    double least = std::max(east_edge_, south_edge_);
    for (const auto& part : parts) least = std::min(least, distance_from_line(part.points, at));
    return least;
  }
  [[nodiscard]] double nearest_way(Vec at) const { return nearest_of(map_.ways, at); }
  [[nodiscard]] double nearest_water(Vec at) const { return nearest_of(map_.rivers, at); }

  Generator chance_;
  Map map_;
  double east_edge_, south_edge_;
  double width_scale_, length_scale_;  // against the pattern
};

}  // namespace

Map generate_ground(int seed, Going main_road, GroundSize size, const SitePlan& sites) {
  if (const auto objection = check_size(size)) reject("{}", objection->reason);
  return Cartographer(seed, size).draw(main_road, sites);
}

}  // namespace vedette
