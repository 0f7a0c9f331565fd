// What the first release wrote and answered is kept in tests/data/release-1, and is never made again.
#include "engine/files/scenario_file.hpp"
#include "engine/store/library.hpp"
#include "tests/engine/console/running.hpp"

namespace vedette::file_tests {
namespace {

const Path first_release = data_files / "release-1";

// A release may add keys and reword text, but a key keeps its place and its type.
void check_has_every_key(const Json& now, const Json& then, const std::string& path) {
  INFO(path);
  if (then.is_null()) return;
  REQUIRE(std::string(now.type_name()) == then.type_name());
  if (then.is_array() && !then.empty()) check_has_every_key(now.at(0), then.at(0), path + "[0]");
  if (!then.is_object()) return;
  for (auto item = then.begin(); item != then.end(); ++item)
    check_has_every_key(now.at(item.key()), *item, say("{}.{}", path, item.key()));
}

TEST_CASE("the first release's commands and flags still run, and its JSON has lost no key") {
  const ScratchFolder folder;
  for (const char* name : {"army.csv", "army.txt", "map.toml", "rules.toml"})
    folder.write(name, read_file(first_release / name));
  const Json calls = Json::parse(read_file(first_release / "calls.json"));
  REQUIRE_FALSE(calls.empty());
  for (const Json& call : calls) {
    Arguments arguments = call.at("arguments");
    for (std::string& word : arguments) {
      if (word.starts_with("@/")) word = (folder / word.substr(2)).string();
    }
    const Run result = run(arguments, call.at("input"));
    REQUIRE_MESSAGE(result.status == 0, result.err);
    // `play` answers each line, and the last answer is kept.
    const std::string_view answer = arguments[0] == "play" ? split(trimmed(result.out), '\n').back() : result.out;
    check_has_every_key(Json::parse(answer), call.at("answer"), arguments[0]);
  }
}

TEST_CASE("the first release's army lists open whole") {
  const auto army_in = [](const char* name) {
    const ArmyList list = read_list(read_file(first_release / name), name, standard_rules().establishment);
    CHECK(list.warnings.empty());
    return list.army;
  };
  const std::string exported = read_file(first_release / "army.csv");
  const std::string again = army_csv(army_in("army.csv"));
  const auto rows = split(trimmed(exported), '\n');
  REQUIRE(rows.size() == 16);
  for (const std::string_view row : rows) CHECK_HAS(again, trimmed(row));

  const Army typed = army_in("army.txt");
  CHECK(typed.name == "Army of the Margravate");
  REQUIRE(typed.units.size() == 3);
  CHECK(typed.units[0].quality == Quality::green);
  CHECK(typed.units[2].strength.figures == Figures{24});
}

TEST_CASE("the first release's map opens whole") {
  const std::string kept = read_file(first_release / "map.toml");
  const std::string again = scenario_text(parse_scenario(kept, "map.toml", standard_rules().raid));
  for (const std::string_view line : split(kept, '\n')) {
    if (!line.starts_with('#')) CHECK_HAS(again, line);
  }
}

TEST_CASE("the first release's house rules open whole, whether they give a few keys or all") {
  const HouseRules few = load_rules(first_release / "rules.toml");
  CHECK(few.raid.turns == 12);
  CHECK(few == with_rule(with_rule(standard_rules(), "musketry.method", "groups"), "raid.turns", "12"));
  CHECK(load_rules(first_release / "every-rule.toml", few) == standard_rules());
}

}  // namespace
}  // namespace vedette::file_tests
