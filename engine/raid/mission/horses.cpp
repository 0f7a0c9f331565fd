// Spurring, resting and taking fresh horses.
#include "engine/raid/mission/steps.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/vicinity.hpp"

namespace vedette {

void mission_steps::rest_horses(const RaidPlay& play) {
  MissionState& mission = state_of(play);
  const bool whole_turn_of_rest = play.raid.move_left == whole_turn && !mission.spurred;
  if (mission.tiredness == 0 || !whole_turn_of_rest || play.raid.pursuer() != nullptr) return;
  mission.tiredness = 0;
  play.log.add(Rule::horses, Weight::story, "The horses are rested.");
}

namespace raid_steps {

Objection check_that(const Raid& raid, const RaidRules& rules, const Spur&) {
  if (auto objection = mission_steps::check_option(raid, rules, MissionOption::spurring)) return objection;
  if (auto objection = check_not_facing(raid)) return objection;
  const MissionState& mission = raid.mission.value();
  if (mission.spurred) return refuse("You are already spurring this turn.");
  if (mission.tiredness >= most_tiredness) return refuse("The horses are blown. Rest them, or find fresh ones.");
  if (mission.burden == Burden::wagons) return refuse("The wagons cannot be hurried.");
  if (mission.burden == Burden::prisoners_on_foot) return refuse("The prisoners are on foot, and cannot be hurried.");
  return {};
}

void perform(const RaidPlay& play, const Spur&) {
  mission_steps::state_of(play).spurred = true;
  play.raid.move_left += share_of_turn(play.rules.mission.horses.spur);
  play.log.add(Rule::horses, Weight::story, "The raiders spur their horses.");
}

Objection check_that(const Raid& raid, const RaidRules& rules, const TakeHorses&) {
  if (!raid.mission) return refuse("Only in a mission do horses tire.");
  const TurnShare needed = share_of_turn(rules.mission.horses.remounting);
  if (auto objection = mission_steps::check_move_left(raid, needed, "Taking horses")) return objection;
  if (!wants_horses(raid)) return refuse("Nobody needs a fresh horse.");
  if (farm_with_horses(raid, rules, raid.at()) == nullptr)
    return refuse("You must be within {} of a farm whose horses you have not yet taken.",
                  measured(in_units(rules.mission.task_within), rules));
  if (Vicinity(raid).holds_anyone()) return refuse("You cannot take horses with the enemy in your square.");
  return {};
}

void perform(const RaidPlay& play, const TakeHorses&) {
  Raid& raid = play.raid;
  MissionState& mission = mission_steps::state_of(play);
  const Feature& farm = *farm_with_horses(raid, play.rules, raid.at());
  const bool for_prisoners = mission.burden == Burden::prisoners_on_foot;
  mission.farms_used.push_back(farm.at);
  mission.tiredness = 0;
  if (for_prisoners) mission.burden = Burden::prisoners_mounted;
  raid.move_left -= share_of_turn(play.rules.mission.horses.remounting);
  play.log.add(Rule::horses, Weight::story, "The raiders take the horses of {}{}.", feature_name(farm),
               for_prisoners ? ", and mount the prisoners" : "");
  mission_steps::resume_move(play);
}

}  // namespace raid_steps
}  // namespace vedette
