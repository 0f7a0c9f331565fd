// What each place on the map is worth to the raiders: the safest way on from it that leaves time, and its chance.
#pragma once

#include "engine/colonel/odds.hpp"

namespace vedette::colonel {

// What riding into each square costs, in the open and in a wood.
class Dangers {
 public:
  [[nodiscard]] Cost of_entering(Square square, bool in_wood) const { return costs_[square.index()][in_wood ? 1 : 0]; }
  // Along the link, in the direction that ends in the square.
  [[nodiscard]] Cost along(const Link& link, Square to) const {
    if (!link.leaves_square) return {};
    const Cost cost = of_entering(to, link.enters_in_wood);
    return link.clips ? cost + of_entering(*link.clips, false) : cost;
  }
  void set(Square square, Cost in_the_open, Cost in_a_wood) { costs_[square.index()] = {in_the_open, in_a_wood}; }

 private:
  std::array<std::array<Cost, 2>, map_squares> costs_{};
};

// What is left of a mission, or of one ride in it.
struct Remainder {
  float turns = 0;  // unopposed
  Cost cost;

  Remainder operator+(const Remainder& more) const { return {turns + more.turns, cost + more.cost}; }
};

// Somewhere that the raiders might make for next.
struct Destination {
  enum class Kind : std::uint8_t { task, farm, home };
  struct Step {
    Remainder to_go{never};
    StationIndex next = no_station;
  };

  Kind kind = Kind::home;
  TaskId task;
  Point at;
  int not_before = 0;            // the turn, counted from this one, before which it is no use arriving
  std::optional<int> not_after;  // and after which the wagons will have moved on
  bool stormed = false;          // it has a guard, whose ground is taken by beating him
  Dangers dangers;
  std::vector<Step> from;  // each station
  Remainder then;          // from the end of the turn in which it is reached

  [[nodiscard]] Square square() const { return square_of(at); }
};

class Prospects {
 public:
  Prospects(Chart& chart, const Doctrine& doctrine, Intelligence known);
  Prospects(const Prospects&) = delete;
  Prospects& operator=(const Prospects&) = delete;

  [[nodiscard]] Chart& chart() const { return chart_; }
  [[nodiscard]] const Doctrine& doctrine() const { return doctrine_; }
  [[nodiscard]] const Intelligence& known() const { return known_; }
  [[nodiscard]] const Forecast& forecast() const { return forecast_; }
  [[nodiscard]] const Odds& odds() const { return odds_; }
  [[nodiscard]] std::span<const Destination> destinations() const { return destinations_; }
  // Whether the tasks have been given up, for want of time.
  [[nodiscard]] bool gives_up() const { return gives_up_; }

  // Whether even a ride with nobody in the way would bring them home too late.
  [[nodiscard]] bool is_too_late_home() const;

  // The chance of success, as he guesses it, when this turn ends with so much of the ride to go. `tiredness` is the
  // horses' from then on. It serves to compare choices, and is not a true probability.
  [[nodiscard]] float chance(const Destination& destination, Remainder to_go, int tiredness) const;
  // The same for raiders who begin this turn somewhere else, by the best destination.
  [[nodiscard]] float chance_from(Point at) const;
  // And for those who begin it at the task in their square, with nobody in the way. Empty if there is none.
  [[nodiscard]] std::optional<float> chance_from_task_here() const;

 private:
  // What is expected after the next task.
  struct Later {
    Dangers dangers;
    std::vector<Cost> assaults = {};  // on each task
  };
  // A task that might be done next.
  struct Candidate {
    OpenTask task;
    std::optional<int> turn;  // the soonest, if empty
    Remainder then;
    float cost = 0;  // of the whole mission, by way of it
  };

  // prospects.cpp
  [[nodiscard]] float fewest_turns(StationIndex from, unsigned visited, int needed) const;
  [[nodiscard]] float fewest_turns_home(StationIndex from, Burden burden) const;
  [[nodiscard]] float settle_haste();
  [[nodiscard]] float utmost_pace() const;
  [[nodiscard]] float in_whole_turns(float turns) const;
  [[nodiscard]] Speeds speeds_with(Burden burden) const;

  // destinations.cpp
  [[nodiscard]] Dangers dangers_on_the_way(bool after_tasks) const;
  [[nodiscard]] int turns_to(Point at) const;
  void chart_ways_to(Destination& destination, const Speeds& speeds) const;
  [[nodiscard]] Destination way_home(const Dangers& dangers, Burden burden) const;
  [[nodiscard]] Cost interruption(Square square, int arrival) const;
  [[nodiscard]] int soonest_at(Point site) const;
  [[nodiscard]] std::optional<int> better_turn_at(Point site) const;
  [[nodiscard]] Destination way_to_task(const Dangers& dangers, OpenTask task, std::optional<int> turn) const;
  [[nodiscard]] float total_cost(const Remainder& rest) const { return odds_.in_all(rest.cost + Cost{rest.turns, 0}); }
  [[nodiscard]] Remainder rough_ride(StationIndex from, StationIndex to, const Dangers& dangers) const;
  [[nodiscard]] Cost of_reserves_drawn(Point first, Point next) const;
  [[nodiscard]] Remainder after(StationIndex site, unsigned visited, int needed) const;
  [[nodiscard]] std::vector<Candidate> fixed_candidates(const Dangers& dangers) const;
  [[nodiscard]] std::vector<Candidate> wagon_candidates() const;
  void plan_tasks();
  void plan_way_home();

  Chart& chart_;
  Doctrine doctrine_;
  Intelligence known_;
  StationIndex here_;
  bool gives_up_ = false;
  Forecast forecast_;
  Odds odds_;
  std::array<float, most_tiredness + 1> slower_{};  // by tiredness, against the horses' present pace
  Later later_;
  std::vector<Destination> destinations_;
};

}  // namespace vedette::colonel
