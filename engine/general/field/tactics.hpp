// One function for each way in which a unit's activation on the field is chosen.
#pragma once

#include "engine/general/field/survey.hpp"

namespace vedette::generalship {

// What a unit's card leaves open to it.
struct Latitude {
  bool must_advance = false, must_hold = false;
  bool may_charge = true;
};

struct Judgement {
  bool shrewd = true;     // he weighs danger and every target, and does not just go for what is nearest
  bool blunders = false;  // he lets a good charge go by, or presses a bad one
  Percent charge_odds;
};

struct Intention {
  Manoeuvre manoeuvre;
  std::string reason;
};

// weighing.cpp
Intention best_manoeuvre(const Survey& survey, const Combatant& unit, Latitude latitude, Judgement judgement);
// drill.cpp
Intention drilled_manoeuvre(const Survey& survey, const Combatant& unit, Latitude latitude);

}  // namespace vedette::generalship
