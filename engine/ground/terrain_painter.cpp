#include "engine/ground/terrain_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/chance/generator.hpp"
#include "engine/ground/shapes.hpp"

namespace vedette {
namespace {

// The random details of a feature. They are seeded by its place, so it looks the same on every canvas.
class Hand {
 public:
  explicit Hand(Point seed) : chance_(stream_of(seed.x.value, seed.y.value)) {}
  double between(double low, double high) { return chance_.decimal_between(low, high); }
  Vec heading() { return Vec{between(-1, 1), between(-1, 1)}.unit(); }

 private:
  Generator chance_;
};

std::vector<Vec> positions_of(const Line& line) { return {line.begin(), line.end()}; }

void paint_extent(Canvas& canvas, const Feature& feature, Rgba tint) {
  canvas.fill(shapes::capsule(feature.spine(), in_units(feature.radius)), tint);
}

// Points spread evenly over a feature, about this far apart and no nearer than `margin` to its edge.
std::vector<Vec> spread_over(const Feature& feature, double apart, double margin) {
  const Segment spine = feature.spine();
  const double radius = std::max(in_units(feature.radius) - margin, 0.0);
  const Vec along = (spine.to - spine.from).unit();
  const double half_length = (spine.to - spine.from).length() / 2 + radius;
  // A great wood has its trees further apart, so that there are not too many.
  apart = std::max(apart, std::sqrt(half_length * radius / 30));
  Hand hand(feature.at);
  std::vector<Vec> points;
  for (int row = -static_cast<int>(radius / apart); row * apart <= radius; ++row) {
    for (int place = -static_cast<int>(half_length / apart) - 1; place * apart <= half_length; ++place) {
      const Vec at =
          spine.at(0.5) + along * ((place + std::abs(row % 2) / 2.0) * apart) + along.turned() * (row * apart);
      if (spine.distance_to(at) <= radius + 0.01) points.push_back(at + hand.heading() * (apart / 5));
    }
  }
  std::ranges::sort(points, {}, &Vec::y);
  return points;
}

void paint_tree(Canvas& canvas, Vec at, double size, Hand& hand) {
  const double crown = size * hand.between(0.85, 1.25);
  canvas.disc(at, crown + 0.1, rgb(0x5F7A45));
  const Rgba leaves = hand.between(0, 1) < 0.6 ? rgb(0x8FA86E) : rgb(0x9DB47B);
  canvas.disc(at, crown, leaves);
}

void paint_house(Canvas& canvas, Vec centre, double width, Vec heading) {
  canvas.fill(shapes::box(centre, width + 0.2, width * 0.62 + 0.2, heading), map_ink::pen);
  canvas.fill(shapes::box(centre, width, width * 0.62, heading), rgb(0xA9553A));
}

void paint_exact_wood(Canvas& canvas, const Feature& wood) {
  paint_extent(canvas, wood, rgb(0xC5CD9F));
  Hand hand(wood.at);
  for (const Vec at : spread_over(wood, 1.45, 0.7))
    paint_tree(canvas, at, std::max(0.75, in_units(wood.radius) / 9), hand);
}

void paint_marsh(Canvas& canvas, const Feature& marsh) {
  paint_extent(canvas, marsh, rgb(0xC3D2C4));
  for (const Vec at : spread_over(marsh, 1.8, 0.7)) {
    canvas.stroke(std::array{at + Vec{-0.5, 0.25}, at + Vec{0.5, 0.25}}, 0.1, rgb(0x5E8FB0));
    canvas.stroke(std::array{at + Vec{-0.3, -0.3}, at + Vec{0, 0.15}, at + Vec{0.3, -0.3}}, 0.1, rgb(0x5F7A45));
  }
}

void paint_village(Canvas& canvas, const Feature& village) {
  Hand hand(village.at);
  for (const Vec at : spread_over(village, 1.6, 0.7)) {
    // Drawn before the call, since compilers differ on the order of arguments.
    const Vec heading = Vec{1, hand.between(-0.5, 0.5)}.unit();
    paint_house(canvas, at, hand.between(0.9, 1.3), heading);
  }
}

void paint_walls(Canvas& canvas, const Map& map) {
  for (const Wall& wall : map.walls) {
    if (wall.kind == WallKind::wall) {
      canvas.stroke(positions_of(wall.points), 0.36, map_ink::pen);
      paint_dashes(canvas, wall.points, 0.18, rgb(0xB8B0A0), 0.6, 0.2);
      continue;
    }
    canvas.stroke(positions_of(wall.points), 0.5, rgb(0x4C6637));
    paint_dashes(canvas, wall.points, 0.3, rgb(0x8FA86E), 0.35, 0.25);
  }
}

void paint_hill(Canvas& canvas, const Feature& hill, Edges edges) {
  Hand hand(hill.at);
  const Vec heading = hand.heading();
  const Vec drift = hand.heading();
  const double radius = in_units(hill.radius);
  for (const auto& [share, tint] : {std::pair{1.0, rgb(0xE2D4AC)}, {0.68, rgb(0xD9C799)}, {0.36, rgb(0xCFB985)}}) {
    const auto contour = edges == Edges::exact || hill.to
                             ? shapes::capsule(hill.spine(), radius * share)
                             : shapes::ellipse(Vec(hill.at) + drift * (radius * 0.16 * (1 - share)), radius * share,
                                               radius * share * 0.7, heading);
    canvas.fill(contour, tint);
    canvas.stroke(shapes::closed(contour), 0.09, rgb(0xA98F5A));
  }
}

void paint_sketched_wood(Canvas& canvas, const Feature& wood) {
  constexpr double golden_angle = 2.39996;
  Hand hand(wood.at);
  const double radius = in_units(wood.radius);
  const int count = std::clamp(static_cast<int>(radius * radius * 1.25), 3, 70);
  const double tree = std::max(0.85, radius / 7);
  std::vector<Vec> trees;
  trees.reserve(count);
  for (int i = 0; i < count; ++i) {
    const double out = std::max(0.0, radius - tree) * std::sqrt((i + 0.5) / count);
    trees.push_back(Vec(wood.at) + Vec{std::cos(i * golden_angle), std::sin(i * golden_angle)} * out +
                    hand.heading() * 0.4);
  }
  std::ranges::sort(trees, {}, &Vec::y);
  for (const Vec at : trees) paint_tree(canvas, at, tree, hand);
}

void paint_farm(Canvas& canvas, const Feature& farm) {
  Hand hand(farm.at);
  const Vec heading = Vec{1, hand.between(-0.35, 0.35)}.unit();
  const double size = std::min(in_units(farm.radius), 3.0) / 1.8;
  for (const auto& [offset, width] : {std::pair{Vec{-0.4, -0.7}, 2.0}, {Vec{0.6, 1.0}, 1.3}}) {
    paint_house(canvas, Vec(farm.at) + offset * size, width * size, heading);
  }
}

struct Surface {
  double width;
  Rgba colour;
};

Surface surface_of(const Way& way) {
  if (way.going == Going::turnpike) return {1.1, rgb(0xE0A95A)};
  return {0.62, rgb(0xD9B878)};
}

void paint_ways(Canvas& canvas, const Map& map) {
  for (const Way& way : map.ways) {
    if (way.going == Going::track) paint_dashes(canvas, way.points, 0.24, map_ink::pen, 0.9, 0.6);
  }
  // All the edges before any surface, so that junctions run together.
  for (const Way& way : map.ways) {
    if (way.going != Going::track) canvas.stroke(positions_of(way.points), surface_of(way).width + 0.3, map_ink::pen);
  }
  for (const Way& way : map.ways) {
    const Surface surface = surface_of(way);
    if (way.going != Going::track) canvas.stroke(positions_of(way.points), surface.width, surface.colour);
  }
}

void paint_railways(Canvas& canvas, const Map& map) {
  for (const Railway& railway : map.railways) {
    canvas.stroke(positions_of(railway.points), 0.62, rgb(0x2B2B2B));
    paint_dashes(canvas, railway.points, 0.36, rgb(0xFBF6E9), 1.2, 1.2);
  }
}

void paint_span(Canvas& canvas, const Span& span) {
  const Vec along = span.across;
  const Vec aside = along.turned();
  if (span.kind == CrossingKind::ford) {
    for (const double step : {-0.9, -0.3, 0.3, 0.9}) {
      for (const double side : {-0.35, 0.35}) canvas.disc(span.at + along * step + aside * side, 0.19, map_ink::pen);
    }
    return;
  }
  canvas.fill(shapes::box(span.at, 2.2, 1.5, along), rgb(0xD9B878));
  for (const double side : {-0.8, 0.8}) {
    const Vec rail = span.at + aside * side;
    canvas.stroke(std::array{rail - along * 1.5 + aside * (side / 2), rail - along, rail + along,
                             rail + along * 1.5 + aside * (side / 2)},
                  0.22, map_ink::pen);
  }
}

}  // namespace

void paint_dashes(Canvas& canvas, const Line& line, double width, Rgba colour, double dash, double gap) {
  constexpr double most_dashes = 400;
  const double stretch = std::max(1.0, length_of(line) / (dash + gap) / most_dashes);
  double next = 0;  // where the next dash begins, from the start of this segment
  for (const Segment& segment : segments_of(line)) {
    const double length = (segment.to - segment.from).length();
    while (length > 0 && next < length) {
      const double end = next + dash * stretch;
      canvas.stroke(std::array{segment.at(std::max(next, 0.0) / length), segment.at(std::min(end, length) / length)},
                    width, colour);
      if (end > length) break;
      next = end + gap * stretch;
    }
    next -= length;
  }
}

void paint_sheet(Canvas& canvas, GroundSize size) {
  canvas.fill(shapes::box(size.area().centre(), in_units(size.width), in_units(size.length)), map_ink::paper);
}

void paint_terrain(Canvas& canvas, const Map& map) { paint_terrain(canvas, map, Edges::sketched); }

void paint_terrain(Canvas& canvas, const Map& map, Edges edges) {
  for (const Feature& feature : map.features) {
    if (feature.kind == FeatureKind::hill) paint_hill(canvas, feature, edges);
  }
  for (const Feature& feature : map.features) {
    const bool built = feature.kind == FeatureKind::farm || feature.kind == FeatureKind::village;
    if (built && edges == Edges::exact) paint_extent(canvas, feature, rgb(0xD6C6A6));
    if (feature.kind == FeatureKind::marsh) paint_marsh(canvas, feature);
  }
  for (const auto& [width, tint] : {std::pair{1.3, rgb(0x5E8FB0)}, {1.05, rgb(0x86B0CB)}}) {
    for (const River& river : map.rivers) canvas.stroke(positions_of(river.points), width, tint);
  }
  for (const Feature& feature : map.features) {
    if (feature.kind != FeatureKind::wood) continue;
    if (edges == Edges::exact || feature.to) {
      paint_exact_wood(canvas, feature);
    } else {
      paint_sketched_wood(canvas, feature);
    }
  }
  paint_ways(canvas, map);
  paint_railways(canvas, map);
  for (const Span& span : spans_of(map)) paint_span(canvas, span);
  for (const Feature& feature : map.features) {
    if (feature.kind == FeatureKind::farm) paint_farm(canvas, feature);
    if (feature.kind == FeatureKind::village) paint_village(canvas, feature);
  }
  paint_walls(canvas, map);
}

}  // namespace vedette
