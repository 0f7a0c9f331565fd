// Riding along a route for part of a turn, noting the squares that are entered on the way.
#pragma once

#include "engine/ground/route.hpp"
#include "engine/raid/squares.hpp"

namespace vedette {

// How far along a route a move gets.
struct Progress {
  Route ridden, rest;
  TurnShare spent;
  SquareSet entered;
  bool halted = false;  // on entering one of the squares to halt in

  // Adds a move that begins where this one ends.
  void extend(Progress further);
};
// Rides until the route ends, the budget is spent, or one of the squares in `halt_in` is entered.
Progress follow(const Route& route, const Speeds& speeds, TurnShare budget, SquareSet halt_in = {});

}  // namespace vedette
