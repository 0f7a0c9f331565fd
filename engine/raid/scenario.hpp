// What a raid is set up from: a map, a briefing and any choices that the map fixes.
#pragma once

#include "engine/raid/mission/plan.hpp"
#include "engine/raid/rules.hpp"
#include "engine/raid/terrain.hpp"

namespace vedette {

// Any member that is left empty is cut or rolled for, or taken from the house rules.
struct Scenario {
  std::string name, briefing;
  std::optional<int> turns;
  std::optional<Square> objective, start;
  std::optional<Men> troopers;
  Terrain map;
  std::optional<Mission> mission = {};  // without one, it is the article's raid

  bool operator==(const Scenario&) const = default;
  static void fields(auto&& field) {
    field("name", &Scenario::name);
    field("briefing", &Scenario::briefing);
    field("turns", &Scenario::turns, Range{1, limits::raid_turns});
    field("objective", &Scenario::objective, Range{1, map_squares});
    field("start", &Scenario::start, Range{1, map_squares});
    field("troopers", &Scenario::troopers, Range{1, limits::men});
    field("map", &Scenario::map);
    field("mission", &Scenario::mission);
  }
};

// Where an objective in the square stands: at its site, or else at its centre.
Point objective_point(const Map& map, Square square);
// What an objective in the square is called, such as "the bridge".
std::string_view objective_name(const Map& map, Square square);

// The squares in which the raiders might start.
std::vector<Square> possible_starts(const Scenario& scenario, const RaidRules& rules);
// Refuses a scenario unless a way runs the length of its map and every objective can be reached from every start,
// or if its mission cannot be done.
Objection check_scenario(const Scenario& scenario, const RaidRules& rules);
Scenario generated_scenario(int seed, Going main_road);

}  // namespace vedette
