#pragma once

#include <span>

#include "engine/lists/cells.hpp"
#include "engine/lists/muster.hpp"

namespace vedette::lists {

void read_sheet(std::span<const Row> rows, Muster& muster, const Vocabulary& vocabulary);

}  // namespace vedette::lists
