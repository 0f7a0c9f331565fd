#include "engine/chance/generator.hpp"
#include "engine/report/map_painter.hpp"
#include "engine/report/shapes.hpp"

namespace vedette {
namespace {

// A feature's place decides its details, so it looks the same wherever it is drawn.
class Hand {
 public:
  explicit Hand(Point seed) : chance_(stream_of(seed.x.value, seed.y.value)) {}
  double between(double low, double high) { return low + (high - low) * chance_.below(1001) / 1000; }
  Vec heading() { return Vec{between(-1, 1), between(-1, 1)}.unit(); }

 private:
  Generator chance_;
};

std::vector<Vec> positions_of(const Line& line) { return {line.begin(), line.end()}; }

void paint_hill(Canvas& canvas, const Feature& hill) {
  Hand hand(hill.at);
  const Vec heading = hand.heading();
  const Vec drift = hand.heading();
  const double radius = in_units(hill.radius);
  for (const auto& [share, tint] : {std::pair{1.0, rgb(0xE2D4AC)}, {0.68, rgb(0xD9C799)}, {0.36, rgb(0xCFB985)}}) {
    const auto contour = shapes::ellipse(Vec(hill.at) + drift * (radius * 0.16 * (1 - share)), radius * share,
                                         radius * share * 0.7, heading);
    canvas.fill(contour, tint);
    canvas.stroke(shapes::closed(contour), 0.09, rgb(0xA98F5A));
  }
}

void paint_wood(Canvas& canvas, const Feature& wood) {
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
  for (const Vec at : trees) {
    const double crown = tree * hand.between(0.85, 1.25);
    canvas.disc(at, crown + 0.1, rgb(0x5F7A45));
    canvas.disc(at, crown, hand.between(0, 1) < 0.6 ? rgb(0x8FA86E) : rgb(0x9DB47B));
  }
}

void paint_farm(Canvas& canvas, const Feature& farm) {
  Hand hand(farm.at);
  const Vec heading = Vec{1, hand.between(-0.35, 0.35)}.unit();
  const double size = std::min(in_units(farm.radius), 3.0) / 1.8;
  for (const auto& [offset, width] : {std::pair{Vec{-0.4, -0.7}, 2.0}, {Vec{0.6, 1.0}, 1.3}}) {
    const Vec centre = Vec(farm.at) + offset * size;
    canvas.fill(shapes::box(centre, width * size + 0.2, width * size * 0.62 + 0.2, heading), map_ink::pen);
    canvas.fill(shapes::box(centre, width * size, width * size * 0.62, heading), rgb(0xA9553A));
  }
}

void paint_ways(Canvas& canvas, const Map& map) {
  const auto width_of = [](const Way& way) { return way.going == Going::turnpike ? 1.1 : 0.62; };
  for (const Way& way : map.ways) {
    if (way.going == Going::track) paint_dashes(canvas, way.points, 0.24, map_ink::pen, 0.9, 0.6);
  }
  // All the edges first, so that junctions run together.
  for (const bool edges : {true, false}) {
    for (const Way& way : map.ways) {
      if (way.going == Going::track) continue;
      const Rgba surface = way.going == Going::turnpike ? rgb(0xE0A95A) : rgb(0xD9B878);
      canvas.stroke(positions_of(way.points), width_of(way) + (edges ? 0.3 : 0), edges ? map_ink::pen : surface);
    }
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

void paint_paper(Canvas& canvas) {
  const Vec size(Point{map_width, map_length});
  canvas.fill(shapes::box(size * 0.5, size.x, size.y), map_ink::paper);
}

void paint_terrain(Canvas& canvas, const Map& map) {
  for (const Feature& feature : map.features) {
    if (feature.kind == FeatureKind::hill) paint_hill(canvas, feature);
  }
  for (const auto& [width, tint] : {std::pair{1.3, rgb(0x5E8FB0)}, {1.05, rgb(0x86B0CB)}}) {
    for (const River& river : map.rivers) canvas.stroke(positions_of(river.points), width, tint);
  }
  for (const Feature& feature : map.features) {
    if (feature.kind == FeatureKind::wood) paint_wood(canvas, feature);
  }
  paint_ways(canvas, map);
  for (const Span& span : spans_of(map)) paint_span(canvas, span);
  for (const Feature& feature : map.features) {
    if (feature.kind == FeatureKind::farm) paint_farm(canvas, feature);
  }
}

SquareSet unrevealed(const Raid& raid, const RaidRules& rules) { return unseen_squares(raid, rules); }

void paint_fog(Canvas& canvas, SquareSet hidden) {
  if (hidden == SquareSet{}) return;
  constexpr double side = in_units(square_side) + 0.1;
  for (Square square; on_map(square); ++square.number) {
    if (hidden.has(square)) canvas.fill(shapes::box(Vec(centre_of(square)), side, side), rgb(0xCDC6B2));
  }
  paint_grid(canvas);
}

void paint_grid(Canvas& canvas) {
  const Rgba rule = map_ink::pen.faded(0.28);
  for (int column = 1; column < map_columns; ++column) {
    canvas.stroke(std::array{Vec(Point{square_side * column, {}}), Vec(Point{square_side * column, map_length})}, 0.09,
                  rule);
  }
  for (int row = 1; row < map_rows; ++row) {
    canvas.stroke(std::array{Vec(Point{{}, square_side * row}), Vec(Point{map_width, square_side * row})}, 0.09, rule);
  }
  for (Square square; on_map(square); ++square.number) {
    const Vec at = Vec(corner_of(square)) + Vec{1.6, 1.55};
    canvas.disc(at, 1.25, map_ink::paper.faded(0.75));
    canvas.label(at, 1.9, map_ink::pen, std::to_string(square.number));
  }
}

void paint_ground(Canvas& canvas, const Map& map) {
  paint_paper(canvas);
  paint_terrain(canvas, map);
  paint_grid(canvas);
}

}  // namespace vedette
