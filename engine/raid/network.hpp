// Routes in a raid's own terms: the ground's route finder, asked about numbered squares.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/ground/route_finder.hpp"
#include "engine/raid/map.hpp"
#include "engine/raid/progress.hpp"

namespace vedette {

// A RouteQuery that avoids whole squares, and so is small enough to look up among the routes already found.
struct Trip {
  Point from;
  Speeds speeds;
  Goal goal = Goal::point;
  Point to;
  SquareSet avoid;
  std::optional<Point> keep_from;  // an enemy: the route comes no nearer to him than it starts
  std::optional<Distance> berth;   // lets the route come this near to `keep_from`, even if it starts further off
  Percent wood_pace = full_pace;

  [[nodiscard]] RouteQuery query() const;
  // How near to `keep_from` the route may come.
  [[nodiscard]] double clearance() const { return query().clearance(); }

  bool operator==(const Trip&) const = default;
};

// A ReachGrid of the raid's map, whose size is fixed.
struct Reach {
  static constexpr int per_unit = ReachGrid::per_unit;
  static constexpr int columns = ReachGrid::corners_along(map_width);
  static constexpr int rows = ReachGrid::corners_along(map_length);
  std::vector<float> spare = std::vector<float>(static_cast<std::size_t>(columns) * rows, -1);

  [[nodiscard]] float at(int column, int row) const { return spare[row * columns + column]; }
};

// The route finder of a raid's map.
class Network : public RouteFinder {
 public:
  explicit Network(const Map& map);
  // Takes the rivers' courses from `rivers`, where the map has only rounded copies of them.
  Network(const Map& map, const std::vector<Course>& rivers);

  [[nodiscard]] std::optional<Route> quickest(const Trip& trip) const;
  [[nodiscard]] Reach reach(const Trip& trip, TurnShare budget) const;
  // Whether the trip may go straight across country from one position to another.
  [[nodiscard]] bool is_open(const Trip& trip, Vec from, Vec to) const;
  // The squares that a river runs through.
  [[nodiscard]] SquareSet wet_squares() const { return wet_squares_; }

 private:
  SquareSet wet_squares_;
};

}  // namespace vedette
