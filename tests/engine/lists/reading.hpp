// Reads army lists for tests, and sums up in a line what was understood.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/army_list.hpp"

namespace vedette::list_tests {

inline Establishments establishments() {
  const Strength small{Figures{24}, {{1, 1, 1}}};
  return {{Strength{Figures{48}, {{2, 2, 1}}}, small, small, small, {Figures{10}, {{1, 1, 1}}}}};
}

inline ArmyList read(std::string_view bytes, const Vocabulary& vocabulary = Vocabulary::standard()) {
  return read_army_list(bytes, establishments(), vocabulary);
}

// "Union 3 | Confederate 2": each side's name and how many units it has.
inline std::string sides(const ListReading& reading) {
  std::vector<std::string> armies;
  for (const ArmyList& side : reading.sides) armies.push_back(say("{} {}", side.army.name, side.army.units.size()));
  return joined(armies, " | ");
}

inline std::string sides(std::string_view bytes) {
  return sides(read_sides(bytes, establishments(), Vocabulary::standard()));
}

// "line 48, cavalry 24".
inline std::string arms(const ArmyList& list) {
  std::vector<std::string> units;
  for (const Unit& unit : list.army.units) units.push_back(say("{} {}", unit.type, unit.strength.figures));
  return joined(units, ", ");
}

// "Hussars 1: green cavalry 24 | Hussars 2: green cavalry 24".
inline std::string roster(const ArmyList& list) {
  std::vector<std::string> units;
  units.reserve(list.army.units.size());
  for (const Unit& unit : list.army.units) {
    units.push_back(say("{}: {} {} {}", unit.name, unit.quality, unit.type, unit.strength.figures));
  }
  return joined(units, " | ");
}

inline std::string warnings(const ArmyList& list) { return joined(list.warnings, "\n"); }

}  // namespace vedette::list_tests
