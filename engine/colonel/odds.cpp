#include "engine/colonel/odds.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::colonel {
namespace {

// Risks are added along a route, so one that is all but certain must count for far more than 1.
Cost made_additive(Cost cost) { return {cost.delay, cost.risk / std::sqrt(1 - std::min(cost.risk, 0.95F))}; }

}  // namespace

Odds::Odds(const Doctrine& doctrine, const Intelligence& known, float haste)
    : doctrine_(doctrine),
      known_(known),
      haste_(haste),
      later_share_(known.is_homeward() ? doctrine.weights.homeward_share : 1) {
  // Neighbouring numbers make much the same force, so 2, 4, 7 and 9 stand for them all.
  constexpr std::array<std::pair<int, int>, 5> ranks{
      {{2, 3}, {4, 2}, {7, 3}, {9, 2}, {static_cast<int>(Rank::jack), 3}}};
  for (const Suit suit : {Suit::hearts, Suit::clubs}) {
    for (const auto& [pips, count] : ranks) {
      const Troops troops = troops_of(body_for({static_cast<Rank>(pips), suit}, doctrine.rules.forces), doctrine.rules);
      const float chance = static_cast<float>(count) / 26;
      cards_.emplace_back(troops, chance);
      mean_card_.add({troops.men * chance, troops.worth * chance, troops.horse * chance});
    }
  }
}

template <class Take>
void Odds::each_case(const Presence& enemy, Take take) const {
  if (enemy.markers == 0) return take(enemy.troops, 1.0F);
  Troops others = enemy.troops;
  const auto more = static_cast<float>(enemy.markers - 1);
  others.add({mean_card_.men * more, mean_card_.worth * more, mean_card_.horse * more});
  for (auto [troops, chance] : cards_) {
    troops.add(others);
    take(troops, chance);
  }
}

FightOdds Odds::fight_as(const Troops& enemy, bool surprise, bool sheltered, bool on_foot) const {
  const RaidRules& rules = doctrine_.rules;
  const QuickFightRules& quick = rules.quick;
  const auto men = static_cast<float>(known_.column.troopers.value);
  const Percent worth = on_foot ? dismounted_worth(sheltered, enemy.is_mostly_horse(), rules.mission)
                                : mounted_worth(known_.column.tiredness, rules.mission);
  const float ours =
      men * share_of(quick.quality[rules.quality]) * share_of(worth) * (surprise ? share_of(quick.surprise) : 1);
  const float theirs = enemy.worth * (!surprise && enemy.men <= men ? share_of(quick.defending) : 1);
  const float beaten = on_foot ? share_of(rules.mission.on_foot.beaten) : 1;
  FightOdds odds{.on_foot = on_foot};
  for (int die = 1; die <= die_faces; ++die) {
    const float score = theirs * static_cast<float>(die + quick.die_bonus);
    const float die_to_beat =
        std::min(score / std::max(ours, 1.0F) - static_cast<float>(quick.die_bonus), static_cast<float>(die_faces));
    const float wins = static_cast<float>(die_faces - static_cast<int>(std::max(die_to_beat, 0.0F))) / die_faces;
    const float losses = score / static_cast<float>(quick.loss_divisor) / men;
    if (losses < 1) odds.won += wins / die_faces;
    odds.wiped_out += ((losses >= 1 ? wins : 0) + (losses * beaten >= 1 ? 1 - wins : 0)) / die_faces;
    odds.losses += (wins * std::min(losses, 1.0F) + (1 - wins) * std::min(losses * beaten, 1.0F)) / die_faces;
  }
  return odds;
}

FightOdds Odds::fight(const Troops& enemy, bool surprise, bool sheltered) const {
  const FightOdds mounted = fight_as(enemy, surprise, sheltered, false);
  if (!doctrine_.rules.mission.uses[MissionOption::dismounting] || mounted.won >= 1) return mounted;
  const FightOdds on_foot = fight_as(enemy, surprise, sheltered, true);
  return in_all(of_fight(on_foot)) < in_all(of_fight(mounted)) ? on_foot : mounted;
}

FightOdds Odds::fight(const Presence& enemy, bool surprise, bool sheltered) const {
  FightOdds sum;
  each_case(enemy, [&](const Troops& troops, float chance) {
    const FightOdds odds = fight(troops, surprise, sheltered);
    sum = {sum.won + odds.won * chance, sum.wiped_out + odds.wiped_out * chance, sum.losses + odds.losses * chance};
  });
  return sum;
}

float Odds::risk_of_losing(float share_of_men) const {
  return share_of_men * doctrine_.weights.men_lost * later_share_;
}

