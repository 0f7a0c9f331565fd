// A unit's description while it is being read. Each step takes the terms of one field, and the rest is the name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/lists/description.hpp"
#include "engine/lists/tokens/phrase.hpp"

namespace vedette::lists {

inline constexpr int largest_bare_count = 12;  // "3 Hussars" are three units, but "95 Rifles" is one
inline constexpr int smallest_likely_unit = 8;

struct Draft {
  const Vocabulary& vocabulary;
  std::vector<Phrase> phrases;  // never empty
  Description unit;
  bool is_artillery = false;  // by the words of the name, before any field is read
  bool is_generic = false;    // "Hussars", as against "3rd Hussars" or "Picardie"
  std::optional<int> bases;   // how many bases, until the figures on each are known

  void doubt(std::string text) { unit.doubts.push_back(std::move(text)); }
  [[nodiscard]] bool is_first(const Phrase& phrase) const { return &phrase == phrases.data(); }

  void set_count(int count);
  void set_figures(int figures);
  // For a number that does not say that it counts models.
  void set_figures_or_men(int number);
  void add_arm(std::span<const Term> terms);
};

// The steps of reading a unit, in the order in which they run, under the file that has each.
// remarks.cpp
void take_leaders(Draft& draft);
void take_statistics(Draft& draft);
void take_officers(Draft& draft);
// guns.cpp
void take_guns(Draft& draft);
// strength.cpp
void take_strength(Draft& draft);
// count.cpp
void take_count(Draft& draft);
// strength.cpp
void take_bare_numbers(Draft& draft);
// name.cpp
void take_name(Draft& draft);

// The length in terms of the "2 guns", "x2 heavy guns" or "4 x 6pdr" that begins at this term, or 0.
int guns_length(const Phrase& phrase, int first);
// Whether the phrase is a remark or another game's rule, such as "Morale 4+", "10/8/5" or "rifled muskets".
bool is_remark(const Phrase& phrase);
// Whether the terms describe a unit without naming one, as "Elite" and "light infantry" do.
bool is_attribute(std::span<const Term> terms);
// Which officers the terms name, as the column of a sheet that those words would head.
std::optional<Column> officers_named(std::span<const Term> terms, const Vocabulary& vocabulary);

}  // namespace vedette::lists
