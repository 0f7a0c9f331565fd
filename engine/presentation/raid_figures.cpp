#include "engine/presentation/raid_figures.hpp"

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

std::string hours_and_minutes(int minutes) {
  if (minutes < 60) return say("{} min", minutes);
  if (minutes % 60 == 0) return say("{} h", minutes / 60);
  return say("{} h {} min", minutes / 60, minutes % 60);
}

RaidFigure way_home(const Raid& raid, const RaidRules& rules) {
  const auto turns = turns_home(raid, rules);
  if (!turns) return {"Cut off", "to get home"};
  int turns_left = raid.turn_limit(rules) - raid.turn;
  if (raid.part == TurnPart::opening) ++turns_left;
  std::string words = "to get home";
  if (*turns > turns_left && !raid.outcome) words += ": too many";
  return {printable(Counted{*turns, "turn"}), words};
}

RaidFigure tasks_figure(const Raid& raid) {
  if (!raid.mission)
    return {raid.destroyed ? "Destroyed" : "Standing",
            say("{}, square {}", raid.objective_name(), raid.objective.value())};
  const MissionState& mission = *raid.mission;
  const Mission& plan = plan_of(raid);
  const std::string_view done = mission.burden == Burden::wagons ? "taken" : done_in_words(plan.kind);
  const std::string figure = mission.task_lost ? "Lost" : say("{} of {}", tasks_done(raid), plan.tasks_needed());
  if (plan.tasks.size() != 1) return {figure, say("places {}", done)};
  return {figure, say("{}: {}", plan.kind == MissionKind::prisoners ? "the prisoners" : plan.tasks[0].name,
                      raid.destroyed && !mission.task_lost ? done : "not done")};
}

bool is_home(const Raid& raid) {
  if (raid.mission) return raid.mission->came_home;
  return raid.outcome == Outcome::success || raid.outcome == Outcome::abandoned;
}

}  // namespace

std::vector<RaidFigure> raid_figures(const Raid& raid, const RaidRules& rules, bool with_alarm) {
  std::vector<RaidFigure> figures{{say("{} of {}", raid.turn, raid.turn_limit(rules)),
                                   say("turn · {} out", hours_and_minutes(rules.minutes_a_turn.value * raid.turn))},
                                  {say("{}", raid.troopers), say("{} troopers of {}", rules.quality, raid.set_out)},
                                  tasks_figure(raid)};
  if (raid.mission && raid.mission->result) {
    const auto& result = *raid.mission->result;
    figures.push_back({capitalised(say("{}", result.grade)), say("score {}", result.score())});
  } else if (with_alarm && uses(raid, rules, MissionOption::alarm)) {
    figures.push_back({say("Alarm {}", raid.mission->alarm), std::string(alarm_in_words(raid.mission->alarm))});
  }
  if (is_home(raid)) {
    figures.push_back({"Home", "off the south edge"});
    return figures;
  }
  figures.push_back(way_home(raid, rules));
  if (const Enemy* pursuer = raid.pursuer(); pursuer != nullptr && !raid.mission)
    figures.push_back({measured(apart(pursuer->at, raid.at()), rules), say("ahead of {} pursuers", pursuer->men())});
  return figures;
}

}  // namespace vedette
