// The parts from which an order is made, and each arm's way of using them.
#pragma once

#include "engine/general/appraisal.hpp"
#include "engine/general/schemes.hpp"

namespace vedette::generalship {

// The reckoning is rough, so a target that seems this far out of reach is still worth the tape.
inline constexpr Distance doubt{150};
// Once the tape is out, targets this far out of reach fill up his list, in case the reckoning is worse than that.
inline constexpr Distance long_doubt = whole_units(7);

inline constexpr std::string_view reason_to_creep = "It is in no hurry to leave its ground.";

// targets.cpp
// An order to shoot after this move, if anything would then be in reach.
std::optional<UnitOrder> order_to_shoot(const Knowledge& known, UnitRef unit, const Movement& move, Weapon weapon,
                                        Distance reach);
// Whether the unit may be given another order if its targets are out of reach.
bool has_second_order(const Knowledge& known, UnitRef unit);

struct Quarry {
  UnitRef unit;
  bool flank_only = false;
  ChargeProspect prospect;
  std::string_view reason;
};
// An order to charge the best of them, if any seems within `leeway` of its reach. The caller fills in `otherwise`.
std::optional<UnitOrder> order_to_charge(const Knowledge& known, UnitRef unit, std::vector<Quarry> quarries,
                                         Distance leeway = doubt);

// marching.cpp
// Towards the enemy unit, unless straight ahead leads to it too, or the slant would end behind a friend.
Movement move_on(const Knowledge& known, UnitRef unit, UnitRef enemy, Distance distance);
// Down to the half inch that a tape shows, but never less than a card to advance demands.
Distance tidy_advance(const Knowledge& known, Distance distance);
UnitOrder order_to_move(UnitRef unit, const Movement& move, std::string_view reason);
UnitOrder order_to_stand(UnitRef unit, std::string_view reason);
UnitOrder order_to_form(const Knowledge& known, UnitRef unit, UnitFormation formation, Order card,
                        std::string_view reason);

// foot.cpp: infantry, and cavalry that are dismounted.
std::optional<UnitOrder> foot_charge(const Knowledge& known, UnitRef unit);
// Also for cavalry that fire from the saddle.
std::optional<UnitOrder> advance_firing(const Knowledge& known, UnitRef unit);
UnitOrder foot_advances(const Knowledge& known, UnitRef unit);
UnitOrder foot_holds(const Knowledge& known, UnitRef unit);

// horse.cpp
std::optional<UnitOrder> horse_charge(const Knowledge& known, UnitRef unit);
UnitOrder horse_advances(const Knowledge& known, UnitRef unit);
UnitOrder horse_holds(const Knowledge& known, UnitRef unit);

// guns.cpp
UnitOrder guns_act(const Knowledge& known, UnitRef unit);

}  // namespace vedette::generalship
