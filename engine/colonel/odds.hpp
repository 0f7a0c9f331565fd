// What meeting the enemy is likely to cost.
#pragma once

#include "engine/colonel/forecast.hpp"
#include "engine/colonel/weights.hpp"

namespace vedette::colonel {

struct Cost {
  float delay = 0, risk = 0;

  Cost operator+(Cost other) const { return {delay + other.delay, risk + other.risk}; }
  Cost operator-(Cost other) const { return {delay - other.delay, risk - other.risk}; }
  Cost operator*(float share) const { return {delay * share, risk * share}; }
};

// How a quick fight is likely to go.
struct FightOdds {
  float won = 0;        // with men left
  float wiped_out = 0;  // won or lost
  float losses = 0;     // as a share of the raiders
  bool on_foot = false;

  [[nodiscard]] float lost() const { return std::max(0.0F, 1 - won - wiped_out); }
};

// What the colonel goes by, whatever the position.
struct Doctrine {
  const RaidRules& rules;
  const Weights& weights;
  const Repertoire& repertoire;
};

class Odds {
 public:
  // `haste` is the risk that a turn's delay is worth.
  Odds(const Doctrine& doctrine, const Intelligence& known, float haste);

  [[nodiscard]] float in_all(Cost cost) const { return cost.risk + cost.delay * haste_; }
  // Mounted or on foot, whichever is better.
  [[nodiscard]] FightOdds fight(const Troops& enemy, bool surprise, bool sheltered) const;
  // The same against whoever is in a square, taking every card that a marker could be.
  [[nodiscard]] FightOdds fight(const Presence& enemy, bool surprise, bool sheltered) const;
  // The share of the chance of success that goes with these losses.
  [[nodiscard]] float risk_of_losing(float share_of_men) const;
  [[nodiscard]] Cost of_fight(const FightOdds& odds) const;
  [[nodiscard]] float chance_seen(const Presence& enemy, Cover cover) const;
  // Of being seen by him, and then fighting or running.
  [[nodiscard]] Cost of_meeting(const Presence& enemy) const;
  // Of riding into his square, to pass through it.
  [[nodiscard]] Cost of_passing(const Presence& enemy, Cover cover) const;
  // Of riding into it to do a task there.
  [[nodiscard]] Cost of_assault(const Presence& enemy, Cover cover) const;
  // The risk that scouting a guard would save, given that another task would cost `otherwise`.
  [[nodiscard]] float saved_by_scouting(const Presence& guard, Cost otherwise) const;

 private:
  // Calls `take` with each force that he could turn out to be, and its chance.
  template <class Take>
  void each_case(const Presence& enemy, Take take) const;
  [[nodiscard]] FightOdds fight_as(const Troops& enemy, bool surprise, bool sheltered, bool on_foot) const;
  [[nodiscard]] Cost of_meeting(const Troops& enemy) const;
  [[nodiscard]] Cost of_attack(const Troops& guard, bool surprise, bool sheltered) const;
  [[nodiscard]] Cost of_assault(const Troops& guard, float seen, bool sheltered) const;

  Doctrine doctrine_;
  const Intelligence& known_;
  float haste_;
  float later_share_;  // how much the men and the alarm still matter
  std::vector<std::pair<Troops, float>> cards_;
  Troops mean_card_;
  // The same few forces are asked about again and again.
  struct KnownMeeting {
    std::pair<Troops, int> with;  // and so many markers
    Cost cost;
  };
  struct KnownAssault {
    std::pair<Presence, Cover> on;
    Cost cost;
  };
  mutable std::vector<KnownMeeting> meetings_;
  mutable std::vector<KnownAssault> assaults_;
};

}  // namespace vedette::colonel
