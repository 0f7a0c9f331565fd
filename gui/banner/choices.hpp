// The banner's buttons, one for each choice.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

class ChoiceButtons {
 public:
  // The choices must outlast it.
  explicit ChoiceButtons(std::span<const ChoiceView> choices);

  // Each places the buttons, and takes their room off the box.
  // The first at the right, and the others in two rows beside it.
  void place_at_right(Box& room);
  // In as many rows as they need, along the bottom.
  void place_at_bottom(Box& room, float height);

  // Returns the one that was clicked, if any.
  [[nodiscard]] std::optional<std::size_t> draw() const;

 private:
  std::vector<Button> buttons_;
  std::vector<Box> boxes_;
};

}  // namespace vedette::gui
