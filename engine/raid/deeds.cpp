// What the raiders may do other than ride: stand, attack, destroy, run or fight.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette::raid_steps {
namespace {

Objection check_attack(const Raid& raid) {
  const Vicinity vicinity(raid);
  const Enemy* pursuer = raid.pursuer();
  const bool has_target = pursuer != nullptr ? vicinity.holds(pursuer->at) : vicinity.holds_anyone();
  if (has_target) return {};
  if (pursuer != nullptr && square_of(pursuer->at) != raid.square())
    return refuse("The pursuer is not in your square. Stand, and he may come up.");
  if (raid.held().has(raid.square())) return refuse("The enemy is across the river. Cross by a bridge or ford first.");
  return refuse("There is nobody in square {} to attack.", raid.square());
}

Meeting meeting_by_attack(const Raid& raid, const RaidRules& rules) {
  if (raid.pursuer() != nullptr) return Meeting::turned;
  if (cover_at(raid, rules, raid.at()) == Cover::wood) return Meeting::surprise;
  return Vicinity(raid).holds_awake_enemy() ? Meeting::seen : Meeting::surprise;
}

Objection check_demolition(const Raid& raid) {
  const auto task = next_task(raid);
  if (!task) return refuse("You have already destroyed {}.", raid.objective_name());
  const std::string_view objective = site_name(raid, *task);
  if (raid.square() != task->square) return refuse("You must be in square {} to destroy {}.", task->square, objective);
  const Vicinity vicinity(raid);
  if (!vicinity.task())
    return refuse("You cannot destroy {} from across the river. Cross by a bridge or ford first.", objective);
  if (raid.pursuer() != nullptr) return refuse("You cannot destroy {} while you are pursued.", objective);
  if (vicinity.holds_anyone()) return refuse("You cannot destroy {} with the enemy in its square.", objective);
  if (raid.phase != RaidPhase::riding) return refuse("Destroying {} takes a whole turn.", objective);
  return {};
}

void demolish(const RaidPlay& play) {
  if (play.raid.mission) return mission_steps::work(play);
  const RaidTask task = next_task(play.raid).value();
  play.raid.incidents.push_back({IncidentKind::demolition, play.raid.turn, site_point(play.raid, task)});
  set_task_done(play.raid, task.square, true);
  play.log.add(Rule::demolition, Weight::highlight, "The raiders spend the turn destroying {}.",
               site_name(play.raid, task));
}

}  // namespace

Objection check_that(const Raid& raid, const RaidRules& rules, const Do& command) {
  if (command.deed == Deed::run || command.deed == Deed::quick_fight) {
    if (raid.phase != RaidPhase::facing) return refuse("There is no enemy before you.");
    if (command.deed == Deed::quick_fight) return {};
    if (raid.mission && raid.mission->dismounted) return refuse("You are on foot. Mount first, if you mean to run.");
    if (raid.meeting == Meeting::caught) return refuse("You are caught, and must fight.");
    if (raid.meeting != Meeting::seen) return refuse("You have attacked, and must fight.");
    if (escape_from(raid, rules, raid.foe().at)) return {};
    return refuse("Every way out leads nearer the enemy: you must fight.");
  }
  if (auto objection = check_not_facing(raid)) return objection;
  if (command.deed == Deed::ride_on && raid.phase != RaidPhase::unseen)
    return refuse("There is no halted move to go on with.");
  if (command.deed == Deed::attack) return check_attack(raid);
  if (command.deed == Deed::destroy)
    return raid.mission ? mission_steps::check_work(raid, rules) : check_demolition(raid);
  return {};
}

void perform(const RaidPlay& play, const Do& command) {
  Raid& raid = play.raid;
  switch (command.deed) {
    case Deed::ride_on: return ride_on(play);
    case Deed::run: return run(play);
    case Deed::quick_fight: return await(play, Purpose::quick_fight, Side::red);
    case Deed::attack: raid.part = TurnPart::raiders; return meet(play, meeting_by_attack(raid, play.rules));
    case Deed::destroy: demolish(play); break;
    case Deed::stand:
      play.log.add(Rule::raid_move, Weight::story, "The raiders stand in square {}.", raid.square());
      if (raid.mission) mission_steps::rest_horses(play);
      break;
  }
  raid.flight_begins = false;
  go_on(play);
}

}  // namespace vedette::raid_steps
