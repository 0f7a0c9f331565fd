#include "engine/files/scenario_file.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

const std::string plain_map = "name = \"Plain\"\n[[way]]\nkind = \"track\"\npoints = [[24, 72], [24.5, 0]]\n";

Scenario map_in(std::string_view text) { return parse_scenario(text, "map.toml", standard_rules().raid); }
std::string fault_in_map(std::string_view text) {
  return complaint_of([&] { map_in(text); });
}

TEST_CASE("a map reads the same however it was saved or spelled") {
  const Scenario expected = map_in(plain_map);
  CHECK((expected.map->ways.at(0).going == Going::track));
  std::vector<std::string> forms = saved_in_every_way(plain_map);
  forms.emplace_back("NAME=“Plain”\n[[ Way ]]\nKind='TRACK'\nPOINTS=[\n[24.0,72],\n[24.50,0],\n]");
  for (const std::string& form : forms) CHECK((map_in(form) == expected));
}

TEST_CASE("a fault in a map names its line, and what would be right") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[[feature]]\nkind = \"woods\"\nat = [1, 1]", R"(Did you mean "wood"?)"},
      {"[[feature]]\nradios = 2\nat = [1, 1]", R"(Did you mean "radius"?)"},
      {"\n[[rivers]]\npoints = [[0, 1], [9, 1]]", R"(Did you mean "river"?)"},
      {"[[feature]]\nat = [49, 1]", "from 0 to 48"},
      {"[[feature]]\nat = [1]", "[east, south]"},
      {"\n[[feature]]\nkind = \"hill\"", R"(it needs "at")"},
      {"\n[[crossing]]\nat = [3, 3]", "not on a river"},
      {"\n[[way]]\npoints = [[3, 3]]", "at least two points"}};
  for (const auto& [text, advice] : cases) {
    CHECK_HAS(fault_in_map(plain_map + text), "map.toml, line 6: ");
    CHECK_HAS(fault_in_map(plain_map + text), advice);
  }
  CHECK_HAS(fault_in_map("name = \"Empty\""), "from the south edge to the north");
}

TEST_CASE("a map past the limits is refused") {
  const auto line_of = [](std::string_view kind, int points) {
    return say("{}[[{}]]\npoints = [{}]", plain_map, kind, repeated("[1, 1], ", points));
  };
  CHECK_HAS(fault_in_map(line_of("way", limits::map_points)), "limit is 400");
  CHECK_HAS(fault_in_map(line_of("river", limits::river_points + 1)), "limit is 120");
  CHECK_HAS(fault_in_map(plain_map + repeated("[[feature]]\nat = [1, 1]\n", limits::map_features + 1)), "limit is 200");
  CHECK_HAS(fault_in_map(replaced(plain_map, "Plain", std::string(limits::name_bytes + 1, 'x'))), "limit is 200");
  CHECK_HAS(fault_in_map(say("briefing = '{}'", std::string(limits::text_bytes + 1, 'x'))), "limit is 10000");
  CHECK_HAS(fault_in_map("troopers = 50001"), "to 50000");
}

TEST_CASE("a map that is saved reads back equal") {
  std::vector<Scenario> scenarios;
  for (const Shelved& shelved : shelved_maps()) scenarios.push_back(load_scenario(shelved, standard_rules().raid));
  CHECK(scenarios.size() == 3);
  for (int seed = 1; seed <= 10; ++seed) scenarios.push_back(generated_scenario(seed, Going::turnpike));
  scenarios.push_back({"“A” \"b\" \\ %s ## {} 日本語", "Two\nlines\t\x7F\u00A0\u200B", 9, Square{2}, Square{23},
                       Men{250}, scenarios.front().map});
  for (const Scenario& scenario : scenarios) CHECK((map_in(scenario_text(scenario)) == scenario));
  CHECK((parse_draft(scenario_text({}), "draft.toml") == Scenario{}));
}

TEST_CASE("the armies that ship load without warnings") {
  const std::vector<Shelved> armies = shelved_armies();
  CHECK(armies.size() == 7);
  for (const Shelved& army : armies)
    CHECK(joined(load_army(army, standard_rules().establishment).warnings, "").empty());
}

TEST_CASE("the player's own maps join the shelf, and a misspelt name gets the nearest") {
  const ScratchFolder folder;
  folder.write("data/vedette/maps/Côte.toml", plain_map);
  CHECK(load_scenario(find_shelved(shelved_maps(), "cote"), standard_rules().raid).name == "Plain");
  folder.write("data/vedette/maps/Unnamed.toml", replaced(plain_map, "Plain", ""));
  CHECK(load_scenario(find_shelved(shelved_maps(), "unnamed"), standard_rules().raid).name == "Unnamed");
  CHECK_HAS(complaint_of([] { find_shelved(shelved_maps(), "brige"); }), R"(Did you mean "bridge"?)");
}

}  // namespace
}  // namespace vedette::file_tests
