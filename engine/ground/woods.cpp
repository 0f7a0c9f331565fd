#include "engine/ground/woods.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vedette {
namespace {

// A straight line through more woods than this is slowed by only so many of them.
constexpr std::size_t most_woods_on_a_line = 16;
// A map with more woods has ways round only the first.
constexpr std::size_t most_skirt_points = 160;

}  // namespace

Woods::Woods(const Map& map) : size_(map.size) {
  for (const Feature& feature : map.features) {
    if (feature.kind != FeatureKind::wood) continue;
    const Segment spine = feature.spine();
    const double radius = in_units(feature.radius);
    woods_.push_back({spine, radius, spine.bounds().grown_by(radius)});
    if (skirts_.size() >= most_skirt_points) continue;
    // An octagon, drawn out along the spine.
    const Vec along = (spine.to - spine.from).unit();
    Vec outward = along * (radius + 0.05);
    for (int side = 0; side < 8; ++side) {
      const Vec corner = outward + outward.turned() * (std::sqrt(2.0) - 1);
      skirts_.push_back((corner.dot(along) > 0 ? spine.to : spine.from) + corner);
      outward = (outward + outward.turned()) * std::sqrt(0.5);
    }
  }
}

// A wood is convex, so its part of a stretch is the span of the parts in its two round ends and in the box between.
Woods::Shares Woods::Wood::shares_of(const Segment& stretch) const {
  Shares shares{1, 0};
  const auto include = [&](double enter, double leave) {
    if (enter < leave) shares = {std::min(shares.first, enter), std::max(shares.second, leave)};
  };
  const Vec step = stretch.to - stretch.from;
  const double squared = step.dot(step);
  const auto include_end = [&](Vec centre) {
    const Vec offset = stretch.from - centre;
    const double middle = -offset.dot(step) / squared;
    const double spread = middle * middle - (offset.dot(offset) - radius * radius) / squared;
    if (spread > 0) include(std::max(0.0, middle - std::sqrt(spread)), std::min(1.0, middle + std::sqrt(spread)));
  };
  if (squared == 0) return shares;
  include_end(spine.from);
  const Vec length = spine.to - spine.from;
  if (length.dot(length) == 0) return shares;
  include_end(spine.to);
  const Vec along = length.unit();
  const auto from_spine = [&](Vec at) { return Vec{(at - spine.from).dot(along), along.cross(at - spine.from)}; };
  const Segment turned{from_spine(stretch.from), from_spine(stretch.to)};
  if (const auto inside = turned.shares_within({0, -radius}, {length.length(), radius}))
    include(inside->first, inside->second);
  return shares;
}

template <class Take>
void Woods::each_part(const Segment& stretch, Take take) const {
  const BoundingBox box = stretch.bounds();
  std::array<double, most_woods_on_a_line> enters;
  std::array<double, most_woods_on_a_line> leaves;
  std::size_t count = 0;
  for (const Wood& wood : woods_) {
    if (!wood.box.overlaps(box)) continue;
    const auto [enter, leave] = wood.shares_of(stretch);
    if (enter >= leave || count == most_woods_on_a_line) continue;
    enters[count] = enter;
    leaves[count++] = leave;
  }
  // Sorting the two lists separately pairs them differently, but the pairs still cover the same ground.
  if (count > 1) {
    std::sort(enters.data(), enters.data() + count);
    std::sort(leaves.data(), leaves.data() + count);
  }
  for (std::size_t first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && enters[last + 1] <= leaves[last]) ++last;
    take(enters[first], leaves[last]);
  }
}

double Woods::length_within(const Segment& stretch) const {
  double share = 0;
  each_part(stretch, [&](double enter, double leave) { share += leave - enter; });
  return share > 0 ? share * (stretch.to - stretch.from).length() : 0;
}

Route Woods::slowing(const Route& route, Percent pace) const {
  Route slowed{route.from};
  Point from = route.from;
  for (const Leg& leg : route.legs) {
    const Segment stretch{Vec(from), Vec(leg.to)};
    const auto ride_to = [&](double share, Percent at_pace) {
      const Point to = size_.nearest_point(stretch.at(share));
      if (to != slowed.end()) slowed.legs.push_back({to, leg.going, at_pace});
    };
    if (leg.going == Going::cross_country) {
      each_part(stretch, [&](double enter, double leave) {
        ride_to(enter, full_pace);
        ride_to(leave, pace);
      });
    }
    ride_to(1, full_pace);
    from = leg.to;
  }
  return slowed;
}

}  // namespace vedette
