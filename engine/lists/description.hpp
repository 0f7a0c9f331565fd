#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/vocabulary.hpp"

namespace vedette::lists {

// What some words say of a unit's arm.
struct Arm {
  std::optional<UnitType> type;
  bool on_foot = false;  // "infantry", which leaves open what kind

  [[nodiscard]] std::optional<UnitType> resolved() const { return !type && on_foot ? UnitType::line : type; }
};

Arm arm_in(std::span<const Term> terms);
std::optional<Quality> quality_in(std::span<const Term> terms);
std::optional<Calibre> calibre_in(std::span<const Term> terms);
bool is_infantry(UnitType type);

// What a line or a row says of one unit, or of several alike.
struct Description {
  std::string name;
  std::optional<int> count;
  Arm arm;
  bool names_a_unit = false;  // has a word such as "regiment"
  std::optional<Quality> quality;
  std::optional<Figures> figures;
  std::optional<int> officers;  // of all ranks
  Per<OfficerRank, std::optional<int>> officers_by_rank;
  std::string guns;  // "2 guns", to follow the name
  std::vector<std::string> doubts;

  [[nodiscard]] bool has_officers() const;
};

// Words that are not a count, a strength, officers, guns or a quality stay in the name.
Description describe(std::string_view text, const Vocabulary& vocabulary);
// "2 Line, 3 Hussars and a Battery" as three texts.
std::vector<std::string_view> unit_texts(std::string_view text, const Vocabulary& vocabulary);
// "3", "three" or "a".
std::optional<int> count_in(const Term& term);

}  // namespace vedette::lists
