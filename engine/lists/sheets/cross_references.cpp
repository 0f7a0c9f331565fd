#include "engine/lists/cross_references.hpp"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/encoding.hpp"
#include "engine/lists/cells.hpp"

namespace vedette::lists {
namespace {

// Finds a name: with the same spelling if there is one, or else the same but for case and accents.
template <class Named>
std::optional<std::size_t> index_of_name(const std::vector<Named>& all, const std::string& name) {
  auto found = std::ranges::find(all, name, &Named::name);
  if (found == all.end())
    found = std::ranges::find(all, folded(name), [](const Named& each) { return folded(each.name); });
  if (found == all.end()) return std::nullopt;
  return static_cast<std::size_t>(found - all.begin());
}

}  // namespace

void CrossReferences::note_units(std::span<const UnitId> units, std::optional<int> number, std::string_view commander,
                                 std::string_view supports) {
  const int line = muster_.line().number;
  if (number > limits::unit_number)
    reject("line {}: the unit's number is too high: the limit is {}", line, limits::unit_number);
  for (const UnitId id : units) {
    units_.push_back({line, id, number, commander, supports});
    number.reset();  // a row's number goes to the first of its units
  }
}

void CrossReferences::note_commander(CommanderId id, std::string_view label, std::string_view attached_to) {
  commanders_.push_back({muster_.line().number, id, label, attached_to});
}

void CrossReferences::resolve() {
  number_units();
  Army& army = muster_.army();
  for (const UnitRow& row : units_) {
    Unit& unit = army.units[row.id.index()];
    if (!row.commander.empty() && row.commander != "-") unit.commander = find_or_add_commander(row.commander, row.line);
    unit.supports = find_unit(row.supports, row.line);
  }
  for (const CommanderRow& row : commanders_)
    army.commanders[row.id.index()].attached_to = find_unit(row.attached_to, row.line);
}

void CrossReferences::number_units() {
  auto& units = muster_.army().units;
  constexpr int unnumbered = 0;
  std::bitset<limits::unit_number + 1> taken;
  taken.set(unnumbered);
  for (Unit& unit : units) unit.number = unnumbered;
  for (const UnitRow& row : units_) {
    if (!row.number) continue;
    if (taken[*row.number]) {
      muster_.warn_of(row.line, say("number {} is not free, and the unit gets another", *row.number));
    } else {
      units[row.id.index()].number = *row.number;
      taken.set(*row.number);
    }
  }
  int next = 1;
  for (Unit& unit : units) {
    while (taken[next]) ++next;
    if (unit.number == unnumbered) unit.number = next++;
  }
}

std::optional<UnitId> CrossReferences::find_unit(std::string_view cell, int line) {
  if (cell.empty() || cell == "-") return std::nullopt;
  const auto& units = muster_.army().units;
  const auto numbered = std::ranges::find(units, cell_number(cell).value_or(0), &Unit::number);
  if (numbered != units.end()) return UnitId::at(static_cast<std::size_t>(numbered - units.begin()));
  if (const auto index = index_of_name(units, unguarded(cell))) return UnitId::at(*index);
  muster_.warn_of(line, say("no unit has the number or name \"{}\"", excerpt(cell)));
  return std::nullopt;
}

CommanderId CrossReferences::find_or_add_commander(std::string_view cell, int line) {
  const auto labelled = std::ranges::find(commanders_, cell, &CommanderRow::label);
  if (labelled != commanders_.end()) return labelled->id;
  const std::string name = unguarded(cell);
  if (const auto index = index_of_name(muster_.army().commanders, name)) return CommanderId::at(*index);
  return muster_.add_commander(name, CommanderRank::brigadier, line);
}

}  // namespace vedette::lists
