#include "engine/presentation/reach_outline.hpp"

#include <algorithm>
#include <utility>

namespace vedette {
namespace {

Vec grid_corner(int column, int row) { return Vec(column, row) * (1.0 / Reach::per_unit); }

std::array<Vec, 4> cells_between(int first, int end, int row) {
  return {grid_corner(first, row), grid_corner(end, row), grid_corner(end, row + 1), grid_corner(first, row + 1)};
}

// A cell that the edge of the reach runs through.
void add_cut_cell(ReachOutline& outline, const std::array<Vec, 4>& corners, const std::array<float, 4>& spare) {
  std::vector<Vec> inside;
  std::vector<Vec> cuts;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const std::size_t j = (i + 1) % corners.size();
    if (spare[i] >= 0) inside.push_back(corners[i]);
    if ((spare[i] >= 0) != (spare[j] >= 0))
      cuts.push_back(inside.emplace_back(Segment{corners[i], corners[j]}.at(spare[i] / (spare[i] - spare[j]))));
  }
  outline.patches.push_back(std::move(inside));
  outline.edges.push_back({cuts[0], cuts[1]});
}

}  // namespace

ReachOutline outline_of(const Reach& reach) {
  ReachOutline outline;
  for (int row = 0; row + 1 < Reach::rows; ++row) {
    int run = 0;  // of whole cells, which make one patch
    for (int column = 0; column < Reach::columns; ++column) {
      const int next = std::min(column + 1, Reach::columns - 1);
      const std::array spare{reach.at(column, row), reach.at(next, row), reach.at(next, row + 1),
                             reach.at(column, row + 1)};
      if (next > column && std::ranges::min(spare) >= 0) {
        ++run;
        continue;
      }
      if (run > 0) {
        const std::array cells = cells_between(column - std::exchange(run, 0), column, row);
        outline.patches.emplace_back(cells.begin(), cells.end());
      }
      if (next > column && std::ranges::max(spare) >= 0) add_cut_cell(outline, cells_between(column, next, row), spare);
    }
  }
  return outline;
}

}  // namespace vedette
