#include "engine/general/schemes.hpp"

#include <algorithm>

#include "engine/battle/full/duties.hpp"
#include "engine/general/appraisal.hpp"

namespace vedette::generalship {
namespace {

constexpr int sequences_of_a_feint = 2;
constexpr int sequences_refused = 3;  // after the first volley

std::vector<BattlePlan> plans_open_to(const Knowledge& known) {
  const Order order = known.cards().order.value();
  if (order == Order::withdraw) return {{Scheme::fighting_retreat}};
  if (order == Order::advance) {
    return {{Scheme::attack_wing, Wing::left},
            {Scheme::attack_wing, Wing::right},
            {Scheme::break_centre},
            {Scheme::both_wings},
            {Scheme::feint, Wing::left},
            {Scheme::feint, Wing::right}};
  }
  std::vector<BattlePlan> plans{
      {Scheme::stand_firm}, {Scheme::refuse_wing, Wing::left}, {Scheme::refuse_wing, Wing::right}};
  if (known.army().calibre == Calibre::good) plans.push_back({Scheme::local_attacks});
  return plans;
}

// On each wing, from -1 where he has nothing to 1 where the enemy has nothing.
Per<Wing, double> advantages(const Knowledge& known, const std::vector<Posting>& postings) {
  Per<Wing, double> own;
  Per<Wing, double> enemy;
  for (const UnitRef unit : known.own) own[postings.at(unit.id.index()).wing] += fighting_weight(known, unit);
  for (const UnitRef unit : known.enemies) enemy[known.battle.standing(unit).wing] += fighting_weight(known, unit);
  Per<Wing, double> advantage;
  for (const Wing wing : every<Wing>()) {
    if (own[wing] + enemy[wing] > 0) advantage[wing] = (own[wing] - enemy[wing]) / (own[wing] + enemy[wing]);
  }
  return advantage;
}

// A plan is good if it fights where he is strong and hangs back where he is weak.
double merit_of(const BattlePlan& plan, const Per<Wing, double>& advantage) {
  constexpr double worth_of_initiative = 0.1;
  const double wings = (advantage[Wing::left] + advantage[Wing::right]) / 2;
  switch (plan.scheme) {
    case Scheme::attack_wing:
    case Scheme::feint: return advantage[plan.wing] - advantage[other_wing(plan.wing)] / 2;
    case Scheme::break_centre: return advantage[Wing::centre] - wings / 2;
    case Scheme::both_wings: return wings - advantage[Wing::centre] / 2;
    case Scheme::refuse_wing: return -advantage[plan.wing] - worth_of_initiative;
    case Scheme::local_attacks: return std::ranges::max(advantage.rows) / 2 + worth_of_initiative;
    case Scheme::stand_firm:
    case Scheme::fighting_retreat: break;
  }
  return 0;
}

BattlePlan best_of(const std::vector<BattlePlan>& plans, const Per<Wing, double>& advantage) {
  return std::ranges::max(plans, {}, [&](const BattlePlan& plan) { return merit_of(plan, advantage); });
}

Tempo tempo_in_attack(Wing wing, Wing main_effort) {
  if (wing == main_effort) return Tempo::full;
  return wing == Wing::centre ? Tempo::measured : Tempo::slow;
}

Tempo tempo_in_plan(const BattlePlan& plan, Wing wing, int sequence) {
  switch (plan.scheme) {
    case Scheme::feint:
      if (sequence < plan.from_sequence + sequences_of_a_feint) return tempo_in_attack(wing, other_wing(plan.wing));
      return tempo_in_attack(wing, plan.wing);
    case Scheme::attack_wing: return tempo_in_attack(wing, plan.wing);
    case Scheme::break_centre: return wing == Wing::centre ? Tempo::full : Tempo::measured;
    case Scheme::both_wings: return wing == Wing::centre ? Tempo::slow : Tempo::full;
    case Scheme::refuse_wing: return wing == plan.wing ? Tempo::creep : Tempo::slow;
    case Scheme::local_attacks: return Tempo::measured;
    case Scheme::stand_firm:
    case Scheme::fighting_retreat: break;
  }
  return Tempo::creep;
}

// As a reserve is when it is committed, or a unit that has rallied.
bool lags_behind_its_wing(const Knowledge& known, UnitRef unit) {
  return known.is_behind_own_foot(unit, known.spot(unit), known.rules.tabletop.reserve_behind);
}

}  // namespace

BattlePlan first_plan(const Knowledge& known, const std::vector<Posting>& postings) {
  std::vector<BattlePlan> plans = plans_open_to(known);
  const std::optional<BattlePlan> habit = known.battle.full.value().circumstances_of(known.side).plan;
  if (habit && std::ranges::count(plans, *habit) > 0) return *habit;
  Generator chance = known.chance(Whim::plans);
  const int weighed = std::min(known.rules.general.plans[known.army().calibre], count_of(plans));
  for (int drawn = 0; drawn < weighed; ++drawn)
    std::swap(plans[drawn], plans[chance.between(drawn, count_of(plans) - 1)]);
  plans.resize(weighed);
  return best_of(plans, advantages(known, postings));
}

bool must_rethink(const Knowledge& known) {
  const int delay = known.rules.general.rethinks_after[known.army().calibre];
  for (const FullSide& side : known.battle.full.value().sides.rows) {
    for (const int beaten_in : side.beaten_in.rows) {
      if (delay > 0 && beaten_in > 0 && known.battle.sequence == beaten_in + delay - 1) return true;
    }
  }
  return false;
}

BattlePlan next_plan(const Knowledge& known, const std::vector<Posting>& postings) {
  const BattlePlan& present = known.mind().plans.back();
  if (can_follow(known.battle, known.side, present) && !must_rethink(known)) return present;
  std::vector<BattlePlan> plans = plans_open_to(known);
  std::erase_if(plans, [](const BattlePlan& plan) { return plan.scheme == Scheme::feint; });  // too late to deceive
  BattlePlan best = best_of(plans, advantages(known, postings));
  if (best.scheme == present.scheme && best.wing == present.wing) return present;
  best.from_sequence = known.battle.sequence + 1;
  return best;
}

Tempo tempo_of(const Knowledge& known, UnitRef unit) {
  if (known.takes_best(unit.id) && is_near_breaking(known, unit)) return Tempo::creep;
  const Wing wing = known.battle.standing(unit).wing;
  const bool unopposed =
      std::ranges::none_of(known.enemies, [&](UnitRef enemy) { return known.battle.standing(enemy).wing == wing; });
  const bool sent_in = known.battle.standing(unit).committed && known.cards().order == Order::advance;
  if (unopposed || sent_in || lags_behind_its_wing(known, unit)) return Tempo::full;
  const Tempo tempo = tempo_in_plan(known.mind().plans.back(), wing, known.battle.sequence);
  // Once the attack has gone in, a refused wing has done its job, and its muskets are wanted.
  const int first_volley_in = known.battle.full.value().first_volley_in;
  const bool joined = first_volley_in > 0 && known.battle.sequence >= first_volley_in + sequences_refused;
  return joined && known.cards().order == Order::advance ? std::max(tempo, Tempo::measured) : tempo;
}

Distance move_at(const Knowledge& known, UnitRef unit, Tempo tempo) {
  const GeneralRules& general = known.rules.general;
  Distance move = known.troops(unit).move;
  if (tempo == Tempo::creep) move = {};
  if (tempo == Tempo::slow) move = std::min(move, general.slow_advance);
  if (tempo == Tempo::measured) move = std::min(move, known.rules.moves[Pace::infantry_firing]);
  return std::max(move, general.least_advance);
}

}  // namespace vedette::generalship
