// Controls that the battle's panels share: picking a unit or commander, and editing a strength.
#pragma once

#include "engine/army/army.hpp"
#include "gui/platform/assign.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {

// A dropdown of "none" and the items. Returns whether the choice changed.
template <class Of, class Item>
bool choose_one(std::string_view what, std::optional<Id<Of>>& chosen, const std::vector<Item>& items) {
  std::vector<std::string> labels{"None"};
  for (const Item& item : items) labels.push_back(item.name);
  const Scope scope(what);
  std::size_t index = 0;
  std::string shown = "none";
  if (chosen) {
    index = chosen->index() + 1;
    shown = excerpt(labels.at(index), 30);
  }
  const auto picked = dropdown(say("{}: {}", what, shown), labels, index);
  if (!picked) return false;
  std::optional<Id<Of>> wanted;
  if (*picked > 0) wanted = Id<Of>::at(*picked - 1);
  return assign_if_changed(chosen, wanted);
}

// Steppers for the men and each rank of officer. Returns whether the strength changed.
inline bool edit_strength(Strength& strength, int least_figures) {
  bool changed = stepper("Men", strength.figures.value, {least_figures, limits::figures});
  constexpr Per<OfficerRank, std::string_view> labels{names("Minor", "Subalterns", "Majors")};
  for (const OfficerRank rank : every<OfficerRank>())
    changed = stepper(labels[rank], strength.officers[rank], {0, limits::officers_of_a_rank}) || changed;
  return changed;
}

}  // namespace vedette::gui
