// The ground of a battle, with its parts laid out for the questions that every move and shot asks.
#pragma once

#include <memory>
#include <vector>

#include "engine/field/footprint.hpp"
#include "engine/ground/map.hpp"

namespace vedette {

inline constexpr GroundSize usual_field{whole_units(72), whole_units(48)};

// A Map whose size and walls are saved too.
struct FieldMap : Map {
  FieldMap() : Map{.size = usual_field} {}
  explicit FieldMap(Map map) : Map(std::move(map)) {}

  static void fields(auto&& field) {
    field("size", &Map::size);
    Map::fields(field);
    field("wall", &Map::walls);
  }
};

// A feature: all that is within `radius` of its spine.
struct Patch {
  FeatureKind kind{};
  Segment spine;
  double radius = 0;
  Oblong bounds;
  std::size_t feature = 0;  // its place in the map's list

  [[nodiscard]] bool is_building() const { return kind == FeatureKind::farm || kind == FeatureKind::village; }
  [[nodiscard]] bool is_closed_to_horse() const { return kind != FeatureKind::hill; }
  // From its edge: negative for a position inside it.
  [[nodiscard]] double distance_to(Vec position) const { return spine.distance_to(position) - radius; }
  [[nodiscard]] bool holds(Vec position) const { return spine.distance_to(position) <= radius; }
  [[nodiscard]] bool touches(const Oblong& oblong) const {
    return overlap(bounds, oblong) && oblong.distance_to(spine) < radius;
  }
  // How much of the segment is inside it.
  [[nodiscard]] double length_of(const Segment& segment) const;
  // The units that a farm or village has room for.
  [[nodiscard]] int buildings() const;
};

inline constexpr double half_a_river = 0.6;  // in inches, as is the next
inline constexpr double on_way_within = 1.25;

// Copies share everything, and nothing in it changes.
class Battlefield {
 public:
  Battlefield() : Battlefield(FieldMap{}) {}
  // A map that `check_parts` refuses is kept, but taken to be open ground.
  explicit Battlefield(FieldMap map);

  const FieldMap& operator*() const { return parts_->map; }
  const FieldMap* operator->() const { return &parts_->map; }
  bool operator==(const Battlefield& other) const { return parts_ == other.parts_ || **this == *other; }

  [[nodiscard]] const std::vector<Patch>& patches() const { return parts_->patches; }
  [[nodiscard]] const Course& rivers() const { return parts_->rivers; }
  [[nodiscard]] const Course& walls() const { return parts_->walls; }
  [[nodiscard]] const std::vector<Span>& spans() const { return parts_->spans; }

  [[nodiscard]] bool holds(const Oblong& oblong) const;
  [[nodiscard]] bool is_on_hill(Vec position) const;
  // In a wood, a farm or a village.
  [[nodiscard]] bool is_in_cover(Vec position) const;
  [[nodiscard]] bool is_on_way(Vec position) const;
  // The bridge or ford within `reach` inches, or null.
  [[nodiscard]] const Span* span_near(Vec position, double reach) const;
  [[nodiscard]] bool touches_river(const Oblong& oblong) const;
  [[nodiscard]] int rivers_crossed(const Segment& path) const;
  // "Mill Farm", or for one with no name "the wood".
  [[nodiscard]] std::string name_of(const Patch& patch) const;
  // "square D2", or "square D2, on Gallows Hill".
  [[nodiscard]] std::string place_in_words(Point point) const;

 private:
  struct Parts {
    FieldMap map;
    std::vector<Patch> patches = {};
    Course rivers = {}, walls = {}, ways = {};
    std::vector<Span> spans = {};
  };
  std::shared_ptr<const Parts> parts_;
};

}  // namespace vedette
