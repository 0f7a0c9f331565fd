// A raid's map together with the routes already found over it.
#pragma once

#include <memory>

#include "engine/raid/network.hpp"

namespace vedette {

// A map that can be routed over. Copies share the map, its network, the routes found so far and one lock,
// so a busy thread should make its own Terrain from the map.
class Terrain {
 public:
  Terrain() : Terrain(Map{}) {}
  explicit Terrain(Map map);

  const Map& operator*() const;
  const Map* operator->() const { return &**this; }
  bool operator==(const Terrain& other) const { return core_ == other.core_ || **this == *other; }

  // The map must have passed check_parts.
  [[nodiscard]] const Network& network() const;
  // Null if there is no way there.
  [[nodiscard]] std::shared_ptr<const Route> quickest(const Trip& trip) const;
  // The ways, rivers and crossings that can be seen from these squares. The rest is open country.
  [[nodiscard]] Terrain as_seen_from(SquareSet squares) const;

 private:
  struct Core;
  std::shared_ptr<Core> core_;
};

}  // namespace vedette
