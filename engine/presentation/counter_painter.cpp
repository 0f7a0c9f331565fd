#include "engine/presentation/counter_painter.hpp"

#include <algorithm>

#include "engine/ground/shapes.hpp"
#include "engine/presentation/map_shapes.hpp"

namespace vedette {
namespace {

constexpr double arm_pitch = 1.9;

double arms_in(const Counter& counter) { return static_cast<double>(std::ranges::count(counter.arms.rows, true)); }

void paint_arm(Canvas& canvas, Vec centre, Arm arm, std::optional<Quality> quality, double scale) {
  const Vec middle = centre - Vec{0, 0.4} * scale;
  const Vec half = Vec{0.75, 0.55} * scale;
  const double pen = 0.17 * scale;
  canvas.stroke(shapes::closed(shapes::box(middle, half.x * 2, half.y * 2)), pen, map_ink::white);
  canvas.stroke(std::array{middle + Vec{-half.x, half.y}, middle + Vec{half.x, -half.y}}, pen, map_ink::white);
  if (arm == Arm::infantry) canvas.stroke(std::array{middle - half, middle + half}, pen, map_ink::white);
  const int pips = quality ? static_cast<int>(*quality) + 1 : 0;
  for (int pip = 0; pip < pips; ++pip)
    canvas.disc(centre + Vec{(pip - (pips - 1) / 2.0) * 0.58, 0.8} * scale, 0.23 * scale, map_ink::white);
}

}  // namespace

Counter counter_for(const Enemy& enemy) {
  if (enemy.bodies.empty()) return {"?", map_ink::enemy};
  Counter counter{say("{}", enemy.men()), map_ink::enemy};
  Per<Quality, Men> men;
  for (const Body& body : enemy.bodies) {
    counter.arms[body.arm] = true;
    men[body.quality] += body.men;
  }
  counter.quality = std::ranges::max(every<Quality>(), {}, [&](Quality quality) { return men[quality]; });
  if (enemy.asleep()) counter.badge = "asleep";
  if (enemy.role() == ForceRole::train) counter.badge = "train";
  if (enemy.assignment && enemy.assignment->rallying > 0) counter.badge = "beaten";
  return counter;
}

double width_of(const Counter& counter) {
  const double padding = arms_in(counter) > 0 ? 0.9 : 1.6;
  return counter.scale *
         std::max(counter_height, padding + 1.1 * letters_in(counter.text) + arm_pitch * arms_in(counter));
}

void paint_counter(Canvas& canvas, Vec at, const Counter& counter) {
  const double scale = counter.scale;
  const double width = width_of(counter);
  const double height = counter_height * scale;
  const Vec centre = raid_map_size.kept_inside(at, {width / 2 + 0.2, height / 2 + 0.2});
  if (!counter.badge.empty()) {
    const Vec above = centre - Vec{0, height / 2 + 0.65};
    const Vec badge = above.y > 0.7 ? above : centre + Vec{0, height / 2 + 0.65};
    canvas.fill(shapes::rounded_box(badge, 0.62 * letters_in(counter.badge) + 0.7, 1.5, 0.4), map_ink::white);
    canvas.label(badge, 1.35, counter.colour, counter.badge);
  }
  canvas.fill(shapes::rounded_box(centre, width + 0.36, height + 0.36, 0.6 * scale), map_ink::white);
  canvas.fill(shapes::rounded_box(centre, width, height, 0.45 * scale), counter.colour);
  Vec place = centre - Vec{width / 2 - 1.2 * scale, 0};
  for (const Arm arm : every<Arm>()) {
    if (!counter.arms[arm]) continue;
    paint_arm(canvas, place, arm, counter.quality, scale);
    place.x += arm_pitch * scale;
  }
  canvas.label(centre + Vec{arm_pitch * scale * arms_in(counter) / 2, 0}, 2.2 * scale, map_ink::white, counter.text);
}

void paint_caption(Canvas& canvas, Vec at, Rgba colour, std::string_view text) {
  const std::string shown = excerpt(text, 24);
  const double width = 0.6 * letters_in(shown) + 0.7;
  const Vec centre = raid_map_size.kept_inside(at, {width / 2 + 0.1, 0.9});
  canvas.fill(shapes::rounded_box(centre, width, 1.55, 0.4), map_ink::paper.faded(0.8));
  canvas.label(centre, 1.35, colour, shown);
}

}  // namespace vedette
