// The colonel's choice in the raiders' move.
#include <algorithm>

#include "engine/colonel/council.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette::colonel {
namespace {

int tiredness_after(const Intelligence& known) {
  return std::min(known.column.tiredness + (known.spurred ? 1 : 0), most_tiredness);
}

std::string purpose_of(const Prospects& prospects, const Move& move) {
  const Destination& destination = *move.destination;
  const Intelligence& known = prospects.known();
  if (destination.kind == Destination::Kind::farm)
    return say("The farm in square {} has horses for the prisoners.", destination.square());
  if (destination.kind == Destination::Kind::home) {
    if (prospects.gives_up() || known.lost) return "The task is now beyond you, so save the men.";
    if (prospects.is_too_late_home()) return "You can no longer be home in time, so keep the men safe.";
    return "It is the best way home, weighing danger against time.";
  }
  const std::string& name = known.plan->tasks.at(destination.task.index()).name;
  if (destination.not_after) return say("Meet {} in square {}.", name, destination.square());
  if (destination.not_before > 0)
    return say("Keep within reach of {}: it will be less well held in {}.", name,
               Counted{destination.not_before, "turn"});
  return say("It is the best way to {}, weighing danger against time.", name);
}

}  // namespace

Intelligence Council::roused(Intelligence known) const {
  if (doctrine_.rules.mission.uses[MissionOption::alarm]) known.raise_alarm();
  return known;
}

Move Council::best_ride(const Prospects& prospects) const {
  const Intelligence& known = prospects.known();
  Move steady = best_move(prospects, known.move_left, tiredness_after(known));
  if (!may(Tactic::spurring, MissionOption::spurring) || known.spurred || known.column.is_hampered() ||
      known.column.tiredness >= most_tiredness)
    return steady;
  Move spurred =
      best_move(prospects, known.move_left + share_of(doctrine_.rules.mission.horses.spur), known.column.tiredness + 1);
  spurred.spurs = true;
  return spurred.chance > steady.chance ? spurred : steady;
}

float Council::chance_in(Intelligence known) const {
  if (known.turns_left < 0) return 0;
  const Prospects prospects(chart_, doctrine_, std::move(known));
  return prospects.gives_up() ? 0 : best_ride(prospects).chance;
}

// Work that can be done is done, but a decoy may be sent first, and wagons taken if that is as safe.
std::optional<Counsel> Council::at_task() const {
  if (known_.is_homeward() || !allows(Do{Deed::destroy})) return std::nullopt;
  const Counsel work{Do{Deed::destroy}, "The way is clear, so do the work before he comes."};
  Intelligence done = roused(known_);
  done.do_task(std::ranges::min(known_.tasks, {}, [&](OpenTask task) { return apart(task.at, known_.at); }).id);
  Intelligence towing = done;
  towing.column.burden = Burden::wagons;
  done.pass_turn(true);
  const Prospects prospects(chart_, doctrine_, done);
  const Move move = best_ride(prospects);
  if (allows(TakeWagons{}) && chance_in(towing) > std::max(move.chance * 0.98F, 0.5F))
    return Counsel{TakeWagons{}, "There is time to bring them home, which earns more credit."};
  Option lure = decoy(prospects, move);
  return lure.chance > move.chance ? lure.counsel : work;
}

Option Council::riding(const Prospects& prospects, const Move& move) const {
  if (move.ride.stages() == 0) {
    const bool rests = known_.column.tiredness > 0 && known_.move_left == 1 && !known_.pursuer;
    return {
        move.chance,
        {Do{Deed::stand}, rests ? "A turn's rest will freshen the horses." : "No move is better than waiting here."}};
  }
  // The chart is not exact, so the rules may not allow just what it shows.
  Ride direct{.waypoints = {move.end}, .home = move.ride.home};
  for (const Ride& ride : {move.ride, direct}) {
    if (allows(ride))
      return {move.chance,
              {ride, known_.pursuer ? "It is the best way to shake him off." : purpose_of(prospects, move)}};
  }
  return {move.chance, {highlighted(raid_, doctrine_.rules).value(), "Little else is open to you."}};
}

Option Council::scouting(const Prospects& prospects, const Move& move) const {
  const float cost = share_of(doctrine_.rules.mission.sight.scouting);
  if (!may(Tactic::scouting, MissionOption::scouting) || known_.pursuer || known_.move_left < cost ||
      raid_.phase != RaidPhase::riding)
    return {};
  const Odds& odds = prospects.odds();
  const Weights& weights = doctrine_.weights;
  std::pair<float, Square> best{0, {}};
  for (Square square; on_map(square); ++square.number) {
    if (!move.squares.has(square) || square == square_of(known_.at) || !are_adjacent(square, square_of(known_.at)) ||
        !allows(Scout{square}))
      continue;
    const Presence& enemy = prospects.forecast().in(square, 0);
    float gain = weights.scouting_route * odds.in_all(odds.of_passing(enemy, Cover::open));
    if (move.destination->kind == Destination::Kind::task && square == move.destination->square()) {
      const bool has_choice = count_of(known_.tasks) > known_.tasks_needed;
      const Cost otherwise =
          has_choice ? odds.of_assault(enemy, Cover::open) + Cost{0, weights.other_guard} : Cost{0, 2};
      gain = weights.scouting_guard * odds.saved_by_scouting(enemy, otherwise);
    }
    best = std::max(best, {gain, square});
  }
  if (best.first <= 0) return {};
  const Move shorter = best_move(prospects, known_.move_left - cost, tiredness_after(known_));
  const bool unknown = prospects.forecast().in(best.second, 0).markers > 0;
  return {shorter.chance * (1 + best.first),
          {Scout{best.second},
           unknown ? say("What is in square {} is worth the time to know.", best.second)
                   : say("Once scouted, whoever is in square {} is less likely to see you.", best.second)}};
}

Option Council::remounting(const Prospects& prospects) const {
  if ((known_.column.tiredness == 0 && known_.column.burden != Burden::prisoners_on_foot) || !allows(TakeHorses{}))
    return {};
  constexpr float beats_any_chance = 2;
  if (known_.column.burden == Burden::prisoners_on_foot)
    return {beats_any_chance, {TakeHorses{}, "Mounted, the prisoners will no longer slow you."}};
  const Move fresh = best_move(prospects, known_.move_left - share_of(doctrine_.rules.mission.horses.remounting),
                               known_.spurred ? 1 : 0);
  return {fresh.chance, {TakeHorses{}, "Fresh horses are worth the time."}};
}

Counsel Council::when_riding() const {
  if (auto counsel = at_task()) return *counsel;
  const Prospects prospects(chart_, doctrine_, known_);
  const Move move = best_ride(prospects);
  Option best{move.chance};
  bool rides = true;
  for (const Option& option : {attacking(prospects), scouting(prospects, move), remounting(prospects),
                               decoy(prospects, move), rearguard(prospects, move), courier(prospects, move)}) {
    if (option.chance <= best.chance) continue;
    best = option;
    rides = false;
  }
  if (best.chance < doctrine_.weights.hopeless && !known_.is_homeward() && !prospects.gives_up()) {
    Council beaten = *this;
    beaten.known_.lost = true;
    return beaten.when_riding();
  }
  if (!rides) return best.counsel;
  if (move.spurs)
    return {Spur{},
            known_.pursuer ? "The extra distance may shake him off." : "The extra distance is worth tired horses."};
  return riding(prospects, move).counsel;
}

}  // namespace vedette::colonel
