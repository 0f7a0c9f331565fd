// Where a mission stands, for the player: timetables, detachments and what is known of the enemy.
#include <algorithm>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

constexpr int turns_foretold = 4;

std::string timetable_of_train(const Raid& raid, const Assignment& train, const RaidRules& rules) {
  const Timetable timetable = timetable_of(*raid.scenario.map, train, raid.turn, turns_foretold, cuts_in(raid), rules);
  std::vector<std::string> stops;
  for (const Point stop : timetable.stops) stops.push_back(say("{}", square_of(stop)));
  const bool several = stops.size() > 1;
  return say("The train will stand in square{} {} {}{}.", several ? "s" : "", listed(stops),
             several ? "in the next turns" : "next turn", timetable.ends_at_a_cut ? ", and stop there at the cut" : "");
}

std::string timetable_of_wagons(const Raid& raid) {
  const auto after = [&](int turns) {
    return wagons_after(raid.mission.value().wagon_road, plan_of(raid).tasks.at(0), turns);
  };
  std::vector<std::string> stops;
  int turns = 1;
  for (; after(turns) && turns < limits::raid_turns; ++turns) {
    if (turns <= turns_foretold) stops.push_back(say("{}", square_of(*after(turns))));
  }
  std::string next;
  if (!stops.empty())
    next = stops.size() > 1 ? say(" will be in squares {} in the next turns, and", listed(stops))
                            : say(" will be in square {} next turn, and", stops.front());
  return say("The wagons{} are safe after turn {}.", next, raid.turn + turns - 1);
}

std::string errand_in_words(const Detachment& party) {
  switch (party.errand) {
    case DetachedAs::decoy:
      return party.turns_shown > 0 ? "showing themselves"
                                   : say("riding for square {} as a decoy", square_of(party.goal));
    case DetachedAs::rearguard: return "holding the pursuer";
    case DetachedAs::rejoining: return "riding to rejoin";
    case DetachedAs::homeward: break;
  }
  return party.has_news ? "riding home with the news" : "riding home";
}

}  // namespace

std::string doing_in_words(const Enemy& enemy) {
  if (enemy.pursuing) return "pursuing";
  const Assignment assignment = enemy.assignment.value_or(Assignment{});
  if (assignment.rallying > 0) return "beaten, and rallying";
  if (assignment.role == ForceRole::train) return "on the train";
  // Whoever has met the raiders marches as a reserve does, whatever he was before.
  if (assignment.role == ForceRole::reserve && !assignment.asleep) return "awake";
  std::string doing = say("{}, {}", assignment.role, assignment.asleep ? "asleep" : "awake");
  if (assignment.has_post() && enemy.at != assignment.post) doing = say("{}, off its post", assignment.role);
  if (assignment.scouted) doing += ", scouted";
  return doing;
}

std::vector<std::string> situation_in_words(const Raid& raid, const RaidRules& rules) {
  const MissionState& mission = raid.mission.value();
  std::vector<std::string> lines;
  if (raid.outcome) return lines;
  if (plan_of(raid).kind == MissionKind::wagons && next_task(raid)) lines.push_back(timetable_of_wagons(raid));
  if (mission.ambush)
    lines.push_back(say("A force is posted in {}.", squares_in_words(squares_of(mission.ambush->places), "or")));
  for (std::size_t i = 0; i < mission.detachments.size(); ++i) {
    const Detachment& party = mission.detachments[i];
    lines.push_back(
        say("Detachment {}: {} men in square {}, {}.", i + 1, party.men, square_of(party.at), errand_in_words(party)));
  }
  // The nearest come first, since a small panel shows only a few.
  std::vector<Enemy> enemies = raid.enemies;
  if (raid.position)
    std::ranges::stable_sort(enemies, {}, [&](const Enemy& enemy) { return apart(enemy.at, raid.at()); });
  for (const Enemy& enemy : enemies) {
    if (enemy.bodies.empty()) continue;
    lines.push_back(say("Square {}: {}; {}.", square_of(enemy.at), in_companies(enemy, rules), doing_in_words(enemy)));
    if (enemy.role() == ForceRole::train) lines.back() += ' ' + timetable_of_train(raid, *enemy.assignment, rules);
    if (const Men grows = enemy.assignment.value_or(Assignment{}).grows; grows.any()) {
      const int every = rules.mission.alarm.growth_turns;
      lines.back() += say(" It gains {} after turn {}.", grows, (raid.turn + every - 1) / every * every);
    }
  }
  return lines;
}

}  // namespace vedette
