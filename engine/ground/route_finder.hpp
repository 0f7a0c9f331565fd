// Finds the quickest route over a map of any size, and everywhere that a move could reach.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ground/route.hpp"
#include "engine/ground/woods.hpp"

namespace vedette {

enum class Goal : std::uint8_t { point, south_edge, north_edge };

// A route that is wanted, and what it must keep away from.
struct RouteQuery {
  Point from;
  Speeds speeds;
  Goal goal = Goal::point;
  Point to;  // if the goal is a point
  std::vector<GroundArea> avoid;
  std::optional<Point> keep_from;  // an enemy: the route comes no nearer to him than it starts
  std::optional<Distance> berth;   // lets the route come this near to `keep_from`, even if it starts further off
  Percent wood_pace = full_pace;   // across country in a wood

  // How near to `keep_from` the route may come.
  [[nodiscard]] double clearance() const {
    const double at_start = apart(from, keep_from.value());
    return berth ? std::min(at_start, in_units(*berth)) : at_start;
  }
  [[nodiscard]] bool keeps_clear(const Segment& stretch) const {
    constexpr double rounding = 0.015;
    return !keep_from || stretch.distance_to(Vec(*keep_from)) >= clearance() - rounding;
  }
};

// Where a move can end: for each corner of a fine grid, how many units of the move would be to spare there.
// The figure is negative out of reach, and only exact near zero, which is all that drawing the outline needs.
struct ReachGrid {
  static constexpr int per_unit = 2;
  // How many corners there are along a side of the ground.
  static constexpr int corners_along(Distance side) { return side.value * per_unit / hundredths + 1; }

  int columns = 0, rows = 0;
  std::vector<float> spare;  // row by row, from the north

  [[nodiscard]] float at(int column, int row) const { return spare[row * columns + column]; }
};

// A map as places and links. Open country is all alike, so a quickest route is straight lines between points on ways,
// the ends of crossings and the bends of rivers; those are the places. Where woods slow, so are their skirts.
class RouteFinder {
 public:
  // The map must have passed check_parts.
  explicit RouteFinder(const Map& map);
  // Takes the rivers' courses from `rivers`, where the map has only rounded copies of them.
  RouteFinder(const Map& map, const std::vector<Course>& rivers);

  // Empty if there is no way there.
  [[nodiscard]] std::optional<Route> quickest(const RouteQuery& query) const;
  [[nodiscard]] ReachGrid reach(const RouteQuery& query, TurnShare budget) const;
  // Whether the route may go straight across country from one position to another.
  [[nodiscard]] bool is_open(const RouteQuery& query, Vec from, Vec to) const;
  // Whether ways join the south edge to the north.
  [[nodiscard]] bool way_runs_full_length() const;

  [[nodiscard]] const Woods& woods() const { return woods_; }
  [[nodiscard]] bool has_water_in(const GroundArea& area) const;
  [[nodiscard]] bool is_near_water(Vec centre, double radius) const;
  // Whether two positions are on opposite banks of some river. A river within `midstream` of `there` does not count.
  [[nodiscard]] bool has_river_between(Vec here, Vec there, double midstream = 0) const;
  // Where the stretch crosses rivers, in no order.
  [[nodiscard]] std::vector<Vec> water_on(const Segment& stretch) const;

 private:
  class Search;

  struct Link {
    int to;
    Going going;
  };
  // One straight piece of a river, and the box round it.
  struct Bank {
    Segment segment;
    BoundingBox box;
    bool ends_river;

    [[nodiscard]] bool crosses(const Segment& path, const BoundingBox& round_path) const {
      return box.overlaps(round_path) && segment.crosses(path);
    }
  };

  int add_place(Vec position);
  void link(int one, int other, Going going);
  void add_way(const Map& map, const Way& way, double spacing);
  void add_river(Course reaches);
  [[nodiscard]] bool crosses_water(Vec from, Vec to) const;

  GroundSize size_;
  Woods woods_;
  std::vector<Vec> places_;
  std::vector<std::vector<Link>> links_;
  std::vector<Bank> banks_;
  double water_north_, water_south_ = 0;  // every river lies between these
  int way_places_ = 0;                    // how many of the places are on ways; those come first
};

}  // namespace vedette
