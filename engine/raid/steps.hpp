// The steps of a raid that its source files share. Each command has one `check_that` and one `perform`.
#pragma once

#include "engine/raid/commands.hpp"

namespace vedette::raid_steps {

// setting_up.cpp
void take_set_up(const RaidPlay& play, Purpose purpose, const Answer& answer);

// turn.cpp
void await(const RaidPlay& play, Purpose purpose, Side side, int count = 1);
// Goes on to the part of the turn after the one in progress.
void go_on(const RaidPlay& play);
// Asks for the die that says whether a marker appears, or for its card if one is certain.
void ask_for_marker(const RaidPlay& play);
void take_patrol(const RaidPlay& play, Die die);
void take_marker(const RaidPlay& play, Card card);
// In a mission the outcome may yet be changed by a detachment.
void end_raid(const RaidPlay& play, Outcome outcome);
void declare_outcome(const RaidPlay& play, Outcome outcome);

// planning.cpp
// One stage of a ride, from where the trip begins. Null if there is no way.
std::shared_ptr<const Route> stage_of(const Raid& raid, const Terrain& terrain, Trip trip, const Ride& ride,
                                      std::size_t stage);
Objection check_route(const Raid& raid, const RaidRules& rules, const Ride& ride);

// riding.cpp
Objection check_that(const Raid& raid, const RaidRules& rules, const Ride& command);
void perform(const RaidPlay& play, const Ride& command);
// Goes on with a move that was halted beside a sleeping enemy.
void ride_on(const RaidPlay& play);

// deeds.cpp
Objection check_that(const Raid& raid, const RaidRules& rules, const Do& command);
void perform(const RaidPlay& play, const Do& command);

// contact.cpp
// Finds out whether the raiders are seen by the marker or enemy that is in their vicinity.
void make_contact(const RaidPlay& play);
void take_contact(const RaidPlay& play, Die die);
// Adds the other's men to a force. If either has a post to go back to, so has the whole.
void merge_into(Enemy& force, const Enemy& other);
void be_seen(const RaidPlay& play);
void meet(const RaidPlay& play, Meeting meeting);
// Goes on without a fight. Raiders who met the enemy as their turn opened still have their move.
void stop_facing(const RaidPlay& play);
Objection check_not_facing(const Raid& raid);
void take_force(const RaidPlay& play, const Cards& cards);

// pursuit.cpp
// `Raid::pursuer`, to be changed. Throws if nobody is pursuing.
Enemy& pursuer_of(Raid& raid);
void run(const RaidPlay& play);
void take_pursuit(const RaidPlay& play, Die die);
void measure_gap(const RaidPlay& play);

// fight.cpp
// Puts a beaten force's move on the trail, and returns where it ends.
Point retreat_north(const RaidPlay& play, const Enemy& enemy);
Objection check_that(const Raid& raid, const RaidRules& rules, const FightResult& command);
void perform(const RaidPlay& play, const FightResult& command);
void take_quick_die(const RaidPlay& play, Die die);

// corrections.cpp
Objection check_that(const Raid& raid, const RaidRules& rules, const CorrectMarker& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const CorrectEnemy& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const CorrectRaiders& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const SetMap& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const SetBackdrop& command);
void perform(const RaidPlay& play, const CorrectMarker& command);
void perform(const RaidPlay& play, const CorrectEnemy& command);
void perform(const RaidPlay& play, const CorrectRaiders& command);
void perform(const RaidPlay& play, const SetMap& command);
void perform(const RaidPlay& play, const SetBackdrop& command);

}  // namespace vedette::raid_steps
