// A line cut into phrases at its punctuation, and a record of which terms a field has accounted for.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/lists/vocabulary.hpp"

namespace vedette::lists {

// The terms of one clause. Its text must outlive it.
class Phrase {
 public:
  Phrase(Clause clause, Terms terms);

  [[nodiscard]] std::string_view text() const { return clause_.text; }
  [[nodiscard]] char opener() const { return clause_.opener; }
  [[nodiscard]] const Clause& clause() const { return clause_; }
  [[nodiscard]] bool in_brackets() const { return opener() == '(' || opener() == '['; }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] int size() const { return count_of(terms_); }

  // The term at an index. It is blank if taken or out of range, so that a pattern needs no bounds checks.
  const Term& operator[](int index) const;
  [[nodiscard]] bool has(int index) const { return !(*this)[index].text.empty(); }
  // The text of the terms from `first` up to `end`, and the marks before one.
  [[nodiscard]] std::string_view text_of(int first, int end) const;
  [[nodiscard]] std::string_view gap_before(int index) const;

  // The index after an "x" or "×" that stands at this one, or else the same index.
  [[nodiscard]] int past_times(int index) const;

  // Marks the terms from `first` up to `end` as accounted for.
  void take(int first, int end);
  void take_all() { take(0, size()); }
  // Each stretch that is not taken, without the "of" or "and" that tied it to what was.
  [[nodiscard]] std::vector<Phrase> leftovers() const;

 private:
  [[nodiscard]] Phrase part(int first, int end) const;

  Clause clause_;
  Terms terms_;
  std::vector<bool> taken_;
};

// The clauses that hold any word. An officer begins a phrase of his own, as in "20th Maine under Col. Ames".
std::vector<Phrase> phrases_in(std::string_view text, const Vocabulary& vocabulary);

// Whether the word before this term would make a number here part of a name, as in "IR 12" or "Regiment 3".
bool follows_a_label(const Phrase& phrase, int index);
// True of a commander's rank, such as "General" or "Colonel", but not of "Captain" or "Prince".
bool is_rank(const Term& term);
// True of "Col. Green" or "Capt Hall", but not of "Captain Hall's Battery" or "Lt Dragoons".
bool names_an_officer(std::span<const Term> terms);

}  // namespace vedette::lists
