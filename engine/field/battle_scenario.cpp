// Whether a scenario can be played.
#include "engine/field/battle_scenario.hpp"

#include <algorithm>

namespace vedette {
namespace {

using Fault = std::optional<ScenarioFault>;

Fault fault_in_zone(const Zone& zone, GroundSize size, const std::string& key) {
  if (!zone.width.any() || !zone.depth.any())
    return ScenarioFault{key, "it needs a place and a size, as in { at = [36, 42], width = 60, depth = 10 }"};
  if (!size.holds(zone.at)) return ScenarioFault{key, say("{} is off the field", zone.at)};
  return std::nullopt;
}

Fault fault_in_part(const BattleScenario& scenario, Side side) {
  const Part& part = scenario.part(side);
  const std::string_view key = name_of(side);
  if (part.role.size() > limits::name_bytes)
    return ScenarioFault{say("{}.role", key), say("the limit is {} bytes", limits::name_bytes)};
  if (auto fault = fault_in_zone(part.deploy, scenario.ground->size, say("{}.deploy", key))) return fault;
  if (count_of(part.arrivals) > limits::arrivals)
    return ScenarioFault{say("{}.arrival", key), say("the limit is {} a side", limits::arrivals)};
  Percent late;
  for (std::size_t i = 0; i < part.arrivals.size(); ++i) {
    const Arrival& arrival = part.arrivals[i];
    const std::string path = say("{}.arrival.{}", key, i + 1);
    if (arrival.places.empty() || count_of(arrival.places) > limits::arrivals)
      return ScenarioFault{path, say(R"(it needs 1 to {} "places")", limits::arrivals)};
    for (const Zone& zone : arrival.places) {
      if (auto fault = fault_in_zone(zone, scenario.ground->size, path + ".places")) return fault;
    }
    if (arrival.sequence > scenario.sequences)
      return ScenarioFault{path + ".sequence",
                           say("sequence {} is after the last, which is {}", arrival.sequence, scenario.sequences)};
    late += arrival.share;
    if (late >= Percent{100})
      return ScenarioFault{path + ".share", say("the arrivals come to {}%, and leave nobody to begin with", late)};
  }
  return std::nullopt;
}

Fault fault_in_objective(const Objective& objective, GroundSize size, const std::string& key) {
  if (trimmed(objective.name).empty() || objective.name.size() > limits::name_bytes)
    return ScenarioFault{key, "it needs a short name"};
  if (count_of(objective.route) > limits::waypoints)
    return ScenarioFault{key, say("a route has at most {} points", limits::waypoints)};
  for (const Point point : objective.journey()) {
    if (!size.holds(point)) return ScenarioFault{key, say("{} is off the field", point)};
  }
  if (objective.is_convoy() && !objective.held_by)
    return ScenarioFault{key, R"(a convoy needs "held_by", to say whose it is)"};
  return std::nullopt;
}

// The square inches that infantry can reach from a point. Only a river stops them.
class Reachable {
 public:
  Reachable(const Battlefield& ground, Point from)
      : columns_(ground->size.width.value / hundredths),
        rows_(ground->size.length.value / hundredths),
        reached_(static_cast<std::size_t>(columns_) * rows_) {
    std::vector<std::pair<int, int>> open{cell_of(from)};
    reached_[index_of(open.front())] = true;
    while (!open.empty()) {
      const auto [x, y] = open.back();
      open.pop_back();
      for (const auto& next : {std::pair{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
        const bool inside = next.first >= 0 && next.first < columns_ && next.second >= 0 && next.second < rows_;
        if (!inside || reached_[index_of(next)]) continue;
        const Segment step{{x + 0.5, y + 0.5}, {next.first + 0.5, next.second + 0.5}};
        if (ground.rivers_crossed(step) > 0 && ground.span_near(step.at(0.5), crossing_reach) == nullptr) continue;
        reached_[index_of(next)] = true;
        open.push_back(next);
      }
    }
  }

  [[nodiscard]] bool has(Point point) const { return reached_[index_of(cell_of(point))]; }

 private:
  [[nodiscard]] std::pair<int, int> cell_of(Point point) const {
    return {std::min(point.x.value / hundredths, columns_ - 1), std::min(point.y.value / hundredths, rows_ - 1)};
  }
  [[nodiscard]] std::size_t index_of(std::pair<int, int> cell) const { return cell.second * columns_ + cell.first; }

  int columns_, rows_;
  std::vector<bool> reached_;
};

}  // namespace

Line Objective::journey() const {
  Line line{at};
  line.insert(line.end(), route.begin(), route.end());
  return line;
}

std::optional<ScenarioFault> fault_in_parts(const BattleScenario& scenario) {
  if (const auto objection = check_parts(*scenario.ground)) return ScenarioFault{"", objection->reason};
  if (scenario.name.size() > limits::name_bytes)
    return ScenarioFault{"name", say("the limit is {} bytes", limits::name_bytes)};
  for (const Side side : every<Side>()) {
    if (auto fault = fault_in_part(scenario, side)) return fault;
  }
  if (count_of(scenario.objectives) > limits::objectives)
    return ScenarioFault{"objective",
                         say("there are {}: the limit is {}", scenario.objectives.size(), limits::objectives)};
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    if (auto fault = fault_in_objective(scenario.objectives[i], scenario.ground->size, say("objective.{}", i + 1)))
      return fault;
  }
  return std::nullopt;
}

std::optional<ScenarioFault> fault_in(const BattleScenario& scenario) {
  if (auto fault = fault_in_parts(scenario)) return fault;
  if (overlap(Oblong(scenario.area_of(Side::red, scenario.red.deploy)),
              Oblong(scenario.area_of(Side::black, scenario.black.deploy))))
    return ScenarioFault{"black.deploy", "it overlaps the ground where Red deploys"};
  if (scenario.ground.rivers().empty()) return std::nullopt;
  constexpr std::string_view cause = "a river with no bridge or ford is in the way";
  const Reachable reachable(scenario.ground, scenario.red.deploy.at);
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    const Objective& objective = scenario.objectives[i];
    if (!std::ranges::all_of(objective.journey(), [&](Point point) { return reachable.has(point); }))
      return ScenarioFault{say("objective.{}", i + 1), say("Red cannot reach {}: {}", excerpt(objective.name), cause)};
  }
  if (!reachable.has(scenario.black.deploy.at))
    return ScenarioFault{"black.deploy", say("the armies cannot reach each other: {}", cause)};
  for (const Side side : every<Side>()) {
    const std::vector<Arrival>& arrivals = scenario.part(side).arrivals;
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
      if (!std::ranges::all_of(arrivals[i].places, [&](const Zone& zone) { return reachable.has(zone.at); }))
        return ScenarioFault{say("{}.arrival.{}", name_of(side), i + 1),
                             say("they cannot reach the battle: {}", cause)};
    }
  }
  return std::nullopt;
}

}  // namespace vedette
