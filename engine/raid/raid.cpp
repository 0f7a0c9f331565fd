#include "engine/raid/raid.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/raid/tasks.hpp"

namespace vedette {
namespace {

const ForceRow& force_row_for(Card card, const ForceTable& table) {
  const bool picture = card.kind() == CardKind::picture;
  if (card.colour() == Side::red) return picture ? table.red_picture : table.red_number;
  return picture ? table.black_picture : table.black_number;
}

// The sites of all the tasks, such as "the bridge and the powder mill".
std::string all_site_names(const Raid& raid) {
  std::vector<std::string> sites;
  for (const RaidTask task : tasks_of(raid)) sites.emplace_back(site_name(raid, task));
  if (sites.empty()) sites.emplace_back(raid.objective_name());
  return listed(sites);
}

}  // namespace

Men Enemy::men() const {
  Men sum;
  for (const Body& body : bodies) sum += body.men;
  return sum;
}

Speeds Enemy::speeds(const RaidRules& rules) const {
  Speeds slowest = rules.speeds[bodies.at(0).arm];
  for (const Body& body : bodies) {
    for (const Going going : every<Going>()) slowest[going] = std::min(slowest[going], rules.speeds[body.arm][going]);
  }
  return slowest;
}

std::vector<Body> bodies_by_kind(const Enemy& enemy) {
  Per<Arm, Per<Quality, Men>> sums;
  for (const Body& body : enemy.bodies) sums[body.arm][body.quality] += body.men;
  std::vector<Body> kinds;
  for (const Arm arm : every<Arm>()) {
    for (const Quality quality : every<Quality>()) {
      if (sums[arm][quality].any()) kinds.push_back({arm, quality, sums[arm][quality]});
    }
  }
  return kinds;
}

std::string printable(const Enemy& enemy) {
  std::vector<std::string> parts;
  for (const Body& body : bodies_by_kind(enemy)) parts.push_back(say("{} {} {}", body.men, body.quality, body.arm));
  return listed(parts);
}

const Enemy* Raid::pursuer() const {
  const auto found = std::ranges::find(enemies, true, &Enemy::pursuing);
  return found == enemies.end() ? nullptr : &*found;
}

int Raid::markers_in(Square where) const { return static_cast<int>(std::ranges::count(markers, where)); }

bool Raid::enemy_in(Square where) const {
  return std::ranges::any_of(enemies, [&](const Enemy& enemy) { return square_of(enemy.at) == where; });
}

SquareSet Raid::held() const {
  SquareSet squares;
  for (const Square marker : markers) squares.add(marker);
  for (const Enemy& enemy : enemies) squares.add(square_of(enemy.at));
  return squares;
}

Body body_for(Card card, const ForceTable& table) {
  const ForceRow& row = force_row_for(card, table);
  const int companies = row.companies > 0 ? row.companies : card.pips();
  return {row.arm, row.quality, row.company * companies};
}

std::optional<Square> marker_square(Card card) {
  if (card.rank == Rank::king) return std::nullopt;
  if (card.colour() == Side::red) return Square{card.pips()};
  return Square{card.pips() + map_squares / 2};
}

bool enemy_defends(const Raid& raid) { return raid.meeting != Meeting::surprise && raid.foe().men() <= raid.troopers; }

SquareSet unseen_squares(const Raid& raid, const RaidRules& rules) {
  if (!rules.hidden_terrain || raid.outcome || raid.scenario.mission) return {};
  return {~raid.explored.bits & SquareSet::all().bits};
}

Terrain known_terrain(const Raid& raid, const RaidRules& rules) {
  if (unseen_squares(raid, rules) == SquareSet{}) return raid.scenario.map;
  return raid.scenario.map.as_seen_from(raid.explored);
}

void fill_in_briefing(Raid& raid) {
  constexpr std::string_view blank = "{objective}";
  if (raid.briefing_as_written.empty()) {
    if (raid.scenario.briefing.find(blank) == std::string::npos) return;
    raid.briefing_as_written = raid.scenario.briefing;
  }
  const std::string_view name = raid.objective ? raid.objective_name() : "your objective";
  std::string text = raid.briefing_as_written;
  for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at + name.size()))
    text.replace(at, blank.size(), name);
  constexpr std::size_t ellipsis_bytes = 3;
  if (text.size() > limits::text_bytes) text = excerpt(text, limits::text_bytes - ellipsis_bytes);
  raid.scenario.briefing = text;
}

Scenario scenario_as_written(const Raid& raid) {
  Scenario scenario = raid.scenario;
  if (!raid.briefing_as_written.empty()) scenario.briefing = raid.briefing_as_written;
  return scenario;
}

std::optional<int> turns_home(const Raid& raid, const RaidRules& rules) {
  return turns_home_from(raid, rules, raid.at());
}

std::optional<int> turns_home_from(const Raid& raid, const RaidRules& rules, Point from) {
  const Speeds speeds = raiders_speeds(raid, rules);
  const auto route = known_terrain(raid, rules).quickest(trip_over(raid, rules, from, speeds, Goal::south_edge));
  if (!route) return std::nullopt;
  return turns_for(route->cost(speeds));
}

std::string outcome_sentence(const Raid& raid) {
  if (raid.mission) return mission_outcome_sentence(raid);
  const std::string all = all_site_names(raid);
  const auto undone = next_task(raid);
  const std::string_view standing = undone ? site_name(raid, *undone) : raid.objective_name();
  const std::string survivors = say("{} of {} troopers", raid.troopers, raid.set_out);
  switch (raid.outcome.value()) {
    case Outcome::success:
      return say("The raiders destroyed {} and are home on turn {}, with {}.", all, raid.turn, survivors);
    case Outcome::late:
      return say("The raiders destroyed {}, but time ran out with {} still far from home.", all, survivors);
    case Outcome::abandoned:
      return say("The raiders are home on turn {} with {}, but {} still stands.", raid.turn, survivors, standing);
    case Outcome::out_of_time:
      return say("Time ran out with {} still standing and {} in the field.", standing, survivors);
    case Outcome::wiped_out: break;
  }
  if (all_tasks_done(raid)) return say("The raiders were wiped out on turn {}, with {} destroyed.", raid.turn, all);
  return say("The raiders were wiped out on turn {}, with {} still standing.", raid.turn, standing);
}

}  // namespace vedette
