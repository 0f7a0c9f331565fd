#pragma once

#include "engine/raid/map.hpp"

namespace vedette {

using TurnShare = Quantity<struct TurnShareUnit>;  // ten-thousandths of a turn
inline constexpr TurnShare whole_turn{10'000};
constexpr int turns_for(TurnShare cost) { return std::max(1, (cost.value + whole_turn.value - 1) / whole_turn.value); }

// Units a turn.
using Speeds = Per<Going, Distance>;

struct Leg {
  Point to;
  Going going = Going::cross_country;

  bool operator==(const Leg&) const = default;
  static void fields(auto&& field) {
    field("to", &Leg::to);
    field("going", &Leg::going);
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

// How far along a route a move gets.
struct Progress {
  Route ridden, rest;
  TurnShare spent;
  SquareSet entered;
  bool halted = false;  // on entering one of the squares to halt in

  // Adds a move that begins where this one ends.
  void extend(Progress further);
};
Progress follow(const Route& route, const Speeds& speeds, TurnShare budget, SquareSet halt_in = {});

}  // namespace vedette
