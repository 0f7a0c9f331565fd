#include "engine/files/scenario_file.hpp"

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

// Checks each part with only what it depends on, so that a fault is reported at its own line.
template <class Part>
void check_each(const TomlDocument& document, const Map& map, std::vector<Part> Map::*parts, const char* list,
                const char* needed) {
  for (std::size_t i = 0; i < (map.*parts).size() && i <= limits::map_points; ++i) {
    const std::string path = say("{}.{}", list, i + 1);
    const codec::Json& rows = document.json().at(list);
    if (!rows.is_array() || !rows[i].contains(needed)) document.complain(path, say(R"(it needs "{}")", needed));
    Map alone{.rivers = std::same_as<Part, Crossing> ? map.rivers : std::vector<River>{}};
    (alone.*parts).push_back((map.*parts)[i]);
    if (const auto objection = check_parts(alone)) document.complain(path, objection->reason);
  }
}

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
  check_each(document, map, &Map::ways, "way", "points");
  check_each(document, map, &Map::rivers, "river", "points");
  check_each(document, map, &Map::crossings, "crossing", "at");
  check_each(document, map, &Map::features, "feature", "at");
  check_each(document, map, &Map::sites, "site", "at");
  if (const auto objection = check_parts(map)) document.complain("", objection->reason);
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
