#include <array>

#include "engine/chance/generator.hpp"
#include "engine/raid/map.hpp"

namespace vedette {
namespace {

constexpr double east_edge = in_units(map_width);
constexpr double south_edge = in_units(map_length);

// Cuts the corners off a line, as a pen does.
Line smoothed(const std::vector<Vec>& control, int passes) {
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
  for (const Vec position : curve) line.push_back(point_of(position));
  return line;
}

class Cartographer {
 public:
  explicit Cartographer(int seed) : chance_(stream_of(static_cast<std::uint64_t>(seed), 0)) {}

  Map draw(Going main_road) {
    draw_main_road(main_road);
    const int water = chance_.below(10);
    if (water < 8) draw_river(water < 6 ? between(5, 7.5) : between(26, 46), water < 6 ? 2.5 : 5);
    draw_side_roads(main_road);
    place_ford();
    place_sites();
    scatter(FeatureKind::farm, chance_.between(3, 4), 1.6, 2);
    scatter(FeatureKind::hill, chance_.between(2, 3), 3.5, 5.5);
    scatter(FeatureKind::wood, chance_.between(6, 8), 2.5, 4.8);
    return map_;
  }

 private:
  double between(double low, double high) { return low + (high - low) * chance_.below(1001) / 1000; }

  void draw_main_road(Going going) {
    // It ends well inside a square of the top row, so that a bridge there is not on a boundary.
    const double top = 6 + 12 * chance_.below(map_columns) + between(-1.5, 1.5);
    double x = between(7, east_edge - 7);
    std::vector<Vec> control{{x, south_edge}};
    for (int stage = 5; stage >= 2; --stage) {
      x += (top - x) / stage;
      x = std::clamp(x + between(-8, 8), 4.0, east_edge - 4);
      control.emplace_back(x, 12 * stage + between(-1, 4));
    }
    control.emplace_back(top + between(-1, 1), 14);
    control.emplace_back(top, 0);
    map_.ways.push_back({going, smoothed(control, 2)});
  }

  void draw_river(double south, double wander) {
    std::vector<Vec> control;
    for (int bend = 0; bend <= 5; ++bend) control.emplace_back(east_edge * bend / 5, south + between(-wander, wander));
    map_.rivers.push_back({smoothed(control, 2)});
  }

  void draw_side_roads(Going main_road) {
    const Line main = map_.ways.front().points;
    bool west = chance_.below(2) == 0;
    for (const double wanted : {between(17, 22), between(34, 40), between(52, 58)}) {
      const Point junction =
          std::ranges::min(main, {}, [&](Point point) { return std::abs(in_units(point.y) - wanted); });
      const Vec from(junction);
      west = from.x > east_edge - 12 || (from.x >= 12 && !west);
      const Vec to{west ? 0 : east_edge, std::clamp(from.y + between(-7, 7), 14.0, south_edge - 4)};
      const Segment straight{from, to};
      const std::vector<Vec> control{from, straight.at(0.35) + Vec{0, between(-3, 3)},
                                     straight.at(0.7) + Vec{0, between(-3, 3)}, to};
      const Way side{main_road == Going::turnpike && chance_.below(2) == 0 ? Going::road : Going::track,
                     smoothed(control, 1)};
      if (keeps_clear_of_water(side.points)) map_.ways.push_back(side);
    }
  }

  // A side road that ran along the bank would need a bridge at every bend.
  [[nodiscard]] bool keeps_clear_of_water(const Line& line) const {
    for (int step = 0; step <= 20; ++step) {
      if (nearest_water(along(line, step / 20.0)) < 2) return false;
    }
    return true;
  }

  void place_ford() {
    if (map_.rivers.empty()) return;
    const Line& river = map_.rivers.front().points;
    const Point ford =
        std::ranges::max({point_of(along(river, between(0.1, 0.3))), point_of(along(river, between(0.7, 0.9)))}, {},
                         [&](Point point) { return nearest_way(Vec(point)); });
    map_.crossings.push_back({CrossingKind::ford, ford});
  }

  void place_sites() {
    for (const Span& span : spans_of(map_)) {
      const Point at = point_of(span.at);
      if (span.kind == CrossingKind::bridge && row_of(square_of(at)) == 0) map_.sites.push_back({"the bridge", at});
    }
    constexpr std::array site_names{"the supply depot", "the powder mill", "the signal tower", "the wagon park",
                                    "the telegraph office"};
    const int first_name = chance_.below(count_of(site_names));
    for (int column = 0; column < map_columns; ++column) {
      const Square square = square_at(column, 0);
      if (site_in(map_, square) != nullptr) continue;
      Vec best(centre_of(square));
      for (int attempt = 0; attempt < 20 && std::min(nearest_water(best), nearest_way(best)) < 2.6; ++attempt) {
        best = Vec(centre_of(square)) + Vec{between(-2.5, 3.5), between(-4, 4)};
      }
      map_.sites.push_back({site_names.at((first_name + column) % site_names.size()), point_of(best)});
    }
  }

  void scatter(FeatureKind kind, int count, double smallest, double largest) {
    for (int attempt = 0; attempt < 150 && count > 0; ++attempt) {
      const double radius = between(smallest, largest);
      const Vec at{between(radius + 0.5, east_edge - radius - 0.5), between(radius + 0.5, south_edge - radius - 0.5)};
      if (!has_room(at, radius) || (kind == FeatureKind::farm && nearest_way(at) > radius + 1.8)) continue;
      map_.features.push_back({kind, point_of(at), nearest_distance(radius)});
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
  static double nearest_of(const Parts& parts, Vec at) {
    double least = south_edge;
    for (const auto& part : parts) least = std::min(least, nearest_segment(part.points, at).distance_to(at));
    return least;
  }
  [[nodiscard]] double nearest_way(Vec at) const { return nearest_of(map_.ways, at); }
  [[nodiscard]] double nearest_water(Vec at) const { return nearest_of(map_.rivers, at); }

  Generator chance_;
  Map map_;
};

}  // namespace

Map generate_map(int seed, Going main_road) { return Cartographer(seed).draw(main_road); }

}  // namespace vedette
