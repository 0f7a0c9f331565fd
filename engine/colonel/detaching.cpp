// The colonel's use of detachments.
#include <algorithm>

#include "engine/colonel/council.hpp"

namespace vedette::colonel {
namespace {

float share_of_men(Men part, Men whole) { return static_cast<float>(part.value) / static_cast<float>(whole.value); }

// To either side of the raiders' line of march, where the hunt would be drawn out of their way.
Line places_to_draw_the_hunt(const Intelligence& known, const Move& move, const RaidRules& rules) {
  const double ride = in_units(rules.speeds[Arm::cavalry][Going::cross_country]);
  const Vec ahead = (Vec(move.end) - Vec(known.at)).unit();
  Line places;
  for (const double side : {-1.0, 1.0})
    places.push_back(point_of(Vec(known.at) + (ahead.turned() * side - ahead * 0.5).unit() * ride));
  return places;
}

// As far from a guard as he will march, to either side of the raiders' approach.
Line places_to_draw_a_guard(const Intelligence& known, Point post, const RaidRules& rules) {
  const double reach = in_units(rules.mission.alarm.guard_reach) * 0.85;
  const Vec towards = (Vec(known.at) - Vec(post)).unit();
  Line places;
  for (const double side : {-1.0, 1.0})
    places.push_back(point_of(Vec(post) + (towards.turned() * side + towards * 0.4).unit() * reach));
  return places;
}

}  // namespace

Option Council::decoy(const Prospects& prospects, const Move& move) const {
  const RaidRules& rules = doctrine_.rules;
  const Intelligence& known = prospects.known();
  const Men men = rules.mission.detachments.least;
  if (!may(Tactic::detaching, MissionOption::detachments) || !rules.mission.uses[MissionOption::alarm] || known.decoy ||
      known.pursuer || known.lost || known.column.troopers < men * 2 || raid_.phase != RaidPhase::riding)
    return {};
  if (known.spurred) return {};  // it was weighed against the spur
  const Destination& destination = *move.destination;
  Line places;
  const bool draws_guard =
      destination.stormed && apart(known.at, destination.at) < 3 * doctrine_.weights.pace &&
      destination.dangers.of_entering(destination.square(), false).risk > doctrine_.weights.strong_guard;
  if (draws_guard) {
    places = places_to_draw_a_guard(known, destination.at, rules);
  } else if (known.alarm >= alarm_to_march && known.sighting &&
             apart(*known.sighting, known.at) < in_units(square_side) && !move.ride.home) {
    places = places_to_draw_the_hunt(known, move, rules);
  }
  const float kept =
      1 - prospects.odds().risk_of_losing(share_of_men(men, known.column.troopers)) - doctrine_.weights.decoy_gain;
  Option best;
  for (const Point place : places) {
    if (square_of(place) == square_of(known.at) || kept <= move.chance) continue;
    Intelligence lured = known;
    lured.column.troopers -= men;
    lured.decoy = decoy_from(known.at, place, 0, rules);
    const float chance = chance_in(std::move(lured)) * kept;
    const Detach command{DetachedAs::decoy, men, place};
    if (chance > std::max(best.chance, move.chance) && allows(command))
      best = {chance,
              {command, draws_guard ? "The guard is too strong, and a decoy will draw it off."
                                    : "A decoy will draw the hunt away from you."}};
  }
  return best;
}

Option Council::rearguard(const Prospects& prospects, const Move& move) const {
  const Detach command{DetachedAs::rearguard, doctrine_.rules.mission.detachments.least};
  if (!may(Tactic::detaching, MissionOption::detachments) || !known_.pursuer || known_.pursuer_held || move.ride.home ||
      known_.lost || !allows(command))
    return {};
  Intelligence held = known_;
  held.pursuer_held = true;
  held.column.troopers -= command.men;
  const float kept = 1 - prospects.odds().risk_of_losing(share_of_men(command.men, known_.column.troopers)) -
                     doctrine_.weights.rearguard_gain;
  if (kept <= move.chance) return {};
  return {chance_in(std::move(held)) * kept, {command, "A rearguard will hold him while the rest get clear."}};
}

// Either party's getting home with the news is a success.
Option Council::courier(const Prospects& prospects, const Move& move) const {
  const RaidRules& rules = doctrine_.rules;
  const MissionState& mission = raid_.mission.value();
  const Detach command{DetachedAs::homeward, rules.mission.detachments.least};
  const bool sent = mission.news_home || std::ranges::count(mission.detachments, true, &Detachment::has_news) > 0;
  if (!may(Tactic::detaching, MissionOption::detachments) || known_.plan->kind != MissionKind::scouting ||
      known_.tasks_needed > 0 || sent || !allows(command))
    return {};
  const float ride = chart_.times_to(no_station, rules.speeds[Arm::cavalry]).turns[chart_.nearest(known_.at)];
  if (ride > static_cast<float>(known_.turns_left) + 1.1F) return {};
  constexpr float gets_through = 0.6F;
  const float ours =
      move.chance * (1 - prospects.odds().risk_of_losing(share_of_men(command.men, known_.column.troopers)));
  return {ours + (1 - ours) * gets_through - doctrine_.weights.courier_gain,
          {command, "A second party doubles the ways for the news to get home."}};
}

}  // namespace vedette::colonel
