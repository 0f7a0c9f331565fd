// Writing an army as a sheet that reads back the same.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/army_list.hpp"
#include "engine/lists/cells.hpp"

namespace vedette {
namespace {

std::string commander_label(CommanderId id) { return say("C{}", id); }

// Refers to a commander by name where that is enough, since a player will type names; otherwise by his row's label.
std::string commander_cell(const Army& army, std::optional<CommanderId> id) {
  if (!id) return {};
  const std::string& name = army.commanders.at(id->index()).name;
  const bool like_a_label = name.starts_with('C') && whole_number(std::string_view(name).substr(1));
  const bool shared = std::ranges::count(army.commanders, name, &Commander::name) > 1;
  if (like_a_label || shared) return commander_label(*id);
  return lists::guarded(name);
}

std::string unit_number_cell(const Army& army, std::optional<UnitId> id) {
  return id ? say("{}", army.units.at(id->index()).number) : "";
}

}  // namespace

std::string army_csv(const Army& army) {
  std::vector<std::string> header{"Unit no",    "Name",           "Type",      "Quality",  "Figures",    "Majors",
                                  "Subalterns", "Minor officers", "Commander", "Supports", "Attached to"};
  const std::size_t attached_column = header.size() - 1;
  const bool for_full_game = std::ranges::any_of(
      army.units, [](const Unit& unit) { return unit.troop_class || unit.described_as || unit.guns; });
  if (for_full_game) header.insert(header.end(), {"Troop class", "Described as", "Guns"});
  std::string csv = "\uFEFF";  // without the mark, Excel garbles accents
  const auto add_row = [&](std::vector<std::string> cells) {
    cells.resize(header.size());
    csv += lists::row_text(cells, ',') + "\r\n";
  };
  add_row(header);
  add_row({"", lists::guarded(army.name), "army", say("{}", army.calibre)});
  if (const auto& pack = army.character) {
    add_row({"", say("{} aces, {} numbers, {} pictures", pack->aces, pack->numbers, pack->pictures), "character"});
  }
  for (std::size_t i = 0; i < army.commanders.size(); ++i) {
    const Commander& commander = army.commanders[i];
    std::vector cells{commander_label(CommanderId::at(i)), lists::guarded(commander.name), printable(commander.rank)};
    cells.resize(header.size());
    cells[attached_column] = unit_number_cell(army, commander.attached_to);
    add_row(std::move(cells));
  }
  for (const Unit& unit : army.units) {
    const auto officers = [&](OfficerRank rank) { return say("{}", unit.strength.officers[rank]); };
    add_row({say("{}", unit.number), lists::guarded(unit.name), say("{}", unit.type), say("{}", unit.quality),
             say("{}", unit.strength.figures), officers(OfficerRank::major), officers(OfficerRank::subaltern),
             officers(OfficerRank::minor), commander_cell(army, unit.commander), unit_number_cell(army, unit.supports),
             "", lists::guarded(unit.troop_class.value_or("")), lists::guarded(unit.described_as.value_or("")),
             unit.guns ? say("{}", *unit.guns) : ""});
  }
  return csv;
}

}  // namespace vedette
