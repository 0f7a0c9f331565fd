// The first stage: a line without its bullet, and its clauses, words and numbers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::lists {

// A run of letters or of digits: "6pdr" is two words, and so is "3×". "1,250" is one, and 3" is "3" and "inch".
struct Word {
  std::string text;  // in lower case, without accents
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<int> number;  // only if it stands free: not the 27 of "27th", nor either part of "1/42"
};

std::vector<Word> words_in(std::string_view text);
// A quick measure of how much there is to read: punctuation counts as words do, and a long word as several.
std::size_t weight_in_words(std::string_view text);
// The words joined by single spaces: the form in which phrases are compared.
std::string phrase_key(std::string_view text);

// A stretch of a line between commas, brackets, colons or dashes.
struct Clause {
  std::string_view text;
  char opener = ' ';  // the mark before it
};

std::vector<Clause> clauses_in(std::string_view text);
// The clauses as one name again.
std::string rejoined(const std::vector<Clause>& clauses);

// A line without its bullet, numbering and Markdown.
struct BareLine {
  std::string text;
  bool bulleted = false;
  bool emphasised = false;  // set out as a heading
};

BareLine bare_line(std::string_view line);
// True of "a" to "z" alone.
constexpr bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }
// Trimmed, with each run of blanks as one space.
std::string single_spaced(std::string_view text);
// Reads "48", "48.0", "48,00" or "4.8E1". A number too large for an int comes back as one past every limit.
std::optional<int> cell_number(std::string_view text);

}  // namespace vedette::lists
