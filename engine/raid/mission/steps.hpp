// A mission's steps, which the article's call at each point where a mission differs. Each is for missions alone.
#pragma once

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/steps.hpp"

namespace vedette::mission_steps {

inline MissionState& state_of(const RaidPlay& play) { return play.raid.mission.value(); }

// turn.cpp
// Refuses unless the raid is a mission that has the option on.
Objection check_option(const Raid& raid, const RaidRules& rules, MissionOption option);
// Refuses unless it is the raiders' move, and they have this much of it left.
Objection check_move_left(const Raid& raid, TurnShare needed, std::string_view deed);
// Goes on with the move, or to the enemy's turn if there is none left.
void resume_move(const RaidPlay& play);
void set_out_tasks_and_forces(const RaidPlay& play);
void close_turn(const RaidPlay& play);
void open_turn(const RaidPlay& play);
// All of the enemy's turn that comes between the pursuit and the die for a marker.
void enemy_turn(const RaidPlay& play);

// alarm.cpp
void note_sighting(const RaidPlay& play, Point at, bool of_decoy = false);
void raise_alarm(const RaidPlay& play);
// Both of those, where the raiders are.
void raise_alarm_here(const RaidPlay& play);
void count_quiet_turn(const RaidPlay& play);

// hunt.cpp
void place_marker(const RaidPlay& play, Square square);
void add_marker(Raid& raid, MarkerPlace place);
void record_march(Raid& raid, const Enemy& enemy, Line path);
void hunt(const RaidPlay& play);

// ambush.cpp
void post_ambush(const RaidPlay& play);
// The square that halts a ride although the player sees nothing in it.
SquareSet ambush_square(const Raid& raid);
// The ambush becomes a marker if it is in one of the squares, and is otherwise known not to be in them.
bool search_for_ambush(Raid& raid, SquareSet squares);

// timetable.cpp
void run_timetables(const RaidPlay& play);

// sight.cpp
// Whether the enemy's turn has brought him to the raiders, so that he may see them.
bool is_come_upon(const Raid& raid);
void make_contact(const RaidPlay& play);
void take_contact(const RaidPlay& play, Die die);
// Called while the markers that make up the foe are still on the map.
void wake_foe(const RaidPlay& play);

// scouting.cpp
// Returns whether cards are now awaited.
bool scout(const RaidPlay& play, SquareSet squares);
void take_scouting(const RaidPlay& play, const Cards& cards);

// detachments.cpp
// Returns whether a rearguard holds the pursuer this turn.
bool hold_pursuer(const RaidPlay& play);
void move_detachments(const RaidPlay& play);
// A detachment that runs into the enemy rolls for its losses in a brush. Returns whether such dice are now awaited.
bool ask_for_brushes(const RaidPlay& play);
void take_brushes(const RaidPlay& play, const Dice& dice);
// At the end, those that have the time get home.
void bring_in_detachments(const RaidPlay& play);

// horses.cpp
void rest_horses(const RaidPlay& play);

// work.cpp
Objection check_work(const Raid& raid, const RaidRules& rules);
void work(const RaidPlay& play);
// In a scouting mission: marks each place that the raiders are near enough to see.
void observe(const RaidPlay& play);
void mark_task(Raid& raid, TaskId task, bool done);

// aftermath.cpp
// These are called once the foe is off the list of enemies, and are given him as the fight has left him.
void count_fight(const RaidPlay& play, bool won, Men killed);
// Raiders who have beaten a task's guard move up to its site.
void take_his_ground(const RaidPlay& play, const Enemy& foe);
void drive_off(const RaidPlay& play, Enemy foe);
// Returns false if the raiders retreat south, as in the article.
bool drive_back_raiders(const RaidPlay& play, const Enemy& foe);

// result.cpp
// The raiders' own ride ends. The raid ends too, once any dice for its detachments have been rolled.
void end_ride(const RaidPlay& play, bool came_home);
void conclude(const RaidPlay& play);

}  // namespace vedette::mission_steps

namespace vedette::raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const Scout& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const Spur& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const TakeHorses& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const TakeWagons& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const FightOnFoot& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const Detach& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const Recall& command);
Objection check_that(const Raid& raid, const RaidRules& rules, const CorrectMission& command);
void perform(const RaidPlay& play, const Scout& command);
void perform(const RaidPlay& play, const Spur& command);
void perform(const RaidPlay& play, const TakeHorses& command);
void perform(const RaidPlay& play, const TakeWagons& command);
void perform(const RaidPlay& play, const FightOnFoot& command);
void perform(const RaidPlay& play, const Detach& command);
void perform(const RaidPlay& play, const Recall& command);
void perform(const RaidPlay& play, const CorrectMission& command);

}  // namespace vedette::raid_steps
