#include "engine/lists/source.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/files/encoding.hpp"
#include "engine/lists/cells.hpp"
#include "engine/lists/kinds/line.hpp"
#include "engine/lists/layout.hpp"

namespace vedette::lists {
namespace {

// Room for the largest army, with every name at its longest.
constexpr std::size_t most_words = 60'000;

void check_list_size(std::string_view text) {
  if (text.size() > limits::file_bytes) reject("the list is too large: the limit is {} bytes", limits::file_bytes);
  int number = 0;
  for (const auto line : split(text, '\n')) {
    ++number;
    if (line.size() > limits::text_bytes)
      reject("line {} is too long: the limit is {} bytes", number, limits::text_bytes);
  }
  check_words(weight_in_words(text));
}

// The length of the terminal's colour code that the text begins with, or 0.
std::size_t colour_code_length(std::string_view text) {
  if (!text.starts_with("\x1B[")) return 0;
  const auto end = text.find_first_not_of("0123456789;", 2);
  if (end == std::string_view::npos || text[end] != 'm') return 0;
  return end + 1;
}

// Text copied from a terminal may carry its colours.
std::string without_colour_codes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    if (const std::size_t code = colour_code_length(text); code > 0) {
      text.remove_prefix(code);
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

// Empty for free text. A name may hold any separator, so the one that gives the earliest header wins.
std::vector<Row> sheet_rows(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Row> best;
  int best_line = 0;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (text.find(separator) == std::string_view::npos) continue;
    auto rows = split_rows(text, separator);
    if (!is_sheet(rows, separator == ',' && commas_read_as_prose(text), vocabulary)) continue;
    if (separator == '\t') return rows;
    const auto header = std::ranges::find_if(rows, [&](const auto& row) { return is_header(row, vocabulary); });
    const int line = header == rows.end() ? std::numeric_limits<int>::max() : header->line;
    if (best.empty() || line < best_line) {
      best = std::move(rows);
      best_line = line;
    }
  }
  return best;
}

// A list copied from a forum may stand in a Markdown code fence. Its lines are left blank, to keep the numbering.
std::string without_fences(std::string text) {
  for (auto at = text.find("```"); at != std::string::npos; at = text.find("```", at + 1)) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const std::size_t end = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 3), text.size());
    if (end == text.size() || text[end] == '\n') text.replace(at, end - at, end - at, ' ');
  }
  return text;
}

// Two armies side by side, under a row that names them, are put one below the other.
std::string unfolded(std::string text, const Vocabulary& vocabulary) {
  constexpr std::size_t latest_row = 5;
  if (text.find('\t') == std::string::npos) return text;
  const std::vector<Row> rows = split_rows(text, '\t');
  for (std::size_t top = 0; top < std::min(rows.size(), latest_row); ++top) {
    const auto sides = rows[top].filled();
    if (sides.size() != 2 || !names_a_side(sides[0], vocabulary) || !names_a_side(sides[1], vocabulary)) continue;
    const std::size_t right = rows[top].cells.size() - 1;
    std::string left_text = tab_separated(std::span(rows).first(top));
    std::string right_text;
    for (const Row& row : std::span(rows).subspan(top)) {
      const std::span cells(row.cells);
      const std::size_t cut = std::min(right, cells.size());
      left_text += row_text(cells.first(cut), '\t') + '\n';
      right_text += row_text(cells.subspan(cut), '\t') + '\n';
    }
    return say("{}\n{}", left_text, right_text);
  }
  return text;
}

}  // namespace

void check_words(std::size_t words) {
  if (words > most_words) reject("the list is too long: the limit is {} words", most_words);
}

bool names_a_side(std::string_view text, const Vocabulary& vocabulary) {
  if (text.size() > limits::name_bytes || vocabulary.column_headed(text)) return false;
  const Line line = line_of(1, text, vocabulary);
  return line.form == Form::title && line.claim;
}

std::string editable_text(std::string_view bytes, const Vocabulary& vocabulary) {
  std::string text = without_colour_codes(without_fences(decode_text(bytes)));
  for (char& byte : text) {
    if (byte == '\f' || byte == '\v') byte = ' ';
  }
  text = valid_utf8(text);
  check_list_size(text);
  if (const auto separator = declared_separator(text)) {
    text.erase(0, text.find('\n'));
    text = tab_separated(split_rows(text, *separator));
    check_list_size(text);
  }
  if (const auto rows = sheet_rows(text, vocabulary); !rows.empty()) text = tab_separated(rows);
  text = unfolded(std::move(text), vocabulary);
  check_list_size(text);
  return text;
}

}  // namespace vedette::lists
