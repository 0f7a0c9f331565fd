// Separated values, read and written with no regard to what they mean.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::lists {

struct Row {
  int line = 0;                    // where it begins
  std::vector<std::string> cells;  // each trimmed and on one line; the last is not blank

  [[nodiscard]] std::string_view cell(std::optional<std::size_t> column) const {
    if (!column || *column >= cells.size()) return {};
    return cells[*column];
  }
  [[nodiscard]] std::vector<std::string> filled() const;
};

// The separator that a first line such as "sep=;" declares.
std::optional<char> declared_separator(std::string_view text);
// Whether the commas are punctuation and not separators: people put a space after a comma, and programs do not.
bool commas_read_as_prose(std::string_view text);

// The rows that are not blank. A quote that is never closed is an ordinary character.
std::vector<Row> split_rows(std::string_view text, char separator);
// Adds the row unless it is blank. Throws BadInput if there are too many.
void keep_row(std::vector<Row>& rows, Row row);
// Trimmed, with tabs and line breaks as spaces.
std::string tidy_cell(std::string_view text);

std::string row_text(std::span<const std::string> cells, char separator);
// The rows as tab-separated text, each on the line that it came from.
std::string tab_separated(std::span<const Row> rows);

// A name as a cell that no spreadsheet takes for a formula and that survives tidying, and back again.
std::string guarded(std::string_view name);
std::string unguarded(std::string_view cell);

}  // namespace vedette::lists
