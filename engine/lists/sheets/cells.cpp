#include "engine/lists/cells.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"
#include "engine/lists/words.hpp"

namespace vedette::lists {
namespace {

// The length of the quoted cell that the text begins with, up to its separator; 0 if there is none.
std::size_t quoted_length(std::string_view text, char separator) {
  const auto open = text.find_first_not_of(' ');
  if (open == std::string_view::npos || text[open] != '"') return 0;
  auto close = text.find('"', open + 1);
  while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) close = text.find('"', close + 2);
  if (close == std::string_view::npos) return 0;
  const auto end = std::min(text.find_first_not_of(' ', close + 1), text.size());
  if (end == text.size() || text[end] == separator || text[end] == '\n') return end;
  return 0;
}

std::string without_quotes(std::string_view cell) {
  cell = trimmed(cell);
  std::string text;
  for (std::size_t i = 1; i + 1 < cell.size(); ++i) {
    text += cell[i];
    if (cell[i] == '"') ++i;  // a quote inside the cell is written twice
  }
  return text;
}

// Whether a spreadsheet would take the name for a formula, or drop the apostrophe that it begins with.
bool needs_apostrophe(std::string_view name) { return name.find_first_of("=+-@'") == 0; }

// How many bytes at this place in a name must be escaped, since reading the sheet would alter them.
std::size_t fragile_bytes(std::string_view name, std::size_t at) {
  const auto rest = name.substr(at);
  if (rest[0] == ' ' && (at == 0 || rest.size() == 1)) return 1;
  if (rest[0] == ' ') return 0;
  if (static_cast<unsigned char>(rest[0]) < ' ' || rest.starts_with("\\x")) return 1;
  for (const std::string_view tidied : {"\u00A0", "\u202F", "\u200B", "\uFEFF"}) {
    if (rest.starts_with(tidied)) return tidied.size();
  }
  return 0;
}

}  // namespace

std::vector<std::string> Row::filled() const {
  auto texts = cells;
  std::erase(texts, "");
  return texts;
}

std::optional<char> declared_separator(std::string_view text) {
  auto line = text.substr(0, text.find('\n'));
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() < 5 || lower_ascii(line.substr(0, 4)) != "sep=") return std::nullopt;
  const char separator = line[4];
  const bool ascii = static_cast<unsigned char>(separator) < 0x80;
  const bool alone = line.find_first_not_of(std::string{separator, '"', ' '}, 4) == std::string_view::npos;
  if (!ascii || !alone) return std::nullopt;
  return separator;
}

bool commas_read_as_prose(std::string_view text) {
  std::ptrdiff_t spaced_commas = 0;
  for (auto at = text.find(", "); at != std::string_view::npos; at = text.find(", ", at + 1)) ++spaced_commas;
  return spaced_commas * 2 > std::ranges::count(text, ',');
}

std::vector<Row> split_rows(std::string_view text, char separator) {
  const std::string cell_ends{separator, '\n'};
  std::vector<Row> rows;
  int line = 1;
  Row row{line};
  constexpr std::size_t most_cells = 300'000;
  std::size_t cells = 0;
  while (!text.empty()) {
    if (text[0] != '\n' && ++cells > most_cells) reject("the list is too long: the limit is {} cells", most_cells);
    const std::size_t quoted = quoted_length(text, separator);
    std::string_view cell;
    if (quoted > 0) {
      cell = text.substr(0, quoted);
      row.cells.push_back(tidy_cell(without_quotes(cell)));
    } else {
      cell = text.substr(0, text.find_first_of(cell_ends));
      row.cells.push_back(tidy_cell(cell));
    }
    line += static_cast<int>(std::ranges::count(cell, '\n'));
    text.remove_prefix(cell.size());
    if (text.starts_with('\n')) keep_row(rows, std::exchange(row, Row{++line}));
    if (!text.empty()) text.remove_prefix(1);
  }
  keep_row(rows, std::move(row));
  return rows;
}

void keep_row(std::vector<Row>& rows, Row row) {
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (row.cells.empty()) return;
  if (rows.size() == limits::list_items) reject("the list is too long: the limit is {} lines", limits::list_items);
  rows.push_back(std::move(row));
}

std::string tidy_cell(std::string_view text) {
  text = trimmed(text);
  if (text.find_first_of("\t\n") == std::string_view::npos) return std::string(text);
  return single_spaced(text);
}

std::string row_text(std::span<const std::string> cells, char separator) {
  std::string text;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) text += separator;
    const bool plain = separator == '\t' ? !cell.starts_with('"') : cell.find_first_of("\",;|") == std::string::npos;
    if (plain) {
      text += cell;
      continue;
    }
    text += '"';
    for (const char byte : cell) {
      if (byte == '"') text += '"';
      text += byte;
    }
    text += '"';
  }
  return text;
}

std::string tab_separated(std::span<const Row> rows) {
  std::string text;
  int line = 1;
  for (const Row& row : rows) {
    for (; line < row.line; ++line) text += '\n';
    text += row_text(row.cells, '\t') + '\n';
    ++line;
  }
  return text;
}

std::string guarded(std::string_view name) {
  std::string cell = needs_apostrophe(name) ? "'" : "";
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t fragile = fragile_bytes(name, at);
    if (fragile == 0) cell += name[at++];
    for (const char byte : name.substr(at, fragile)) cell += say("\\x{:02X}", static_cast<unsigned char>(byte));
    at += fragile;
  }
  return cell;
}

std::string unguarded(std::string_view cell) {
  if (cell.starts_with('\'') && needs_apostrophe(cell.substr(1))) cell.remove_prefix(1);
  std::string name;
  while (!cell.empty()) {
    unsigned char byte = 0;
    const bool escape = cell.size() >= 4 && cell.starts_with("\\x") &&
                        std::from_chars(cell.data() + 2, cell.data() + 4, byte, 16).ptr == cell.data() + 4;
    if (escape) {
      name += static_cast<char>(byte);
      cell.remove_prefix(4);
    } else {
      name += cell[0];
      cell.remove_prefix(1);
    }
  }
  return valid_utf8(name);
}

}  // namespace vedette::lists
