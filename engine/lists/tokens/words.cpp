#include "engine/lists/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/files/encoding.hpp"

namespace vedette::lists {
namespace {

constexpr int past_every_limit = 999'999'999;

enum class Glyph : std::uint8_t { letter, digit, times, mark };

struct Character {
  Glyph glyph;
  std::size_t bytes;
};

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

Character first_character(std::string_view text) {
  if (const char byte = text[0]; static_cast<unsigned char>(byte) < 0x80) {
    const bool letter = is_small_letter(byte) || (byte >= 'A' && byte <= 'Z');
    if (letter) return {Glyph::letter, 1};
    if (is_digit(byte)) return {Glyph::digit, 1};
    if (byte == '*') return {Glyph::times, 1};
    return {Glyph::mark, 1};
  }
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (length < 1) return {Glyph::mark, 1};
  const auto bytes = static_cast<std::size_t>(length);
  if (code == U'×') return {Glyph::times, bytes};
  const auto category = utf8proc_category(code);
  const bool letter = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MN) || code == U'°';
  if (letter) return {Glyph::letter, bytes};
  return {Glyph::mark, bytes};
}

// "24figs" and "6stands" lack only a space, but "6pdr" and "27th" are names.
bool is_counted_word(std::string_view word) {
  constexpr auto starts = names("fig", "men", "bns", "btns", "sqns", "stand", "base", "guns");
  return word == "x" || std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
}

// The length of the ",250" of "1,250" that the text begins with, or 0.
std::size_t thousands_length(std::string_view text) {
  constexpr std::size_t length = 4;
  if (text.size() < length || std::string_view(",.'").find(text[0]) == std::string_view::npos) return 0;
  const bool three_digits =
      std::ranges::all_of(text.substr(1, 3), is_digit) && (text.size() == length || !is_digit(text[length]));
  return three_digits ? length : 0;
}

// The " 500" of "1 500 h.", which is trusted only where a clause begins.
bool has_spaced_thousands(std::string_view text) {
  return text.size() >= 4 && text[0] == ' ' && std::ranges::all_of(text.substr(1, 3), is_digit) &&
         (text.size() == 4 || text[4] == ' ');
}

// The sign for inches or pounds that the text begins with, as the word that it stands for.
std::optional<Word> measure_sign(std::string_view text, std::size_t at) {
  for (const std::string_view inches : {"\"", "”", "″", "''"}) {
    if (text.substr(at).starts_with(inches)) return Word{"inch", at, at + inches.size()};
  }
  if (text.substr(at).starts_with('#')) return Word{"pdr", at, at + 1};
  return std::nullopt;
}

bool stands_free(std::string_view text, const std::vector<Word>& words, std::size_t index) {
  const Word& word = words[index];
  const auto binds = [&](const Word& left, const Word& right) {
    const auto gap = text.substr(left.end, right.begin - left.end);
    if (gap.empty()) return left.text != "x" && !is_counted_word(right.text);
    // "1/42" and "II/12" are names, but "4 stands/12 figures" is two things.
    if (gap == "/") return is_digit(left.text[0]) || left.text.size() <= 3;
    return (gap == "." || gap == "-") && is_digit(right.text[0]);
  };
  if (index > 0 && binds(words[index - 1], word)) return false;
  if (index + 1 < words.size() && binds(word, words[index + 1])) return false;
  // "#3", "-1", "+1", "4+" and the "2/" of a second battalion.
  const auto after = text.substr(word.end);
  if (after.starts_with('/') || after == "+" || after.starts_with("+ ") || after.starts_with("+,")) return false;
  return word.begin == 0 || std::string_view("#-+").find(text[word.begin - 1]) == std::string_view::npos;
}

// The length of the mark that ends a clause here, or 0.
std::size_t clause_mark(std::string_view text, std::size_t at) {
  const auto rest = text.substr(at);
  const bool in_number = at > 0 && is_digit(text[at - 1]) && thousands_length(rest) > 0;
  if (!in_number && std::string_view(",;:()[]|\t").find(rest[0]) != std::string_view::npos) return 1;
  for (const std::string_view dash : {" - ", " -- ", " = ", " @ ", " / ", "...", "…", "–", "—"}) {
    if (rest.starts_with(dash)) return dash.size();
  }
  return 0;
}

// The length of the "1.", "(2)", "a)" or "iv." that the text begins with, or 0.
std::size_t numbering_length(std::string_view text) {
  constexpr std::size_t longest_label = 4;
  const std::size_t start = text.starts_with('(') ? 1 : 0;
  const auto end = text.substr(0, start + longest_label + 1).find_first_of(".)");
  if (end == std::string_view::npos || end <= start || end + 1 >= text.size()) return 0;
  const auto label = text.substr(start, end - start);
  const bool spaced_off = text[end + 1] == ' ' || text[end + 1] == '\t';
  const bool number = std::ranges::all_of(label, is_digit);
  const bool decimal_point = text[end] == '.' && is_digit(text[end + 1]);
  if (number && decimal_point) return 0;
  if (number) return end + 1;
  const bool letter = label.size() == 1 && first_character(label).glyph == Glyph::letter;
  const bool roman = label.find_first_not_of("ivx") == std::string_view::npos;
  const bool initial = text[end] == '.' && lower_ascii(label) != label;
  if ((letter || roman) && spaced_off && !initial) return end + 1;
  return 0;
}

// An encyclopaedia's "[12]" or "[edit]" is set hard against a word, where a strength in brackets is not.
std::size_t footnote_length(std::string_view line, std::size_t at) {
  constexpr std::size_t longest = 18;  // "[citation needed]"
  if (at == 0 || line[at] != '[' || line[at - 1] == ' ') return 0;
  const auto close = line.substr(at, longest).find(']');
  if (close == std::string_view::npos) return 0;
  return close + 1;
}

std::size_t bullet_length(std::string_view text) {
  for (const std::string_view bullet :
       {"-", "*", "+", ">", "•", "·", "◦", "▪", "■", "●", "○", "‣", "–", "—", "\uF0B7", "o ", "o\t", "[ ]", "[x]"}) {
    if (text.starts_with(bullet)) return bullet.size();
  }
  return numbering_length(text);
}

}  // namespace

