// What a term, or a few of them, says: an arm, a quality, a count.
#pragma once

#include <optional>
#include <span>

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

bool names_an_arm(const Term& term);
// An arm, or a word such as "regiment".
bool names_troops(std::span<const Term> terms);
// "Infantry" or "Hussars" settles the arm. "Light", "Guards" or "Battalion" may be said of any.
bool settles_the_arm(std::span<const Term> terms);
// "Cavalry" or "Light Infantry", as against "Hussars".
bool is_plain_arm(std::span<const Term> terms);
// "4th Westmark", "1/6th", "5 Texas" or "II/IR 12".
bool is_numbered(std::span<const Term> terms);
// "Battery B" or "2nd Battalion", which says nothing of its regiment.
bool is_subunit(std::span<const Term> terms);
// "Union", "French" or "Red". The "Blues" and the "Greys" are regiments.
bool is_side_word(const Term& term);

// "3", "three" or "a".
std::optional<int> count_in(const Term& term);
// The same without "a", which in mid-phrase is more often a letter or French.
std::optional<int> numeral_in(const Term& term);
bool is_digits(const Term& term);
bool is_times(const Term& term);
// "Hussars (1809)", "Levy of 1813".
bool is_year(const Term& term);
// "Howitzer", as against "artillery".
bool is_gun(const Term& term);

}  // namespace vedette::lists
