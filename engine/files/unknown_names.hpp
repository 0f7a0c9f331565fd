// Finds keys and enum values that this version does not know in a saved state, which show that a later one wrote it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

// Takes the JSON of a state or of a change, and describes its first unknown name: `the key "battle.weather"`, or
// `the value "fog" for "battle.phase"`. Any other fault is left for `apply_text` to find.
std::optional<std::string> unknown_name_in(std::string_view text);

}  // namespace vedette
