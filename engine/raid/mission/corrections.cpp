// The player's corrections to a mission: its alarm, horses, last sighting and tasks.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette::raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const CorrectMission& command) {
  if (!raid.mission) return refuse("This is the article's raid, and no mission.");
  if (!command.alarm && !command.tiredness && !command.sighting && !command.task) return refuse("Say what to correct.");
  if (command.alarm || command.sighting) {
    if (auto objection = mission_steps::check_option(raid, rules, MissionOption::alarm)) return objection;
  }
  if (command.alarm && (*command.alarm < 0 || *command.alarm > highest_alarm))
    return refuse("The alarm is 0 to {}, not {}.", highest_alarm, *command.alarm);
  if (command.tiredness && (*command.tiredness < 0 || *command.tiredness > most_tiredness))
    return refuse("The horses' tiredness is 0 to {}, not {}.", most_tiredness, *command.tiredness);
  if (command.sighting && !on_map(*command.sighting)) return refuse("{} is off the map.", *command.sighting);
  if (command.task && command.task->index() >= raid.tasks.size())
    return refuse("The tasks are 1 to {}, not {}.", raid.tasks.size(), *command.task);
  return {};
}

void perform(const RaidPlay& play, const CorrectMission& command) {
  MissionState& mission = mission_steps::state_of(play);
  if (command.alarm) {
    mission.alarm = *command.alarm;
    mission.quiet_turns = 0;
    play.log.add(Rule::last_word, Weight::story, "Corrected: the alarm is {}.", mission.alarm);
  }
  if (command.tiredness) {
    mission.tiredness = *command.tiredness;
    play.log.add(Rule::last_word, Weight::story, "Corrected: the horses are {}.", horses_in_words(mission.tiredness));
  }
  if (command.sighting) {
    mission_steps::note_sighting(play, inside_map(*command.sighting));
    play.log.add(Rule::last_word, Weight::story, "Corrected: his last sighting is in square {}.",
                 square_of(*command.sighting));
  }
  if (command.task) {
    mission_steps::mark_task(play.raid, *command.task, command.done);
    play.log.add(Rule::last_word, Weight::story, "Corrected: the task at {} is {}.",
                 plan_of(play.raid).tasks.at(command.task->index()).name, command.done ? "done" : "still to do");
  }
}

}  // namespace vedette::raid_steps
