// Whether some rows are a sheet, and which of its columns holds what.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/lists/cells.hpp"
#include "engine/lists/vocabulary.hpp"

namespace vedette::lists {

struct Layout {
  Per<Column, std::optional<std::size_t>> place;
  std::size_t headed = 0;  // how many columns the header spans, if there is one
  std::vector<std::string> doubts;
  bool figures_may_be_men = true;  // unless the header says "figures"
  bool has_real_men = false;

  // What the cells at this index hold, or nothing if they are not read.
  [[nodiscard]] std::optional<Column> column_at(std::size_t index) const;
};

bool is_header(const Row& row, const Vocabulary& vocabulary);
bool is_total(const Row& row, const Vocabulary& vocabulary);
// Whether the rows are a table rather than lines that happen to hold the separator.
bool is_sheet(std::span<const Row> rows, bool needs_header, const Vocabulary& vocabulary);
// Finds each column from the header, which may be empty, or failing that from the cells below.
Layout find_layout(const Row& header, std::span<const Row> body, const Vocabulary& vocabulary);

}  // namespace vedette::lists