std::vector<Word> words_in(std::string_view text) {
  std::vector<Word> words;
  for (std::size_t at = 0; at < text.size();) {
    const auto [glyph, bytes] = first_character(text.substr(at));
    const std::size_t begin = at;
    at += bytes;
    if (glyph == Glyph::mark) continue;
    while (at < text.size()) {
      const auto next = first_character(text.substr(at));
      if (next.glyph != glyph) break;
      at += next.bytes;
    }
    auto word = glyph == Glyph::times ? std::string("x") : folded(text.substr(begin, at - begin));
    const bool may_have_thousands = glyph == Glyph::digit && word.size() <= 3;
    for (; may_have_thousands && thousands_length(text.substr(at)) > 0; at += 4) word += text.substr(at + 1, 3);
    if (may_have_thousands && begin == 0 && has_spaced_thousands(text.substr(at))) {
      word += text.substr(at + 1, 3);
      at += 4;
    }
    if (!word.empty()) words.push_back({std::move(word), begin, at});
    if (glyph != Glyph::digit) continue;
    if (const auto sign = measure_sign(text, at)) words.push_back(*sign);
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (is_digit(text[words[i].begin]) && stands_free(text, words, i)) {
      words[i].number = std::min(whole_number(words[i].text).value_or(past_every_limit), past_every_limit);
    }
  }
  return words;
}