Cost Odds::of_fight(const FightOdds& odds) const {
  const Weights& weights = doctrine_.weights;
  const float fatal = odds.wiped_out + (known_.column.burden == Burden::none ? 0 : odds.lost());
  return {odds.lost() * (known_.is_homeward() ? weights.beaten_homeward : weights.beaten_outward),
          fatal + (1 - fatal) * (risk_of_losing(odds.losses) + weights.alarm_raised * later_share_)};
}

float Odds::chance_seen(const Presence& enemy, Cover cover) const {
  if (!doctrine_.repertoire[Tactic::ground]) cover = Cover::open;
  return static_cast<float>(faces_seen(known_.column.troopers, cover, enemy.watch, doctrine_.rules)) / die_faces;
}

Cost Odds::of_meeting(const Troops& enemy) const {
  const Weights& weights = doctrine_.weights;
  const Cost fighting = of_fight(fight(enemy, false, false));
  float caught = enemy.is_all_horse() ? weights.caught_by_horse : weights.caught_by_foot;
  if (known_.column.is_hampered()) caught = std::min(1.0F, caught * 2 + 0.3F);
  const Cost running = Cost{weights.detour, 0} + fighting * caught;
  return Cost{0, weights.alarm_raised * later_share_} + (in_all(running) < in_all(fighting) ? running : fighting);
}

Cost Odds::of_meeting(const Presence& enemy) const {
  const std::pair with{enemy.troops, enemy.markers};
  if (const auto known = std::ranges::find(meetings_, with, &KnownMeeting::with); known != meetings_.end())
    return known->cost;
  Cost sum;
  each_case(enemy, [&](const Troops& troops, float chance) { sum = sum + of_meeting(troops) * chance; });
  meetings_.push_back({with, sum});
  return sum;
}

Cost Odds::of_passing(const Presence& enemy, Cover cover) const {
  const Cost halt{doctrine_.weights.halted, 0};
  Cost cost;
  const Cost followed{0, enemy.watch == Watch::awake ? doctrine_.weights.awake : 0};
  if (enemy.any()) cost = made_additive((halt + followed + of_meeting(enemy)) * chance_seen(enemy, cover));
  if (enemy.ambush == 0) return cost;
  const Presence posted{.markers = 1, .watch = Watch::awake};
  return cost + (halt + of_meeting(posted)) * (enemy.ambush * chance_seen(posted, cover));
}

Cost Odds::of_attack(const Troops& guard, bool surprise, bool sheltered) const {
  const FightOdds odds = fight(guard, surprise, sheltered);
  return of_fight(odds) + Cost{0, odds.lost() * doctrine_.weights.repulsed};
}

// Raiders who are seen may still run, and try again or elsewhere.
Cost Odds::of_assault(const Troops& guard, float seen, bool sheltered) const {
  const Weights& weights = doctrine_.weights;
  const Cost fighting = of_attack(guard, false, sheltered);
  const Cost running{weights.beaten_outward,
                     std::max(weights.repulsed, std::min(fighting.risk, 1.0F) * weights.second_try)};
  const Cost if_seen = Cost{0, weights.alarm_raised} + (in_all(running) < in_all(fighting) ? running : fighting);
  if (known_.plan->kind == MissionKind::scouting) return if_seen * seen;
  return if_seen * seen + of_attack(guard, true, sheltered) * (1 - seen);
}

Cost Odds::of_assault(const Presence& enemy, Cover cover) const {
  Cost sum;
  if (!enemy.any()) return sum;
  const auto known = std::ranges::find(assaults_, std::pair{enemy, cover}, &KnownAssault::on);
  if (known != assaults_.end()) return known->cost;
  const float seen = chance_seen(enemy, cover);
  const bool sheltered = cover == Cover::wood && doctrine_.repertoire[Tactic::ground];
  each_case(enemy,
            [&](const Troops& troops, float chance) { sum = sum + of_assault(troops, seen, sheltered) * chance; });
  return assaults_.emplace_back(KnownAssault{{enemy, cover}, made_additive(sum)}).cost;
}

float Odds::saved_by_scouting(const Presence& guard, Cost otherwise) const {
  if (!guard.any() || guard.watch != Watch::asleep) return 0;
  const float seen = chance_seen({.watch = Watch::scouted}, Cover::open);
  float knowing = 0;
  each_case(guard, [&](const Troops& troops, float chance) {
    knowing += chance * std::min(in_all(made_additive(of_assault(troops, seen, false))), in_all(otherwise));
  });
  if (guard.markers == 1 && guard.troops.men == 0) knowing *= 12.0F / 13;  // a king is nobody
  return std::max(0.0F, in_all(of_assault(guard, Cover::open)) - knowing);
}

}  // namespace vedette::colonel
