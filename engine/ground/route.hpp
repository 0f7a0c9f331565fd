// A route over the ground, and how much of a turn it takes.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/ground/map.hpp"

namespace vedette {

using TurnShare = Quantity<struct TurnShareUnit>;  // ten-thousandths of a turn
inline constexpr TurnShare whole_turn{10'000};
constexpr int turns_for(TurnShare cost) { return std::max(1, (cost.value + whole_turn.value - 1) / whole_turn.value); }
// A number of turns as a TurnShare, rounded up.
inline TurnShare turn_share(double turns) {
  return TurnShare{static_cast<int>(std::ceil(turns * whole_turn.value - 1e-6))};
}

// How far a force moves in one turn on each kind of going.
using Speeds = Per<Going, Distance>;

inline constexpr Percent full_pace{100};

// One straight part of a route, which begins where the one before it ends.
struct Leg {
  Point to;
  Going going = Going::cross_country;
  Percent pace = full_pace;  // less through a wood, where woods slow

  [[nodiscard]] double turns_from(Point start, const Speeds& speeds) const {
    const double turns = apart(start, to) / in_units(speeds[going]);
    return pace == full_pace ? turns : turns * full_pace.value / pace.value;
  }

  bool operator==(const Leg&) const = default;
  static void fields(auto&& field) {
    field("to", &Leg::to);
    field("going", &Leg::going);
    field("pace", &Leg::pace, Range{1, full_pace.value});
  }
};

struct Route {
  Point from;
  std::vector<Leg> legs;

  [[nodiscard]] Point end() const { return legs.empty() ? from : legs.back().to; }
  [[nodiscard]] Line line() const;
  [[nodiscard]] TurnShare cost(const Speeds& speeds) const;

  bool operator==(const Route&) const = default;
  static void fields(auto&& field) {
    field("from", &Route::from);
    field("legs", &Route::legs);
  }
};

}  // namespace vedette
