#pragma once

#include "engine/raid/rules.hpp"
#include "engine/raid/terrain.hpp"

namespace vedette {

// What is left empty is cut or rolled for, or taken from the house rules.
struct Scenario {
  std::string name, briefing;
  std::optional<int> turns;
  std::optional<Square> objective, start;
  std::optional<Men> troopers;
  Terrain map;

  bool operator==(const Scenario&) const = default;
  static void fields(auto&& field) {
    field("name", &Scenario::name);
    field("briefing", &Scenario::briefing);
    field("turns", &Scenario::turns, Range{1, limits::raid_turns});
    field("objective", &Scenario::objective, Range{1, map_squares});
    field("start", &Scenario::start, Range{1, map_squares});
    field("troopers", &Scenario::troopers, Range{1, limits::men});
    field("map", &Scenario::map);
  }
};

Point objective_point(const Map& map, Square square);
// "the bridge".
std::string_view objective_name(const Map& map, Square square);

// Whether a raid can be played on it: a way runs its whole length, and every objective can be reached from every start.
Objection check_scenario(const Scenario& scenario, const RaidRules& rules);
Scenario generated_scenario(int seed, Going main_road);

}  // namespace vedette
