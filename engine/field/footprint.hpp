// The rectangle that a unit covers: in whole numbers as it is saved, and as an Oblong for calculating with.
#pragma once

#include <array>
#include <string>

#include "engine/field/bearing.hpp"

namespace vedette {

// Where a unit's centre is, and which way it faces.
struct Stance {
  Point at;
  Degrees facing;

  bool operator==(const Stance&) const = default;

  static void fields(auto&& field) {
    field("at", &Stance::at, on_any_ground);
    field("facing", &Stance::facing, any_bearing);
  }
};

// The stance nearest to a position, which may be off the field.
inline Stance stance_at(Vec centre, Degrees facing) { return {rounded_point(centre), wrapped(facing)}; }

struct Footprint : Stance {
  Distance width, depth;  // along its front, and from front to rear

  [[nodiscard]] Stance stance() const { return {at, facing}; }
  [[nodiscard]] Footprint moved_to(Stance stance) const { return {stance, width, depth}; }

  bool operator==(const Footprint&) const = default;

  static void fields(auto&& field) {
    Stance::fields(field);
    field("width", &Footprint::width, Range{0, 500});
    field("depth", &Footprint::depth, Range{0, 500});
  }
};

// In inches.
struct Oblong {
  Vec centre, ahead{0, -1};
  double half_width = 0, half_depth = 0;
  double radius = 0;  // to a corner

  Oblong() = default;
  explicit Oblong(const Footprint& footprint);

  [[nodiscard]] Vec right() const { return ahead.turned(); }
  // The middle of its front.
  [[nodiscard]] Vec front() const { return centre + ahead * half_depth; }
  // How far to its right and how far ahead of its centre a position is, and back again.
  [[nodiscard]] Vec local(Vec position) const {
    return {(position - centre).dot(right()), (position - centre).dot(ahead)};
  }
  [[nodiscard]] Vec world(Vec offset) const { return centre + right() * offset.x + ahead * offset.y; }
  // Clockwise from its front left.
  [[nodiscard]] std::array<Vec, 4> corners() const {
    return {world({-half_width, half_depth}), world({half_width, half_depth}), world({half_width, -half_depth}),
            world({-half_width, -half_depth})};
  }
  [[nodiscard]] Vec nearest_to(Vec position) const {
    const Vec offset = local(position);
    return world({std::clamp(offset.x, -half_width, half_width), std::clamp(offset.y, -half_depth, half_depth)});
  }
  // 0 for a position inside it.
  [[nodiscard]] double distance_to(Vec position) const {
    const Vec offset = local(position);
    return Vec{std::max(std::abs(offset.x) - half_width, 0.0), std::max(std::abs(offset.y) - half_depth, 0.0)}.length();
  }
  [[nodiscard]] double distance_to(const Segment& segment) const;
  // How far along the segment, from 0 to 1, it enters and leaves, if it touches at all.
  [[nodiscard]] std::optional<std::pair<double, double>> crossed_by(const Segment& segment) const;
  // A quick test, which says true for some that are further apart.
  [[nodiscard]] bool may_be_within(double distance, const Oblong& other) const {
    const Vec apart = other.centre - centre;
    const double reach = radius + other.radius + distance;
    return apart.dot(apart) <= reach * reach;
  }
};

bool overlap(const Oblong& one, const Oblong& other);
// Between their nearest points.
double gap_between(const Oblong& one, const Oblong& other);

inline constexpr Distance foot_square = whole_units(12);
// The foot square that a point is in, lettered from the west and numbered from the north: "D2".
std::string square_name(Point point);

}  // namespace vedette
