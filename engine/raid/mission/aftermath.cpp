// What follows a fight in a mission.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::mission_steps {

void count_fight(const RaidPlay& play, bool won, Men killed) {
  MissionState& mission = state_of(play);
  mission.harm += killed;
  mission.dismounted = false;
  note_sighting(play, play.raid.at());
  if (play.raid.troopers.any()) raise_alarm(play);
  if (won || mission.burden == Burden::none) return;
  play.log.add(Rule::mission_tasks, Weight::highlight, "The enemy retakes the {}.",
               mission.burden == Burden::wagons ? "wagons" : "prisoners");
  mission.burden = Burden::none;
  mission.task_lost = true;
}

void take_his_ground(const RaidPlay& play, const Enemy& foe) {
  Raid& raid = play.raid;
  const auto task = Vicinity(raid).task();
  if (!task || task->done || !foe.assignment.value_or(Assignment{}).has_post() || square_of(foe.at) != raid.square())
    return;
  // A site on a river is taken from the raiders' own bank.
  const Vec site(site_point(raid, *task));
  const Vec back = Vec(raid.at()) - site;
  const Point there = within(raid.square(), point_of(site + back.unit() * std::min(back.length(), 1.0)));
  if (!Vicinity(raid).shares_bank_with(there) || there == raid.at()) return;
  raid.trail.push_back({raid.turn, Side::red, {raid.at(), there}, raid.troopers});
  raid.position = there;
}

void drive_off(const RaidPlay& play, Enemy foe) {
  Raid& raid = play.raid;
  foe.at = raid_steps::retreat_north(play, foe);
  if (square_of(foe.at) == raid.square() && row_of(raid.square()) == 0)
    return play.log.add(Rule::fight, Weight::story, "The enemy retreats north, off the map.");
  // However slowly he goes, he gives up the square.
  if (square_of(foe.at) == raid.square()) foe.at.y = corner_of(raid.square()).y - Distance{1};
  foe.assignment = Assignment{.post = foe.at, .rallying = play.rules.mission.alarm.rally_turns + 1};
  if (raid.part == TurnPart::patrol) --foe.assignment->rallying;  // his turn is already over
  play.log.add(Rule::fight, Weight::story, "The enemy retreats {}to square {}, with {} men.",
               row_of(square_of(foe.at)) < row_of(raid.square()) ? "north " : "", square_of(foe.at), foe.men());
  raid.enemies.push_back(std::move(foe));
}

bool drive_back_raiders(const RaidPlay& play, const Enemy& foe) {
  Raid& raid = play.raid;
  if (foe.at.y <= raid.at().y || raid.meeting == Meeting::caught) return false;
  const Speeds speeds = raiders_speeds(raid, play.rules);
  if (const auto route = raid.scenario.map.quickest(trip_over(raid, play.rules, raid.at(), speeds, Goal::north_edge))) {
    const Route retreat = follow(*route, speeds, share_of_turn(Percent{50})).ridden;
    raid.trail.push_back({raid.turn, Side::red, retreat.line(), raid.troopers, true});
    raid.position = retreat.end();
  }
  play.log.add(Rule::fight, Weight::story, "He bars the way south, and they are driven back to square {}.",
               raid.square());
  return true;
}

}  // namespace vedette::mission_steps
