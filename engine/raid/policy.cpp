#include "engine/raid/commands.hpp"

// The highlighted choice, which is also how simulated raids play.
namespace vedette {
namespace {

// Whether there is still time to reach the objective, destroy it and get home.
bool has_time_for_objective(const Raid& raid, const RaidRules& rules) {
  const Speeds& speeds = rules.speeds[Arm::cavalry];
  const Terrain& terrain = raid.scenario.map;
  Point there = raid.at();
  int turns = raid.turn;  // the turn on which the demolition could be done
  if (raid.square() != raid.objective) {
    const auto out =
        terrain.quickest({raid.at(), speeds, Goal::point, objective_point(*terrain, raid.objective.value())});
    if (!out) return false;
    SquareSet goal;
    goal.add(raid.objective.value());
    const Progress progress = follow(*out, speeds, whole_turn * limits::raid_turns, goal);
    there = progress.ridden.end();
    turns += turns_for(progress.spent + whole_turn - raid.move_left);
  } else if (raid.phase != RaidPhase::riding || raid.held().has(raid.square())) {
    ++turns;
  }
  const auto back = terrain.quickest({there, speeds, Goal::south_edge});
  return back && turns + turns_for(back->cost(speeds)) <= raid.turn_limit(rules);
}

bool wants_objective(const Raid& raid, const RaidRules& rules) {
  return !raid.destroyed && !raid.lost_to_guard && has_time_for_objective(raid, rules);
}

RaidCommand choice_when_facing(const Raid& raid, const RaidRules& rules) {
  const bool guard = raid.square() == raid.objective && !raid.destroyed && !raid.lost_to_guard;
  const bool stands = guard || raid.foe().men() <= raid.troopers || check(raid, rules, Do{Deed::run});
  return Do{stands ? Deed::quick_fight : Deed::run};
}

RaidCommand choice_when_unseen(const Raid& raid, const RaidRules& rules) {
  // A correction may have taken the sleeper away, or moved the raiders.
  const bool guard = raid.square() == raid.objective && raid.held().has(raid.square());
  return Do{guard && wants_objective(raid, rules) ? Deed::attack : Deed::ride_on};
}

RaidCommand choice_when_riding(const Raid& raid, const RaidRules& rules) {
  const Enemy* pursuer = raid.pursuer();
  if (wants_objective(raid, rules)) {
    if (raid.square() != raid.objective) {
      Ride out{.waypoints = {objective_point(*raid.scenario.map, raid.objective.value())}, .wary = true};
      const auto route = route_of(raid, rules, out);
      // Stopping at the objective with a pursuer behind would only be waiting to be caught.
      if (route && (pursuer == nullptr || route->cost(rules.speeds[Arm::cavalry]) > whole_turn)) return out;
    } else if (pursuer == nullptr) {
      return Do{raid.held().has(raid.square()) ? Deed::attack : Deed::destroy};
    }
  }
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
