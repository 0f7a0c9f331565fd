// A mission's orders, forces and result in words.
#pragma once

#include "engine/raid/raid.hpp"

namespace vedette {

// "Cut the line at two of the trestle, the cutting and the water tank."
std::string orders_in_words(const Mission& mission);
// "burn the bridge", "free the prisoners at the stockade".
std::string work_in_words(MissionKind kind, std::string_view place);
// What a task is once it is done: "burned", "seen".
std::string_view done_in_words(MissionKind kind);
// Where the tasks stand: "The line is cut at 1 of the 2 places needed."
std::string tasks_in_words(const Raid& raid);
// What the enemy begins to do at that alarm.
std::string_view alarm_in_words(int alarm);
std::string_view horses_in_words(int tiredness);
std::string_view detachment_name(DetachedAs errand);
// Its own name, or else "the farm in square 11".
std::string feature_name(const Feature& feature);

// "square 11", "squares 11, 15 or 18".
std::string squares_in_words(SquareSet squares, std::string_view last = "and");

// A company is as the table of forces has it for that arm and quality, or else 100 men.
int companies_in(const Body& body, const RaidRules& rules);
// "3 companies of green infantry (300)".
std::string in_companies(const Enemy& enemy, const RaidRules& rules);
// In a mission by its companies, and otherwise by its men.
std::string force_in_words(const Raid& raid, const Enemy& enemy, const RaidRules& rules);

// What a known force is doing: "on guard, asleep".
std::string doing_in_words(const Enemy& enemy);
// A line for each thing that the player should bear in mind: timetables, detachments and known forces.
std::vector<std::string> situation_in_words(const Raid& raid, const RaidRules& rules);

// "7th Virginia under Colonel Ashby", or "the raiders" if neither is named.
std::string regiment_in_words(const Raid& raid);
std::string mission_outcome_sentence(const Raid& raid);
// "Score 77: tasks 40, men 30, time 3, harm 4."
std::string score_in_words(const MissionResult& result);

}  // namespace vedette
