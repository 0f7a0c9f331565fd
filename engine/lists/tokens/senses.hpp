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

  [[nodiscard]] std::optional<UnitType> resolved() const {
    if (!type && on_foot) return UnitType::line;
    return type;
  }
};

Arm arm_in(std::span<const Term> terms);
std::optional<Quality> quality_in(std::span<const Term> terms);
std::optional<Calibre> calibre_in(std::span<const Term> terms);
bool is_infantry(UnitType type);

bool names_an_arm(const Term& term);
// Whether the terms hold an arm, or a word such as "regiment".
bool names_troops(std::span<const Term> terms);
// "Infantry" or "Hussars" settles the arm. "Light", "Guards" or "Battalion" may be said of any.
bool settles_the_arm(std::span<const Term> terms);
// True of the bare name of an arm, such as "Cavalry" or "Light Infantry", but not of "Hussars".
bool is_plain_arm(std::span<const Term> terms);
// True of a unit with a number: "4th Westmark", "1/6th", "5 Texas" or "II/IR 12".
bool is_numbered(std::span<const Term> terms);
// True of a part that does not name its regiment, such as "Battery B" or "2nd Battalion".
bool is_subunit(std::span<const Term> terms);
// True of a word that may name a side, such as "Union", "French" or "Red". The "Blues" and the "Greys" are regiments.
bool is_side_word(const Term& term);

// The number that "3", "three" or "a" stands for.
std::optional<int> count_in(const Term& term);
// As `count_in`, but without "a", which in mid-phrase is more often a letter or French.
std::optional<int> numeral_in(const Term& term);
bool is_digits(const Term& term);
bool is_times(const Term& term);
// True of the number in "Hussars (1809)" or "Levy of 1813".
bool is_year(const Term& term);
// True of a word for a body of troops or a part of one: "brigade", "regiment", "squadron" or "gun".
bool is_unit_or_part(const Term& term);
// True of a word for one piece, such as "howitzer", but not of "artillery".
bool is_gun(const Term& term);

}  // namespace vedette::lists