std::size_t weight_in_words(std::string_view text) {
  constexpr std::size_t word_bytes = 8;
  std::size_t words = 0;
  std::size_t run = 0;
  Glyph last = Glyph::mark;
  while (!text.empty()) {
    const auto [glyph, bytes] = first_character(text);
    const char byte = text[0];
    text.remove_prefix(bytes);
    if (glyph != last || run >= word_bytes) run = 0;
    last = glyph;
    const bool gap = byte == ' ' || byte == '\t' || byte == '\n' || byte == ',' || byte == ';' || byte == '|';
    if (gap) {
      run = 0;
      continue;
    }
    if (run == 0) ++words;
    run += bytes;
  }
  return words;
}

std::string phrase_key(std::string_view text) {
  std::string key;
  for (const Word& word : words_in(text)) {
    if (!key.empty()) key += ' ';
    key += word.text;
  }
  return key;
}

std::vector<Clause> clauses_in(std::string_view text) {
  std::vector<Clause> clauses;
  std::size_t start = 0;
  char opener = ' ';
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t mark = at == text.size() ? 1 : clause_mark(text, at);
    if (mark > 0) {
      const auto clause = trimmed(text.substr(start, at - start));
      if (!clause.empty() && clause != ".") clauses.push_back({clause, opener});
      const bool is_one_byte = mark == 1 && at < text.size();
      opener = is_one_byte ? text[at] : '-';
      start = at + mark;
    }
    at += std::max<std::size_t>(mark, 1);
  }
  return clauses;
}

std::string rejoined(const std::vector<Clause>& clauses) {
  std::string name;
  for (const auto& [text, opener] : clauses) {
    if (name.empty()) {
      name = text;
    } else if (opener == '(' || opener == '[') {
      name += say(" ({})", text);
    } else if (opener == ')') {
      name += say(" {}", text);
    } else if (opener == ';') {
      name += say("; {}", text);
    } else {
      name += say(", {}", text);
    }
  }
  return single_spaced(name);
}

BareLine bare_line(std::string_view line) {
  BareLine bare;
  line = trimmed(line);
  if (line.size() > 1 && line.front() == '"' && line.find('"', 1) == line.size() - 1) {
    line = trimmed(line.substr(1, line.size() - 2));
  }
  bare.emphasised = line.starts_with('#') || line.starts_with('=') || (line.starts_with("**") && line.ends_with("**"));
  std::string plain;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (const std::size_t length = footnote_length(line, i); length > 0) {
      i += length - 1;
      continue;
    }
    const bool doubled = (i + 1 < line.size() && line[i + 1] == line[i]) || (i > 0 && line[i - 1] == line[i]);
    const bool markup = line[i] == '*' || line[i] == '_' || line[i] == '=';
    if (!(markup && doubled) && line[i] != '`') plain += line[i];
  }
  std::string_view text = plain;
  text = trimmed(text.substr(std::min(text.find_first_not_of("#="), text.size())));
  for (auto length = bullet_length(text); length > 0; length = bullet_length(text)) {
    bare.bulleted = true;
    text = trimmed(text.substr(length));
  }
  bare.text = text.substr(0, text.find_last_not_of(" \t*_#=-") + 1);
  return bare;
}

std::string single_spaced(std::string_view text) {
  std::string result;
  for (const char byte : trimmed(text)) {
    const bool blank = byte == ' ' || byte == '\t' || byte == '\n';
    if (!blank) {
      result += byte;
    } else if (!result.ends_with(' ')) {
      result += ' ';
    }
  }
  return result;
}

std::optional<int> cell_number(std::string_view text) {
  if (text.starts_with('\'') || text.starts_with('+')) text.remove_prefix(1);
  std::string digits = folded(text);
  std::ranges::replace(digits, ',', '.');
  // "1,000" is a thousand to some and one to others.
  if (digits.size() == 5 && digits[1] == '.' && digits[0] != '0') return std::nullopt;
  const auto number = decimal_number(digits);
  if (!number || *number < 0 || std::abs(*number - std::round(*number)) > 1e-9) return std::nullopt;
  return static_cast<int>(std::min<double>(std::round(*number), past_every_limit));
}

}  // namespace vedette::lists
