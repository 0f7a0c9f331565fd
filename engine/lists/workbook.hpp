// The cells of an .xlsx workbook, as its owner sees them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/cells.hpp"

namespace vedette::lists {

struct Worksheet {
  std::string name;
  std::vector<Row> rows;
  std::vector<std::string> warnings;  // of hidden rows, and of cells that hold a date
  std::string failure;                // why a later sheet could not be read
};

// The visible sheets of an .xlsx file that are not empty, in order. Throws BadInput if the file or its first such
// sheet is damaged or past a limit.
std::vector<Worksheet> read_workbook(std::string_view bytes);

}  // namespace vedette::lists
