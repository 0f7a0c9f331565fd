// Reading and writing a battle's scenario as TOML. docs/scenarios.md gives the keys.
#pragma once

#include <string>
#include <string_view>

#include "engine/field/battle_scenario.hpp"

namespace vedette {

// Whether a TOML file is a battle's scenario, judged by its keys. Throws BadInput if it is not TOML.
bool is_battle_text(std::string_view bytes, std::string_view file);
// One that may be unfinished, as the editor keeps it: only its parts are checked. Throws BadInput.
BattleScenario parse_battle_draft(std::string_view bytes, std::string_view file);
// One that can be played. Throws BadInput naming the file, the line and the cause.
BattleScenario parse_battle(std::string_view bytes, std::string_view file);
std::string battle_text(const BattleScenario& scenario);

}  // namespace vedette
