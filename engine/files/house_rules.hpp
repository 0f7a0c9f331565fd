// Reading and writing house rules as TOML, and listing them key by key.
#pragma once

#include "engine/files/disk.hpp"
#include "engine/game/command.hpp"

namespace vedette {

// The rules in assets/rules.toml.
const HouseRules& standard_rules();

// These lay a player's rules over `base`, and throw BadInput naming the line and the nearest valid key or value.
HouseRules parse_rules(std::string_view bytes, std::string_view file, HouseRules base = standard_rules());
HouseRules load_rules(const Path& path, const HouseRules& base = standard_rules());
HouseRules with_rule(HouseRules base, std::string_view key, std::string_view value);

// The file whose rules new games begin with, if it is there.
Path usual_rules_file();
HouseRules usual_rules();

struct Setting {
  std::string key, value;  // "musketry.method", and "\"pooled\""
};
// Every key with its value, in the order of assets/rules.toml.
std::vector<Setting> settings_of(const HouseRules& rules);
// The comment above a key in assets/rules.toml.
std::string comment_on(const std::string& key);
// A house-rules file that holds just what differs from the standard.
std::string rules_text(const HouseRules& rules);
SetRules change_of_rules(const HouseRules& before, const HouseRules& after);

}  // namespace vedette
