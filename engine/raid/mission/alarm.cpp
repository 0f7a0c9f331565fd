// The alarm, and the sightings that the enemy acts on.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette::mission_steps {

void note_sighting(const RaidPlay& play, Point at, bool of_decoy) {
  if (!uses(play.raid, play.rules, MissionOption::alarm)) return;
  MissionState& mission = state_of(play);
  mission.disturbed = true;
  if (!mission.sightings.empty() && mission.sightings.back().turn == play.raid.turn) mission.sightings.pop_back();
  mission.sightings.push_back({play.raid.turn, at, of_decoy});
}

void raise_alarm(const RaidPlay& play) {
  MissionState& mission = state_of(play);
  if (!uses(play.raid, play.rules, MissionOption::alarm) || mission.alarm == highest_alarm) return;
  ++mission.alarm;
  play.log.add(Rule::alarm, Weight::story, "The alarm rises to {}: {}.", mission.alarm, alarm_in_words(mission.alarm));
}

void raise_alarm_here(const RaidPlay& play) {
  note_sighting(play, play.raid.at());
  raise_alarm(play);
}

void count_quiet_turn(const RaidPlay& play) {
  MissionState& mission = state_of(play);
  if (!uses(play.raid, play.rules, MissionOption::alarm)) mission.alarm = 0;
  const bool quiet = !std::exchange(mission.disturbed, false) && mission.alarm > 0;
  mission.quiet_turns = quiet ? mission.quiet_turns + 1 : 0;
  if (mission.quiet_turns >= play.rules.mission.alarm.quiet_turns) {
    mission.quiet_turns = 0;
    --mission.alarm;
    play.log.add(Rule::alarm, Weight::story, "All has been quiet, and the alarm falls to {}.", mission.alarm);
  }
  if (mission.alarm < highest_alarm) mission.has_posted = false;
}

}  // namespace vedette::mission_steps
