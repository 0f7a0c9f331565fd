// The colonel's choice of whether to fight, and how.
#include <algorithm>

#include "engine/colonel/council.hpp"

namespace vedette::colonel {
namespace {

// Roughly where beaten raiders would end up: a move south, or half a move north if he bars the way.
Point beaten_back_to(Chart& chart, const Intelligence& known, const RaidRules& rules, bool barred) {
  const Speeds speeds = mission_speeds(known.column, rules);
  if (barred) return point_of(Vec(known.at) - Vec{0, in_units(speeds[Going::track]) / 2});
  const Times& home = chart.times_to(no_station, speeds);
  StationIndex station = chart.nearest(known.at);
  const float stops_at = std::max(home.turns[station] - 1, 0.1F);
  while (home.next[station] != no_station && home.turns[home.next[station]] >= stops_at) station = home.next[station];
  return chart[station].at;
}

// The enemy here has gone.
Intelligence after_victory(Intelligence known, const FightOdds& fight) {
  const Square square = square_of(known.at);
  std::erase_if(known.markers, [&](const KnownMarker& marker) { return marker.square == square; });
  std::erase_if(known.forces, [&](const KnownForce& force) { return square_of(force.at) == square; });
  known.pursuer.reset();
  known.flight_begins = false;
  known.column.troopers =
      Men{std::max(1, static_cast<int>(static_cast<float>(known.column.troopers.value) * (1 - fight.losses)))};
  return known;
}

}  // namespace

// A guard's defeat is valued just as the plan values it. Looking closer would find troubles that the plan does not see,
// and he would put off the attack for ever.
float Council::chance_after_victory(const Prospects& prospects, const FightOdds& fight, bool takes_ground) const {
  const Intelligence& next = prospects.known();
  if (takes_ground) {
    if (const auto chance = prospects.chance_from_task_here()) return *chance * (1 - doctrine_.weights.alarm_raised);
  }
  if (prospects.gives_up()) return prospects.chance_from(next.at);
  return chance_in(after_victory(roused(next), fight));
}

float Council::chance_by_fighting(const Prospects& prospects, const FightOdds& fight, bool takes_ground) const {
  const Intelligence& next = prospects.known();
  const float kept = std::max(0.0F, 1 - prospects.odds().risk_of_losing(fight.losses));
  const float by_winning = fight.won > 0 ? fight.won * chance_after_victory(prospects, fight, takes_ground) : 0;
  if (fight.lost() <= 0 || next.column.burden != Burden::none) return by_winning * kept;
  const bool barred = raid_.phase == RaidPhase::facing && raid_.foe().at.y > next.at.y;
  const float if_lost = prospects.chance_from(beaten_back_to(chart_, next, doctrine_.rules, barred));
  return (by_winning + fight.lost() * if_lost * doctrine_.weights.after_defeat) * kept;
}

Option Council::attacking(const Prospects& prospects) const {
  const Square square = square_of(known_.at);
  const bool wanted = std::ranges::any_of(prospects.destinations(), [&](const Destination& destination) {
    return destination.kind != Destination::Kind::home && destination.square() == square;
  });
  if (!wanted || known_.pursuer || !allows(Do{Deed::attack})) return {};
  const Presence& enemy = prospects.forecast().in(square, 0);
  const bool surprise = enemy.watch != Watch::awake || chart_.cover_of(known_.at) == Cover::wood;
  const FightOdds fight = prospects.odds().fight(enemy, surprise, has_shelter(raid_, doctrine_.rules, known_.at));
  Intelligence next = known_;
  next.pass_turn(true);
  const Prospects afterwards(chart_, doctrine_, std::move(next));
  if (afterwards.gives_up()) return {};
  return {chance_by_fighting(afterwards, fight, enemy.on_guard),
          {Do{Deed::attack}, surprise ? "He is in your way, and you have surprise." : "He is in your way."}};
}

Counsel Council::when_facing() const {
  const RaidRules& rules = doctrine_.rules;
  Counsel fights{Do{Deed::quick_fight}, "Fighting gives the better chance."};
  if (raid_.mission.value().dismounted) return fights;
  const KnownForce foe = known_.forces.back();
  const Odds odds(doctrine_, known_, doctrine_.weights.haste / 2);
  const FightOdds fight =
      odds.fight(foe.troops, raid_.meeting == Meeting::surprise, has_shelter(raid_, rules, known_.at));
  Counsel stands = fight.on_foot ? Counsel{FightOnFoot{}, "Carbines will serve you better here than sabres."} : fights;
  if (!allows(Do{Deed::run}))
    return fight.on_foot ? stands : Counsel{fights.command, "There is no choice but to fight."};

  Intelligence next = known_;
  if (raid_.part != TurnPart::opening) next.pass_turn(raid_.part != TurnPart::patrol);
  if (next.turns_left < 0) return {Do{Deed::run}, "Time is up, so spare the men."};
  const Prospects afterwards(chart_, doctrine_, next);
  next.pursuer = foe;
  next.forces.pop_back();
  next.flight_begins = true;
  const Prospects fleeing(chart_, doctrine_, std::move(next));
  const float by_running = fleeing.gives_up() && !afterwards.gives_up() ? 0 : best_ride(fleeing).chance;
  if (by_running * doctrine_.weights.running > chance_by_fighting(afterwards, fight, foe.assignment.has_post()))
    return {Do{Deed::run}, "Running gives the better chance."};
  return stands;
}

}  // namespace vedette::colonel
