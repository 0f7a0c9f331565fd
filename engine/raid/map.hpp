#pragma once

#include "engine/core/refusal.hpp"
#include "engine/raid/geometry.hpp"

namespace vedette {

enum class Going : std::uint8_t { turnpike, road, track, cross_country };
constexpr auto names_of(Going) { return names("turnpike", "road", "track", "cross_country"); }

struct Way {
  Going going = Going::road;
  Line points;

  bool operator==(const Way&) const = default;
  static void fields(auto&& field) {
    field("kind", &Way::going);
    field("points", &Way::points);
  }
};

struct River {
  Line points;

  bool operator==(const River&) const = default;
  static void fields(auto&& field) { field("points", &River::points); }
};

enum class CrossingKind : std::uint8_t { bridge, ford };
constexpr auto names_of(CrossingKind) { return names("bridge", "ford"); }

struct Crossing {
  CrossingKind kind = CrossingKind::bridge;
  Point at;

  bool operator==(const Crossing&) const = default;
  static void fields(auto&& field) {
    field("kind", &Crossing::kind);
    field("at", &Crossing::at);
  }
};

enum class FeatureKind : std::uint8_t { wood, hill, farm };
constexpr auto names_of(FeatureKind) { return names("wood", "hill", "farm"); }

struct Feature {
  FeatureKind kind = FeatureKind::wood;
  Point at;
  Distance radius = whole_units(3);

  bool operator==(const Feature&) const = default;
  static void fields(auto&& field) {
    field("kind", &Feature::kind);
    field("at", &Feature::at);
    field("radius", &Feature::radius, Range{1, 12});
  }
};

// What the objective is, should it fall in this square.
struct Site {
  std::string name;
  Point at;

  bool operator==(const Site&) const = default;
  static void fields(auto&& field) {
    field("name", &Site::name);
    field("at", &Site::at);
  }
};

struct Map {
  std::vector<Way> ways;
  std::vector<River> rivers;
  std::vector<Crossing> crossings;
  std::vector<Feature> features;
  std::vector<Site> sites;

  bool operator==(const Map&) const = default;
  static void fields(auto&& field) {
    field("way", &Map::ways);
    field("river", &Map::rivers);
    field("crossing", &Map::crossings);
    field("feature", &Map::features);
    field("site", &Map::sites);
  }
};

// A crossing counts only this near to a river, in map units.
inline constexpr double crossing_reach = 1.5;

// Whether the map is within the limits and each of its parts makes sense alone.
Objection check_parts(const Map& map);

// A crossing as it is drawn and ridden over.
struct Span {
  CrossingKind kind;
  Vec at, across;
};
// The map's crossings, and a bridge wherever a way meets a river without one.
std::vector<Span> spans_of(const Map& map);

// Null if the map has none there.
const Site* site_in(const Map& map, Square square);
// On the best way through the square, as near its centre as can be; otherwise the centre.
Point natural_point_in(const Map& map, Square square);
// The nearest point on a way if one is within `reach` units, otherwise the point itself.
Point snapped_to_way(const Map& map, Point point, double reach);

// A map that looks drawn by hand. The same seed always gives the same one.
Map generate_map(int seed, Going main_road);

}  // namespace vedette
