#include "engine/field/battlefield.hpp"

#include <algorithm>
#include <iterator>

namespace vedette {
namespace {

Patch patch_of(const Feature& feature, std::size_t place) {
  Patch patch{feature.kind, feature.spine(), in_units(feature.radius), {}, place};
  const Vec along = patch.spine.to - patch.spine.from;
  patch.bounds.centre = patch.spine.at(0.5);
  patch.bounds.ahead = along.unit();
  patch.bounds.half_width = patch.radius;
  patch.bounds.half_depth = patch.radius + along.length() / 2;
  patch.bounds.radius = patch.bounds.half_depth;
  return patch;
}

template <class Part>
Course course_of(const std::vector<Part>& parts) {
  Course course;
  for (const Part& part : parts) std::ranges::copy(segments_of(part.points), std::back_inserter(course));
  return course;
}

// A quick test, which says true for some that are further apart.
bool may_pass_within(double distance, const Segment& segment, Vec position) {
  return position.y >= std::min(segment.from.y, segment.to.y) - distance &&
         position.y <= std::max(segment.from.y, segment.to.y) + distance &&
         position.x >= std::min(segment.from.x, segment.to.x) - distance &&
         position.x <= std::max(segment.from.x, segment.to.x) + distance;
}

}  // namespace

double Patch::length_of(const Segment& segment) const {
  if (!may_pass_within(bounds.radius, segment, bounds.centre)) return 0;
  const Vec along = segment.to - segment.from;
  const double squared = along.dot(along);
  if (squared == 0) return 0;
  // It is two discs and the box between them. Being convex, it is entered once and left once.
  double enter = 1;
  double leave = 0;
  for (const Vec end : {spine.from, spine.to}) {
    const double nearest = (end - segment.from).dot(along) / squared;
    const Vec miss = segment.at(nearest) - end;
    const double spare = radius * radius - miss.dot(miss);
    if (spare <= 0) continue;
    enter = std::min(enter, nearest - std::sqrt(spare / squared));
    leave = std::max(leave, nearest + std::sqrt(spare / squared));
  }
  Oblong between = bounds;
  between.half_depth -= radius;
  if (const auto shares = between.crossed_by(segment)) {
    enter = std::min(enter, shares->first);
    leave = std::max(leave, shares->second);
  }
  return std::max(std::min(leave, 1.0) - std::max(enter, 0.0), 0.0) * std::sqrt(squared);
}

int Patch::buildings() const {
  constexpr double inches_a_building = 2;
  return kind == FeatureKind::farm ? 1 : std::max(1, static_cast<int>(bounds.half_depth / inches_a_building));
}

Battlefield::Battlefield(FieldMap map) {
  Parts parts{std::move(map)};
  if (!check_parts(parts.map)) {
    for (const Feature& feature : parts.map.features) parts.patches.push_back(patch_of(feature, parts.patches.size()));
    parts.rivers = course_of(parts.map.rivers);
    parts.walls = course_of(parts.map.walls);
    parts.ways = course_of(parts.map.ways);
    parts.spans = spans_of(parts.map);
  }
  parts_ = std::make_shared<const Parts>(std::move(parts));
}

bool Battlefield::holds(const Oblong& oblong) const {
  const Vec along{std::abs(oblong.ahead.x), std::abs(oblong.ahead.y)};
  const Vec reach = along * oblong.half_depth + Vec{along.y, along.x} * oblong.half_width;
  const Vec low = oblong.centre - reach;
  const Vec high = oblong.centre + reach;
  const GroundSize size = parts_->map.size;
  return low.x >= 0 && low.y >= 0 && high.x <= in_units(size.width) && high.y <= in_units(size.length);
}

bool Battlefield::is_on_hill(Vec position) const {
  return std::ranges::any_of(
      patches(), [&](const Patch& patch) { return patch.kind == FeatureKind::hill && patch.holds(position); });
}

bool Battlefield::is_in_cover(Vec position) const {
  return std::ranges::any_of(patches(), [&](const Patch& patch) {
    return (patch.kind == FeatureKind::wood || patch.is_building()) && patch.holds(position);
  });
}

bool Battlefield::is_on_way(Vec position) const {
  return std::ranges::any_of(parts_->ways, [&](const Segment& stretch) {
    return may_pass_within(on_way_within, stretch, position) && stretch.distance_to(position) <= on_way_within;
  });
}

const Span* Battlefield::span_near(Vec position, double reach) const {
  const auto found =
      std::ranges::find_if(spans(), [&](const Span& span) { return (span.at - position).length() <= reach; });
  return found == spans().end() ? nullptr : &*found;
}

bool Battlefield::touches_river(const Oblong& oblong) const {
  return std::ranges::any_of(rivers(), [&](const Segment& reach) {
    return may_pass_within(oblong.radius + half_a_river, reach, oblong.centre) &&
           oblong.distance_to(reach) < half_a_river;
  });
}

int Battlefield::rivers_crossed(const Segment& path) const {
  return static_cast<int>(std::ranges::count_if(rivers(), [&](const Segment& reach) { return reach.crosses(path); }));
}

std::string Battlefield::name_of(const Patch& patch) const {
  const std::optional<std::string>& name = parts_->map.features.at(patch.feature).name;
  return name && !name->empty() ? excerpt(*name, 40) : say("the {}", patch.kind);
}

std::string Battlefield::place_in_words(Point point) const {
  constexpr double near = 4;
  // "B3" alone would be taken for a unit.
  std::string square = say("square {}", square_name(point));
  const Vec position(point);
  const auto outside = [&](const Patch& patch) { return patch.distance_to(position); };
  const auto nearest = std::ranges::min_element(patches(), {}, outside);
  if (nearest == patches().end() || outside(*nearest) > near) return square;
  const std::string_view within = nearest->kind == FeatureKind::hill ? "on" : "in";
  return say("{}, {} {}", square, outside(*nearest) > 0 ? "by" : within, name_of(*nearest));
}

}  // namespace vedette
