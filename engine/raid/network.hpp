#pragma once

#include "engine/raid/route.hpp"

namespace vedette {

enum class Goal : std::uint8_t { point, south_edge, north_edge };

struct Trip {
  Point from;
  Speeds speeds;
  Goal goal = Goal::point;
  Point to;
  SquareSet avoid;
  std::optional<Point> keep_from;  // come no nearer to this than at the start
  std::optional<Distance> berth;   // or than this, if it is less

  // How near to `keep_from` it may come.
  [[nodiscard]] double clearance() const {
    const double at_start = apart(from, keep_from.value());
    return berth ? std::min(at_start, in_units(*berth)) : at_start;
  }
  [[nodiscard]] bool keeps_clear(const Segment& stretch) const {
    constexpr double rounding = 0.015;
    return !keep_from || stretch.distance_to(Vec(*keep_from)) >= clearance() - rounding;
  }

  bool operator==(const Trip&) const = default;
};

// Where a move can end: for each corner of a fine grid, how many units of it would be to spare there.
// It is negative out of reach, and only exact near zero, which is all that drawing the outline needs.
struct Reach {
  static constexpr int per_unit = 2;
  static constexpr int columns = map_width.value / hundredths * per_unit + 1;
  static constexpr int rows = map_length.value / hundredths * per_unit + 1;
  std::vector<float> spare = std::vector<float>(static_cast<std::size_t>(columns) * rows, -1);

  [[nodiscard]] float at(int column, int row) const { return spare[row * columns + column]; }
};

// A map as places and links. Open country is all alike, so a quickest route is straight lines between points on ways,
// the ends of crossings and the bends of rivers; those are the places.
class Network {
 public:
  explicit Network(const Map& map);
  // With these courses for the map's rivers.
  Network(const Map& map, const std::vector<Course>& rivers);

  [[nodiscard]] std::optional<Route> quickest(const Trip& trip) const;
  [[nodiscard]] Reach reach(const Trip& trip, TurnShare budget) const;
  // Whether the trip may go straight across country from one place to another.
  [[nodiscard]] bool is_open(const Trip& trip, Vec from, Vec to) const;
  [[nodiscard]] bool way_runs_full_length() const;

  // The squares that a river runs through.
  [[nodiscard]] SquareSet wet_squares() const { return wet_squares_; }
  [[nodiscard]] bool is_near_water(Vec centre, double radius) const;
  // Whether they are on opposite banks of some river, leaving out any that passes nearer to `there` than `midstream`.
  [[nodiscard]] bool has_river_between(Vec here, Vec there, double midstream = 0) const;
  // Where the stretch crosses rivers, in no order.
  [[nodiscard]] std::vector<Vec> water_on(const Segment& stretch) const;

 private:
  class Search;

  struct Link {
    int to;
    Going going;
  };
  struct Bank {
    Segment segment;
    Vec low, high;
    bool ends_river;

    [[nodiscard]] bool overlaps(Vec box_low, Vec box_high) const {
      return low.x <= box_high.x && high.x >= box_low.x && low.y <= box_high.y && high.y >= box_low.y;
    }
  };

  int add_place(Vec position);
  void link(int one, int other, Going going);
  void add_way(const Map& map, const Way& way, double spacing);
  void add_river(Course reaches);
  [[nodiscard]] bool crosses_water(Vec from, Vec to) const;

  std::vector<Vec> places_;
  std::vector<std::vector<Link>> links_;
  std::vector<Bank> banks_;
  double water_north_ = in_units(map_length), water_south_ = 0;
  int way_places_ = 0;  // they come first
  SquareSet wet_squares_;
};

}  // namespace vedette
