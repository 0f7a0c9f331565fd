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
  // The buttons refer to the choices, which must outlast them.
  explicit ChoiceButtons(std::span<const ChoiceView> choices);

  // Puts the first button at the right and the others in one or two rows beside it, and takes their room off the box.
  void place_at_right(Box& room);
  // Puts the buttons along the bottom in as many rows as they need, and takes their room off the box.
  void place_at_bottom(Box& room, float height);

  // Returns the index of the choice that was clicked, if any.
  [[nodiscard]] std::optional<std::size_t> draw() const;

 private:
  std::vector<Button> buttons_;
  std::vector<Box> boxes_;
};

}  // namespace vedette::gui
