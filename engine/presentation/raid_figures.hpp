// How a raid stands, in a few figures.
#pragma once

#include <string>
#include <vector>

#include "engine/raid/raid.hpp"

namespace vedette {

struct RaidFigure {
  std::string figure, words;  // "5 of 15", "turn · 2 h out"
};

// The raid must have begun. The banner and the map show a mission's alarm too, so a narrow place can do without it.
std::vector<RaidFigure> raid_figures(const Raid& raid, const RaidRules& rules, bool with_alarm);

}  // namespace vedette
