#include "engine/files/battle_file.hpp"

#include "engine/files/map_lists.hpp"

namespace vedette {
namespace {

// In a file, the map's lists stand beside the scenario's own keys, which is one level less to type.
struct BattleFile : BattleScenario, FieldMap {
  static void fields(auto&& field) {
    BattleScenario::fields([&](const char* name, auto member, auto... range) {
      if (std::string_view(name) != "ground") field(name, member, range...);
    });
    FieldMap::fields(field);
  }
};

// A zone that is given no place would be taken to be at the north-west corner.
void require_places(const TomlDocument& document, Side side) {
  const std::string key(name_of(side));
  const codec::Json part = document.json().value(key, codec::Json::object());
  if (!part.contains("deploy"))
    document.complain(
        key, say("it needs [{}] with a line such as deploy = {{ at = [36, 42], width = 60, depth = 10 }}", key));
  if (!part["deploy"].contains("at")) document.complain(key + ".deploy", R"(it needs "at")");
  int number = 0;
  for (const codec::Json& arrival : part.value("arrival", codec::Json::array())) {
    ++number;
    if (!arrival.is_object()) continue;
    for (const codec::Json& place : arrival.value("places", codec::Json::array())) {
      if (!place.contains("at")) document.complain(say("{}.arrival.{}.places", key, number), R"(each needs "at")");
    }
  }
}

BattleScenario read_battle(std::string_view bytes, std::string_view file, auto&& find_fault) {
  const TomlDocument document(bytes, std::string(file));
  BattleFile read;
  document.lay_over(read);
  const FieldMap& map = read;
  check_map_lists(document, map);
  require_in_each(document, "objective", read.objectives.size(), "at");
  for (const Side side : every<Side>()) require_places(document, side);
  BattleScenario& scenario = read;
  scenario.ground = Battlefield(map);
  if (const std::optional<ScenarioFault> fault = find_fault(scenario)) document.complain(fault->key, fault->reason);
  return scenario;
}

}  // namespace

bool is_battle_text(std::string_view bytes, std::string_view file) {
  return TomlDocument(bytes, std::string(file)).has_any_key({"red", "black", "sequences"});
}

BattleScenario parse_battle_draft(std::string_view bytes, std::string_view file) {
  return read_battle(bytes, file, fault_in_parts);
}

BattleScenario parse_battle(std::string_view bytes, std::string_view file) {
  return read_battle(bytes, file, [](const BattleScenario& scenario) { return fault_in(scenario); });
}

std::string battle_text(const BattleScenario& scenario) {
  return "# A battle for Vedette. Points are [east, south], in inches from the north-west corner.\n" +
         toml_text(codec::write(BattleFile{scenario, *scenario.ground}));
}

}  // namespace vedette
