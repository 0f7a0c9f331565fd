// The rules in words, made from the numbers in force.
#pragma once

#include "engine/game/state.hpp"

namespace vedette {

enum class Origin : std::uint8_t { article, grant, ours, house };
constexpr auto names_of(Origin) { return names("article", "grant", "ours", "house"); }
constexpr std::string_view printable(Origin origin) {
  return Per<Origin, std::string_view>{names("Article", "Grant", "Ours", "House rule")}[origin];
}

struct Clause {
  Origin origin;
  std::string text;
};

// Whether it is one of the calculator's: fire, who falls, or melee.
constexpr bool is_of_combat(Rule rule) { return rule >= Rule::musketry && rule <= Rule::melee; }

std::string_view heading_of(Rule rule);
// A clause that reads otherwise under the `standard` rules is the player's own, and is marked so.
std::vector<Clause> explain(Rule rule, const HouseRules& rules, const HouseRules& standard);

}  // namespace vedette
