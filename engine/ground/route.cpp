#include "engine/ground/route.hpp"

namespace vedette {

Line Route::line() const {
  Line points;
  points.reserve(legs.size() + 1);
  points.push_back(from);
  for (const Leg& leg : legs) points.push_back(leg.to);
  return points;
}

TurnShare Route::cost(const Speeds& speeds) const {
  double turns = 0;
  Point at = from;
  for (const Leg& leg : legs) {
    turns += leg.turns_from(at, speeds);
    at = leg.to;
  }
  return turn_share(turns);
}

}  // namespace vedette
