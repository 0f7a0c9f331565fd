// How good a place is for one unit: its shot from there, its danger, and whom it gets in the way of.
#pragma once

#include "engine/general/field/survey.hpp"

namespace vedette::generalship {

struct ShotOption {
  const Combatant* target = nullptr;
  Harm harm = 0;
};

class Outlook {
 public:
  // One that is not `shrewd` shoots at what is nearest.
  Outlook(const Survey& survey, const Combatant& unit, bool shrewd);

  // The enemies that it could strike in this activation or the next, the nearest first.
  [[nodiscard]] const std::vector<const Combatant*>& foes() const { return foes_; }

  [[nodiscard]] ShotOption best_shot(const Block& there) const;
  // The most that it could gain by charging from there next time.
  [[nodiscard]] Harm charge_in_prospect(const Block& there) const;
  // What the enemy could do to it there before it acts again.
  [[nodiscard]] Harm danger(const Block& there) const;
  // The fire of friends that it would mask.
  [[nodiscard]] Harm masking(const Block& there) const;
  // For standing close behind a friend, where one ball hits both, or in the mouth of a crossing.
  [[nodiscard]] Harm crowding(const Block& there) const;
  // How far, in inches, it would be out in front of the infantry on either hand.
  [[nodiscard]] double lead_over_line(const Block& there) const;

 private:
  [[nodiscard]] Harm danger_from(const Combatant& enemy, const Block& there, bool cover) const;
  void find_lanes();

  const Survey& survey_;
  const Combatant& unit_;
  bool shrewd_;
  std::vector<const Combatant*> foes_, threats_;
  std::vector<Segment> lanes_;  // its friends' lines of fire
  std::optional<double> line_;  // how far forward its neighbours will be
};

}  // namespace vedette::generalship
