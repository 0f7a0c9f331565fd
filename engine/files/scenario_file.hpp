// Reading and writing a raid's map as TOML. docs/raid.md gives the keys.
#pragma once

#include "engine/files/disk.hpp"
#include "engine/raid/scenario.hpp"

namespace vedette {

// Whether a TOML file is a map and not house rules, judged by its keys. Throws BadInput if it is not TOML.
bool is_map_text(std::string_view bytes, std::string_view file);
// A map that may be unfinished, as the editor keeps it: only its parts are checked. Throws BadInput.
Scenario parse_draft(std::string_view bytes, std::string_view file);
// A finished map, which can be played under these rules. Throws BadInput.
Scenario parse_scenario(std::string_view bytes, std::string_view file, const RaidRules& rules);
std::string scenario_text(const Scenario& scenario);

}  // namespace vedette
