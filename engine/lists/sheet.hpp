// Reading a sheet: each row by its columns, and any row that is not in them as a line of free text.
#pragma once

#include <span>
#include <vector>

#include "engine/lists/cells.hpp"
#include "engine/lists/kinds/line.hpp"
#include "engine/lists/muster.hpp"

namespace vedette::lists {

// One line for each row, of the kind that it will be read as.
std::vector<Line> lines_of_sheet(std::span<const Row> rows, const Vocabulary& vocabulary, const Mends& mends = {});
// Reads the rows whose lines are on that side. A header serves every side.
void read_side_of_sheet(std::span<const Row> rows, std::span<const Line> lines, int side, Muster& muster,
                        const Vocabulary& vocabulary);
// Reads all the rows as one army.
void read_sheet(std::span<const Row> rows, Muster& muster, const Vocabulary& vocabulary);

}  // namespace vedette::lists
