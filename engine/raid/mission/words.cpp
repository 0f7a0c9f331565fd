#include "engine/raid/mission/words.hpp"

#include <algorithm>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

std::string_view in_letters(int number) {
  return names("none", "one", "two", "three", "four", "five", "six").at(number);
}

std::string names_of_tasks(const Raid& raid, bool done) {
  std::vector<std::string> places;
  for (const RaidTask task : tasks_of(raid)) {
    if (task.done == done) places.emplace_back(site_name(raid, task));
  }
  return listed(places);
}

// What the raiders did, as a sentence's verb and object.
std::string deeds_in_words(const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  const MissionKind kind = plan_of(raid).kind;
  const std::string places = names_of_tasks(raid, true);
  if (places.empty()) return kind == MissionKind::wagons ? "never caught the wagons" : "did none of their tasks";
  if (mission.task_lost)
    return kind == MissionKind::wagons ? "took the wagons but lost them again"
                                       : "freed the prisoners but lost them again";
  if (mission.burden == Burden::wagons) return say("captured {}", places);
  const Per<MissionKind, std::string_view> verbs{
      names("burned", "cut the line at", "burned", "freed the prisoners at", "saw")};
  return say("{}{} {}", all_tasks_done(raid) ? "" : "only ", verbs[kind], places);
}

}  // namespace

std::string orders_in_words(const Mission& mission) {
  std::vector<std::string> places;
  for (const TaskPlace& task : mission.tasks) places.push_back(task.name);
  std::string where = listed(places);
  if (mission.tasks_needed() < count_of(places)) where = say("{} of {}", in_letters(mission.tasks_needed()), where);
  const Per<MissionKind, std::string_view> then{names(", and get home", ", and get home", " or bring them home",
                                                      ", and bring them home", ", and get the news home")};
  return capitalised(say("{}{}.", work_in_words(mission.kind, where), then[mission.kind]));
}

std::string work_in_words(MissionKind kind, std::string_view place) {
  const Per<MissionKind, std::string_view> verbs{
      names("burn", "cut the line at", "burn", "free the prisoners at", "see")};
  return say("{} {}", verbs[kind], place);
}

std::string_view done_in_words(MissionKind kind) {
  return Per<MissionKind, std::string_view>{names("burned", "cut", "burned", "freed", "seen")}[kind];
}

std::string tasks_in_words(const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  const Mission& plan = plan_of(raid);
  if (mission.task_lost)
    return plan.kind == MissionKind::wagons ? "The wagons are out of your reach." : "The prisoners are retaken.";
  if (mission.burden == Burden::wagons) return "You have the wagons in tow.";
  if (mission.burden == Burden::prisoners_on_foot && all_tasks_done(raid))
    return "The prisoners are with you, on foot.";
  if (mission.burden == Burden::prisoners_mounted && all_tasks_done(raid))
    return "The prisoners are with you, mounted.";
  if (mission.news_home) return "The news is home.";
  if (all_tasks_done(raid)) return capitalised(say("you {}.", deeds_in_words(raid)));
  std::vector<std::string> places;
  for (const RaidTask task : tasks_of(raid)) {
    if (!task.done) places.push_back(say("{} ({})", site_name(raid, task), task.square));
  }
  const int left = plan.tasks_needed() - tasks_done(raid);
  std::string where = listed(places, left == 1 ? "or" : "and");
  if (left > 1 && left < count_of(places)) where = say("{} of {}", in_letters(left), where);
  return capitalised(work_in_words(plan.kind, where)) + '.';
}

std::string_view alarm_in_words(int alarm) {
  return names("all is quiet", "his patrols hunt", "his forces march", "he bars the way home").at(alarm);
}

std::string_view horses_in_words(int tiredness) { return names("fresh", "winded", "tired", "blown").at(tiredness); }

std::string_view detachment_name(DetachedAs errand) {
  return Per<DetachedAs, std::string_view>{names("decoy", "rearguard", "detachment", "detachment")}[errand];
}

std::string feature_name(const Feature& feature) {
  if (feature.name && !feature.name->empty()) return *feature.name;
  return say("the {} in square {}", feature.kind, square_of(feature.at));
}

std::string squares_in_words(SquareSet squares, std::string_view last) {
  std::vector<std::string> numbers;
  for (Square square; on_map(square); ++square.number) {
    if (squares.has(square)) numbers.push_back(say("{}", square));
  }
  return say("square{} {}", numbers.size() > 1 && last == "and" ? "s" : "", listed(numbers, last));
}

int companies_in(const Body& body, const RaidRules& rules) {
  const ForceTable& table = rules.forces;
  Men company{100};
  for (const ForceRow& row : {table.red_number, table.red_picture, table.black_number, table.black_picture}) {
    if (row.arm == body.arm && row.quality == body.quality) company = row.company;
  }
  return std::max(1, (body.men.value + company.value / 2) / company.value);
}

std::string in_companies(const Enemy& enemy, const RaidRules& rules) {
  std::vector<std::string> parts;
  for (const Body& body : bodies_by_kind(enemy)) {
    const Counted companies{companies_in(body, rules), "company", "companies"};
    parts.push_back(say("{} of {} {} ({})", companies, body.quality, body.arm, body.men));
  }
  return listed(parts);
}

std::string force_in_words(const Raid& raid, const Enemy& enemy, const RaidRules& rules) {
  return raid.mission ? in_companies(enemy, rules) : printable(enemy);
}

std::string regiment_in_words(const Raid& raid) {
  const Regiment regiment = raid.mission ? raid.mission->regiment : Regiment{};
  const std::string name = regiment.name.empty() ? "the raiders" : regiment.name;
  return regiment.colonel.empty() ? name : say("{} under {}", name, regiment.colonel);
}

std::string mission_outcome_sentence(const Raid& raid) {
  const MissionState& mission = raid.mission.value();
  const std::string deeds = capitalised(say("{} {}.", regiment_in_words(raid), deeds_in_words(raid)));
  const std::string_view news = mission.news_home && !mission.came_home ? " A detachment brought the news." : "";
  const std::string tally = say("{} of {} troopers are home", men_home(raid), raid.set_out);
  if (mission.came_home) return say("{} {} on turn {}.", deeds, tally, raid.turn);
  const std::string home = men_home(raid).any() ? say(" {}.", tally) : "";
  if (!raid.troopers.any()) return say("{} They were wiped out on turn {}.{}{}", deeds, raid.turn, news, home);
  return say("{} Time ran out with {} still in the field.{}{}", deeds, men_in_the_field(raid), news, home);
}

std::string score_in_words(const MissionResult& result) {
  std::vector<std::string> parts;
  for (const Credit credit : every<Credit>()) parts.push_back(say("{} {}", credit, result.points[credit]));
  return say("Score {}: {}.", result.score(), joined(parts, ", "));
}

}  // namespace vedette
