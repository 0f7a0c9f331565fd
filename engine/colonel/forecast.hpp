// Where the enemy will be for the next few turns, if he sees nothing more of the raiders.
#pragma once

#include "engine/colonel/chart.hpp"
#include "engine/colonel/intelligence.hpp"

namespace vedette::colonel {

// Who is in one square.
struct Presence {
  Troops troops;
  int markers = 0;
  Watch watch = Watch::scouted;
  bool searching = false;  // he may see raiders who only stand there
  bool on_guard = false;   // beating him takes the raiders to his post
  float ambush = 0;        // the chance that the posted force is here too

  [[nodiscard]] bool any() const { return troops.men > 0 || markers > 0; }
  bool operator==(const Presence&) const = default;
};

class Forecast {
 public:
  static constexpr int horizon = 6;

  Forecast(Chart& chart, const Intelligence& known, const RaidRules& rules);

  // During the raiders' move so many turns from the one being planned. Past the horizon, as at the horizon.
  [[nodiscard]] const Presence& in(Square square, int turns_on) const {
    return turns_[std::clamp(turns_on, 0, horizon)][square.index()];
  }

 private:
  std::array<std::array<Presence, map_squares>, horizon + 1> turns_{};
};

// Where the wagons stand during that move. Empty once they are safe.
std::optional<Point> wagons_in(const Intelligence& known, int turns_on);

// Where one turn's march would bring the force.
Vec after_a_march(Chart& chart, const KnownForce& force, Vec from, Point to, const RaidRules& rules);

}  // namespace vedette::colonel
