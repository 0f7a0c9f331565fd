// One question being put to the colonel. The raid itself is there only to ask the rules what they allow.
#pragma once

#include "engine/colonel/colonel.hpp"
#include "engine/colonel/moves.hpp"

namespace vedette::colonel {

// A choice, and the chance of success that he expects after it.
struct Option {
  float chance = -1;
  Counsel counsel;
};

class Council {
 public:
  Council(Chart& chart, const Doctrine& doctrine, const Raid& raid)
      : chart_(chart), doctrine_(doctrine), raid_(raid), known_(intelligence_of(raid, doctrine.rules)) {}

  // fighting.cpp
  [[nodiscard]] Counsel when_facing() const;
  // riding.cpp
  [[nodiscard]] Counsel when_riding() const;

 private:
  [[nodiscard]] bool allows(const RaidCommand& command) const { return !check(raid_, doctrine_.rules, command); }
  [[nodiscard]] bool may(Tactic tactic, MissionOption option) const {
    return doctrine_.repertoire[tactic] && doctrine_.rules.mission.uses[option];
  }

  // riding.cpp
  // With the alarm raised, if the rules have one.
  [[nodiscard]] Intelligence roused(Intelligence known) const;
  // The best ride in a position, with spurs or without.
  [[nodiscard]] Move best_ride(const Prospects& prospects) const;
  [[nodiscard]] float chance_in(Intelligence known) const;
  [[nodiscard]] std::optional<Counsel> at_task() const;
  [[nodiscard]] Option riding(const Prospects& prospects, const Move& move) const;
  [[nodiscard]] Option scouting(const Prospects& prospects, const Move& move) const;
  [[nodiscard]] Option remounting(const Prospects& prospects) const;

  // fighting.cpp
  // The prospects are those of the raiders' next move, with the enemy still where he is.
  [[nodiscard]] float chance_by_fighting(const Prospects& prospects, const FightOdds& fight, bool takes_ground) const;
  [[nodiscard]] float chance_after_victory(const Prospects& prospects, const FightOdds& fight, bool takes_ground) const;
  [[nodiscard]] Option attacking(const Prospects& prospects) const;

  // detaching.cpp
  // `move` is the best without one. Each has a negative chance if it is not worth trying.
  [[nodiscard]] Option decoy(const Prospects& prospects, const Move& move) const;
  [[nodiscard]] Option rearguard(const Prospects& prospects, const Move& move) const;
  [[nodiscard]] Option courier(const Prospects& prospects, const Move& move) const;

  Chart& chart_;
  Doctrine doctrine_;
  const Raid& raid_;
  Intelligence known_;
};

}  // namespace vedette::colonel
