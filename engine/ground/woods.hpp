// A map's woods, as ground that slows a ride across country.
#pragma once

#include <utility>
#include <vector>

#include "engine/ground/route.hpp"

namespace vedette {

class Woods {
 public:
  explicit Woods(const Map& map);

  // How much of the stretch is among trees, in map units.
  [[nodiscard]] double length_within(const Segment& stretch) const;
  // Points just outside each wood, by which a route can go round it.
  [[nodiscard]] const std::vector<Vec>& skirts() const { return skirts_; }
  // The route with its legs across country cut at the edges of the woods, and those inside them slowed to the pace.
  [[nodiscard]] Route slowing(const Route& route, Percent pace) const;

 private:
  // How far along a stretch something begins and ends, from 0 to 1.
  using Shares = std::pair<double, double>;
  struct Wood {
    Segment spine;
    double radius;
    BoundingBox box;

    [[nodiscard]] Shares shares_of(const Segment& stretch) const;
  };

  // Calls `take` with each part of the stretch that is among trees, in order.
  template <class Take>
  void each_part(const Segment& stretch, Take take) const;

  std::vector<Wood> woods_;
  std::vector<Vec> skirts_;
  GroundSize size_;
};

}  // namespace vedette
