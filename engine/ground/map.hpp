// What is on a ground: ways, railways, rivers, crossings, features and named sites.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/names.hpp"
#include "engine/core/refusal.hpp"
#include "engine/ground/geometry.hpp"

namespace vedette {

enum class Going : std::uint8_t { turnpike, road, track, cross_country };
constexpr auto names_of(Going) { return names("turnpike", "road", "track", "cross_country"); }

struct Way {
  Going going = Going::road;
  Line points;

  bool operator==(const Way&) const = default;
  static void fields(auto&& field) {
    field("kind", &Way::going);
    field("points", &Way::points, on_any_ground);
  }
};

struct River {
  Line points;

  bool operator==(const River&) const = default;
  static void fields(auto&& field) { field("points", &River::points, on_any_ground); }
};

// It carries trains, and is no road or crossing for horses.
struct Railway {
  Line points;

  bool operator==(const Railway&) const = default;
  static void fields(auto&& field) { field("points", &Railway::points, on_any_ground); }
};

enum class CrossingKind : std::uint8_t { bridge, ford };
constexpr auto names_of(CrossingKind) { return names("bridge", "ford"); }

struct Crossing {
  CrossingKind kind = CrossingKind::bridge;
  Point at;

  bool operator==(const Crossing&) const = default;
  static void fields(auto&& field) {
    field("kind", &Crossing::kind);
    field("at", &Crossing::at, on_any_ground);
  }
};

enum class FeatureKind : std::uint8_t { wood, hill, farm, village, marsh };
constexpr auto names_of(FeatureKind) { return names("wood", "hill", "farm", "village", "marsh"); }

struct Feature {
  FeatureKind kind = FeatureKind::wood;
  Point at;
  Distance radius = whole_units(3);
  std::optional<Point> to = {};  // a long one, such as a ridge, runs from `at` to here
  std::optional<std::string> name = {};

  // It covers all that is within its radius of this.
  [[nodiscard]] Segment spine() const { return {Vec(at), Vec(to.value_or(at))}; }
  [[nodiscard]] bool covers(Point point) const { return spine().distance_to(Vec(point)) <= in_units(radius); }

  bool operator==(const Feature&) const = default;
  static void fields(auto&& field) {
    field("kind", &Feature::kind);
    field("at", &Feature::at, on_any_ground);
    field("radius", &Feature::radius, Range{1, 12});
    field("to", &Feature::to, on_any_ground);
    field("name", &Feature::name);
  }
};

enum class WallKind : std::uint8_t { wall, hedge };
constexpr auto names_of(WallKind) { return names("wall", "hedge"); }

struct Wall {
  WallKind kind = WallKind::wall;
  Line points;

  bool operator==(const Wall&) const = default;

  static void fields(auto&& field) {
    field("kind", &Wall::kind);
    field("points", &Wall::points, on_any_ground);
  }
};

// A named place, such as a bridge or a depot, which a game may make its objective.
struct Site {
  std::string name;
  Point at;

  bool operator==(const Site&) const = default;
  static void fields(auto&& field) {
    field("name", &Site::name);
    field("at", &Site::at, on_any_ground);
  }
};

struct Map {
  std::vector<Way> ways;
  std::vector<River> rivers;
  std::vector<Crossing> crossings;
  std::vector<Feature> features;
  std::vector<Site> sites;
  // `fields` lists a raid's map, which has the default size and no walls. A FieldMap lists these two as well.
  GroundSize size;
  std::vector<Wall> walls = {};
  std::vector<Railway> railways = {};

  bool operator==(const Map&) const = default;
  static void fields(auto&& field) {
    field("way", &Map::ways);
    field("river", &Map::rivers);
    field("crossing", &Map::crossings);
    field("feature", &Map::features);
    field("site", &Map::sites);
    field("railway", &Map::railways);
  }
};

// A crossing counts only this near to a river, in map units.
inline constexpr double crossing_reach = 1.5;

// Refuses a ground with a side of under 24 units or over 144.
Objection check_size(GroundSize size);
// Whether the map is within the limits and each of its parts makes sense alone.
Objection check_parts(const Map& map);

// A bridge or ford, placed exactly on its river and with the direction in which it crosses.
struct Span {
  CrossingKind kind;
  Vec at, across;
};
// The map's crossings, and a bridge wherever a way meets a river without one.
std::vector<Span> spans_of(const Map& map);

// The first feature of the kind that covers the point, or null.
const Feature* feature_at(const Map& map, FeatureKind kind, Point point);
// Where one way crosses another or ends on it.
Line junctions_of(const Map& map);

// The nearest point on a way if one is within `reach` units, otherwise the point itself.
Point snapped_to_way(const Map& map, Point point, double reach);

}  // namespace vedette
