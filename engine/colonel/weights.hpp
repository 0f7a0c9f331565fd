// The colonel's judgement, as numbers. A risk is a share of the chance of success, and a delay is in turns. They were
// fitted by playing the supplied and generated missions, and `./run bench missions` measures a change to them.
#pragma once

#include <cstdint>

#include "engine/core/names.hpp"

namespace vedette::colonel {

struct Weights {
  // The chance of being in time rises with the turns to spare, less those that trouble as yet unknown will take.
  float lead = 1.1F;
  float trouble_a_turn = 0.18F;
  float doubt = 0.43F, doubt_a_turn = 0.33F;
  float lead_homeward = 1.5F, doubt_homeward = 0.39F;
  float whole_turns = 0.34F;    // how far a ride counts as its whole turns, and not as its exact time
  float spurs_in_hand = 0.17F;  // the turns that fresh horses are worth, for being able to spur
  float waiting = 0.045F;       // the risk of each turn for which a task is put off
  float exposure = 0.0049F;     // the risk of each turn in his country
  float alarm_outward = 0.013F, alarm_homeward = 0.0029F;  // and what each level of the alarm adds to it
  // The risk that a turn is worth with none to spare, and how fast that falls with more.
  float haste = 0.77F, ease = 0.48F;

  float men_lost = 0.15F;                                // the risk of losing them all, pro rata
  float alarm_raised = 0.07F;                            // the risk of being seen, or of a fight, for the alarm alone
  float homeward_share = 0.99F;                          // of those two, once the tasks are done
  float halted = 0.66F;                                  // the delay of being seen
  float detour = 0.2F;                                   // and of running
  float caught_by_horse = 0.5F, caught_by_foot = 0.1F;   // the chance of it, if they run
  float beaten_outward = 1.7F, beaten_homeward = 0.51F;  // the delay of losing a fight
  float repulsed = 0.45F;                                // the risk of having to attack a guard again
  float second_try = 1.3F;       // what a guard's risk is multiplied by, if they run and must come again
  float awake = 0.057F;          // the further risk of meeting a force that is awake, and will follow
  float running = 0.83F;         // what the chance after running is multiplied by, against that after fighting
  float after_defeat = 0.2F;     // and the chance after a lost fight
  float still_pursued = 0.024F;  // the risk of ending a move with him still behind
  float far_danger = 1.3F;       // the share that counts of danger after this move, when he may have moved
  float later_danger = 0.3F, later_assault = 1.8F;  // and of those after the next task
  float reserves_drawn = 0.8F;                      // and of reserves that this task would draw to that one
  float searched = 0.56F;                           // and of danger where this move ends
  float short_of_site = 0.15F;                      // the time saved by not riding right up to a later task
  float pace = 19;  // units a turn as the crow flies, for guessing when a square will be reached

  float hopeless = 0.0063F;  // the chance below which he saves the men

  float tired = 0.043F;                                 // the risk of each level of tiredness
  float scouting_route = 0.9F, scouting_guard = 0.88F;  // the share that counts of what scouting might save
  float other_guard = 0.43F;                            // the further risk of turning to another task
  float hill = 0.02F;                                   // the risk saved by each marker that a hill would show
  float decoy_gain = 0.012F;                            // the least that is worth a detachment, beside its men
  float strong_guard = 0.27F;                           // the risk of an assault at which a decoy is considered
  float rearguard_gain = 0.01F;
  float nearly_as_good = 0.78F;  // as a risk, of a task that is considered beside the best
  float courier_gain = 0.053F;
};

// The choices that a mission adds, which the colonel can be told to do without.
enum class Tactic : std::uint8_t { scouting, detaching, spurring, ground };
constexpr auto names_of(Tactic) { return names("scouting", "detaching", "spurring", "ground"); }
using Repertoire = Per<Tactic, bool>;
inline constexpr Repertoire every_tactic{{true, true, true, true}};

}  // namespace vedette::colonel
