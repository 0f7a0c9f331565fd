// The moves that are worth weighing for a unit. All are legal, and obey its card.
#pragma once

#include "engine/field/wayfinding.hpp"
#include "engine/general/field/tactics.hpp"

namespace vedette::generalship {

struct MoveOption {
  Block there;
  std::optional<UnitFormation> formation;
  bool may_fire = false;
  bool must_fire = false;  // since only so may it stand when it is told to advance

  [[nodiscard]] Manoeuvre manoeuvre(const Block& from) const;
};

class Moves {
 public:
  Moves(const Survey& survey, const Combatant& unit, Latitude latitude)
      : survey_(survey), unit_(unit), latitude_(latitude) {}

  // Each of these adds one if it can, and says whether it did.
  bool add_standing();
  bool add_turn(Degrees facing);
  bool add_step(Degrees direction, double length, Degrees facing, bool firing,
                std::optional<UnitFormation> formation = std::nullopt);
  // The furthest place that it can reach in column, squarely before the crossing or on it or beyond.
  bool add_crossing(const Lead& lead);
  // For when nothing else obeys its card: one is always added.
  void add_last_resort();

  [[nodiscard]] const std::vector<MoveOption>& all() const { return options_; }

 private:
  bool add(MoveOption option);

  const Survey& survey_;
  const Combatant& unit_;
  Latitude latitude_;
  std::vector<MoveOption> options_;
};

}  // namespace vedette::generalship
