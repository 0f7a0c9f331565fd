// The armies on the shelf, as a menu lists them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/store/library.hpp"

namespace vedette::gui {

inline std::vector<std::string> names_on(const std::vector<Shelved>& shelf) {
  std::vector<std::string> labels(shelf.size());
  std::ranges::transform(shelf, labels.begin(), [](const Shelved& army) {
    return capitalised(army.name) + (army.path.empty() ? " (supplied)" : "");
  });
  return labels;
}

}  // namespace vedette::gui
