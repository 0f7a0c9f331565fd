// What the files that put the rules in words share.
#pragma once

#include "engine/game/reference.hpp"

namespace vedette::wording_rules {

using Clauses = std::vector<Clause>;
inline constexpr Origin article = Origin::article;
inline constexpr Origin grant = Origin::grant;
inline constexpr Origin ours = Origin::ours;

template <class Key, class Value>
std::string table_of(const Per<Key, Value>& table, std::string_view unit = "") {
  std::vector<std::string> parts;
  for (const Key key : every<Key>()) parts.push_back(say("{} {}{}", key, table[key], unit));
  return joined(parts, ", ");
}

inline std::string faces_of(const ByDie<bool>& table) {
  std::vector<std::string> faces;
  for (int face = 0; face < die_faces; ++face) {
    if (table[face]) faces.push_back(std::to_string(face + 1));
  }
  return faces.empty() ? "no face" : listed(faces, "or");
}

// full_reference.cpp. A rule has the same number of clauses under any house rules.
Clauses full_game_clauses(Rule rule, const BattleRules& rules);
// field_reference.cpp
Clauses field_clauses(Rule rule, const FieldRules& rules);
// mission_reference.cpp
Clauses mission_clauses(Rule rule, const RaidRules& rules);
// campaign_reference.cpp
Clauses campaign_clauses(Rule rule, const HouseRules& rules);

}  // namespace vedette::wording_rules
