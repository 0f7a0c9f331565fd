#include "engine/raid/commands.hpp"
#include "engine/raid/vicinity.hpp"

// The highlighted choice, which is also how simulated raids play.
namespace vedette {
namespace {

// Whether the raiders could end this turn there and still be home in time.
bool leaves_time_to_get_home(const Raid& raid, const RaidRules& rules, Point there) {
  const Speeds& speeds = rules.speeds[Arm::cavalry];
  const auto back = known_terrain(raid, rules).quickest({there, speeds, Goal::south_edge});
  return back && raid.turn + turns_for(back->cost(speeds)) <= raid.turn_limit(rules);
}

bool wants_objective(const Raid& raid) { return !raid.destroyed && !raid.lost_to_guard; }

bool can_work_at_objective(const Raid& raid, const RaidRules& rules) {
  return wants_objective(raid) && raid.pursuer() == nullptr && Vicinity(raid).holds_objective() &&
         leaves_time_to_get_home(raid, rules, raid.at());
}

std::optional<Ride> ride_for_objective(const Raid& raid, const RaidRules& rules) {
  if (!wants_objective(raid) || Vicinity(raid).holds_objective()) return std::nullopt;
  Ride out{.waypoints = {objective_point(*raid.scenario.map, raid.objective.value())}, .wary = true};
  const auto route = route_of(raid, rules, out);
  if (!route) return std::nullopt;
  SquareSet guarded;
  if (raid.held().has(*raid.objective)) guarded.add(*raid.objective);
  const Point end =
      advance(raid, known_terrain(raid, rules).network(), *route, rules.speeds[Arm::cavalry], raid.move_left, {guarded})
          .ridden.end();
  // Stopping at the objective with a pursuer behind would only be waiting to be caught.
  if (raid.pursuer() != nullptr && square_of(end) == raid.objective) return std::nullopt;
  if (!leaves_time_to_get_home(raid, rules, end)) return std::nullopt;
  return out;
}

RaidCommand choice_when_facing(const Raid& raid, const RaidRules& rules) {
  const bool guard = wants_objective(raid) && Vicinity(raid).holds_objective();
  const bool stands = guard || raid.foe().men() <= raid.troopers || check(raid, rules, Do{Deed::run});
  return Do{stands ? Deed::quick_fight : Deed::run};
}

RaidCommand choice_when_unseen(const Raid& raid, const RaidRules& rules) {
  // A correction may have taken the sleeper away, or moved the raiders.
  return Do{Vicinity(raid).holds_anyone() && can_work_at_objective(raid, rules) ? Deed::attack : Deed::ride_on};
}

RaidCommand choice_when_riding(const Raid& raid, const RaidRules& rules) {
  if (can_work_at_objective(raid, rules)) return Do{Vicinity(raid).holds_anyone() ? Deed::attack : Deed::destroy};
  if (auto out = ride_for_objective(raid, rules)) return *out;
  const Enemy* pursuer = raid.pursuer();
  Ride home{.home = true, .wary = true};
  if (route_of(raid, rules, home)) return home;
  if (auto escape = pursuer != nullptr ? escape_from(raid, rules, pursuer->at) : std::nullopt) return *escape;
  return Do{Deed::stand};
}

}  // namespace

std::optional<RaidCommand> highlighted(const Raid& raid, const RaidRules& rules) {
  switch (raid.phase) {
    case RaidPhase::riding: return choice_when_riding(raid, rules);
    case RaidPhase::facing: return choice_when_facing(raid, rules);
    case RaidPhase::unseen: return choice_when_unseen(raid, rules);
    default: return std::nullopt;
  }
}

}  // namespace vedette
