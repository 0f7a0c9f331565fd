#include "engine/files/scenario_file.hpp"

#include "engine/files/map_lists.hpp"
#include "engine/files/toml_document.hpp"
#include "engine/raid/mission/feasibility.hpp"

namespace vedette {
namespace {

// In a file, the map's lists and the mission's keys stand beside the scenario's own, which is one level less to type.
struct ScenarioFile : Scenario, Map, Mission {
  static void fields(auto&& field) {
    Scenario::fields([&](const char* name, auto member, auto... range) {
      if (std::string_view(name) != "map" && std::string_view(name) != "mission") field(name, member, range...);
    });
    Map::fields(field);
    Mission::fields(field);
  }
};

std::optional<Mission> mission_in(const TomlDocument& document, const Mission& read) {
  if (document.json().contains("mission")) {
    require_in_each(document, "task", read.tasks.size(), "name");
    require_in_each(document, "task", read.tasks.size(), "at");
    require_in_each(document, "force", read.forces.size(), "at");
    return read;
  }
  Mission::fields([&](const char* name, auto&&...) {
    if (document.json().contains(name))
      document.complain(name, R"(it belongs to a mission. Say which kind, as in mission = "bridge")");
  });
  return std::nullopt;
}

Scenario scenario_in(const TomlDocument& document) {
  ScenarioFile read;
  document.lay_over(read);
  const Map& map = read;
  check_map_lists(document, map);
  Scenario scenario = static_cast<const Scenario&>(read);
  scenario.map = Terrain(map);
  scenario.mission = mission_in(document, read);
  return scenario;
}

// So that a task or a force that does not fit the map is refused at its own line.
void check_mission_lists(const TomlDocument& document, const Scenario& scenario, const RaidRules& rules) {
  const Mission& mission = scenario.mission.value();
  if (const auto objection = check_shape(mission)) document.complain("mission", objection->reason);
  for (std::size_t i = 0; i < mission.tasks.size(); ++i) {
    if (const auto objection = check_task(mission, mission.tasks[i], scenario.map, rules))
      document.complain(say("task.{}", i + 1), objection->reason);
  }
  for (std::size_t i = 0; i < mission.forces.size(); ++i) {
    if (const auto objection = check_force(mission, mission.forces[i], *scenario.map))
      document.complain(say("force.{}", i + 1), objection->reason);
  }
}

}  // namespace

bool is_map_text(std::string_view bytes, std::string_view file) {
  return TomlDocument(bytes, std::string(file))
      .has_any_key({"way", "river", "crossing", "feature", "site", "railway", "task", "briefing", "name"});
}

Scenario parse_draft(std::string_view bytes, std::string_view file) {
  return scenario_in(TomlDocument(bytes, std::string(file)));
}

Scenario parse_scenario(std::string_view bytes, std::string_view file, const RaidRules& rules) {
  const TomlDocument document(bytes, std::string(file));
  Scenario scenario = scenario_in(document);
  if (scenario.mission) check_mission_lists(document, scenario, rules);
  if (const auto objection = check_scenario(scenario, rules)) reject("{}: {}", file, objection->reason);
  return scenario;
}

std::string scenario_text(const Scenario& scenario) {
  codec::Json json = codec::write(ScenarioFile{scenario, *scenario.map, scenario.mission.value_or(Mission{})});
  if (!scenario.mission) json.erase("mission");
  return "# A raid for Vedette. Points are [east, south] from the north-west corner; the map is 48 by 72.\n" +
         toml_text(json);
}

}  // namespace vedette
