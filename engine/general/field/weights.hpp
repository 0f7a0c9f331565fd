// What the general makes of each thing on the field. Harm is in units put out of the battle. They were tuned by
// simulation, so measure a change with `./run bench balance`.
#pragma once

#include "engine/general/appraisal.hpp"

namespace vedette::generalship::weights {

// Harm to a unit.
inline constexpr double of_guns = 0.9, of_horse = 0.75;  // beside infantry
inline constexpr double for_the_last_men = 0.33;         // the share of a unit's worth that goes to them
inline constexpr Harm finishing = 0.25, shaking = 0.48, routing = 0.37;

// An inch of progress.
inline constexpr Harm towards_enemy = 0.035, towards_enemy_unthinking = 0.025;
inline constexpr Harm towards_objective = 0.014, towards_objective_pressed = 0.07, with_convoy = 0.015;
inline constexpr Harm towards_station = 0.008, towards_gun_range = 0.006, off_its_ground = 0.012;
inline constexpr Harm over_a_crossing = 0.06, ready_to_cross = 0.3;
inline constexpr Harm ahead_of_the_line = 0.016;

// A place.
inline constexpr Harm masking_a_friend = 0.1, on_a_friends_heels = 0.1, blocking_a_crossing = 0.25;
inline constexpr Harm cover_in_defence = 0.3;
inline constexpr double next_gunshot = 0.6, next_charge = 0.3;  // beside harm that is done now
inline constexpr double danger = 0.3, danger_unthinking = 0.1, danger_in_melee = 0.03;
inline constexpr double screened = 0.3;          // the share of musketry that horse or guns still fear behind a friend
inline constexpr double enemy_closes_by = 0.65;  // of the move that he may make and still fire
inline constexpr Harm least_quarry = 0.06;       // that cavalry leave their station for
inline constexpr Harm good_gunshot = 0.05, tolerable_to_guns = 0.2;

// Who acts first, beside the harm that a unit could do now.
inline constexpr double harm_in_hand = 1.3, horse_first = 0.15, guns_first = 0.45;
inline constexpr double keeping_its_volley = -0.3, having_a_duty = -1;

}  // namespace vedette::generalship::weights
