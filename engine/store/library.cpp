#include "engine/store/library.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/battle/full/troops.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/battle_file.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/scenario_file.hpp"
#include "engine/raid/mission/generator.hpp"

namespace vedette {
namespace {

std::vector<Shelved> shelf_of(std::string_view bundled, const Path& folder, std::string_view extension) {
  std::vector<Shelved> shelf;
  for (const Asset& each : assets_in(bundled)) shelf.push_back({Path(each.path).stem().string(), {}, each.text});
  for (const Path& path : files_in(folder, extension)) shelf.push_back({valid_utf8(path.stem().string()), path});
  return shelf;
}

// The supplied ones in this order, and then the player's own as they were.
std::vector<Shelved> in_order_of(std::span<const std::string_view> supplied, std::vector<Shelved> shelf) {
  std::ranges::stable_sort(shelf, {}, [&](const Shelved& each) {
    return (each.path.empty() ? std::ranges::find(supplied, each.name) : supplied.end()) - supplied.begin();
  });
  return shelf;
}

// For an army or a scenario that gives itself no name.
std::string name_from_file(const Shelved& shelved) { return excerpt(shelved.name, limits::name_bytes / 2); }

// A file that cannot be read is listed among the maps, where opening it says why.
bool holds_mission(const Shelved& shelved) {
  try {
    return parse_draft(shelved.bytes(), shelved.source()).mission.has_value();
  } catch (const BadInput&) {
    return false;
  }
}

// Empty if the text is a name. Throws BadInput if it is a number that is out of range.
std::optional<int> number_in_place_of_name(std::string_view wanted, std::string_view of_what) {
  if (wanted.empty() || wanted.find_first_not_of("-0123456789") != std::string_view::npos) return std::nullopt;
  const int number = whole_number(wanted).value_or(-1);
  if (number < 0 || number > largest_map_seed)
    reject("A {}'s number is 0 to {}, not {}.", of_what, largest_map_seed, excerpt(wanted));
  return number;
}

Path own_vocabulary_file() { return config_folder() / "vocabulary.toml"; }

ListReading read_own_sides(std::string_view bytes, std::string_view source, const Establishments& establishments) {
  const Vocabulary vocabulary = own_vocabulary();
  try {
    return read_sides(bytes, establishments, vocabulary);
  } catch (const BadInput& error) {
    reject("{}: {}", source, error.what());
  }
}

ArmyList named_army(ArmyList list, const Shelved& shelved) {
  if (list.army.units.empty()) {
    if (list.warnings.empty()) reject("{}: no units were found.", shelved.source());
    reject("{}: no units were found; {}", shelved.source(), list.warnings.front());
  }
  if (list.army.name.empty()) list.army.name = name_from_file(shelved);
  return list;
}

Army supplied_army(std::string_view name, const HouseRules& rules) {
  return read_army_list(asset(say("armies/{}.csv", name)), rules.establishment, Vocabulary::standard()).army;
}

}  // namespace

Path games_folder() { return data_folder() / "games"; }
Path armies_folder() { return data_folder() / "armies"; }
Path maps_folder() { return data_folder() / "maps"; }
Path scenarios_folder() { return data_folder() / "scenarios"; }

std::uint64_t fresh_seed() { return random_bits(); }

std::vector<Shelved> shelved_armies() { return shelf_of("armies/", armies_folder(), ".csv"); }
std::vector<Shelved> shelved_maps() { return shelf_of("maps/", maps_folder(), ".toml"); }

std::vector<Shelved> shelved_scenarios() {
  constexpr auto order =
      names("pitched", "ridge", "river", "encounter", "rearguard", "flank-march", "ambush", "convoy");
  return in_order_of(order, shelf_of("scenarios/", scenarios_folder(), ".toml"));
}

std::vector<Shelved> shelved_missions() {
  std::vector<Shelved> shelf = shelf_of("missions/", maps_folder(), ".toml");
  std::erase_if(shelf, [](const Shelved& each) { return !each.path.empty() && !holds_mission(each); });
  return in_order_of(names_in<MissionKind>, std::move(shelf));
}

void shelve_once(const Army& army) {
  const std::string csv = army_csv(army);
  std::error_code ignored;
  for (const Path& path : files_in(armies_folder(), ".csv")) {
    if (std::filesystem::file_size(path, ignored) == csv.size() && read_file(path) == csv) return;
  }
  write_file(unused_path(made_folder(armies_folder()), army.name, ".csv"), csv);
}

Shelved find_shelved(const std::vector<Shelved>& shelf, std::string_view wanted) {
  std::error_code ignored;
  const Path path(wanted);
  if (is_present(path) && !std::filesystem::is_directory(path, ignored))
    return {valid_utf8(path.stem().string()), path};
  std::vector<std::string_view> known;
  for (const Shelved& each : shelf) {
    if (folded(each.name) == folded(wanted)) return each;
    known.push_back(each.name);
  }
  reject(R"("{}" is neither a file nor a name that Vedette knows. Did you mean "{}"?)", excerpt(wanted, 200),
         nearest_word(wanted, known));
}

std::string read_list_file(const Path& path) {
  constexpr std::size_t zip_mark_bytes = 4;
  if (is_zipped(start_of_file(path, zip_mark_bytes))) return read_file(path, largest_workbook);
  return read_file(path);
}

Vocabulary own_vocabulary() {
  const Path own = own_vocabulary_file();
  if (!is_present(own)) return Vocabulary::standard();
  return Vocabulary::standard().extended(read_file(own), own.string());
}

void remember_word(const OwnWord& word) {
  const Path own = own_vocabulary_file();
  const std::string before = is_present(own) ? read_file(own) : "";
  const std::string text = with_word(before, own.string(), word);
  made_folder(own.parent_path());
  write_file(own, text);
}

ArmyList read_list(std::string_view bytes, std::string_view source, const Establishments& establishments) {
  return first_side(read_own_sides(bytes, source, establishments));
}

ArmyList load_army(const Shelved& shelved, const Establishments& establishments) {
  return named_army(read_list(shelved.bytes(), shelved.source(), establishments), shelved);
}

ArmyList load_army(const Shelved& shelved, const Establishments& establishments, int side) {
  ListReading reading = read_own_sides(shelved.bytes(), shelved.source(), establishments);
  if (side < 1 || side > count_of(reading.sides)) {
    reject("{}: there is no side {}: the list holds {}.", shelved.source(), side,
           Counted{count_of(reading.sides), "side"});
  }
  return named_army(std::move(reading.sides[side - 1]), shelved);
}

std::vector<std::string> faults_in_classes(const ArmyList& list, const BattleRules& rules) {
  std::vector<std::string> faults;
  for (const ListLine& line : list.lines) {
    if (line.units.empty()) continue;
    if (const auto objection = check_class(list.army.units.at(line.units.front().index()), rules))
      faults.push_back(say("line {}: {}", line.number, objection->reason));
  }
  return faults;
}

ArmyList load_army_for(const Shelved& shelved, const Battle& battle, const BattleRules& rules) {
  ArmyList list = load_army(shelved, rules.establishment);
  const std::vector<std::string> faults = faults_in_classes(list, rules);
  if (battle.full && !faults.empty()) reject("{}: {}", shelved.source(), faults.front());
  return list;
}

Scenario load_scenario(const Shelved& shelved, const RaidRules& rules) {
  Scenario scenario = parse_scenario(shelved.bytes(), shelved.source(), rules);
  if (trimmed(scenario.name).empty()) scenario.name = name_from_file(shelved);
  return scenario;
}

BattleScenario load_battle(const Shelved& shelved) {
  BattleScenario scenario = parse_battle(shelved.bytes(), shelved.source());
  if (trimmed(scenario.name).empty()) scenario.name = name_from_file(shelved);
  return scenario;
}

BattleScenario battle_called(std::string_view wanted) {
  if (const auto number = number_in_place_of_name(wanted, "scenario")) return generated_battle(*number);
  return load_battle(find_shelved(shelved_scenarios(), wanted));
}

Scenario mission_called(std::string_view wanted, const RaidRules& rules) {
  if (const auto number = number_in_place_of_name(wanted, "mission")) return generated_mission(*number, rules);
  const Shelved shelved = find_shelved(shelved_missions(), wanted);
  Scenario scenario = load_scenario(shelved, rules);
  if (!scenario.mission)
    reject(R"({}: this map has no mission. Ride it with "new raid", or give it one in the editor.)", shelved.source());
  return scenario;
}

NewBattle example_battle(const HouseRules& rules) {
  return {{{supplied_army("margravate", rules), supplied_army("electorate", rules)}}, {{false, true}}};
}

NewCampaign example_campaign(const HouseRules& rules, std::string_view period) {
  NewCampaign campaign{.armies = example_battle(rules).armies, .period = std::string(period), .allies = true};
  if (period == "american_civil_war")
    campaign.armies = {{supplied_army("union", rules), supplied_army("confederate", rules)}};
  return campaign;
}

Per<Side, Army> equal_armies(const HouseRules& rules) {
  Per<Side, Army> armies{{supplied_army("example", rules), supplied_army("example", rules)}};
  armies[Side::red].name = "The Army of the South";
  armies[Side::black].name = "The Army of the North";
  return armies;
}

}  // namespace vedette
