#pragma once

#include <string>
#include <vector>

#include "engine/lists/army_list.hpp"

namespace vedette::list_tests {

inline ArmyList read(std::string_view bytes, const Vocabulary& vocabulary = Vocabulary::standard()) {
  const Strength small{Figures{24}, {{1, 1, 1}}};
  const Establishments establishments{
      {Strength{Figures{48}, {{2, 2, 1}}}, small, small, small, {Figures{10}, {{1, 1, 1}}}}};
  return read_army_list(bytes, establishments, vocabulary);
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
