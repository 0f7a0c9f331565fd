#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/cells.hpp"

namespace vedette::lists {

struct Worksheet {
  std::string name;
  std::vector<Row> rows;
};

// The visible sheets of an .xlsx file that are not empty, in order. Throws BadInput if it is damaged or past a limit.
std::vector<Worksheet> read_workbook(std::string_view bytes);

}  // namespace vedette::lists
