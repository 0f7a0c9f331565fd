// What the general sees of the field, and quick estimates of what a shot or a charge there is worth. He weighs many
// moves for each unit, so these go by mean losses, where appraisal.hpp goes by whole distributions.
#pragma once

#include "engine/battle/field/orders.hpp"
#include "engine/general/appraisal.hpp"

namespace vedette::generalship {

// A unit on the board, with what its worth and its frailty come from.
struct Combatant {
  const Block* block = nullptr;
  const Troops* troops = nullptr;
  UnitRef unit;
  bool shaken = false, locked = false;
  bool ready = false;     // to fire on a charge, or meet it
  bool test_due = false;  // whatever more it loses
  double lost = 0, breaks_at = 0;
  double morale = 0, officer_points = 0;  // its value in a test, and what lost officers can still take off
  double menace = 1;                      // how likely it is to use its next activation, from 0 to 1

  [[nodiscard]] Vec centre() const { return block->oblong.centre; }
  [[nodiscard]] bool is_doomed() const { return lost >= breaks_at; }
  [[nodiscard]] bool has_muskets() const { return troops->firers.any(); }
};

class Survey {
 public:
  explicit Survey(const Knowledge& knowledge);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  const Knowledge& known;
  const Battle& battle;
  const BattleRules& rules;
  const Board board;
  const BattleScenario& scenario;
  const Vec forwards;
  std::vector<Combatant> own, enemies;

  [[nodiscard]] const Combatant& of(UnitRef unit) const;
  // An army that is told to hold, or a player's whose part in the scenario is to.
  [[nodiscard]] bool is_defending() const;

  [[nodiscard]] Harm harm_of(double men, const Combatant& target) const;
  [[nodiscard]] double men_hit(const Shot& shot) const;
  [[nodiscard]] double men_hit_by_volley(const Combatant& firer, double range, bool cover) const;
  // With the round that suits the range.
  [[nodiscard]] double men_hit_by_guns(const Combatant& battery, double range, int ranks) const;
  [[nodiscard]] ChargeProspect prospect_of(const Combatant& charger, const Combatant& target, const Lock& lock) const;
  // For a charge that is only being thought of, in the open and on the level. It is worked out once.
  [[nodiscard]] ChargeProspect usual_prospect(const Combatant& charger, const Combatant& target, bool flank) const;

 private:
  struct KnownProspect {
    const Combatant *charger, *target;
    bool flank;
    ChargeProspect prospect;
  };
  [[nodiscard]] double chance_to_fail(const Combatant& unit, double men) const;

  mutable std::vector<KnownProspect> prospects_;
};

// From the nearest point of one to the middle of the other, which is quicker than the true gap and near enough.
inline double rough_gap(const Oblong& one, const Oblong& other) {
  return std::max(
      std::min(one.distance_to(other.centre) - other.half_depth, other.distance_to(one.centre) - one.half_depth), 0.0);
}

}  // namespace vedette::generalship
