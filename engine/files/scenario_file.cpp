#include "engine/files/scenario_file.hpp"

#include "engine/files/map_lists.hpp"
#include "engine/files/toml_document.hpp"

// In a file, the map's lists stand beside the scenario's own keys, which is one level less to type.
namespace vedette {
namespace {

struct ScenarioFile : Scenario, Map {
  static void fields(auto&& field) {
    Scenario::fields([&](const char* name, auto member, auto... range) {
      if (std::string_view(name) != "map") field(name, member, range...);
    });
    Map::fields(field);
  }
};

}  // namespace

bool is_map_text(std::string_view bytes, std::string_view file) {
  const TomlDocument document(bytes, std::string(file));
  return std::ranges::any_of(std::array{"way", "river", "crossing", "feature", "site", "briefing", "name"},
                             [&](const char* key) { return document.json().contains(key); });
}

Scenario parse_draft(std::string_view bytes, std::string_view file) {
  const TomlDocument document(bytes, std::string(file));
  ScenarioFile read;
  document.lay_over(read);
  const Map& map = read;
  check_map_lists(document, map);
  Scenario& scenario = read;
  scenario.map = Terrain(map);
  return scenario;
}

Scenario parse_scenario(std::string_view bytes, std::string_view file, const RaidRules& rules) {
  Scenario scenario = parse_draft(bytes, file);
  if (const auto objection = check_scenario(scenario, rules)) reject("{}: {}", file, objection->reason);
  return scenario;
}

std::string scenario_text(const Scenario& scenario) {
  return "# A raid for Vedette. Points are [east, south] from the north-west corner; the map is 48 by 72.\n" +
         toml_text(codec::write(ScenarioFile{scenario, *scenario.map}));
}

}  // namespace vedette
